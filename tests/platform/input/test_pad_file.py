"""An owner's gamecontrollerdb.txt, as people save it."""

import unittest

from device_test import AXES, HAT, DeviceTest

PAD = f"1234:5678 version=0110 keys=114,288-299 {AXES},5:0:255:127,{HAT}"
GUID = "03000000341200007856000010010000"
ENTRY = f"{GUID},Test Pad,a:b4,b:b12,back:b6,start:b0,x:b1,platform:Linux,\n"
MAPPED = {114: "p1.b", 288: "p1.start", 292: "p1.a", 294: "coin1"}
CODES = [114, *range(288, 300)]


class PadFile(DeviceTest):
    def save(self, text, name="gamecontrollerdb.txt"):
        (self.folder / "boot").mkdir(exist_ok=True)
        (self.folder / "boot/upright.ini").write_text("")
        (self.folder / "boot" / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return "--config", "boot/upright.ini"

    def problems(self, config):
        return self.script("wait 50;status", *config)[0]["problems"]

    def test_the_file_reads_the_same_however_it_was_saved(self):
        others = "# Windows\n\n" + ENTRY.replace("Linux", "Windows").replace("b4", "b5")
        for text in (ENTRY, "\ufeff" + ENTRY, (ENTRY + others).replace("\n", "\r\n"),
                     (others + ENTRY).replace("\n", "\r"), ENTRY.upper(), ENTRY.rstrip(",\n"),
                     " " + ENTRY.replace(",", ", "), ENTRY.replace("platform:Linux,", ""),
                     ENTRY.replace("Test", "T\xe9st").encode("latin-1"),
                     ENTRY.replace("b4", "b5") + ENTRY, "xinput,Any,a:b0,platform:Linux\n" + ENTRY):
            with self.subTest(text=text):
                config = self.save(text)
                self.assertEqual(self.keys(PAD, CODES, *config), MAPPED)
                self.assertEqual(self.problems(config), [])

    def test_a_second_txt_does_no_harm(self):
        self.assertEqual(self.keys(PAD, CODES, *self.save(ENTRY, "gamecontrollerdb.txt.txt")),
                         MAPPED)

    def test_directions_may_be_buttons_hats_or_axes_either_way_round(self):
        config = self.save(f"{GUID},P,dpup:b2,dpdown:h0.2,dpleft:-a1,lefty:a2~")
        events = ["key 290 1", "abs 16 1", "abs 1 0", "abs 5 255", "abs 5 0", "abs 0 0"]
        self.assertEqual(self.held(PAD, events, *config),
                         ["p1.up", "p1.down", "p1.left", "p1.up", "p1.down", ""])

    def test_an_entry_gives_a_seat_to_a_pad_whose_directions_are_buttons(self):
        config = self.save(f"{GUID},P,a:b0,dpup:b2")
        self.assertEqual(self.keys("1234:5678 keys=288-299", [288, 290], *config),
                         {288: "p1.a", 290: "p1.up"})

    def test_the_same_version_comes_first_and_other_devices_are_left_alone(self):
        config = self.save(ENTRY + ENTRY.replace("10010000,", "11010000,").replace("b4", "b5"))
        self.assertEqual(self.keys(PAD, CODES, *config), MAPPED)
        named = f"1234:5678 version=8111 keys=304-305,307-308,314-315 {AXES}"
        self.assertEqual(self.keys(named, [304], *config), {304: "p1.a"})
        self.assertEqual(self.keys("1234:5678 keys=1-127", [2], *config), {2: "p1.start"})

    def test_select_is_no_coin_in_paid_play(self):
        config = self.save(ENTRY)
        (self.folder / config[1]).write_text("[coins]\nfree_play = no\ninputs = standard\n")
        self.assertEqual(self.keys(PAD, [294], *config), {})

    def test_a_fault_is_named_and_the_good_lines_still_count(self):
        faults = {"# Pads\r\n<!DOCTYPE html>\r\n": "line 2: it does not begin with a GUID",
                  ENTRY.replace("b4", "button4"): "line 1: an input is not written like",
                  f"{GUID},Name only\n": "line 1: it maps none"}
        for text, cause in faults.items():
            config = self.save(text + ENTRY)
            self.assertIn("gamecontrollerdb.txt " + cause, self.problems(config)[0])
            self.assertEqual(self.keys(PAD, CODES, *config), MAPPED)

    def test_a_file_of_no_use_says_why_on_the_screen(self):
        for text, cause in [(ENTRY.encode("utf-16"), "UTF-16"), (b"#" * (5 << 20), "than 4 MB"),
                            (ENTRY.replace("Linux", "Mac OS X"), "no entry for Linux"),
                            (ENTRY * 4097, "more than 4096")]:
            status, = self.script("wait 50;status", *self.save(text))
            self.assertIn(cause, status["problems"][0])
            self.assertIn("gamecontrollerdb.txt", " ".join(status["text"]))


if __name__ == "__main__":
    unittest.main()
