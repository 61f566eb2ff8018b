"""Which scores a group shows."""

import json
import unittest

from broker import wait_for
from linked import LinkTest


class Rules(LinkTest):
    def test_only_the_same_group_and_rules_compete(self):
        anchor, bell, crown = self.fleet("Anchor", "Bell", "Crown")
        self.switch_on(bell, {"game.lives": "5"})
        self.switch_on(crown, {"network.group": "Museum"})
        points = [cabinet.play(10, "asteroid-run arcade") for cabinet in (anchor, bell, crown)]
        wait_for("three claims", lambda: len(self.broker.held("/group/")) == 3)
        for cabinet, own in zip((anchor, bell, crown), points):
            cabinet.until_table([(cabinet.name, own)], rules="asteroid-run.arcade.")
        self.switch_on(bell, {"game.lives": "3"})
        bell.until_table([("Anchor", points[0])], rules="asteroid-run.arcade.")
        wait_for("Bell's claim to go", lambda: not self.broker.held(bell.topic + "(group|replay)"))

    def test_a_contest_is_shared_by_those_with_its_seed(self):
        contest = {"contest.mode": "asteroid-run/arcade", "contest.seed": "7"}
        anchor, bell, crown = self.fleet("Anchor", "Bell", "Crown", settings=contest)
        self.switch_on(crown, {**contest, "contest.seed": "8"})
        scores = [(cabinet.name, cabinet.play(seconds, "asteroid-run contest"))
                  for cabinet, seconds in [(bell, 40), (anchor, 10), (crown, 20)]]
        for cabinet, table in [(anchor, scores[:2]), (bell, scores[:2]), (crown, scores[2:])]:
            cabinet.until_table(table, rules="asteroid-run.arcade-contest.")

    def test_the_block_list_applies_and_an_owner_removes_an_entry(self):
        anchor, bell, crown = self.fleet("Anchor", "Bell", "Crown")
        self.switch_on(bell, {"cabinet.blocked_initials": "BOB"})
        table = [("Anchor", anchor.play(10))]
        topic, entry, _ = self.claim_of(anchor)
        anchor.stop_link()
        self.broker.publish(topic, json.dumps({**entry, "initials": "B0B"}), "-r", user=anchor.id)
        for cabinet in bell, crown:
            news = cabinet.folder / "state/link/from-link/news"
            wait_for("the initials", lambda: "B0B" in news.read_text())
        self.assertIn("B0B", crown.attract_until("Anchor")["text"])
        self.assertNotIn("B0B", bell.attract_until("Anchor")["text"])

        anchor.start_link()
        for cabinet in bell, anchor:
            crown.until_table(table)
            cabinet.until_table(table)
            cabinet.do("wait 1000; tap test")
            for row in ["your MQTT broker", "Remove an entry"]:
                cabinet.game.choose(row)
            cabinet.do("tap p1.a; tap p1.a")
            cabinet.game.agree()
            cabinet.until_table([])
        crown.until_table([])
        self.assertEqual(len(anchor.csv("scores").split()), 2)


unittest.main()
