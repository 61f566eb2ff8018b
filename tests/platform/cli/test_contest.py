"""A contest, and the settings for a queue, through the program, its storage and a backup."""

import csv
import unittest

from owner import Owner
from program import UPRIGHT, ProgramTest

STATE = "--state-dir", "state"
CUP = """[contest]
mode = gridbomb/arcade
name = Spring Cup
[game]
max_minutes = 1
"""
ENTRY = "start gridbomb contest; bot on; until game_over 61000; status; until attract 90000;"


class Contest(ProgramTest):
    def entries(self, state="state"):
        rows = csv.DictReader(self.output("scores", "--state-dir", state).splitlines())
        return [(row["mode"], row["score"]) for row in rows]

    def test_a_script_cannot_enter_a_contest_that_is_not_running(self):
        for game, settings in [("gridbomb", ""), ("asteroid-run", CUP)]:
            result = self.upright("script", "-", *self.settings(settings),
                                  input=f"start {game} contest")
            self.assert_refused(result, 1, f"no contest is running in {game}")

    def test_the_same_play_scores_the_same_after_a_restart_and_on_a_restored_cabinet(self):
        for seed in "12":
            self.script(ENTRY, *STATE, *self.settings(CUP), "--seed", seed)
        with Owner(UPRIGHT, self.folder / "run", "--state-dir", self.folder / "state") as owner:
            owner.back_up()
        with Owner(UPRIGHT, self.folder / "run", "--state-dir", self.folder / "new") as owner:
            owner.open_backups()
            for row in ["List the stick's", "upright-backup-0001", "Replace this cabinet's"]:
                owner.choose(row)
            owner.agree()
            self.assertIn("Spring Cup", owner.read("tap p1.a; tap test; wait 500; tap p1.a"))
        self.script(ENTRY, "--state-dir", "new")
        first, *others = self.entries("new")
        self.assertEqual((first[0], others), ("contest", [first, first]))


if __name__ == "__main__":
    unittest.main()
