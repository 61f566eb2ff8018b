"""Works a program's service menu by script, and answers its requests as the image's units do."""

import json
import os
import subprocess
import threading
import time


class Owner:
    """A conversation with `PROGRAM script -`. The folder `run` has the USB stick as usb/."""

    def __init__(self, program, run, *words):
        self.run = run
        self.asked = []
        for name in ["requests", "answers", "usb"]:
            (run / name).mkdir(parents=True, exist_ok=True)
        self.process = subprocess.Popen(
            [program, "script", "-", *words], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            text=True, env={**os.environ, "UPRIGHT_RUN_DIR": str(run)})
        self.units = threading.Thread(target=self.answer_requests)
        self.units.start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.communicate()
        self.units.join()

    def answer_requests(self):
        while self.process.poll() is None:
            for request in (self.run / "requests").iterdir():
                if request.suffix:
                    continue
                self.asked.append((request.name, request.read_text()))
                (self.run / "answers" / request.name).write_text("ok\n")
                request.unlink()
            time.sleep(0.005)

    def do(self, lines=""):
        """The status after the lines. A semicolon may stand for a line's end."""
        print(lines.replace(";", "\n"), "status", sep="\n", file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def read(self, lines=""):
        return " ".join(self.do(lines)["text"])

    def go_to(self, explanation):
        """Moves to the row that the foot of the screen explains with these words."""
        for _ in range(80):
            if explanation in (text := self.read()):
                return text
            self.do("tap p1.down")
        raise AssertionError(f"no row says {explanation!r}: {text}")

    def choose(self, explanation):
        self.go_to(explanation)
        return self.read("tap p1.a")

    def agree(self):
        assert "ARE YOU SURE?" in self.read()
        return self.read("tap p1.right; tap p1.a")

    def open_backups(self):
        self.do("tap test")
        self.choose("Copy everything to a USB stick")

    def back_up(self):
        self.open_backups()
        assert "Saved as" in self.choose("Write a new backup")
        self.do("tap p1.a; tap test")
