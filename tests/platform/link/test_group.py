"""Three cabinets that share their top tens."""

import json
import unittest

from broker import wait_for
from linked import LinkTest


class Group(LinkTest):
    def claim(self, sender, like, number, entry, replay):
        place = "/".join(like.split("/")[2:-1])
        self.broker.publish(f"{sender.topic}replay/{number}", replay, "-r", user=sender.id)
        self.broker.publish(f"{sender.topic}{place}/{number}", json.dumps(entry), "-r",
                            user=sender.id)

    def test_all_get_one_table_and_its_champions_game_and_keep_their_own(self):
        cabinets = anchor, bell, crown = self.fleet("Anchor", "Bell", "Crown")
        scores = [(cabinet.name, cabinet.play(seconds))
                  for cabinet, seconds in [(anchor, 10), (bell, 60), (crown, 30)]]
        scores.sort(key=lambda score: -score[1])
        for cabinet in cabinets:
            cabinet.until_table(scores)
            self.assertEqual(len(cabinet.csv("scores").split()), 2)
        text = anchor.attract_until("Crown")["text"]
        self.assertEqual([word for word in text if word in dict(scores)], list(dict(scores)))
        self.assertIn(f"--- {scores[0][1]}", anchor.attract_until("REPLAY")["text"])

        self.broker.stop()
        crown.stop_link()
        self.broker.start()
        crown.start_link()
        wait_for("the claims to come back", lambda: len(self.broker.held("/group/")) == 3)
        crown.until_table(scores)

    def test_false_stolen_huge_and_countless_claims_change_nothing(self):
        anchor, bell, crown = self.fleet("Anchor", "Bell", "Crown")
        crown.stop_link()
        table = [("Anchor", anchor.play(10))]
        bell.until_table(table)
        before = bell.csv("scores")
        topic, entry, replay = self.claim_of(anchor)
        self.claim(crown, topic, 1, {**entry, "name": "Crown", "score": 999999}, replay)
        wait_for("the refusal", lambda: "its replay does not make" in bell.log())
        self.claim(crown, topic, 2, {**entry, "name": "Crown"}, replay)
        self.claim(crown, topic, 3, {**entry, "score": 999998}, replay[:-9])
        self.claim(crown, topic, 4, {**entry, "score": 999997}, bytes(2_000_000))
        self.claim(crown, topic, 5, [[[entry]]] * 500, b"")
        flood = "".join(json.dumps({**entry, "score": 10**6 + i}) + "\n" for i in range(500))
        self.broker.publish(topic.replace(anchor.id, crown.id), flood, "-l", user=crown.id)
        self.broker.publish(topic, "", "-r", user=crown.id)
        table.insert(0, ("Anchor", anchor.play(60)))
        for cabinet in anchor, bell:
            cabinet.until_table(table)
        self.assertEqual((bell.csv("scores"), bell.do()["link"]), (before, "online"))


unittest.main()
