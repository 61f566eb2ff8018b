"""What a passer-by, a power cut or a slip can do to a cabinet with its default settings."""

import json
import subprocess
import unittest

from program import UPRIGHT, ProgramTest

PAID = "coins.free_play = no\n"
KEYBOARD = "plug keys 046d:c31c port=2/0 keys=1-127"
LONG_PRESS = "press p1.b;wait 5200;release p1.b;wait 100"
PLAY = "tap p1.start;tap p1.start"


class Safety(ProgramTest):
    def until_cut(self, lines, settings=PAID):
        """The last status of a run on the stored state that ends in SIGKILL."""
        words = [UPRIGHT, "script", "-", "--state-dir", "state", *self.settings(settings)]
        with subprocess.Popen(words, cwd=self.folder, stdin=subprocess.PIPE, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as program:
            print(lines.replace(";", "\n"), "status", sep="\n", file=program.stdin, flush=True)
            status = json.loads(program.stdout.readline())
            program.kill()
        return status

    def table(self, command):
        rows = self.output(command, "--state-dir", "state").splitlines()[1:]
        return [row.split(",") for row in rows]

    def audit(self, name):
        return next(int(row[2]) for row in self.table("audits") if row[0] == name)

    def test_the_set_up_opens_only_in_the_first_run(self):
        self.assertEqual(self.until_cut(LONG_PRESS, "")["screen"], "service")
        self.assertEqual(self.until_cut(LONG_PRESS, "")["screen"], "menu")

    def test_a_resting_finger_brings_no_pin_pad(self):
        pin = "cabinet.pin = 4711"
        self.assertNotIn("ENTER PIN", self.until_cut("touch 0 down 9 9;wait 9000", pin)["text"])
        swipe = "touch 0 down 9 9;wait 99;touch 0 move 1900 9;wait 5200"
        self.assertIn("ENTER PIN", self.until_cut(swipe, pin)["text"])

    def test_with_no_coin_taught_the_lockout_is_shut_and_the_screen_says_so(self):
        status = self.until_cut(f"{KEYBOARD};wait 20000")
        self.assertFalse(status["outputs"]["accept_coins"])
        self.assertIn("SLOT CLOSED", status["text"])
        self.assertIn("OWNER: TEACH COINS IN THE MENU", status["text"])

    def test_setting_a_price_leads_to_teaching_and_then_that_coin_counts(self):
        coin = "event keys key 46 1;wait 50;event keys key 46 0;wait 500"
        to_price = "tap test;tap p1.down;tap p1.a;tap p1.a;wait 200"
        status = self.until_cut(f"{KEYBOARD};{to_price}", "")
        self.assertIn("PUT A COIN IN SLOT 1", status["text"])
        again = "tap test;tap p1.down;tap p1.a;tap p1.down;tap p1.a;wait 200"
        before = self.until_cut(f"{KEYBOARD};{again};{coin};wait 100000", "")["credits"]
        status = self.until_cut(f"{KEYBOARD};wait 100;{coin}", "")
        self.assertEqual(status["credits"], before + 1)
        self.assertTrue(status["outputs"]["accept_coins"])

    def test_pulling_the_plug_refunds_once(self):
        self.until_cut("tap coin1")
        for _ in range(5):
            self.until_cut(PLAY)
        self.assertEqual((self.audit("plays"), self.audit("refunds")), (2, 1))

    def test_a_long_game_that_is_cut_off_keeps_its_score_and_time_but_not_its_credit(self):
        self.until_cut("tap coin1")
        status = self.until_cut(f"{PLAY};bot on;wait 76000", PAID + "game.lives = 9")
        self.assertEqual(status["screen"], "play")
        self.assertEqual(self.until_cut("wait 100")["credits"], 0)
        self.assertEqual(self.audit("play_seconds"), 75)
        [row] = self.table("scores")
        self.assertGreater(int(row[4]), 0)
        watched = self.until_cut("tap p1.a;tap p1.down;tap p1.a;wait 100;tap p1.a;wait 999")
        self.assertIn("REPLAY", watched["text"])

    def test_meter_pulses_outlive_a_cut(self):
        self.until_cut("tap coin1", PAID + "coins.slot1 = 30")
        statuses = self.script("wait 20;status;" * 400, "--state-dir", "state")
        coil = "".join(str(int(status["outputs"]["meter"])) for status in statuses)
        self.assertEqual(f"0{coil}".count("01"), 29)

    def test_a_price_of_ten_coins_sells_for_ten(self):
        price = PAID + "coins.coins_per_credit = 10"
        self.assertEqual(self.until_cut("tap coin1;" * 9, price)["credits"], 0)
        self.assertEqual(self.until_cut("tap coin1", price)["credits"], 1)

    def test_a_misspelt_price_sells_nothing_until_it_is_mended(self):
        status = self.until_cut("tap coin1;" + PLAY, PAID + "coins.coins_per_credt = 2")
        self.assertEqual((status["screen"], status["credits"]), ("menu", 0))
        self.assertFalse(status["outputs"]["accept_coins"])
        status = self.until_cut("tap coin1", PAID + "coins.coins_per_credit = 2")
        self.assertEqual(status["credits"], 1)

    def test_a_chattering_tilt_switch_is_not_written_each_time(self):
        self.until_cut("tap tilt;" * 500)
        self.assertEqual(self.audit("tilts"), 1)
        self.until_cut("tap tilt;" * 700)
        self.assertGreater(self.audit("tilts"), 500)


if __name__ == "__main__":
    unittest.main()
