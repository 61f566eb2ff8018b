"""What a player does: choose a game, show that it obeys, score, and leave."""

import re

from cabinet import shows
from disk import ROOT
from hands import Keyboard, Touchscreen
from report import equal

GAMES = {"gridbomb": "GB", "asteroid-run": "AR"}  # each with the prefix of its words
TOUCH_POINTS = {
    "gridbomb": {"card": (80, 90), "right": (68, 200), "down": (39, 230), "a": (300, 217)},
    "asteroid-run": {"card": (240, 90), "left": (26, 222), "a": (294, 222)},
}


def classic_blurb(game):
    """The line that the menu shows while its cursor is on the game's classic mode."""
    words = (ROOT / "src/games" / game / "words.def").read_text()
    return re.search(rf'{GAMES[game]}_CLASSIC_BLURB,\s*"(.*)"', words)[1]


def on_screen(name):
    return lambda status: status["screen"] == name


def start(hand, game):
    if isinstance(hand, Touchscreen):
        hand.tap_until("play", TOUCH_POINTS[game]["card"], on_screen("play"))
    else:
        hand.tap_until("the menu", "start", on_screen("menu"))
        hand.tap_until(game, "right", lambda status: shows(status, classic_blurb(game)))
        hand.tap("start")
    equal(hand.cabinet.until_screen("play")["game"]["id"], game)


def player(status):
    return status["game"]["players"][0]


def act(hand, controls, what, condition):
    """Holds the controls together until the game shows their effect."""
    if isinstance(hand, Touchscreen):
        controls = [TOUCH_POINTS[hand.cabinet.status()["game"]["id"]][name] for name in controls]
    with hand.holding(*controls):
        return hand.cabinet.until(
            what, lambda status: status["screen"] == "play" and condition(status))


def walk_and_bomb(hand):
    open_to_the_right = hand.cabinet.status()["game"]["map"][1][2] == "."
    way, axis = ("right", "x") if open_to_the_right else ("down", "y")
    act(hand, [way, "a"], "a step and a bomb",
        lambda status: player(status)[axis] > 1.2 and status["game"]["bombs"])


def turn_and_fire(hand):
    angle = player(hand.cabinet.status())["angle"]
    act(hand, ["left", "a"], "a turn and a shot",
        lambda status: player(status)["angle"] != angle and status["game"]["shots"])


def quit_game(cabinet):
    keyboard = Keyboard(cabinet)
    if cabinet.status()["screen"] == "play":
        keyboard.tap("pause")
    if cabinet.status()["screen"] == "paused":
        keyboard.tap("down", "down", "down")
        keyboard.strike("a")
    return cabinet.until_screen("game_over")


def return_to_attract(cabinet):
    Keyboard(cabinet).tap_until("attract mode", "a", on_screen("attract"))


def play(hand, game):
    start(hand, game)
    try:
        (walk_and_bomb if game == "gridbomb" else turn_and_fire)(hand)
    finally:
        quit_game(hand.cabinet)
        return_to_attract(hand.cabinet)


def play_for_points(cabinet, hand=None):
    """Returns the score, with the game over screen showing."""
    hand = hand or Keyboard(cabinet)
    start(hand, "asteroid-run")
    act(hand, ["left", "a"], "points", lambda status: player(status)["score"] > 0)
    return player(quit_game(cabinet))["score"]


def insert_coins(cabinet, count, hand=None):
    cabinet.until("the lockout to open", lambda status: status["outputs"]["accept_coins"])
    credits = cabinet.status()["credits"] + count
    for _ in range(count):
        (hand or Keyboard(cabinet)).insert_coin()
    cabinet.until(f"{credits} credits", lambda status: status["credits"] == credits)
