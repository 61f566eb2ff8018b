"""A game that was added as one folder and one line, in a program that also has the real ones."""

import json
import unittest

from program import ProgramTest


class Template(ProgramTest):
    def moves_to(self, blurb):
        """The script that opens the menu and moves right until it shows that line."""
        menus = self.script("tap p1.start;" + "tap p1.right;status;" * 12)
        moves = 1 + [blurb in menu["text"] for menu in menus].index(True)
        return "tap p1.start;" + "tap p1.right;" * moves

    def test_it_is_chosen_from_the_menu_and_gets_a_top_ten_and_replays(self):
        playing, over = self.script(
            self.moves_to("ONE PLAYER AGAINST THE CLOCK") + "tap p1.start;status;bot on;"
            "until game_over 120000;record game;status;until attract 120000",
            "--state-dir", "state")
        self.assertEqual((playing["game"]["id"], playing["game"]["mode"]), ("template", "classic"))
        score = over["game"]["players"][0]["score"]
        self.assertGreater(score, 0)
        self.assertRegex(self.output("scores", "--state-dir", "state"),
                         f"template,classic,1,.*,{score},")
        self.assertEqual(json.loads(self.output("replay", "game"))["game"], over["game"])

    def test_a_bot_takes_the_empty_place_in_its_duel(self):
        over, = self.script(self.moves_to("THE FIRST OF TWO TO THREE GEMS")
                            + "tap p1.start;tap p1.start;until game_over 60000;status;"
                            "record game")
        self.assertEqual(json.loads(self.output("replay", "game"))["game"], over["game"])
        self.assertEqual([(it["computer"], it["score"]) for it in over["game"]["players"]][1:],
                         [(True, 3)])


if __name__ == "__main__":
    unittest.main()
