"""Damage, backups and slips in the settings file, as an owner meets them."""

import json
import unittest

from owner import Owner
from program import UPRIGHT, ProgramTest

STATE = "--state-dir", "state"
PAID = "[coins]\nfree_play = no\n"


class Storage(ProgramTest):
    def flip(self, name, after):
        path = self.folder / "state" / name
        contents = bytearray(path.read_bytes())
        contents[contents.index(after) + len(after)] ^= 4
        path.write_bytes(contents)

    def start(self, lines, *words):
        result = self.upright("script", "-", *STATE, *words, input=lines.replace(";", "\n"))
        return json.loads(result.stdout)

    def test_a_flipped_bit_in_one_copy_changes_no_credit(self):
        self.script("tap coin1;" * 3, *STATE, *self.settings(PAID))
        for name in ["records.a", "records.b"]:
            self.flip(name, b"fact credits ")
            self.assertEqual(self.start("status")["credits"], 3)

    def test_one_in_each_is_announced_and_gives_neither_credit_nor_free_play(self):
        self.script("tap coin1;" * 3, *STATE, *self.settings(PAID))
        for name in ["records.a", "records.b"]:
            self.flip(name, b"fact credits ")
        self.assert_refused(self.upright("audits", *STATE), 1, "Both copies")
        for _ in range(2):
            status = self.start("wait 30000;" + "tap p1.start; wait 500;" * 5 + "status")
            self.assertIn("were lost", " ".join(status["problems"]))
            self.assertEqual((status["credits"], status["outputs"]["accept_coins"]), (0, False))
            self.assertIn(status["screen"], ["attract", "menu"])

    def test_a_mistyped_folder_is_an_error(self):
        self.script("", *STATE)
        for words in [["audits"], ["scores"], ["check-config", "/dev/null"]]:
            for folder, cause in [("stat", "No such file"), (".", "no cabinet has stored")]:
                result = self.upright(*words, "--state-dir", folder)
                self.assert_refused(result, 1, cause)
                self.assertEqual(result.stdout, "")

    def test_a_script_with_no_folder_has_the_same_id_each_time(self):
        self.assertEqual(self.script("status")[0]["id"], self.script("status")[0]["id"])

    def test_a_misspelt_price_sells_nothing_until_it_is_mended(self):
        status = self.start("tap coin1; status", *self.settings(PAID + "coins_per_credt = 10"))
        self.assertEqual((status["credits"], status["outputs"]["accept_coins"]), (0, False))
        mended = self.settings(PAID + "coins_per_credit = 10")
        self.assertEqual(self.start("tap coin1;" * 10 + "status", *mended)["credits"], 1)

    def cabinet(self, name, settings=""):
        (self.folder / f"{name}.ini").write_text(f"cabinet.name = {name}\n{settings}")
        return Owner(UPRIGHT, self.folder / "run", "--state-dir", self.folder / name, "--config",
                     self.folder / f"{name}.ini")

    def back_up_two_cabinets(self):
        """Returns the id of BAR, which has the older backup."""
        with self.cabinet("BAR", PAID + "coins_per_credit = 2") as owner:
            bar_id = owner.do("tap coin1;" * 5)["id"]
            owner.back_up()
        with self.cabinet("CLUB", PAID) as owner:
            owner.do("tap coin1")
            owner.back_up()
        return bar_id

    def assert_cabinet(self, folder, name, price, coins):
        settings = self.output("check-config", "/dev/null", "--state-dir", folder)
        self.assertIn(f"cabinet.name = {name}\n", settings)
        self.assertIn(f"coins.coins_per_credit = {price}\n", settings)
        self.assertIn(f"\ncoins,{coins}\n", self.output("audits", "--state-dir", folder))

    def test_a_shared_stick_restores_this_cabinet_and_not_the_newest(self):
        self.back_up_two_cabinets()
        with self.cabinet("BAR", PAID + "coins_per_credit = 3") as owner:
            owner.do("monitor 320x240@60; tap coin1")
            owner.open_backups()
            self.assertRegex(owner.choose("List the stick's"), "CLUB . ANOTHER BAR . THIS ONE")
            self.assertNotIn("BECOME", owner.choose("upright-backup-0001: 5 coins"))
            owner.choose("Put scores, settings")
            self.assertIn("Restored upright-backup-0001, of BAR", owner.agree())
        self.assert_cabinet("BAR", "BAR", 2, "5,6")

    def test_another_cabinet_s_backup_first_offers_its_settings_alone(self):
        self.back_up_two_cabinets()
        with self.cabinet("CLUB", PAID) as owner:
            owner.open_backups()
            owner.choose("List the stick's")
            self.assertNotIn("RESTORE", owner.choose("upright-backup-0001"))
            self.assertIn("settings of BAR", owner.read("tap p1.a"))
            self.assertIn("Copied the settings", owner.agree())
        self.assert_cabinet("CLUB", "CLUB", 2, "1,1")

    def test_new_storage_takes_over_from_a_dead_cabinet_only_after_a_yes(self):
        bar_id = self.back_up_two_cabinets()
        with self.cabinet("SPARE") as owner:
            owner.open_backups()
            owner.choose("List the stick's")
            owner.choose(f"Cabinet {bar_id}")
            self.assertIn("takings with those of BAR", owner.choose("Replace this cabinet's"))
            self.assertNotEqual(owner.do("tap p1.a")["id"], bar_id)
            owner.choose("Replace this cabinet's")
            owner.agree()
            self.assertEqual(owner.do()["id"], bar_id)
        self.assert_cabinet("SPARE", "BAR", 2, "5,5")


if __name__ == "__main__":
    unittest.main()
