"""The clock, its zone, and the opening hours."""

import unittest

from owner import Owner
from program import UPRIGHT, ProgramTest

BAR = """coins.free_play = no
coins.inputs = standard
clock.zone = europe/berlin
hours.open = Mon–Fri 18:00 – 02:00; Sat 6pm-3:30am ; closed on Sundays
"""
KEYBOARD = "plug keys 046d:c31c keys=1-88;"


class Time(ProgramTest):
    def is_open(self, *times):
        lines = "".join(f"clock {time}; wait 100; status;" for time in times)
        statuses = self.script(KEYBOARD + lines, *self.settings(BAR))
        return [status["outputs"]["accept_coins"] for status in statuses]

    def test_the_clock_runs_in_its_zone_and_is_unknown_at_the_start(self):
        statuses = self.script("status; clock 2027-03-28T00:59:59Z; status; wait 1100; status;"
                               "clock none; status", *self.settings(BAR))
        self.assertEqual([status["clock"] for status in statuses],
                         [None, "2027-03-28T01:59:59+01:00", "2027-03-28T03:00:00+02:00", None])

    def test_a_cabinet_with_no_zone_keeps_utc_and_misses_no_clock(self):
        first, second = self.script("wait 100; status; clock 2027-03-01t09:00-03:30; status")
        self.assertEqual((first["problems"], second["clock"]), ([], "2027-03-01T12:30:00+00:00"))
        self.assertEqual(self.output("--version").split()[-1], first["system"]["version"])

    def test_a_bad_time_is_refused(self):
        for time in ["2027-02-29T09:00:00Z", "2027-03-01T09:00:00", "2027-03-01", "noon"]:
            self.assert_refused(self.upright("script", "-", input=f"clock {time}"), 1, "not a time")

    def test_a_zone_that_does_not_exist_is_refused_by_name(self):
        for zone in ["Europe/Berln", "Europe", "UTC+2"]:
            self.settings(f"clock.zone = Asia/Tokyo\nclock.zone = {zone}")
            result = self.upright("check-config", "upright.ini")
            self.assert_refused(result, 1, f'line 2: clock.zone: there is no zone called "{zone}"')
            self.assertIn("clock.zone = Asia/Tokyo\n", result.stdout)

    def test_a_slip_after_a_semicolon_is_no_comment(self):
        self.settings("hours.open = mon-fri 10-22 ; sat 9-5")
        self.assert_refused(self.upright("check-config", "upright.ini"), 1, "morning or evening")

    def test_hours_past_midnight_belong_to_the_day_before(self):
        self.assertEqual(self.is_open("2027-03-01T01:00+01:00", "2027-03-01T17:59+01:00",
                                      "2027-03-01T18:00+01:00", "2027-03-02T01:59+01:00",
                                      "2027-03-02T02:00+01:00", "2027-03-07T03:00+01:00",
                                      "2027-03-07T20:00+01:00"),
                         [False, False, True, True, False, True, False])

    def test_hours_follow_summer_time(self):
        self.assertEqual(self.is_open("2027-03-28T01:29Z", "2027-03-28T01:30Z", "2027-03-26T16:30Z",
                                      "2027-03-29T16:30Z", "2027-10-31T02:29Z",
                                      "2027-10-31T02:30Z"),
                         [True, False, False, True, True, False])

    def test_with_the_time_unknown_it_stays_open_and_says_so(self):
        status, = self.script(KEYBOARD + "clock 2027-03-01T09:00Z; wait 100; clock none; wait 100;"
                              "status", *self.settings(BAR))
        self.assertTrue(status["outputs"]["accept_coins"])
        self.assertIn("the time is not known", " ".join(status["problems"]))

    def test_the_lockout_waits_for_the_game_and_a_later_one_does_not_open_it(self):
        statuses = self.script(KEYBOARD + "clock 2027-03-02T01:59:58+01:00; start gridbomb;"
                               "wait 3000; status; until attract 200000; status; start gridbomb;"
                               "wait 100; status", *self.settings(BAR))
        self.assertEqual([status["outputs"]["accept_coins"] for status in statuses],
                         [True, False, False])

    def test_the_owner_chooses_a_zone_and_sets_the_clock_by_stick(self):
        with Owner(UPRIGHT, self.folder / "run") as owner:
            owner.do("tap test")
            owner.choose("The time and its zone")
            owner.do("tap p1.a; tap p1.down; tap p1.a")
            owner.do("tap p1.down;" * 13 + "tap p1.a")
            self.assertIn("America/New_York", owner.choose("Keep the time of America/New_York"))
            owner.choose("Until it is set")
            owner.do("tap p1.right; tap p1.down; tap p1.right; tap p1.down; tap p1.left")
            self.assertIn("The clock is set.", owner.choose("Set the clock to this time"))
            self.assertEqual(owner.do()["clock"], "2027-02-28T12:00:00-05:00")


if __name__ == "__main__":
    unittest.main()
