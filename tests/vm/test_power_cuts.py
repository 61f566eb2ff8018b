"""The power goes at random moments. QEMU is killed, so all that Linux had not written is lost."""

import random
import time
from collections import Counter

import playing
from cabinet import switched_on
from disk import DATA_START, Disk
from hands import Keyboard
from machines import pc
from operating import PAID_BY_KEYBOARD
from qemu import Qemu
from report import check, equal, scenario
from test_playing import scores_of
from waiting import BOOT_SECONDS, wait_for

SEED = 1
FIRST_BOOT_CUTS = 5
LATER_CUTS = ["saving coins", "saving coins", "starting", "saving a score"] * 5
FIRST_GROUP_DESCRIPTORS = DATA_START + 4096


class Owner:
    """Knows what the last status with nothing unsaved showed, and what came after it."""

    def __init__(self, dice):
        self.dice = dice
        self.disk = None
        self.scores, self.credits, self.doubtful_credits = [], 0, 0

    def flash(self):
        self.disk = Disk("cabinet").flash().configure(PAID_BY_KEYBOARD)

    def verify(self, cabinet):
        credits = cabinet.until_attract()["credits"]
        assert 0 <= credits - self.credits <= self.doubtful_credits, (credits, vars(self))
        equal(Counter(self.scores) - Counter(scores_of(cabinet)), Counter())
        self.remember(cabinet)
        return cabinet.storage_notice()

    def remember(self, cabinet):
        self.credits, self.doubtful_credits = cabinet.until_saved()["credits"], 0
        self.scores = scores_of(cabinet)

    def cut_while_starting(self, watched, most_seconds):
        """Soon after the first write to that place."""
        before = self.disk.read(watched, 4096)
        with Qemu(pc(self.disk)):
            wait_for("a write", lambda: self.disk.read(watched, 4096) != before, BOOT_SECONDS,
                     pause=0.002)
            time.sleep(most_seconds * self.dice.random() ** 2)

    def save_coins(self, cabinet):
        playing.insert_coins(cabinet, 2)
        self.remember(cabinet)
        self.doubtful_credits = self.dice.randint(1, 3)
        for _ in range(self.doubtful_credits):
            Keyboard(cabinet).insert_coin()
            time.sleep(self.dice.uniform(0.01, 0.1))

    def save_score(self, cabinet):
        """A short game's credit may come back if the cut comes before its end is stored."""
        self.credits, self.doubtful_credits = self.credits - 1, 1
        playing.play_for_points(cabinet)
        if self.dice.random() < 0.5:
            self.remember(cabinet)


@scenario("long")
def power_cuts():
    owner = Owner(random.Random(SEED))
    for number in range(1, FIRST_BOOT_CUTS + 1):
        with check(f"power cut {number}, in a first boot"):
            owner.flash()
            owner.cut_while_starting(FIRST_GROUP_DESCRIPTORS, 4)
            with switched_on(pc(owner.disk)) as cabinet:
                owner.verify(cabinet)
                if number == FIRST_BOOT_CUTS:
                    owner.save_coins(cabinet)

    # Each boot checks the cut before it, and ends in the next.
    following = [*LATER_CUTS[1:], None]
    for number, (cut, upcoming) in enumerate(zip(LATER_CUTS, following), FIRST_BOOT_CUTS + 1):
        with check(f"power cut {number}, while {cut}"):
            if cut == "starting":
                owner.cut_while_starting(DATA_START, 4)
            with switched_on(pc(owner.disk)) as cabinet:
                assert "new" not in owner.verify(cabinet)
                if upcoming == "saving coins":
                    owner.save_coins(cabinet)
                elif upcoming == "saving a score":
                    owner.save_score(cabinet)
