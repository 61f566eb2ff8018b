"""Reads the text of Linux's framebuffer console from a screen dump."""

import string

from waiting import BOOT_SECONDS, wait_for

CELL_WIDTH, CELL_HEIGHT = 8, 16
CHARACTERS = string.ascii_letters + string.digits + ".,:()/=-"


def cells(picture):
    """For each row of text, which pixels of each character are lit."""
    lit = picture.pixels[1::3].translate(bytes(level > 64 for level in range(256)))

    def cell(left, top):
        starts = (y * picture.width + left for y in range(top, top + CELL_HEIGHT))
        return b"".join(lit[start:start + CELL_WIDTH] for start in starts)
    return [[cell(left, top) for left in range(0, picture.width, CELL_WIDTH)]
            for top in range(0, picture.height - CELL_HEIGHT + 1, CELL_HEIGHT)]


class ConsoleFont:
    """Learnt from a cabinet that has the firmware's framebuffer. It stops the program."""

    def __init__(self, cabinet):
        cabinet.run(rf"systemctl stop upright; printf '\033[H\033[2J%s' '{CHARACTERS}' >/dev/tty1")
        self.characters = wait_for("the console", lambda: self.learn(cabinet.qemu.picture()))

    @staticmethod
    def learn(picture):
        characters = dict(zip(cells(picture)[0], CHARACTERS))
        return not picture.is_colourful() and len(characters) == len(CHARACTERS) and characters

    def read(self, picture):
        rows = ("".join(self.characters.get(cell, " ") for cell in row) for row in cells(picture))
        return " ".join(" ".join(rows).split())

    def until(self, qemu, words):
        """The picture that has those words."""
        return wait_for(words, lambda: words in self.read(it := qemu.picture()) and it,
                        BOOT_SECONDS, pause=1)
