"""What the program makes of the image's facts, and what it asks of the image."""

import unittest

from owner import Owner
from program import UPRIGHT, ProgramTest

KEYBOARD = "046d:c31c port=1.5/0 keys=1-127"


class Update(ProgramTest):
    def cabinet(self, **facts):
        folder = self.folder / "run/system"
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in {"slot": "b", "release": "0.2.0 2027-01-01 12:00:00", **facts}.items():
            (folder / name.replace("_", "-")).write_text(text + "\n")
        return Owner(UPRIGHT, folder.parent)

    def test_off_the_image_there_is_no_slot(self):
        self.assertIsNone(self.script("status")[0]["system"]["slot"])

    def test_a_fall_back_is_announced(self):
        with self.cabinet(news="tried") as owner:
            status = owner.do("wait 100")
        self.assertEqual(status["system"]["slot"], "b")
        self.assertIn("did not pass its trial", " ".join(status["text"]))
        self.assertIn("did not pass its trial", status["problems"][0])

    def test_the_update_that_was_shown_is_the_one_that_is_asked_for(self):
        with self.cabinet(offers="c0ffee\t0.1.0 2026-01-01 12:00:00\told.raucb\tolder") as owner:
            owner.do("tap test")
            owner.choose("Install a new release")
            self.assertIn("0.1.0 2026-01-01", owner.choose("has 0.2.0 2027-01-01"))
            owner.choose("from old.raucb")
            self.assertIn("OLDER", owner.agree())
            self.assertIn("It is installed", owner.agree())
        self.assertEqual(owner.asked[-3:], [("usb-mount", ""), ("update-install", "c0ffee"),
                                            ("usb-unmount", "")])

    def test_a_system_is_kept_after_a_minute(self):
        with self.cabinet(on_trial="") as owner:
            self.assertEqual(owner.do(f"plug k {KEYBOARD}; wait 59000")["screen"], "trial")
            self.assertEqual(owner.asked, [])
            self.assertEqual(owner.do("wait 2000")["screen"], "attract")
        self.assertEqual(owner.asked, [("update-keep", "")])


if __name__ == "__main__":
    unittest.main()
