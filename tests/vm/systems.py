"""The two systems on a disk, and an owner who updates one."""

import contextlib
import re
import subprocess
import threading
import time

import operating
from cabinet import shows
from disk import BUILD, MIB, Disk
from hands import Keyboard
from waiting import BOOT_SECONDS, wait_for

INSTALL_SECONDS = 900


def bundle(board="x86"):
    return BUILD / f"upright-{board}.raucb"


def earlier(path):
    """The same file from the build before, which tests/vm/run keeps for these scenarios."""
    return path.with_name(f"earlier-{path.name}")


def stick_with(name, data):
    stick = Disk("stick", 256 * MIB)
    subprocess.run(["mkfs.vfat", stick.path], stdout=subprocess.DEVNULL, check=True)
    stick.write_file(name, data)
    return stick


def count_sticks(cabinet):
    return cabinet.run("echo /sys/block/*").count("/sd")


def plug_stick(cabinet, stick, name):
    before = count_sticks(cabinet)
    file = {"driver": "file", "filename": str(stick.path), "node-name": name, "locking": "off"}
    cabinet.qemu.command("blockdev-add", **file)
    cabinet.qemu.plug("usb-storage", name, drive=name)
    wait_for("the stick", lambda: count_sticks(cabinet) > before)
    cabinet.run("udevadm settle")


@contextlib.contextmanager
def plugged(cabinet, stick):
    before, name = count_sticks(cabinet), f"stick{cabinet.qemu.shell.commands}"
    plug_stick(cabinet, stick, name)
    try:
        yield
    finally:
        if cabinet.qemu.process.poll() is None:
            cabinet.qemu.unplug(name)
            wait_for("the stick to go", lambda: count_sticks(cabinet) == before)


def open_update_page(cabinet):
    operating.open_menu(cabinet, pin=True)
    operating.choose(cabinet, "Install a new release")


def search(cabinet, row="Look for an update"):
    """The words on the page that follows."""
    operating.choose(cabinet, row)
    return " ".join(cabinet.until(
        "the search", lambda status: shows(status, "FOUND") or shows(status, "NOT DONE"))["text"])


def agree_to_first(cabinet):
    Keyboard(cabinet).tap("a")
    operating.confirm(cabinet)


def until_kept(cabinet):
    return cabinet.until("the trial to end", lambda status: status["screen"] == "attract",
                         BOOT_SECONDS, pause=1)


class Cuts(threading.Thread):
    """Keeps what a power cut would leave of a disk at each of some moments, from one boot.

    A moment is a name and a test of the disk. The machine stands still while a copy is made.
    """

    def __init__(self, qemu, disk, moments):
        super().__init__(daemon=True)
        self.qemu, self.disk, self.moments, self.disks = qemu, disk, moments, {}
        self.start()

    def run(self):
        for name, has_come in self.moments.items():
            while not has_come():
                if self.qemu.process.poll() is not None:
                    return
                time.sleep(0.002)
            self.cut(name)

    def cut(self, name):
        with self.qemu.frozen():
            self.disks[name] = self.disk.clone("cut-" + re.sub(r"\W", "-", name))
