"""Ways to work the cabinet's controls, each through a real Linux input device."""

import contextlib
import functools
import subprocess

from disk import ROOT, SCRATCH
from waiting import wait_for

EV_KEY, EV_ABS = 1, 3
ABS_X, ABS_Y = 0, 1
ABS_MT_SLOT, ABS_MT_X, ABS_MT_Y, ABS_MT_TRACKING_ID = 47, 53, 54, 57
BTN_LEFT, BTN_TOUCH = 272, 330
REPORT = (0, 0, 0)

TOUCH_RANGE = 4095
CANVAS = (320, 240)
TICKS_BETWEEN_TAPS = 6
COIN_TICKS = 4


class Hand:
    def __init__(self, cabinet):
        self.cabinet = cabinet

    def set(self, control, down):
        raise NotImplementedError

    def strike(self, control):
        """Down and up at once, so that no delay in the host makes it a long press."""
        raise NotImplementedError

    def tap(self, *controls):
        for control in controls:
            self.strike(control)
            status = self.cabinet.after_ticks(TICKS_BETWEEN_TAPS)
        return status

    def insert_coin(self):
        """A pulse and a pause that are both long enough to count."""
        with self.holding("coin"):
            self.cabinet.after_ticks(COIN_TICKS)
        self.cabinet.after_ticks(COIN_TICKS)

    def tap_until(self, what, control, condition):
        if not condition(self.cabinet.status()):
            wait_for(what, lambda: condition(self.tap(control)))

    @contextlib.contextmanager
    def holding(self, *controls):
        for control in controls:
            self.set(control, True)
        try:
            yield
        finally:
            for control in controls:
                self.set(control, False)


class Keyboard(Hand):
    KEYS = {"a": "ctrl", "b": "alt", "start": "1", "coin": "5", "pause": "p", "test": "f2"}

    def set(self, control, down):
        self.cabinet.qemu.key(self.KEYS.get(control, control), down)

    def strike(self, control):
        with self.holding(control):
            pass


@functools.cache
def program(name):
    subprocess.run(["x86_64-linux-gnu-gcc", "-D_GNU_SOURCE", "-Os", "-s", "-o", SCRATCH / name,
                    ROOT / f"tests/vm/{name}.c"], check=True)
    return (SCRATCH / name).read_bytes()


def install(cabinet, name):
    """Puts the program made from NAME.c into the guest's /run."""
    cabinet.qemu.shell.upload(program(name), f"/run/{name}")
    cabinet.run(f"chmod +x /run/{name}")


def install_uinput(cabinet):
    if not cabinet.succeeds("test -x /run/uinput"):
        install(cabinet, "uinput")
        cabinet.run("modprobe uinput")


class Uinput(Hand):
    """Plugged in for the length of its `with` block."""

    kind = None
    descriptor = None

    def __enter__(self):
        install_uinput(self.cabinet)
        pipe = f"/run/{self.kind}.pipe"
        self.cabinet.run(f"rm -f {pipe}; mkfifo {pipe}; "
                         f"chrt --fifo 50 /run/uinput {self.kind} <{pipe} & "
                         f"exec {self.descriptor}>{pipe}")
        wait_for(f"the {self.kind}", lambda: is_open(self.cabinet, f"Test {self.kind}"))
        return self

    def __exit__(self, *_):
        self.cabinet.run(f"exec {self.descriptor}>&-; wait $!")
        wait_for(f"the {self.kind} to be closed", lambda: not self.cabinet.succeeds(
            f"ls -l /proc/{self.cabinet.process()}/fd | grep '/dev/input.*deleted'"))

    def events(self, control, down):
        raise NotImplementedError

    def send(self, events):
        lines = "".join(" ".join(map(str, event)) + r"\n" for event in events)
        self.cabinet.run(f"printf '{lines}' >&{self.descriptor}")

    def set(self, control, down):
        self.send(self.events(control, down))

    def strike(self, control):
        self.send(self.events(control, True) + self.events(control, False))


def is_open(cabinet, name):
    """Whether the program has the input device of that name open."""
    return cabinet.succeeds(
        f"device=$(grep -l '{name}' /sys/class/input/event*/device/name | cut -d / -f 5) && "
        f'ls -l /proc/{cabinet.process()}/fd | grep -q "/dev/input/${{device:-none}}$"')


class Stick(Uinput):
    kind, descriptor = "stick", 7
    AXES = {"left": (ABS_X, 0), "right": (ABS_X, 255), "up": (ABS_Y, 0), "down": (ABS_Y, 255)}
    BUTTONS = {"a": 288, "b": 289, "coin": 296, "start": 297}
    AT_REST = 127

    def events(self, control, down):
        if control in self.BUTTONS:
            return [(EV_KEY, self.BUTTONS[control], int(down)), REPORT]
        axis, value = self.AXES[control]
        return [(EV_ABS, axis, value if down else self.AT_REST), REPORT]


class Mouse(Uinput):
    """An encoder that poses as a mouse, with a coin acceptor on its left button."""

    kind, descriptor = "mouse", 9

    def events(self, control, down):
        return [(EV_KEY, BTN_LEFT, int(down)), REPORT]

    def pulses(self, count, milliseconds):
        """Timed in the guest, with pauses as long as the pulses."""
        self.send([event for down in (1, 0) * count
                   for event in ((EV_KEY, BTN_LEFT, down), (*REPORT, milliseconds))])


class Touchscreen(Uinput):
    """Its controls are points on the canvas of a 4:3 screen, each with a finger of its own."""

    kind, descriptor = "touch", 8

    def __init__(self, cabinet):
        super().__init__(cabinet)
        self.slots = {}

    def events(self, control, down):
        if down:
            slot = self.slots[control] = min(set(range(10)) - set(self.slots.values()))
            x, y = (TOUCH_RANGE * at // size for at, size in zip(control, CANVAS))
            finger = [(EV_ABS, ABS_MT_TRACKING_ID, slot),
                      (EV_ABS, ABS_MT_X, x), (EV_ABS, ABS_MT_Y, y)]
        else:
            slot = self.slots.pop(control)
            finger = [(EV_ABS, ABS_MT_TRACKING_ID, -1)]
        touching = (EV_KEY, BTN_TOUCH, int(bool(self.slots)))
        return [(EV_ABS, ABS_MT_SLOT, slot), *finger, touching, REPORT]
