"""Replays through the built program."""

import json
import unittest

from program import ProgramTest


class FieldSizes(ProgramTest):
    def test_a_game_on_any_screen_plays_again(self):
        for monitor in ["64x8192", "8192x64", "64x64", "8192x8192", "2560x240"]:
            for display in ["margin = 0", "margin = 10", "aspect = 16:9", "rotate = 90"]:
                with self.subTest(monitor=monitor, display=display):
                    played, = self.script(
                        f"monitor {monitor}@60;wait 100;start asteroid-run arcade;bot on;"
                        "wait 500;record game;status", *self.settings(f"[display]\n{display}\n"))
                    again = json.loads(self.output("replay", "game"))
                    self.assertEqual(again["game"], played["game"])


if __name__ == "__main__":
    unittest.main()
