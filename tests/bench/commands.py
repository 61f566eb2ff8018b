"""Times each command at a usual size and at ten times it. Exits 1 if one outgrows its input."""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from owner import Owner

TRIES = 5
GROWTH = 10
NOISE = 1.3
SCORED = [f"{game} {mode} {players}" for game in ("gridbomb", "asteroid-run")
          for mode, players in (("arcade", 1), ("arcade", 2), ("classic", 1))]

upright = Path(sys.argv[1]).resolve()
folder = Path(tempfile.mkdtemp())


def seconds_of(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def command(*words, script=""):
    return seconds_of(lambda: subprocess.run(
        [upright, *words], input=script.replace(";", "\n"), text=True, cwd=folder, check=True,
        stdout=subprocess.DEVNULL))


def script(lines, *words):
    return command("script", "-", *words, script=lines)


def state(size):
    return "--state-dir", folder / f"state-{size}"


def prepare(size):
    """Six scores, a 30 s replay and a settings file of 1.5 kB, times the size."""
    script("".join(f"start {game}; bot on; wait 90000; bot off; until attract 900000;"
                   for game in SCORED * size), *state(size))
    script(f"start asteroid-run arcade 4; bot on; wait {30000 * size}; record {size}.replay")
    (folder / f"{size}.ini").write_text("[game]\n" + "# a note\n" * 160 * size + "lives = 5\n")


def back_up(size):
    shutil.rmtree(folder / "run", ignore_errors=True)
    with Owner(upright, folder / "run", *state(size)) as owner:
        owner.open_backups()
        return seconds_of(lambda: owner.choose("Write a new backup"))


def restore(size):
    back_up(size)
    with Owner(upright, folder / "run", *state(size)) as owner:
        owner.open_backups()
        for row in ("List the stick's", "upright-backup-0001", "Put scores, settings"):
            owner.choose(row)
        return seconds_of(owner.agree)


def screenshot(size):
    mode = "x".join(str(round(side * size ** 0.5)) for side in (1920, 1080))
    return script(f"monitor {mode}@60; wait 1000; screenshot shot.png")


def play(size, *words):
    return script(f"wait {60000 * size}", *words)


CASES = {
    "start to a 320x240 picture, 6 scores":
        lambda size: script("monitor 320x240@60; wait 17; screenshot shot.png", *state(size)),
    "scores": lambda size: command("scores", *state(size)),
    "audits": lambda size: command("audits", *state(size)),
    "check-config, 1.5 kB": lambda size: command("check-config", f"{size}.ini", *state(size)),
    "backup": back_up,
    "restore": restore,
    "replay, 30 s of four ships": lambda size: command("replay", f"{size}.replay"),
    "status in a game, 1,000 calls":
        lambda size: script("start gridbomb; wait 3000;" + "status;" * 1000 * size),
    "screenshot, 1920x1080": screenshot,
    "script, a minute": play,
    "--wav, a minute": lambda size: play(size, "--wav", "sound.wav"),
}


def main():
    for size in (1, GROWTH):
        prepare(size)
    print(f"{'Milliseconds':40}{'usual':>9}{'ten times':>11}{'ratio':>7}")
    worst = 0
    for name, case in CASES.items():
        usual, large = (min(case(size) for _ in range(TRIES)) for size in (1, GROWTH))
        print(f"{name:40}{1000 * usual:9.1f}{1000 * large:11.1f}{large / usual:7.1f}", flush=True)
        worst = max(worst, large / usual)
    return 0 if worst <= GROWTH * NOISE else 1


try:
    sys.exit(main())
finally:
    shutil.rmtree(folder)
