"""What a cabinet tells its broker, and what the broker may change."""

import json
import subprocess
import unittest
from operator import itemgetter

import jinja2
from broker import PASSWORD, wait_for
from linked import PIN, WIFI_PASSWORD, LinkTest
from program import UPRIGHT

PAID = {"coins.free_play": "no", "coins.currency": "EUR", "coins.coin_value": "0.50"}
CONTROLLED = {**PAID, "cabinet.pin": PIN, "network.control": "yes"}


def takings(amount):
    return lambda audits: audits["takings"]["lifetime"] == amount


class Reports(LinkTest):
    def test_totals_survive_a_restart_of_the_broker_and_of_the_link(self):
        cabinet, = self.fleet("Anchor", settings=PAID)
        self.broker.until(cabinet.topic + "online", b"yes")
        cabinet.do("tap coin1; wait 2000")
        self.broker.until_json(cabinet.topic + "audits", takings(0.5))
        self.broker.stop()
        cabinet.until_link("refused")
        cabinet.do("tap coin1; wait 2000; tap coin1; wait 2000")
        self.broker.start()
        self.broker.until_json(cabinet.topic + "audits", takings(1.5))
        cabinet.stop_link()
        self.broker.until(cabinet.topic + "online", b"no")
        cabinet.until_link("not_running")
        points = cabinet.play(10)
        cabinet.start_link()
        rows = self.broker.until_json(cabinet.topic + "scores", len)
        self.assertEqual([(row["game"], row["mode"], row["score"]) for row in rows],
                         [("asteroid-run", "classic", points)])
        audits = self.broker.until_json(cabinet.topic + "audits", lambda it: it["plays"]["period"])
        self.assertEqual(audits["takings"], {"period": 1.5, "lifetime": 1.5, "currency": "EUR"})
        self.assertEqual(list(audits),
                         [row.split(",")[0] for row in cabinet.csv("audits").split()[1:]])

    def state_of(self, config):
        """As Home Assistant works it out."""
        value = self.broker.latest[config["state_topic"]].decode()
        return jinja2.Template(config["value_template"], undefined=jinja2.StrictUndefined).render(
            value=value, value_json=json.loads(value) if value.startswith("{") else None)

    def test_home_assistant_finds_one_device_whose_entities_read_real_topics(self):
        cabinet, = self.fleet("Anchor", settings={**CONTROLLED, "coins.free_play": "yes"})
        self.broker.until_json(cabinet.topic + "scores")
        configs = {topic: json.loads(text) for topic, text in self.broker.held("^homea").items()}
        self.assertEqual(len({config["unique_id"] for config in configs.values()}), 14)
        for topic, config in configs.items():
            self.assertRegex(topic, r"^homeassistant/(binary_sensor|sensor|text|number)"
                                    rf"/{cabinet.id}/[a-zA-Z0-9_-]+/config$")
            self.assertEqual(config["device"]["identifiers"], [f"upright_{cabinet.id}"])
        problem = configs[f"homeassistant/binary_sensor/{cabinet.id}/problem/config"]
        self.assertEqual((problem["device_class"], problem["availability_topic"]),
                         ("problem", cabinet.topic + "online"))
        money = configs[f"homeassistant/sensor/{cabinet.id}/takings/config"]
        self.assertEqual(itemgetter("device_class", "state_class", "unit_of_measurement")(money),
                         ("monetary", "total", "EUR"))
        states = {topic.split("/")[3]: self.state_of(it) for topic, it in configs.items()}
        self.assertEqual(states, {
            "online": "ON", "problem": "OFF", "temperature": "None", "takings": "0.0",
            "cash_box": "0.0", "coins": "0", "plays": "0", "message": "none", "volume": "70",
            "open_hours": "always", "quiet_hours": "never", "contest_name": "none",
            "contest_seed": "none", "contest_mode": "none"})
        cabinet.stop_game()
        wait_for("the problem sensor", lambda: self.state_of(problem) == "ON")
        self.switch_on(cabinet, {"network.control": "no"})
        wait_for("the controls to go", lambda: len(self.broker.held("^homea")) == 7)

    def test_control_reaches_only_the_listed_settings(self):
        cabinet, = self.fleet("Anchor", settings=CONTROLLED)
        self.broker.until_json(cabinet.topic + "scores")
        expected = self.settings_of(cabinet)
        for name in [*expected, "credits", "coins"]:
            if not name.startswith(("contest", "hours", "sound.volume", "cabinet.message")):
                self.broker.publish(cabinet.topic + "set/" + name, "1")
        self.broker.publish(cabinet.topic + "set/sound.volume", "101")
        changes = {"cabinet.message": "Quiz at 8", "hours.quiet": "22:00-08:00",
                   "contest.seed": "7", "contest.mode": "gridbomb/arcade"}
        for name, value in changes.items():
            self.broker.publish(cabinet.topic + "set/" + name, value + "\r\n")
        self.until_setting(cabinet, "contest.mode", "gridbomb/arcade")
        self.assertEqual(self.settings_of(cabinet), {**expected, **changes})
        self.assertEqual(cabinet.do()["credits"], 0)
        self.assertIn("sound.volume must be a whole number from 0 to 100", cabinet.log())

    def test_secrets_go_nowhere(self):
        cabinet, = self.fleet("Anchor")
        cabinet.game.back_up()
        self.switch_on(cabinet, CONTROLLED)
        self.broker.until_json(cabinet.topic + "audits", lambda it: it["takings"]["currency"])
        with open(cabinet.places[1], "a") as file:
            file.write(f"[network]\npassword {PASSWORD}=\nbroker = mqtt://me:{PASSWORD}@host\n")
        checked = subprocess.run([UPRIGHT, "check-config", cabinet.places[1]], capture_output=True)
        tables = [path.read_bytes() for path in cabinet.folder.glob("run/usb/**/*.csv")]
        self.assertTrue(tables)
        told = repr([self.broker.history, cabinet.log(), cabinet.do(), checked, tables]).lower()
        for secret in [PIN, PASSWORD[:5], WIFI_PASSWORD]:
            self.assertNotIn(secret.lower(), told)
        for path in cabinet.folder.glob("state/link/*/*"):
            self.assertNotIn(PIN.encode(), path.read_bytes())
            if WIFI_PASSWORD.encode() in path.read_bytes():
                self.assertEqual(path.stat().st_mode & 0o077, 0)


unittest.main()
