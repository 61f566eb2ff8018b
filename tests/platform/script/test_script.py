"""`upright script`, played as a person would."""

import json
import math
import struct
import subprocess
import unittest
import wave

from program import UPRIGHT, ProgramTest

SMALL = "monitor 320x240@60;"
ENCODER = "0079:0006 port=1.2/0 keys=288-299 abs=0:0:255:127,1:0:255:127"


def player(status):
    return status["game"]["players"][0]


class Script(ProgramTest):
    def test_time_passes_only_when_asked(self):
        statuses = self.script("status; press p1.a; release p1.a; monitor 640x480@60; bot on;"
                               "until attract 5000; status; tap tilt; status; wait 900; status")
        self.assertEqual([status["tick"] for status in statuses], [0, 0, 6, 60])

    def test_every_second_is_60_ticks_on_any_monitor(self):
        modes = ["none", "640x480@24", "640x480@30", "640x480@50", "640x480@59.94", "640x480@75",
                 "640x480@144", "640x480i@60", "640x480@60"]
        lines = "".join(f"monitor {mode};" + "wait 1000; status;" * 12 for mode in modes)
        statuses = self.script("status;" + lines)
        for before, after in zip(statuses, statuses[1:]):
            self.assertAlmostEqual(after["tick"] - before["tick"], 60, delta=1)
        self.assertEqual(statuses[-1]["display"]["missed"], 0)

    def test_many_short_waits_add_up(self):
        [status] = self.script("wait 1;" * 10000 + "status")
        self.assertAlmostEqual(status["tick"], 600, delta=1)

    def test_a_press_shows_after_one_frame(self):
        statuses = self.script("press p4.b; wait 17; status; release p4.b; wait 33; status;" * 200)
        self.assertEqual([status["held"] for status in statuses], [["p4.b"], []] * 200)

    def test_two_taps_of_start_begin_a_game_and_until_stops_at_its_screen(self):
        menu, play, over = self.script("tap p1.start; status; tap p1.start; until play 3000;"
                                       "status; tap pause; until paused 0; until attract 900000;"
                                       "status")
        self.assertEqual([menu["screen"], play["screen"]], ["menu", "play"])
        self.assertLess(over["tick"], 900 * 60)

    def test_touch_is_in_the_screens_pixels_and_turns_with_the_picture(self):
        for rotate, angle in [(0, 0), (90, -math.pi / 2), (180, math.pi), (270, math.pi / 2)]:
            config = self.settings(f"[display]\nrotate = {rotate}\n")
            [status] = self.script("monitor 960x960@60; start asteroid-run; wait 1500;"
                                   "touch 3 down 600 480; touch 3 move 700 480; wait 1500; status",
                                   *config)
            self.assertEqual(status["display"]["rotate"], rotate)
            self.assertGreater(math.cos(player(status)["angle"] - angle), 0.8)

    def test_a_finger_that_is_not_down_does_nothing(self):
        before, after = self.script("touch 0 move 9 9; touch 0 up; wait 100; status;"
                                    "touch 0 down 9 9; touch 0 up; wait 100; status")
        self.assertEqual([before["screen"], after["screen"]], ["attract", "menu"])

    def test_a_device_goes_through_the_real_mapping(self):
        held, gone = self.script(f"plug a {ENCODER}; event a key 288 1; event a abs 0 0; wait 50;"
                                 "status; unplug a; wait 50; status")
        self.assertEqual([held["held"], gone["held"]], [["p1.left", "p1.a"], []])

    def test_the_monitor_may_come_and_go_during_a_game(self):
        dark, still, lit = self.script("start gridbomb; monitor none; wait 50; status; wait 1000;"
                                       "status; monitor 3840x2160@30 1280x720@59.94; status")
        self.assertIsNone(dark["display"]["mode"])
        self.assertEqual(dark["problems"], ["no screen is connected"])
        self.assertEqual(still["display"]["flips"], dark["display"]["flips"])
        self.assertEqual((lit["display"]["mode"], lit["problems"]), ("1280x720@59.94", []))
        self.assertEqual(lit["game"]["map"], dark["game"]["map"])

    def test_the_settings_choose_the_mode(self):
        for line, mode in [("mode = 640x480@60", "640x480@60"), ("mode = 99x99@60", "800x600@60"),
                           ("monitor = 15khz", "1280x240@60"),
                           ("monitor = 15khz\nmode = 320x240", "320x240@60")]:
            [status] = self.script("monitor 800x600@60 640x480@60; status",
                                   *self.settings(f"[display]\n{line}\n"))
            self.assertEqual(status["display"]["mode"], mode)

    def played(self, seed, between=""):
        statuses = self.script(f"{SMALL} start gridbomb; bot on; wait 2000; {between}; wait 2000;"
                               "screenshot shot.png; status", "--seed", seed, "--wav", "out.wav")
        return [statuses[-1], *((self.folder / name).read_bytes()
                                for name in ["shot.png", "out.wav"])]

    def test_a_seed_gives_the_same_status_pixels_and_sound_however_it_is_watched(self):
        first = self.played("5")
        self.assertEqual(self.played("5", "status; screenshot other.png"), first)
        self.assertNotEqual(self.played("6")[0], first[0])

    def test_a_screenshot_and_the_sound_have_the_size_of_what_was_played(self):
        [status] = self.script("monitor 341x600@50; wait 2000; screenshot a shot.png; status",
                               "--wav", "out.wav")
        header = (self.folder / "a shot.png").read_bytes()[16:24]
        self.assertEqual(struct.unpack(">II", header), (341, 600))
        with wave.open(str(self.folder / "out.wav")) as sound:
            self.assertEqual(sound.getnframes(), status["tick"] * 800)

    def test_with_no_state_folder_nothing_is_stored(self):
        self.output("script", "-", input="tap coin1", env={"HOME": str(self.folder),
                                                           "STATE_DIRECTORY": str(self.folder)})
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_standard_input_is_answered_line_by_line(self):
        with subprocess.Popen([UPRIGHT, "script", "-"], stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, bufsize=0) as cabinet:
            for second, ending in enumerate([b"\n", b"\r\n", b"\r"], 1):
                cabinet.stdin.write(b"wait 1000" + ending + b"status" + ending)
                tick = json.loads(cabinet.stdout.readline())["tick"]
                self.assertAlmostEqual(tick, 60 * second, delta=1)
        self.assertEqual(cabinet.returncode, 0)

    def test_an_error_names_its_line_and_ends_the_script(self):
        for lines, cause in [
            ("\njump", "unknown command 'jump'"),
            ("\nuntil play 100", "the screen is attract, not play, after 100 ms"),
            ("\nevent a key 1 1", "'a' is not plugged in"),
            ("\nunplug a", "'a' is not plugged in"),
            (f"plug a {ENCODER}\nplug a {ENCODER}", "'a' is plugged in already"),
            ("\nrecord game", "no game has been played"),
            ("monitor none\nscreenshot a.png", "no monitor"),
            ("monitor 64x64@60\nscreenshot no/a.png", "cannot write no/a.png: No such file"),
        ]:
            with self.subTest(lines):
                (self.folder / "play.txt").write_text(f"status\n{lines}\nstatus\n")
                result = self.upright("script", "play.txt")
                self.assert_refused(result, 1, f"play.txt, line 3: {cause}")
                self.assertEqual(len(result.stdout.splitlines()), 1)


if __name__ == "__main__":
    unittest.main()
