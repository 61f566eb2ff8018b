"""The cabinet proper, on a machine with no screen, controls or sound card."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
import unittest

from program import PATIENCE_SECONDS, UPRIGHT, ProgramTest

DEVICES = ["/dev/dri", "/dev/fb0", "/dev/input", "/dev/snd"]
OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"]
SKIPPED = 77


def after(command):
    """What runs a program once `command` has changed mounts that it alone sees."""
    return [*OWN_MOUNTS, "sh", "-c", f'{command} && exec "$@"', "sh"]


def can_mount():
    return subprocess.run([*after("mount -t tmpfs none /dev"), "true"]).returncode == 0


def has_devices():
    return any(map(os.path.exists, DEVICES))


class Loop(ProgramTest):
    def start(self, state="state", prefix=()):
        """Plays systemd's part, and returns once the cabinet is ready."""
        address = self.folder / f"notify-{time.monotonic_ns()}"
        self.manager = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.addCleanup(self.manager.close)
        self.manager.bind(str(address))
        self.manager.settimeout(PATIENCE_SECONDS)
        hidden = after("mount -t tmpfs none /dev") if has_devices() else []
        cabinet = subprocess.Popen(
            [*hidden, *prefix, UPRIGHT, "--state-dir", state, *self.settings("")],
            cwd=self.folder, stderr=subprocess.DEVNULL,
            env={**os.environ, "NOTIFY_SOCKET": str(address), "WATCHDOG_USEC": "200000"})
        self.addCleanup(cabinet.wait)
        self.addCleanup(cabinet.kill)
        self.expect(b"READY=1")
        return cabinet

    def expect(self, message):
        while self.manager.recv(100) != message:
            pass

    def status(self, state="state"):
        return json.loads(self.output("status", "--state-dir", state))

    def test_with_no_screen_it_plays_feeds_the_watchdog_and_says_why(self):
        self.start()
        first = self.status()
        while (status := self.status())["tick"] < first["tick"] + 10:
            self.expect(b"WATCHDOG=1")
        self.assertEqual((status["screen"], status["display"]["mode"]), ("attract", None))
        self.assertIn("no screen", " ".join(status["problems"]))

    def test_each_stop_signal_is_a_clean_exit(self):
        for number in [signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT]:
            cabinet = self.start()
            cabinet.send_signal(number)
            self.expect(b"STOPPING=1")
            self.assertEqual(cabinet.wait(PATIENCE_SECONDS), 0)
            self.assertFalse((self.folder / "state/status.sock").exists())
        self.assertIn("crashes,0,0", self.output("audits", "--state-dir", "state"))

    def test_a_killed_cabinets_socket_stops_nothing(self):
        cabinet = self.start()
        cabinet.kill()
        cabinet.wait()
        self.assert_refused(self.upright("status", "--state-dir", "state"), 1, "no cabinet")
        self.start()
        self.assertEqual(self.status()["screen"], "attract")

    def test_a_second_cabinet_is_refused_and_the_first_goes_on(self):
        self.start()
        for words in [[], ["script", "-"]]:
            second = self.upright(*words, "--state-dir", "./state/", input="")
            self.assert_refused(second, 1, "another cabinet")
        self.assertEqual(self.status()["screen"], "attract")

    def test_callers_that_talk_hang_up_or_never_read_change_nothing(self):
        self.start()
        for number in range(60):
            caller = socket.socket(socket.AF_UNIX)
            self.addCleanup(caller.close)
            caller.connect(str(self.folder / "state/status.sock"))
            try:
                caller.send(b"tap p1.start\n")
            except BrokenPipeError:
                pass
            if number % 2:
                caller.close()
        self.assertEqual(self.status()["screen"], "attract")

    def test_a_service_plays_on_without_its_state_folder(self):
        (self.folder / "state").write_text("not a folder")
        self.start()
        self.expect(b"WATCHDOG=1")
        self.assert_refused(self.upright("status", "--state-dir", "state"), 1, "no socket there")

    def test_a_long_path_is_no_obstacle(self):
        state = "/".join(["long" * 30] * 3)
        self.start(state)
        self.assertTrue((self.folder / state / "status.sock").is_socket())
        self.assertEqual(self.status(state)["screen"], "attract")

    @unittest.skipUnless(can_mount(), "needs a user namespace")
    def test_nor_is_a_read_only_folder_with_a_link_to_the_socket(self):
        self.script("", "--state-dir", "state")
        (self.folder / "state/status.sock").symlink_to(self.folder / "elsewhere")
        self.start(prefix=after("mount --bind -o ro state state"))
        (self.folder / "link").symlink_to("state")
        self.assertTrue((self.folder / "elsewhere").is_socket())
        self.assertRegex(" ".join(self.status("link")["problems"]), "(?i)read-only|cannot save")


if __name__ == "__main__":
    if has_devices() and not can_mount():
        print("Skipped: this machine's own screen and keyboard cannot be hidden from the test.")
        sys.exit(SKIPPED)
    unittest.main()
