"""What an owner has stored outlives a reflash, damage, and the cabinet itself."""

import subprocess

import operating
import playing
from cabinet import switched_on
from disk import DATA_START, MIB, Disk
from hands import Keyboard
from machines import UEFI, drive, pc
from release import FIRST_RELEASE, released_image
from report import check, equal, note, scenario

# Every start of a cabinet adds to these.
RUNNING_AUDITS = ("boots", "on_seconds")


def belongings(cabinet):
    audits = cabinet.audits()
    for name in RUNNING_AUDITS:
        del audits[name]
    return cabinet.table("scores"), cabinet.stored_settings(), audits


def formatted_stick(tool="mkfs.vfat"):
    stick = Disk("stick", 64 * MIB)
    subprocess.run([tool, stick.path], stdout=subprocess.DEVNULL, check=True)
    return stick


def earn_belongings(cabinet):
    playing.insert_coins(cabinet, 3)
    playing.play_for_points(cabinet)
    playing.return_to_attract(cabinet)
    equal(cabinet.until_saved()["credits"], 2)
    scores, settings, _ = kept = belongings(cabinet)
    equal((len(scores), settings["coins.free_play"], settings["cabinet.pin"]), (1, "no", "set"))
    return kept


def back_up(cabinet):
    operating.open_menu(cabinet, pin=True)
    operating.choose(cabinet, "Copy everything to a USB stick")
    operating.choose(cabinet, "Write a new backup")
    return operating.outcome(cabinet)


def restore(cabinet):
    operating.open_menu(cabinet)
    operating.choose(cabinet, "Copy everything to a USB stick")
    operating.choose(cabinet, "List the stick's backups")
    cabinet.until_text("upright-backup-0001")
    Keyboard(cabinet).tap("a")
    operating.choose(cabinet, "Replace this cabinet's name")
    operating.confirm(cabinet)
    return operating.outcome(cabinet)


def assert_done(cabinet, outcome):
    assert "NOT DONE" not in outcome, outcome
    assert not cabinet.succeeds("mountpoint -q /run/upright/usb")


@scenario("x86")
def reflash_repair_and_restore():
    disk = Disk("cabinet").flash().configure({**operating.PRICED, "game.lives": 5})
    with switched_on(pc(disk)) as cabinet:
        cabinet.until_attract()
        kept = earn_belongings(cabinet)

    disk.flash().write(disk.size - MIB, bytes(MIB))
    with switched_on(pc(disk, *UEFI)) as cabinet:
        with check("OVMF boots a virtio disk; a reflash keeps score, price, PIN and credits"):
            equal(cabinet.until_attract()["credits"], 2)
            equal(belongings(cabinet), kept)
            equal(cabinet.storage_notice(), "")

    disk.flash().write(DATA_START, bytes(4096))
    stick = formatted_stick()
    with switched_on(pc(disk, *drive(stick, "usb"), bus="usb")) as cabinet:
        with check("SeaBIOS boots USB storage; with its first 4 KiB zeroed the data is repaired"):
            cabinet.until_text("repaired")
            equal(cabinet.until_attract()["credits"], 2)
            equal(belongings(cabinet), kept)
        with check("a backup goes to the USB stick, which is then unmounted"):
            before_backup = cabinet.audits()
            assert_done(cabinet, back_up(cabinet))
            note(" ".join(sorted(stick.files())))
            assert any(name.endswith("scores.csv") for name in stick.files())

    with switched_on(pc(Disk("blank").flash(), *drive(stick, "usb"))) as cabinet:
        with check("a blank cabinet gets the same scores, settings and audits, and no credit"):
            cabinet.until_attract()
            assert_done(cabinet, restore(cabinet))
            equal(cabinet.until_saved()["credits"], 0)
            scores, settings, audits = kept
            equal(belongings(cabinet), (scores, settings, {**audits, "credits_cleared": (2, 2)}))
            restored = cabinet.audits()
            equal(restored["boots"], before_backup["boots"])
            assert min(restored["on_seconds"]) >= max(before_backup["on_seconds"])
        with check("the service menu switches the machine off"):
            operating.choose(cabinet, "Return to the page before")
            operating.choose(cabinet, "Restart the cabinet or switch it off")
            operating.choose(cabinet, "Switch the cabinet off")
            operating.confirm(cabinet)
            equal(cabinet.qemu.await_end(), "guest-shutdown")


def assert_contains(new, old):
    equal({name: new.get(name) for name in old}, old)


@scenario("long")
def upgrade_from_first_release():
    settings = {"coins.free_play": "no", "cabinet.pin": operating.PIN, "cabinet.name": "OLD BAR",
                "game.lives": 5}
    disk = Disk("cabinet").flash_file(released_image(FIRST_RELEASE)).configure(settings)
    with switched_on(pc(disk)) as cabinet:
        cabinet.until_attract()
        scores, settings, audits = earn_belongings(cabinet)

    disk.flash()
    for credits, when in ((2, "after a reflash"), (3, "after a power cut too")):
        with switched_on(pc(disk)) as cabinet:
            with check(f"the first release's scores, credits, settings and PIN are there {when}"):
                equal(cabinet.until_attract()["credits"], credits)
                cabinet.until_saved()
                new_scores, new_settings, new_audits = belongings(cabinet)
                equal(new_scores, scores)
                assert_contains(new_settings, {**settings, "coins.inputs": "standard"})
                assert_contains(new_audits, audits)
                playing.insert_coins(cabinet, 1)
                cabinet.until_saved()
                audits = belongings(cabinet)[2]
                operating.open_menu(cabinet, pin=True)
