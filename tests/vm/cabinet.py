"""A booted cabinet, seen through its status and its screen."""

import contextlib
import csv
import json

from qemu import Qemu
from waiting import BOOT_SECONDS, PATIENCE_SECONDS, wait_for

STATE = "--state-dir /var/lib/upright"


class Cabinet:
    def __init__(self, qemu):
        self.qemu = qemu
        self.run = qemu.shell.run
        self.succeeds = qemu.shell.succeeds

    def status(self):
        """None while the program is not running."""
        failed, output = self.qemu.shell.attempt(f"upright status {STATE}")
        return None if failed else json.loads(output)

    def until(self, what, condition, seconds=PATIENCE_SECONDS, pause=0.05):
        def probe():
            status = self.status()
            return status if status and condition(status) else None
        return wait_for(what, probe, seconds, pause)

    def until_screen(self, *names):
        return self.until(" or ".join(names), lambda status: status["screen"] in names)

    def until_text(self, text):
        return self.until(f"'{text}' on the screen", lambda status: shows(status, text))

    def until_title(self, name):
        """If it has just gone by, the attract mode takes minutes to come round."""
        return self.until(f"the title '{name}'", lambda status: shows(status, name), BOOT_SECONDS)

    def until_saved(self):
        return self.until("all to be saved", lambda status: status["unsaved"] == 0)

    def after_ticks(self, ticks):
        end = self.status()["tick"] + ticks
        return self.until(f"{ticks} ticks", lambda status: status["tick"] >= end)

    def until_picture(self):
        """Waits until the screen shows the cabinet, and moves."""
        first = wait_for("a picture", lambda: (it := self.qemu.picture()).is_colourful() and it)
        wait_for("the picture to move", lambda: self.qemu.picture().pixels != first.pixels)
        return first

    def reads_keyboard(self):
        return self.succeeds(f"journalctl _PID={self.process()} | grep -q 'plug .*USB Keyboard'")

    def until_attract(self):
        """The picture can come well before the keyboard, and a key struck in between is lost."""
        status = self.until_screen("attract")
        self.until_picture()
        wait_for("the keyboard", self.reads_keyboard)
        return status

    def table(self, name):
        return list(csv.DictReader(self.run(f"upright {name} {STATE}").splitlines()))

    def audits(self):
        return {row["name"]: (int(row["period"]), int(row["lifetime"]))
                for row in self.table("audits")}

    def stored_settings(self):
        lines = self.run(f": >/run/empty.ini; upright check-config /run/empty.ini {STATE}")
        return dict(line.split(" = ", 1) for line in lines.splitlines())

    def storage_notice(self):
        return self.run("cat /run/upright/storage-notice 2>/dev/null || true")

    def process(self):
        return int(self.run("systemctl show --value --property=MainPID upright"))

    def resident_megabytes(self):
        return int(self.run(f"grep VmRSS /proc/{self.process()}/status").split()[1]) * 1024 / 1e6


def shows(status, text):
    return text.lower() in " ".join(" ".join(status["text"]).lower().split())


def started(qemu):
    # Waits without polling, which would slow the boot.
    qemu.shell.run("systemctl start multi-user.target", BOOT_SECONDS)
    return Cabinet(qemu)


@contextlib.contextmanager
def switched_on(machine):
    """The end of the block is a power cut."""
    with Qemu(machine) as qemu:
        qemu.shell.await_start()
        yield started(qemu)
