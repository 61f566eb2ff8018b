"""Cabinets that are played by script, each with a real upright-link beside it."""

import json
import os
import shutil
import subprocess

from broker import PASSWORD, Broker, wait_for
from owner import Owner
from program import UPRIGHT, ProgramTest

LINK = os.path.abspath(os.environ["UPRIGHT_LINK"])
PIN = "73190462"
WIFI_PASSWORD = "Tr0ub4dor&3"


class Cabinet:
    def __init__(self, folder, name):
        self.folder, self.name = folder, name
        self.places = ["--config", folder / "upright.ini", "--state-dir", folder / "state"]
        self.game = self.link = None
        folder.mkdir()
        self.configure({})
        with Owner(UPRIGHT, folder / "run", *self.places) as owner:
            self.id = owner.do()["id"]
        self.topic = f"upright/{self.id}/"

    def configure(self, settings):
        settings = {"cabinet.name": self.name, "network.password": PASSWORD,
                    "network.wifi": "Bar", "network.wifi_password": WIFI_PASSWORD, **settings}
        (self.folder / "upright.ini").write_text(
            "".join(f"{key} = {value}\n" for key, value in settings.items()))

    def start_game(self):
        seed = str(ord(self.name[0]))
        self.game = Owner(UPRIGHT, self.folder / "run", *self.places, "--seed", seed)

    def stop_game(self):
        if self.game:
            self.game.__exit__()
        self.game = None

    def start_link(self):
        with open(self.folder / "link.log", "a") as log:
            self.link = subprocess.Popen([LINK, *self.places], stderr=log)

    def stop_link(self):
        """As a power cut would."""
        if self.link:
            assert self.link.poll() in (None, 0), self.log()
            self.link.kill()
            self.link.wait()
        self.link = None

    def log(self):
        return (self.folder / "link.log").read_text()

    def do(self, lines="wait 500"):
        return self.game.do(lines)

    def until_link(self, state):
        wait_for(f"{self.name} to be {state}", lambda: self.do()["link"] == state)

    def play(self, seconds, start="asteroid-run classic"):
        """The bot plays for so long, and then nobody. Returns the cabinet's best score."""
        self.do(f"start {start}; bot on; wait {seconds}000; bot off; until attract 600000")
        self.do()
        return max(int(row.split(",")[4]) for row in self.csv("scores").split()[1:])

    def table(self, rules="asteroid-run.classic."):
        """The group's, as the link gives it to the cabinet."""
        self.do()
        news = self.folder / "state/link/from-link/news"
        tables = json.loads(news.read_text())["tables"] if news.exists() else {}
        return [(entry["name"], entry["score"])
                for name in tables if name.startswith(rules) for entry in tables[name]]

    def until_table(self, expected, **which):
        try:
            wait_for("the table", lambda: self.table(**which) == expected)
        except TimeoutError:
            raise AssertionError(f"{self.name} has {self.table(**which)}, not {expected}") from None

    def attract_until(self, words):
        for _ in range(600):
            if words in " ".join((status := self.do("wait 1000"))["text"]):
                return status
        raise AssertionError(f"the attract mode never says {words}")

    def csv(self, command):
        return subprocess.run([UPRIGHT, command, *self.places], check=True, text=True,
                              stdout=subprocess.PIPE).stdout


class LinkTest(ProgramTest):
    def prepare(self, *names):
        """A broker that has not started, and cabinets that it knows."""
        cabinets = [Cabinet(self.folder / name, name) for name in names]
        self.broker = Broker(self.folder, [cabinet.id for cabinet in cabinets])
        self.addCleanup(self.broker.stop)
        for cabinet in cabinets:
            self.addCleanup(cabinet.stop_game)
            self.addCleanup(cabinet.stop_link)
            shutil.copy(self.broker.certificate, cabinet.folder / "broker-ca.pem")
        return cabinets

    def switch_on(self, cabinet, settings=None):
        cabinet.stop_game()
        cabinet.configure({"network.broker": f"127.0.0.1:{self.broker.port}",
                           "network.group": "Bars", **(settings or {})})
        cabinet.start_game()
        cabinet.do()
        if not cabinet.link:
            cabinet.start_link()

    def claim_of(self, cabinet):
        """Its topic, its entry and its replay."""
        claims = wait_for("a claim", lambda: self.broker.held(cabinet.topic + "group/"))
        (topic, text), = claims.items()
        replay = self.broker.latest[cabinet.topic + "replay/" + topic.split("/")[-1]]
        return topic, json.loads(text), replay

    def until_setting(self, cabinet, name, value):
        def probe():
            cabinet.do()
            return self.broker.until_json(cabinet.topic + "status")["settings"][name] == value
        wait_for(name, probe)

    def settings_of(self, cabinet):
        text = self.output("check-config", *cabinet.places[1:])
        return dict(line.split(" = ") for line in text.splitlines())

    def fleet(self, *names, settings=None):
        cabinets = self.prepare(*names)
        self.broker.start()
        for cabinet in cabinets:
            self.switch_on(cabinet, settings)
        for cabinet in cabinets:
            cabinet.until_link("online")
        return cabinets
