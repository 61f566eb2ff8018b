"""Asks the built program what a device's inputs do."""

from program import ProgramTest

AXES = "abs=0:0:255:127,1:0:255:127"
HAT = "16:-1:1:0,17:-1:1:0"


class DeviceTest(ProgramTest):
    def held(self, device, events, *words, before=""):
        """What each event, such as "key 288 1", holds on the device, as one string each."""
        lines = f"{before}plug d {device};wait 50;"
        for event in events:
            kind, code, _ = event.split()
            rest = 127 if kind == "abs" and int(code) < 16 else 0
            lines += f"event d {event};wait 50;status;event d {kind} {code} {rest};wait 50;"
        return [" ".join(status["held"]) for status in self.script(lines, *words)]

    def keys(self, device, codes, *words, before=""):
        """The codes that do something, and what."""
        held = self.held(device, [f"key {code} 1" for code in codes], *words, before=before)
        return {code: control for code, control in zip(codes, held) if control}
