"""State folders and a backup that release 0.1.0 wrote; make_version_1.py says how."""

import json
import os
import pathlib
import shutil
import sqlite3
import subprocess
import unittest

from owner import Owner
from program import UPRIGHT, ProgramTest

ARCHIVE = pathlib.Path(__file__).resolve().with_name("version-1.tar.xz")


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


class Version1(ProgramTest):
    def setUp(self):
        super().setUp()
        subprocess.run(["tar", "--no-same-owner", "-xf", ARCHIVE], cwd=self.folder, check=True)

    def lines(self, name, command):
        words = [command, "/dev/null"] if command == "check-config" else [command]
        return self.output(*words, "--state-dir", name).splitlines()

    def assert_same(self, name, original, but=()):
        """The reports still have each line that the old program printed."""
        for command in ["scores", "audits", "check-config"]:
            old = (self.folder / f"{original}.{command}").read_text().splitlines()
            self.assertGreater(len(old), 3)
            gone = set(old) - set(self.lines(name, command))
            self.assertEqual([line for line in gone if line.split(",")[0] not in but], [])

    def assert_replays(self, name):
        scores = sorted(int(line.split(",")[4]) for line in self.lines(name, "scores")[1:])
        ends = [self.score_of(path) for path in (self.folder / name / "replays").iterdir()]
        self.assertEqual(sorted(ends), scores)

    def score_of(self, path):
        return json.loads(self.output("replay", path))["game"]["players"][0]["score"]

    def start(self, name):
        """The first status, and what was logged."""
        result = self.upright("script", "-", "--state-dir", name, input="wait 100\nstatus")
        self.assertEqual(result.returncode, 0)
        return json.loads(result.stdout), result.stderr

    def test_a_folder_is_read_untouched_and_then_migrated_whole(self):
        self.assertGreater((self.folder / "killed/upright.db-wal").stat().st_size, 10000)
        for name, credits in [("stopped", 3), ("killed", 3), ("free", 0), ("taught", 0)]:
            with self.subTest(name):
                before = files_in(self.folder / name)
                self.assert_same(name, name)
                self.assertEqual(files_in(self.folder / name), before)
                first, second = self.start(name), self.start(name)
                self.assertEqual((first[0]["credits"], first[1]), (credits, ""))
                self.assertRegex(first[0]["id"], "^[0-9a-f]{16}$")
                self.assertEqual((second[0]["id"], second[0]["credits"]), (first[0]["id"], credits))
                self.assert_same(name, name, but=["boots", "crashes"])
                self.assert_replays(name)
                self.assertEqual(files_in(self.folder / name / "version-1-1"), before)

    def test_only_a_cabinet_that_took_money_untaught_keeps_the_standard_inputs(self):
        for name, inputs in [("stopped", "standard"), ("free", "taught"), ("taught", "taught")]:
            self.start(name)
            self.assertIn(f"coins.inputs = {inputs}", self.lines(name, "check-config"))

    def test_the_old_files_stay_until_both_copies_are_written(self):
        obstacle = self.folder / "killed/records.b.new"
        before = files_in(self.folder / "killed")
        obstacle.mkdir()
        self.assertIn("cannot save", self.start("killed")[1])
        for name, contents in before.items():
            self.assertEqual((self.folder / "killed" / name).read_bytes(), contents)
        obstacle.rmdir()
        (self.folder / "killed/records.a").write_text("damaged meanwhile")
        self.assertEqual(self.start("killed")[0]["credits"], 3)
        self.assert_same("killed", "killed", but=["boots", "crashes"])

    def test_what_a_damaged_log_held_comes_from_the_copy(self):
        with open(self.folder / "killed/upright.db-wal", "r+b") as log:
            log.seek(-5000, os.SEEK_END)
            log.write(b"damage")
        self.assertIn("last good copy", self.start("killed")[1])
        self.assert_same("killed", "killed", but=["boots", "crashes", "credits_cleared"])
        self.assert_replays("killed")

    def test_with_both_damaged_the_price_and_pin_stay_and_the_loss_is_announced(self):
        for name in ["upright.db", "upright.db.copy"]:
            (self.folder / "killed" / name).write_bytes(bytes(5000))
            (self.folder / "killed" / f"{name}-wal").unlink()
        status, _ = self.start("killed")
        self.assertIn("were lost", " ".join(status["problems"]))
        settings = self.upright("check-config", "/dev/null", "--state-dir", "killed").stdout
        for line in ["cabinet.pin = set", "coins.free_play = no", "coins.coins_per_credit = 2"]:
            self.assertIn(line, settings)

    def test_credits_that_were_marked_as_spent_do_not_come_back(self):
        (self.folder / "stopped/upright.db.spent").touch()
        self.assertEqual(self.start("stopped")[0]["credits"], 0)

    def test_a_database_over_the_limit_is_not_read(self):
        os.truncate(self.folder / "stopped/upright.db", 200 << 20)
        self.assert_refused(self.upright("audits", "--state-dir", "stopped"), 0, "last good copy")
        os.truncate(self.folder / "stopped/upright.db.copy", 200 << 20)
        self.assert_refused(self.upright("audits", "--state-dir", "stopped"), 1, "64 MiB")

    def test_a_backup_s_database_in_an_empty_folder_is_a_cabinet(self):
        (self.folder / "moved").mkdir()
        shutil.copy(self.folder / "run/usb/upright-backup-0001/upright.db", self.folder / "moved")
        self.assertEqual(self.start("moved")[0]["credits"], 0)
        self.assertEqual(self.lines("moved", "scores"), self.lines("stopped", "scores"))

    def test_a_backup_is_restored_and_the_cabinet_keeps_its_new_id(self):
        with Owner(UPRIGHT, self.folder / "run", "--state-dir", self.folder / "new") as owner:
            own_id = owner.do()["id"]
            owner.open_backups()
            self.assertIn("NO ID", owner.choose("List the stick's backups"))
            owner.choose("upright-backup-0001: 7 coins")
            owner.choose("Replace this cabinet's")
            self.assertIn("Restored upright-backup-0001, of Café 1", owner.agree())
            self.assertEqual(owner.do()["id"], own_id)
        self.assert_same("new", "stopped", but=["credits_cleared", "on_seconds"])
        self.assertIn("coins.inputs = standard", self.lines("new", "check-config"))
        self.assert_replays("new")

    def test_a_backup_that_fails_its_checksum_is_not_offered(self):
        database = sqlite3.connect(self.folder / "run/usb/upright-backup-0001/upright.db")
        database.executescript("UPDATE scores SET points = 1")
        database.close()
        with Owner(UPRIGHT, self.folder / "run") as owner:
            owner.open_backups()
            self.assertIn("0001 is damaged", owner.choose("List the stick's backups"))


if __name__ == "__main__":
    unittest.main()
