"""Disks as an owner handles them: flashed, flashed again, and edited on another computer."""

import contextlib
import hashlib
import os
import re
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
SCRATCH = BUILD / "vm"

MIB = 1 << 20
GIB = 1 << 30
DATA_START = 2 * GIB


def image(board):
    return BUILD / f"upright-{board}.img"


class Disk:
    def __init__(self, name, size=4 * GIB):
        self.path = SCRATCH / f"{name}.disk"
        self.size = size
        with open(self.path, "wb") as file:
            file.truncate(size)

    def flash(self, board="x86"):
        return self.flash_file(image(board))

    def flash_file(self, path):
        with open(path, "rb") as source, open(self.path, "r+b") as file:
            shutil.copyfileobj(source, file, MIB)
        return self

    def clone(self, name):
        twin = Disk(name, self.size)
        subprocess.run(["cp", "--sparse=always", self.path, twin.path], check=True)
        return twin

    def write(self, offset, data):
        with open(self.path, "r+b") as file:
            file.seek(offset)
            file.write(data)

    def read(self, offset, count):
        with open(self.path, "rb") as file:
            return os.pread(file.fileno(), count, offset)

    def digest(self, end=None):
        """Of all that is not zero before `end`, with its place."""
        total, zeros = hashlib.sha256(), bytes(MIB)
        for offset in self.allocated_mebibytes():
            if offset < (end or self.size) and (data := self.read(offset, MIB)) != zeros:
                total.update(b"%d" % offset + data)
        return total.hexdigest()

    def allocated_mebibytes(self):
        """Their offsets. Seeking past the last is an OSError."""
        offset = 0
        with open(self.path, "rb") as file, contextlib.suppress(OSError):
            while True:
                offset = os.lseek(file.fileno(), offset, os.SEEK_DATA) // MIB * MIB
                yield offset
                offset += MIB

    def mtools(self, tool, *arguments, data=None):
        """Runs on the first partition, or on the whole disk if it has no table."""
        return subprocess.run([tool, "-i", f"{self.path}@@{self.partition_offset(1)}", *arguments],
                              input=data, stdout=subprocess.PIPE, check=True).stdout

    def partition_offset(self, number):
        return int.from_bytes(self.read(438 + 16 * number, 4), "little") * 512

    def root_offset(self, slot="a"):
        return self.partition_offset(2 if slot == "a" else 3)

    def watch(self, content, count):
        """A quick way to read, again and again, the place on the FAT where `content` now is."""
        offset = self.read(0, self.root_offset()).index(content)
        return lambda: self.read(offset, count)

    def watch_choice(self):
        """The same for the slot that starts first, and the state."""
        text = self.watch(self.read_file("system.txt"), 128)
        return lambda: re.search(r"system/(.)/\nstate=(\w+)", text().decode()).groups()

    def is_fat_dirty(self):
        return self.read(self.partition_offset(1) + 65, 1)[0] & 1

    def flip(self, offset):
        self.write(offset, bytes([self.read(offset, 1)[0] ^ 1]))

    def damage_root(self, start, count):
        """`start` counts from the start of the squashfs or, if negative, from its end."""
        size = int.from_bytes(self.read(self.root_offset() + 40, 8), "little")
        self.write(self.root_offset() + start % size, bytes(count))
        return self

    def files(self):
        return {line[3:] for line in self.mtools("mdir", "-/", "-b", "::").decode().splitlines()}

    def read_file(self, name):
        return self.mtools("mtype", f"::{name}")

    def write_file(self, name, data):
        self.mtools("mcopy", "-o", "-", f"::{name}", data=data)

    def extract(self, name):
        path = SCRATCH / Path(name).name
        path.write_bytes(self.read_file(name))
        return path

    def configure(self, settings):
        """Saves upright.ini as Notepad does."""
        lines = []
        for name, value in settings.items():
            section, key = name.split(".")
            lines += [f"[{section}]", f"{key} = {value}"]
        self.write_file("upright.ini", "\r\n".join(lines).encode("utf-8-sig"))
        return self
