"""One QEMU process, with its monitor and its serial port."""

import contextlib
import json
import signal
import socket
import subprocess
import tempfile
import threading
from pathlib import Path

from disk import SCRATCH
from picture import Picture
from shell import Shell
from waiting import BOOT_SECONDS, PATIENCE_SECONDS, wait_for


class Qemu:
    """Leaving its `with` block is a power cut."""

    running = None

    def __init__(self, arguments):
        self.scratch = tempfile.TemporaryDirectory(prefix="upright-vm-")
        self.folder = Path(self.scratch.name)
        monitor, their_monitor = socket.socketpair()
        serial, their_serial = socket.socketpair()
        with their_monitor, their_serial:
            self.process = subprocess.Popen(
                [*map(str, arguments), "-nodefaults", "-display", "none", "-no-reboot",
                 "-chardev", f"socket,id=monitor,fd={their_monitor.fileno()}",
                 "-mon", "monitor,mode=control",
                 "-chardev", f"socket,id=serial,fd={their_serial.fileno()}",
                 "-serial", "chardev:serial"],
                stdin=subprocess.DEVNULL, pass_fds=[their_monitor.fileno(), their_serial.fileno()])
        monitor.settimeout(BOOT_SECONDS)
        self.monitor = monitor.makefile("rw")
        self.shell = Shell(serial)
        self.freezing = threading.Lock()

    def __enter__(self):
        Qemu.running = self
        self.command("qmp_capabilities")
        return self

    def __exit__(self, *_):
        Qemu.running = None
        self.process.kill()
        self.process.wait()
        self.scratch.cleanup()

    def command(self, name, **arguments):
        print(json.dumps({"execute": name, "arguments": arguments}), file=self.monitor, flush=True)
        for reply in map(json.loads, self.monitor):
            assert "error" not in reply, f"{name}: {reply['error']['desc']}"
            if "return" in reply:
                return reply["return"]
        raise ConnectionError("QEMU has ended")

    def await_end(self):
        """The reason that QEMU gives: guest-shutdown or guest-reset."""
        for message in map(json.loads, self.monitor):
            if message.get("event") == "SHUTDOWN":
                self.process.wait(PATIENCE_SECONDS)
                return message["data"]["reason"]
        raise ConnectionError("QEMU has ended")

    @contextlib.contextmanager
    def frozen(self):
        """Any thread may use this."""
        with self.freezing:
            self.process.send_signal(signal.SIGSTOP)
            try:
                yield
            finally:
                self.process.send_signal(signal.SIGCONT)

    def key(self, name, down):
        event = {"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": name}}}
        self.command("input-send-event", events=[event])

    def chord(self, *names):
        self.command("send-key", keys=[{"type": "qcode", "data": name} for name in names])

    def plug(self, driver, name, **properties):
        self.command("device_add", driver=driver, id=name, **properties)

    def unplug(self, name):
        self.command("device_del", id=name)
        wait_for(f"{name} to go", lambda: name not in self.devices())

    def devices(self):
        return [child["name"] for child in self.command("qom-list", path="/machine/peripheral")]

    def picture(self):
        self.command("screendump", filename=str(self.folder / "screen.ppm"))
        return Picture((self.folder / "screen.ppm").read_bytes())

    def keep_picture(self, name):
        self.command("screendump", filename=str(SCRATCH / f"{name}.png"), format="png")
