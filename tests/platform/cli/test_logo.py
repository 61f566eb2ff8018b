"""The owner's logo, name and language outlive a power cut, a reflash and a dead card."""

import struct
import unittest
import zlib

from owner import Owner
from program import UPRIGHT, ProgramTest

MAGENTA = b"\xff\x00\xff"


def chunk(data):
    return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))


def pixels_of(png):
    """A screenshot's rows have no filter."""
    at, packed = 8, b""
    while at < len(png):
        size, kind = struct.unpack_from(">I4s", png, at)
        packed += png[at + 8:at + 8 + size] if kind == b"IDAT" else b""
        at += size + 12
    return zlib.decompress(packed)


class Logo(ProgramTest):
    def setUp(self):
        super().setUp()
        self.settings("[cabinet]\nname = 科学館\nlanguage = en, ja")
        self.logo = self.folder / "logo.png"
        self.logo.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, [
            b"IHDR" + struct.pack(">2I5B", 1, 1, 8, 2, 0, 0, 0),
            b"IDAT" + zlib.compress(b"\0" + MAGENTA), b"IEND"])))

    def owner(self, state="state"):
        return Owner(UPRIGHT, self.folder / "run", "--state-dir", self.folder / state, "--config",
                     self.folder / "upright.ini")

    def reflash(self):
        self.logo.unlink()
        self.settings("")

    def shows_logo(self, owner):
        shot = self.folder / "shot.png"
        owner.do(f"monitor 320x240@60; until attract 200000; wait 1500; screenshot {shot}")
        return MAGENTA * 64 in pixels_of(shot.read_bytes())

    def assert_theirs(self, owner):
        self.assertTrue(self.shows_logo(owner))
        self.assertIn("科学館", owner.read())
        self.assertIn("日本語", owner.read("tap p1.start"))

    def leave_only_the_copy(self):
        with self.owner() as owner:
            self.assert_theirs(owner)
            owner.process.kill()
        self.reflash()

    def test_they_outlive_a_power_cut_and_a_reflash_until_the_logo_is_removed(self):
        self.leave_only_the_copy()
        with self.owner() as owner:
            self.assert_theirs(owner)
            owner.do("tap test")
            owner.choose("The name, message")
            owner.choose("logo.png is gone")
            self.assertNotIn("REMOVE THE LOGO", owner.agree())
            self.assertFalse(self.shows_logo(owner))
        with self.owner() as owner:
            self.assertFalse(self.shows_logo(owner))

    def test_a_factory_reset_removes_the_copy(self):
        self.leave_only_the_copy()
        with self.owner() as owner:
            owner.do("tap test")
            owner.choose("Remove one score or all")
            owner.choose("Erase scores")
            owner.agree()
            self.assertFalse(self.shows_logo(owner))

    def test_a_backup_brings_them_to_new_storage(self):
        with self.owner() as owner:
            owner.back_up()
        self.reflash()
        with self.owner("new") as owner:
            self.assertFalse(self.shows_logo(owner))
            owner.open_backups()
            owner.choose("List the stick's backups")
            owner.do("tap p1.a; tap p1.down; tap p1.a")
            self.assertIn("Restored", owner.agree())
            self.assert_theirs(owner)

    def test_the_copy_is_written_once_and_a_bad_file_leaves_it_alone(self):
        words = "wait 100; status", "--state-dir", "state", "--config", "upright.ini"
        self.logo = self.logo.rename(self.folder / "logo.png.png")
        self.script(*words)
        copy = self.folder / "state" / "kept-logo.png"
        first = copy.stat().st_ino
        self.script(*words)
        self.logo.write_bytes(b"GIF89a")
        with self.owner() as owner:
            self.assertIn("logo.png is not a PNG", owner.read("wait 100"))
        self.assertEqual(copy.stat().st_ino, first)


if __name__ == "__main__":
    unittest.main()
