"""What pads, encoders and things that only look like them do with no set-up."""

import unittest

from device_test import AXES, HAT, DeviceTest

STICK = f"0079:0006 port=1.2/0 keys=288-299 {AXES}"
TRACKBALL = "plug t d209:15a1 keys=272-274 rel=0,1;"
MULTITOUCH = "abs=47:0:9:0,53:0:999:0,54:0:999:0,57:0:65535:0"


class Pads(DeviceTest):
    def pad(self, keys):
        return self.keys(f"1234:5678 keys={keys} {AXES}", range(288, 320))

    def test_start_is_found_by_the_number_of_buttons(self):
        shapes = {"304-313": [313], "304-316": [313, 315], "304-311": [310, 311],
                  "288-297": [297], "288-299": [297, 299], "288-303": [297, 299],
                  "288-295": [294, 295], "288-293": [293], "288-296": [296], "288-289": [],
                  "304-305,307-308,310-318": [315], "289-290,294,304-305,307-308,314-315": [315]}
        for keys, starts in shapes.items():
            declared = {code for run in keys.split(",")
                        for code in range(int(run[:3]), int(run[-3:]) + 1)}
            found = [code for code, control in self.pad(keys).items()
                     if control == "p1.start" and code in declared]
            self.assertEqual(found, starts, keys)

    def test_a_numbered_pad_has_its_faces_and_select(self):
        self.assertEqual(self.pad("304-316"), {
            304: "p1.b", 305: "p1.a", 306: "p1.b", 307: "p1.a",
            312: "coin1", 313: "p1.start", 314: "coin1", 315: "p1.start"})

    def test_a_zero_delay_encoder_keeps_its_spare_inputs(self):
        self.assertEqual(self.keys(STICK, range(288, 300)),
                         {288: "p1.a", 289: "p1.b", 296: "coin1", 297: "p1.start"})


class Encoders(DeviceTest):
    def test_an_x_arcade_has_two_players_and_its_side_buttons_are_the_coins(self):
        self.assertEqual(self.keys("aa55:0101 keys=1-127", [72, 80, 75, 77, 19, 2, 4, 5, 6, 7, 18]),
                         {72: "p1.up", 80: "p1.down", 75: "p1.left", 77: "p1.right", 19: "p2.up",
                          2: "p1.start", 4: "coin1", 5: "coin2"})

    def test_a_picade_has_its_coin_and_start_also_in_paid_play(self):
        picade = "0001:0001 keys=1,23-24,28-29,42,44-45,56-57,103,105-106,108,116"
        paid = self.settings("[coins]\nfree_play = no\n")
        self.assertEqual(self.keys(picade, [23, 24, 103], *paid),
                         {23: "coin1", 24: "p1.start", 103: "p1.up"})
        status, = self.script(f"plug d {picade};wait 50;status", *paid)
        self.assertTrue(status["outputs"]["accept_coins"])


class NotControls(DeviceTest):
    def test_buttons_with_no_direction_take_no_seat(self):
        headset = "plug h 047f:ac01 port=1.1/0 keys=288-295;event h key 288 1;event h key 288 0;"
        self.assertEqual(self.keys(STICK, [288], before=headset), {288: "p1.a"})

    def test_nodes_with_no_keys_take_no_slot(self):
        jacks = "".join(f"plug j{number} 0000:0000;" for number in range(40))
        sensor = f"plug s 054c:05c4 {AXES} props=6;event s abs 0 255;unplug s;unplug j7;"
        self.assertEqual(self.keys(STICK, [288], before=jacks + sensor), {288: "p1.a"})

    def test_only_a_touchscreen_is_one(self):
        surfaces = {f"05ac:030d keys=272-273 rel=0,1,8 {MULTITOUCH}": False,
                    f"056a:0374 keys=330 {AXES} props=0": False,
                    f"06cb:0001 keys=272,325,330 {MULTITOUCH}": False,
                    f"222a:0001 keys=325,330 {MULTITOUCH} props=1": True,
                    f"0eef:0001 keys=272 {AXES}": True}
        for device, is_screen in surfaces.items():
            status, = self.script(f"plug d {device};wait 50;status")
            self.assertEqual("TOUCH TO PLAY" in status["text"], is_screen, device)

    def test_a_hat_alone_is_a_direction(self):
        self.assertEqual(self.held(f"1234:5678 keys=304-316 abs={HAT}", ["abs 17 -1"]), ["p1.up"])


class Trackballs(DeviceTest):
    def screen_after(self, lines):
        return self.script(TRACKBALL + lines + "wait 50;status")[0]["screen"]

    def test_only_a_roll_opens_the_menu(self):
        self.assertEqual(self.screen_after("event t rel 0 1;wait 100;" * 50), "attract")
        self.assertEqual(self.screen_after("event t rel 0 3;wait 8;event t rel 0 -3;" * 50),
                         "attract")
        self.assertEqual(self.screen_after("event t rel 0 1;wait 16;" * 10), "menu")

    def test_only_a_roll_holds_the_menu_open(self):
        for counts, screen in (1, "attract"), (20, "menu"):
            lines = "tap p1.a;" + f"event t rel 0 {counts};wait 1000;" * 100
            self.assertEqual(self.screen_after(lines), screen)


class SpinnerSpeed(DeviceTest):
    OPEN = "tap test;" + "tap p1.down;" * 6 + "tap p1.a;" + "tap p1.down;" * 9 + "tap p1.a;"

    def speed(self, text):
        return self.settings(f"[controls]\nspinner_speed = {text}\n")

    def heading(self, counts, *config):
        lines = f"start asteroid-run;wait 3000;event t rel 0 {counts};wait 50;status"
        return self.script(TRACKBALL + lines, *config)[0]["game"]["players"][0]["angle"]

    def test_it_scales_the_turn_of_the_ship(self):
        for text, counts in ("1000", 10), ("10%", 1000), ("-200", -50), ("\u221250", -200):
            self.assertEqual(self.heading(counts, *self.speed(text)), self.heading(100), text)
        self.assertNotEqual(self.heading(100), self.heading(10))

    def test_a_speed_out_of_range_is_named(self):
        for text in "0", "-9", "1001", "--50", "-":
            result = self.upright("script", "-", *self.speed(text), input="")
            self.assertIn("from 10 to 1000", result.stderr)

    def test_the_menu_steps_it_through_zero_reverses_it_and_keeps_it(self):
        steps = ["tap p1.left", "tap p1.left", "tap p1.left", "tap p1.right", "tap p1.up"]
        lines = self.OPEN + ";status;".join(steps) + ";status"
        statuses = self.script(lines, *self.speed(17), "--state-dir", "state")
        for status, speed in zip(statuses, [12, 10, -10, 10, -10]):
            self.assertIn(f"<  {speed}%  >", status["text"])
        self.assertEqual(self.heading(-1000, "--state-dir", "state"), self.heading(100))

    def test_the_dial_turns_at_once_by_the_speed(self):
        def dial(counts, speed):
            self.script(f"{TRACKBALL}{self.OPEN}event t rel 0 {counts};wait 50;screenshot dial.png",
                        *self.speed(speed))
            return (self.folder / "dial.png").read_bytes()
        self.assertEqual(dial(256, 200), dial(512, 200))
        self.assertNotEqual(dial(128, 200), dial(512, 200))


if __name__ == "__main__":
    unittest.main()
