"""What goes wrong with a cabinet, its link or its broker, and what the owner is told."""

import json
import shutil
import signal
import socket
import subprocess
import unittest

from broker import PATIENCE_SECONDS, free_port, make_certificate, wait_for
from linked import LINK, LinkTest
from program import UPRIGHT
from test_loop import after, can_mount, has_devices


class Faults(LinkTest):
    def test_each_cause_is_named(self):
        cabinet, other = self.prepare("Anchor", "Bell")
        self.broker.start()
        tls, plain = (f"127.0.0.1:{port}" for port in (self.broker.port, self.broker.plain_port))
        for settings, states in [
            ({"network.broker": f"127.0.0.1:{free_port()}"}, ["refused"]),
            ({"network.broker": plain}, ["no_tls", "hung_up"]),
            ({"network.broker": f"mqtt://{plain}"}, ["online"]),
            ({"network.broker": f"mqtt://{tls}"}, ["hung_up"]),
            ({"network.user": other.id}, ["denied"]),
            ({"network.password": "wrong"}, ["bad_login"]),
        ]:
            self.switch_on(cabinet, settings)
            wait_for(states, lambda: cabinet.do()["link"] in states)
        cabinet.do("tap test")
        self.assertIn("refuses this user name or password", cabinet.game.choose("your MQTT broker"))

    def test_a_certificate_must_be_trusted_and_have_the_brokers_name(self):
        cabinets = unknown, strange, misnamed = self.prepare("Anchor", "Bell", "Crown")
        (unknown.folder / "broker-ca.pem").unlink()
        shutil.copy(make_certificate(self.folder, "broker", "DNS:broker.example.org"),
                    misnamed.folder / "broker-ca.pem")
        self.broker.start()
        for cabinet in cabinets:
            self.switch_on(cabinet)
            cabinet.until_link("bad_certificate")
        self.assertEqual(self.broker.history, [])

    def test_without_a_broker_nothing_is_made_and_the_link_ends(self):
        cabinet, = self.prepare("Anchor")
        self.assertFalse((cabinet.folder / "state/link").exists())
        self.switch_on(cabinet)
        cabinet.until_link("refused")
        second = subprocess.run([LINK, *cabinet.places], capture_output=True, text=True)
        self.assert_refused(second, 1, "another upright-link")
        self.switch_on(cabinet, {"network.broker": "none"})
        self.assertEqual((cabinet.link.wait(PATIENCE_SECONDS), cabinet.do()["link"]), (0, "off"))

    def test_a_problem_is_reported_and_so_is_a_game_that_has_stopped(self):
        cabinet, = self.fleet("Anchor", settings={"sound.volume": "loud"})
        status = self.broker.until_json(cabinet.topic + "status",
                                        lambda it: "sound.volume" in str(it["problems"]))
        self.assertEqual((status["id"], status["name"]), (cabinet.id, "Anchor"))
        self.assertEqual(f"upright {status['version']}\n", self.output("--version"))
        cabinet.stop_game()
        self.broker.until_json(cabinet.topic + "status",
                               lambda it: it["problems"] == ["the game is not running"])

    def test_a_retained_command_waits_for_control_and_acts_once(self):
        cabinet, = self.fleet("Anchor")
        self.broker.publish(cabinet.topic + "set/sound.volume", "5", "-r")
        cabinet.play(5)
        self.broker.until_json(cabinet.topic + "audits", lambda it: it["plays"]["period"])
        self.assertEqual(self.settings_of(cabinet)["sound.volume"], "70")
        self.switch_on(cabinet, {"network.control": "yes"})
        self.until_setting(cabinet, "sound.volume", "5")
        self.broker.until(cabinet.topic + "set/sound.volume", b"")

    def test_a_mended_access_list_and_a_silent_broker(self):
        cabinet, = self.prepare("Anchor")
        acl = self.folder / "acl"
        mended = acl.read_text()
        acl.write_text(mended.replace("readwrite upright", "read upright"))
        self.broker.start()
        self.switch_on(cabinet)
        cabinet.until_link("denied")
        acl.write_text(mended)
        self.broker.process.send_signal(signal.SIGHUP)
        self.broker.until_json(cabinet.topic + "status")
        with socket.create_server(("127.0.0.1", 0)) as silent:
            self.switch_on(cabinet, {"network.broker": f"127.0.0.1:{silent.getsockname()[1]}"})
            wait_for("no answer", lambda: cabinet.do()["link"] == "no_answer", 40)

    def test_a_flood_of_commands_is_a_few_saves_and_the_last_one_counts(self):
        cabinet, = self.fleet("Anchor", settings={"network.control": "yes"})
        self.broker.until_json(cabinet.topic + "scores")
        flood = "".join(f"Message {number}\n" for number in range(1, 501))
        self.broker.publish(cabinet.topic + "set/cabinet.message", flood, "-l")
        self.until_setting(cabinet, "cabinet.message", "Message 500")
        told = [text for topic, text in self.broker.history if topic.endswith("/status")]
        self.assertLess(len(told), 10)

    @unittest.skipIf(has_devices() and not can_mount(), "it would take this machine's screen")
    def test_the_cabinet_proper_plays_on_while_the_broker_and_the_link_stand_still(self):
        cabinet, = self.fleet("Anchor", settings={"network.control": "yes"})
        cabinet.stop_game()
        hidden = after("mount -t tmpfs none /dev") if has_devices() else []
        game = subprocess.Popen([*hidden, UPRIGHT, *cabinet.places], stderr=subprocess.DEVNULL)
        self.addCleanup(game.wait)
        self.addCleanup(game.kill)
        self.broker.until_json(cabinet.topic + "status", lambda it: "no screen" in str(it))

        def status():
            return json.loads(self.output("status", *cabinet.places))
        for process in self.broker.process, cabinet.link:
            process.send_signal(signal.SIGSTOP)
        end = status()["tick"] + 30
        wait_for("more ticks", lambda: status()["tick"] > end)
        for process in self.broker.process, cabinet.link:
            process.send_signal(signal.SIGCONT)
        self.broker.publish(cabinet.topic + "set/sound.volume", "5")
        self.broker.until_json(cabinet.topic + "status",
                               lambda it: it["settings"]["sound.volume"] == "5")


unittest.main()
