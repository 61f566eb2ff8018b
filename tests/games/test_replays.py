"""Replays through the built program."""

import json
import pathlib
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


def fields_in(model, value):
    """`value` without the fields that `model` lacks: a later release may add to the status."""
    if isinstance(model, dict) and isinstance(value, dict):
        return {key: fields_in(model[key], value.get(key)) for key in model}
    if isinstance(model, list) and isinstance(value, list) and len(model) == len(value):
        return [fields_in(*pair) for pair in zip(model, value)]
    return value


class Released(ProgramTest):
    """GAME/released/ has replays that 0.1.0 recorded, each with the `game` that it printed."""

    def test_every_released_replay_plays_to_the_same_end(self):
        replays = sorted(pathlib.Path(__file__).resolve().parent.glob("*/released/*.replay"))
        self.assertTrue(replays)
        for replay in replays:
            with self.subTest(replay=replay):
                then = json.loads(replay.with_suffix(".json").read_text())
                now = json.loads(self.output("replay", replay))["game"]
                self.assertEqual(fields_in(then, now), then)


if __name__ == "__main__":
    unittest.main()
