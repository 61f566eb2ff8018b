"""Usage: make_version_1.py PROGRAM. Writes version-1.tar.xz with the program of release 0.1.0.

Each state folder has the scores, audits and settings that PROGRAM itself prints for it beside it.
"""

import pathlib
import sqlite3
import subprocess
import sys
import tarfile
import tempfile

from owner import Owner

PAID = "cabinet.name = Café 1\ncoins.free_play = no\ncoins.coins_per_credit = 2\n"
GAME = "start {}; bot on; wait {}; bot off; press p1.up; until game_over 3600000; release p1.up;"
LEAVE = "until attract 600000;"


def describe(program, root, name):
    for command in [["scores"], ["audits"], ["check-config", "/dev/null"]]:
        text = subprocess.check_output([program, *command, "--state-dir", root / name])
        (root / f"{name}.{command[0]}").write_bytes(text)


def play(program, root, name, settings):
    (root / "upright.ini").write_text(settings)
    owner = Owner(program, root / "run", "--state-dir", root / name, "--config",
                  root / "upright.ini")
    for game, ms in [("asteroid-run", 5000), ("asteroid-run", 9000), ("asteroid-run arcade", 7000)]:
        owner.do(GAME.format(game, ms) + LEAVE)
    return owner


def main(program, root):
    with play(program, root, "stopped", PAID) as owner:
        owner.do("tap coin1;" * 7)
        owner.back_up()
    with play(program, root, "killed", PAID + "cabinet.pin = 0042\n") as owner:
        owner.do("tap coin1;" * 7)
        owner.process.kill()
    with play(program, root, "free", ""):
        pass
    with play(program, root, "taught", PAID):
        pass
    for name in ["upright.db", "upright.db.copy"]:
        database = sqlite3.connect(root / "taught" / name, isolation_level=None)
        database.execute("INSERT INTO controls VALUES (1, 'bind 0079:0006 1.2/0 key 296 0 coin1')")
        database.close()
    for name in ["stopped", "killed", "free", "taught"]:
        describe(program, root, name)
    (root / "upright.ini").unlink()
    with tarfile.open(pathlib.Path(__file__).with_name("version-1.tar.xz"), "w:xz") as archive:
        for path in sorted(root.iterdir()):
            archive.add(path, path.name)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], pathlib.Path(scratch))
