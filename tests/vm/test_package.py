"""The .deb on an ordinary Debian 13, whose 6.12 kernel completes every flip at once."""

import time

import playing
from cabinet import switched_on
from hands import Keyboard
from machines import shell_by_smbios
from report import check, equal, note, scenario
from stock import StockDebian
from test_playing import scores_of

MEASURED_SECONDS = 20


def rates(cabinet):
    """Ticks and flips a second."""
    def sample():
        status = cabinet.status()
        return time.monotonic(), status["tick"], status["display"]["flips"]
    first = sample()
    time.sleep(MEASURED_SECONDS)
    seconds, ticks, flips = (after - before for before, after in zip(first, sample()))
    return ticks / seconds, flips / seconds


@scenario("long")
def package_on_debian():
    debian = StockDebian()
    with switched_on(debian.machine(debian.stable, *shell_by_smbios())) as cabinet:
        cabinet.run("systemctl is-system-running --wait || true", seconds=400)
        with check("installing the package neither starts it nor locks the machine down"):
            equal(cabinet.status(), None)
            equal(cabinet.run("systemctl is-active getty@tty1"), "active")
        with check("once enabled, it shows attract mode on the 6.12 kernel, at the right speed"):
            assert cabinet.run("uname -r").startswith("6.12.")
            cabinet.run("systemctl enable --now upright")
            cabinet.until_attract()
            ticks, flips = rates(cabinet)
            note(f"{ticks:.1f} ticks and {flips:.1f} flips a second")
            assert 57 <= ticks <= 63 and flips <= 66
        with check("it plays, and stores a score"):
            playing.play(Keyboard(cabinet), "gridbomb")
            score = playing.play_for_points(cabinet)
            cabinet.until_saved()
            assert score in scores_of(cabinet)
        with check("removing the package stops it and keeps the scores"):
            cabinet.run("dpkg --remove upright")
            assert not cabinet.succeeds("systemctl is-active upright")
            assert cabinet.succeeds("test -s /var/lib/upright/records.a")
