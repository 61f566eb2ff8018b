"""Taking money: an owner's first day, and coin pulses through the real kernel."""

import operating
import playing
from cabinet import shows, switched_on
from disk import Disk
from hands import ABS_X, ABS_Y, Keyboard, Mouse, Stick
from machines import pc
from report import check, equal, scenario
from test_playing import scores_of
from test_updating import belongings

LESSON = {"up": "UP", "down": "DOWN", "left": "LEFT", "right": "RIGHT",
          "a": "BUTTON A", "b": "BUTTON B", "start": "START"}
SETTLING_TICKS = 60


class MiswiredStick(Stick):
    """Mounted sideways, with no button where the standard layout has it."""

    AXES = {"up": (ABS_X, 255), "down": (ABS_X, 0), "left": (ABS_Y, 0), "right": (ABS_Y, 255)}
    BUTTONS = {"a": 291, "b": 292, "start": 293, "coin": 299}


def teach_player(stick):
    cabinet = stick.cabinet
    cabinet.until_text("TO SET UP")
    with stick.holding("a"):
        cabinet.until_text("PRESS UP FOR PLAYER 1")
    for control, name in LESSON.items():
        cabinet.until_text(f"PRESS {name} FOR PLAYER 1")
        with stick.holding(control):
            cabinet.until("the next step", lambda it: not shows(it, f"PRESS {name} FOR PLAYER 1"))
    cabinet.until_text("FINISH OR DECLINE")


def charge_and_teach(hand, slot):
    """From a list that has the row PRICING. Turning free play off starts the teaching."""
    operating.choose(hand.cabinet, "Free play, or what a game costs", hand)
    hand.tap("a")
    hand.cabinet.until_text("PUT A COIN IN SLOT 1")
    hand.cabinet.after_ticks(10)
    slot.insert_coin()
    hand.cabinet.until_text("PUT A COIN IN SLOT 2")
    hand.cabinet.until_text("1 TAUGHT")


def leave_with_pin(stick):
    stick.tap("b")
    operating.choose(stick.cabinet, "End the offer", stick)
    for request in ("Set a PIN", "once more"):
        stick.cabinet.until_text(request)
        operating.type_pin(stick)
    stick.cabinet.until_screen("attract")


def untaught_coins_give_nothing(cabinet, stick):
    before = cabinet.status()["credits"]
    Keyboard(cabinet).insert_coin()
    Keyboard(cabinet).tap("9")
    stick.BUTTONS = Stick.BUTTONS
    stick.insert_coin()
    del stick.BUTTONS
    equal(cabinet.after_ticks(SETTLING_TICKS)["credits"], before)


@scenario("long")
def opening_day():
    disk = Disk("cabinet").flash()
    with switched_on(pc(disk)) as cabinet:
        cabinet.until_attract()
        with MiswiredStick(cabinet) as stick:
            with check("a miswired stick alone is taught, and sets a price, a coin and a PIN"):
                teach_player(stick)
                charge_and_teach(stick, stick)
                leave_with_pin(stick)
                cabinet.until_saved()
                settings = cabinet.stored_settings()
                equal((settings["coins.free_play"], settings["cabinet.pin"]), ("no", "set"))
            with check("the taught coin gives credit; keys 5 and 9 and button 9 give none"):
                playing.insert_coins(cabinet, 3 - cabinet.status()["credits"], stick)
                untaught_coins_give_nothing(cabinet, stick)
            with check("a game costs one credit, and its score is stored"):
                score = playing.play_for_points(cabinet, stick)
                playing.return_to_attract(cabinet)
                equal(cabinet.until_saved()["credits"], 2)
                kept = belongings(cabinet)

    with switched_on(pc(disk)) as cabinet:
        with check("after a power cut all is there, and the set-up is not offered"):
            status = cabinet.until_attract()
            equal((status["credits"], belongings(cabinet)), (2, kept))
            assert score in scores_of(cabinet) and not shows(cabinet.status(), "TO SET UP")
        with check("the coin slot is shut until its stick is back"):
            assert not cabinet.status()["outputs"]["accept_coins"]
            with MiswiredStick(cabinet) as stick:
                playing.insert_coins(cabinet, 1, stick)
        with check("the stick and the PIN open the service menu"), MiswiredStick(cabinet) as stick:
            with stick.holding("a"):
                cabinet.until_text("ENTER PIN")
            operating.type_pin(stick)
            cabinet.until_text("SERVICE MENU")


def credits_for(mouse, count, milliseconds):
    before = mouse.cabinet.status()["credits"]
    mouse.pulses(count, milliseconds)
    return mouse.cabinet.after_ticks(SETTLING_TICKS)["credits"] - before


@scenario("long")
def coin_pulses():
    with switched_on(pc(Disk("cabinet").flash())) as cabinet:
        cabinet.until_attract()
        with Mouse(cabinet) as mouse:
            operating.open_menu(cabinet)
            charge_and_teach(Keyboard(cabinet), mouse)
            Keyboard(cabinet).tap("test")
            cabinet.until_screen("attract")
            with check("five pulses of 20 ms from a mouse-type encoder count five"):
                equal([credits_for(mouse, 5, 20) for _ in range(3)], [5, 5, 5])
            with check("a spike of 1 ms counts none"):
                equal(credits_for(mouse, 1, 1), 0)
