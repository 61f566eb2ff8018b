"""Which inputs give credit in paid play, through the built program."""

import unittest

from program import ProgramTest

KEYBOARD = "plug k 046d:c31c port=1.5/0 keys=1-127;"
GPIO = "plug g 0001:0001 port=upright-buttons/0 keys=2,6-7,10,29,56,60,103,105-106,108;"
KEY_5, KEY_6, KEY_9, BUTTON_9 = 6, 7, 10, 296


def encoder(name, port):
    return f"plug {name} 0079:0006 port={port} keys=288-299 abs=0:0:255:127,1:0:255:127;wait 50;"


def pulse(device, code, ms=50):
    return f"event {device} key {code} 1;wait {ms};event {device} key {code} 0;wait 50;"


OPEN_TEACHING = "tap test;" + "tap p1.down;" * 6 + "tap p1.a;" + "tap p1.down;" * 3 + "tap p1.a;"
TAUGHT = (encoder("z", "1.2/0") + OPEN_TEACHING + pulse("z", BUTTON_9)
          + "tap p1.start;wait 2500;tap test;")


class Coins(ProgramTest):
    def paid(self, lines, inputs="taught"):
        return self.script(lines, *self.settings(f"[coins]\nfree_play=no\ninputs={inputs}\n"))

    def gain(self, before, lines, inputs="taught"):
        """The credits that `lines` add, and whether the lockout is open after them."""
        first, last = self.paid(before + "wait 50;status;" + lines + "wait 50;status", inputs)
        return last["credits"] - first["credits"], last["outputs"]["accept_coins"]

    def test_default_keys_give_credit_only_if_the_owner_asks(self):
        devices = (KEYBOARD + encoder("z", "1.2/0") + "plug i d209:0410 port=2/0 keys=1-127;"
                   "plug card ffff:0035 port=3/0 keys=2-11,28;")
        for device, code in [("k", KEY_5), ("k", KEY_9), ("z", BUTTON_9), ("i", KEY_5),
                             ("card", KEY_6), ("card", KEY_9)]:
            with self.subTest(device=device, code=code):
                self.assertEqual(self.gain(devices, pulse(device, code))[0], 0)
                self.assertEqual(self.gain(devices, pulse(device, code), "standard"), (1, True))

    def test_gpio_pins_and_named_controls_need_no_teaching(self):
        self.assertEqual(self.gain(GPIO, pulse("g", KEY_5) + pulse("g", KEY_9)), (2, True))
        self.assertEqual(self.gain("", "tap coin1;press coin1;release coin1;"), (2, True))

    def test_a_coin_or_a_service_credit_takes_10_ms(self):
        for ms, credits in [(0, 0), (1, 0), (9, 0), (10, 2), (20, 2), (500, 2)]:
            lines = pulse("g", KEY_5, ms) + pulse("g", KEY_9, ms)
            self.assertEqual(self.gain(GPIO, lines)[0], credits, ms)
        self.assertEqual(self.gain("", "press coin1;wait 1;release coin1;")[0], 0)

    def test_every_pulse_of_the_teaching_coin_counts_once_and_a_spike_teaches_nothing(self):
        lines = (OPEN_TEACHING + pulse("z", 295, 1) + pulse("z", BUTTON_9, 20) * 3
                 + "tap p1.start;wait 2500;tap test;" + pulse("z", 295) + pulse("z", BUTTON_9))
        for inputs in "taught", "standard":
            self.assertEqual(self.gain(encoder("z", "1.2/0"), lines, inputs), (4, True))

    def test_the_lockout_is_shut_with_no_coin_input(self):
        self.assertEqual(self.gain(KEYBOARD, ""), (0, False))
        self.assertEqual(self.gain(TAUGHT, "unplug z;"), (0, False))

    def test_teaching_follows_the_only_device_of_its_model(self):
        moved = "unplug z;" + encoder("z", "1.4/0")
        self.assertEqual(self.gain(TAUGHT, moved + pulse("z", BUTTON_9)), (1, True))

    def test_it_does_not_guess_between_two(self):
        lines = "unplug z;" + encoder("y", "1.3/0") + encoder("z", "1.4/0")
        lines += pulse("y", BUTTON_9) + pulse("z", BUTTON_9)
        self.assertEqual(self.gain(TAUGHT, lines), (0, False))

    def test_it_does_not_pass_to_the_other_players_encoder(self):
        lines = encoder("y", "1.3/0") + "unplug z;" + pulse("y", BUTTON_9)
        self.assertEqual(self.gain(TAUGHT, lines), (0, False))


if __name__ == "__main__":
    unittest.main()
