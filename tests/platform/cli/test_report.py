"""The file that an owner sends with a fault."""

import unittest

from owner import Owner
from program import UPRIGHT, ProgramTest

STICK = "0079:0006 port=1.2/0 keys=288-299 abs=0:0:255:127,1:0:255:127"
PIN = "11111111"


class Report(ProgramTest):
    def write_reports(self, count):
        run = self.folder / "run"
        (self.folder / "a.ini").write_text(f"cabinet.pin = {PIN}\nsound.volume = loud\n"
                                           f"network.password = a{PIN}\n"
                                           f"network.wifi_password = b{PIN}\n")
        with Owner(UPRIGHT, run, "--config", self.folder / "a.ini") as owner:
            (run / "log").write_text("[ 1.0] kernel: usb 1-2: new device\rstart gridbomb\n")
            owner.do(f"monitor 1280x720@50; plug s {STICK}; tap test" + "; tap p1.a" * 9)
            owner.choose("Copy everything to a USB stick")
            for number in range(1, count + 1):
                self.assertIn(f"report-{number:04}.txt", owner.choose("Write one file"))
                owner.do("tap p1.a")
        return sorted((run / "usb").iterdir())

    def test_it_has_the_versions_problems_and_log_but_no_secret(self):
        first, _ = self.write_reports(2)
        text = first.read_text()
        for part in [self.output("--version").split()[1], "# Linux ", "sound.volume must be",
                     "usb 1-2: new device", "cabinet.pin = set", "network.password = set"]:
            self.assertIn(part, text)
        self.assertNotIn(PIN, text)

    def test_it_replays_the_hardware_and_nothing_else(self):
        [report] = self.write_reports(1)
        self.assertIn("\nmonitor 1280x720@50\n", report.read_text())
        [before, after] = self.script(report.read_text().replace(";", ",") +
                                      "status;event device1 abs 0 255;wait 50;status")
        self.assertEqual((before["screen"], after["held"]), ("attract", ["p1.right"]))


if __name__ == "__main__":
    unittest.main()
