"""What an operator does in the service menu."""

from cabinet import shows
from hands import Keyboard

PIN = "1111"
PAID_BY_KEYBOARD = {"coins.free_play": "no", "coins.inputs": "standard"}
PRICED = {**PAID_BY_KEYBOARD, "coins.credits_per_coin": "1", "cabinet.pin": PIN}


def type_pin(hand):
    hand.tap(*["a"] * len(PIN), "down", "down", "down", "right", "right", "a")


def open_menu(cabinet, pin=False):
    keyboard = Keyboard(cabinet)
    keyboard.tap("test")
    if pin:
        cabinet.until_text("ENTER PIN")
        type_pin(keyboard)
    cabinet.until_text("SERVICE MENU")


def choose(cabinet, help_text, hand=None):
    """Chooses the row that has those words in its line of help."""
    hand = hand or Keyboard(cabinet)
    hand.tap_until(help_text, "up", lambda status: shows(status, help_text))
    hand.tap("a")


def confirm(cabinet):
    cabinet.until_text("ARE YOU SURE")
    Keyboard(cabinet).tap("right")
    Keyboard(cabinet).strike("a")


def outcome(cabinet):
    """The words on the page that ends a backup or a restore, which it then leaves."""
    status = cabinet.until_text("DONE")
    Keyboard(cabinet).tap("b")
    return " ".join(status["text"])
