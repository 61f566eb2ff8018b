"""Money as money: prices, the bonus, takings, collections and their CSV."""

import csv
import shutil
import subprocess
import unittest

from owner import Owner
from program import UPRIGHT, ProgramTest

STATE = "--state-dir", "state"
PAID = "[coins]\nfree_play = no\n"
EUROS = PAID + "currency = eur\ncoin_value = 0,50\nslot2 = 4\n"
PLAY = "tap p1.start; wait 500; tap p1.start; until play 2000;"


class Takings(ProgramTest):
    def audits(self):
        rows = csv.reader(self.output("audits", *STATE).splitlines())
        return {name: (period, life) for name, period, life in rows}

    def pay(self, settings, lines):
        return self.script(lines + "status", *STATE, *self.settings(settings))[-1]

    def owner(self, settings, state="state"):
        self.settings(settings)
        return Owner(UPRIGHT, self.folder / "run", "--state-dir", self.folder / state, "--config",
                     self.folder / "upright.ini")

    def backed_up(self, name):
        newest = max((self.folder / "run" / "usb").iterdir())
        return (newest / f"{name}.csv").read_text(encoding="utf-8-sig").splitlines()

    def collect(self, owner):
        owner.do("tap test")
        owner.choose("Takings and plays")
        owner.choose("Close this period")
        return owner.agree()

    def test_a_coin_keeps_the_value_that_it_fell_at(self):
        self.pay(EUROS, "tap coin1; tap coin2;")
        self.pay(EUROS.replace("0,50", "0.1"), "tap coin1;" * 3)
        self.assertEqual(self.audits()["takings"], ("2.80", "2.80"))

    def test_yen_are_not_added_to_euros(self):
        self.pay(EUROS, "tap coin1;")
        self.pay(PAID + "currency = JPY\ncoin_value = 100", "tap coin1; tap coin1;")
        audits = self.audits()
        self.assertEqual((audits["takings"][0], audits["takings.EUR"][0]), ("200", "0.50"))
        self.pay(EUROS, "tap coin1;")
        self.assertEqual(self.audits()["takings"][0], "1.00")

    def test_free_play_takes_no_money(self):
        self.pay("coins.currency = EUR", "tap coin1;")
        self.assertEqual(self.audits()["takings"], ("0.00", "0.00"))

    def test_the_bonus_counts_coins_until_a_game_starts_and_through_a_restart(self):
        bonus = PAID + "coins_per_credit = 2\nbonus = 4:3\nslot2 = 9\n"
        self.assertEqual([self.pay(bonus, "tap coin1;")["credits"] for _ in range(8)],
                         [0, 1, 1, 3, 3, 4, 4, 6])
        self.assertEqual(self.pay(bonus, "tap coin1;" * 2 + PLAY + "tap coin1;" * 2)["credits"], 7)
        shutil.rmtree(self.folder / "state")
        self.assertEqual(self.pay(bonus, "tap coin2;")["credits"], 6)

    def test_a_bonus_that_is_a_worse_price_is_named_and_not_used(self):
        status = self.pay(PAID + "inputs = taught\nbonus = 4:3", "tap coin1;" * 4)
        self.assertEqual(status["credits"], 4)
        self.assertIn("coins.bonus is not used", " ".join(status["problems"]))

    def test_a_reader_s_fast_pulses_all_count(self):
        pulse = "press coin1; wait 15; release coin1; wait 15;"
        status = self.pay(PAID + "currency = EUR\ncoin_value = 0.01\ncoins_per_credit = 50",
                          pulse * 500)
        self.assertEqual((status["credits"], self.audits()["takings"][0]), (10, "5.00"))

    def test_the_backup_has_takings_by_game_day_and_hour_and_a_restore_brings_them_back(self):
        with self.owner(EUROS + "[clock]\nzone = Europe/Berlin") as owner:
            owner.do("clock 2027-03-01T22:30:00Z; wait 100; tap coin1;" + PLAY)
            owner.do("until attract 200000; clock 2027-03-01T23:30:00Z; tap coin2")
            owner.back_up()
            files = {name: self.backed_up(name) for name in ["days", "hours", "games"]}
        self.assertEqual(files["days"][1:], ["2027-03-01,1,0.50,EUR", "2027-03-02,0,2.00,EUR"])
        self.assertEqual(files["hours"][1::23], ["0,0,2.00,EUR", "23,1,0.50,EUR"])
        self.assertEqual(files["games"][1], "gridbomb,1,0,0.50,EUR")
        with self.owner("", "new") as owner:
            owner.open_backups()
            owner.choose("List the stick's")
            owner.choose("upright-backup-0001")
            owner.choose("Replace this cabinet's")
            owner.agree()
            owner.do("tap p1.a; tap test")
            owner.back_up()
        self.assertEqual({name: self.backed_up(name) for name in files}, files)

    def test_the_last_24_collections_are_kept_with_their_dates(self):
        with self.owner(EUROS) as owner:
            for day in range(1, 27):
                owner.do(f"clock 2027-03-{day:02}T09:00:00Z; tap coin1")
                self.assertIn("€0.50", self.collect(owner))
                owner.do("tap test")
        with self.owner(EUROS) as owner:
            owner.back_up()
        lines = self.backed_up("collections")
        self.assertEqual((len(lines), lines[1]),
                         (25, "3,2027-03-02 09:00,2027-03-03 09:00,1,0,0,3,0.50,EUR"))
        self.assertEqual(self.audits()["takings"], ("0.00", "13.00"))

    def test_with_no_clock_a_collection_has_no_date(self):
        with self.owner(EUROS) as owner:
            self.assertEqual(self.collect(owner).count("no date"), 2)

    @unittest.skipUnless(shutil.which("zbarimg"), "needs zbar-tools")
    def test_the_qr_code_can_be_read_off_the_smallest_screen(self):
        picture = self.folder / "code.png"
        with self.owner(EUROS + "[cabinet]\nname = JOE'S BAR") as owner:
            cabinet = owner.do("clock 2027-03-01T09:00:00Z; wait 100; tap coin2")["id"]
            self.collect(owner)
            owner.choose("Point a phone")
            for mode in ["320x240", "240x320", "1080x1920"]:
                owner.do(f"monitor {mode}@60; wait 100; screenshot {picture}")
                text = subprocess.run(["zbarimg", "--raw", "--nodbus", "-q", picture], text=True,
                                      stdout=subprocess.PIPE, check=True).stdout
                self.assertEqual(text.splitlines(), [
                    "collection 1", "name JOE'S BAR", f"id {cabinet}", "from 2027-03-01 09:00",
                    "until 2027-03-01 09:00", "takings 2.00 EUR", "coins 1", "plays 0",
                    "service_credits 0", "lifetime_coins 1"])


if __name__ == "__main__":
    unittest.main()
