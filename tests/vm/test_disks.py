"""Disks that are twins, too small, read-only, foreign or ruined."""

import random
import subprocess

import playing
from cabinet import switched_on
from disk import DATA_START, GIB, MIB, Disk
from hands import Keyboard
from machines import UEFI, bare_pc, drive, pc, screen, shell_by_smbios
from report import check, equal, scenario
from systems import plug_stick
from test_playing import scores_of
from test_updating import formatted_stick
from waiting import wait_for


def free_disk(name, size=4 * GIB):
    """With no storage the price is unknown, so only upright.ini can allow play."""
    return Disk(name, size).flash().configure({"coins.free_play": "yes"})


def assert_plays_unsaved(cabinet, reason):
    cabinet.until_text(reason)
    cabinet.until_attract()
    playing.play_for_points(cabinet)
    status = cabinet.status()
    assert status["unsaved"] > 0 and status["problems"], status


def assert_price_unknown(cabinet, reason):
    """A passer-by must not be able to take the cabinet over, or play for nothing."""
    keyboard = Keyboard(cabinet)
    cabinet.until_text(reason)
    cabinet.until_attract()
    with keyboard.holding("a"):
        status = cabinet.after_ticks(7 * 60)
    assert status["screen"] != "service" and not status["outputs"]["accept_coins"], status
    assert keyboard.tap("start", "start", "start")["screen"] != "play"


def ask(cabinet, request):
    cabinet.run(f"touch /run/upright/requests/{request}")
    wait_for("an answer", lambda: not cabinet.succeeds(f"test -e /run/upright/requests/{request}"))
    return cabinet.run(f"cat /run/upright/answers/{request}")


def used_disk(name):
    """A disk with a score on it, and that score."""
    disk = Disk(name).flash()
    with switched_on(pc(disk)) as cabinet:
        cabinet.until_attract()
        score = playing.play_for_points(cabinet)
        cabinet.until_saved()
    return disk, score


def check_neither_written(name, disk, twin, assert_state):
    before = disk.digest(), twin.digest()
    with check(name):
        with switched_on(pc(disk, *drive(twin, "sata"), bus="usb")) as cabinet:
            assert_state(cabinet, "two disks")
        equal((disk.digest(), twin.digest()), before)


@scenario("long")
def twins():
    check_neither_written("of two new twins neither is written, and the cabinet says so",
                          free_disk("cabinet"), free_disk("twin"), assert_plays_unsaved)
    disk, score = used_disk("cabinet")
    check_neither_written("nor of two exact copies of a used disk, whose price is then unknown",
                          disk, disk.clone("twin"), assert_price_unknown)

    twin = Disk("twin").flash().configure({"cabinet.name": "TWIN"})
    disk.configure({"cabinet.name": "BOOTED"})
    before = twin.digest()
    for firmware, name in (([], "SeaBIOS"), (UEFI, "OVMF")):
        with check(f"{name}: a slow USB disk that booted is told from its twin on SATA"):
            with switched_on(pc(disk, *firmware, *drive(twin, "sata"), bus="usb")) as cabinet:
                cabinet.until_title("BOOTED")
                assert score in scores_of(cabinet)
                equal(cabinet.until_saved()["unsaved"], 0)
            equal(twin.digest(), before)


@scenario("long")
def no_room_to_save():
    with switched_on(pc(free_disk("cabinet", 2 * GIB), *UEFI)) as cabinet:
        with check("a 2 GB disk plays, and says that it cannot save"):
            assert_plays_unsaved(cabinet, "smaller than 4 GB")

    locked = drive(free_disk("cabinet"), boots=True, options=",readonly=on")
    with switched_on([*bare_pc(), *shell_by_smbios(), *screen(), *locked]) as cabinet:
        with check("a write-protected disk plays, and says that it cannot save"):
            assert_plays_unsaved(cabinet, "cannot be written")


def destroy_inodes(disk, *names):
    """After the journal is replayed, or that would bring them back."""
    data = f"{disk.path}?offset={DATA_START}"
    subprocess.run(["e2fsck", "-p", data], capture_output=True)
    for name in names:
        subprocess.run(["debugfs", "-w", "-R", f"clri {name}", data], capture_output=True,
                       check=True)


@scenario("long")
def foreign_and_damaged_data():
    disk = Disk("cabinet").flash()
    subprocess.run(["mke2fs", "-q", "-F", "-t", "ext4", "-L", "old-pc", "-E",
                    f"offset={DATA_START}", disk.path, "1G"], stdout=subprocess.DEVNULL, check=True)
    with switched_on(pc(disk)) as cabinet, check("what an old disk held there is formatted"):
        cabinet.until_text("Storage is new")
        cabinet.until_attract()
        score = playing.play_for_points(cabinet)
        cabinet.until_saved()

    disk.write(DATA_START + 4096, random.Random(1).randbytes(4096))
    with switched_on(pc(disk)) as cabinet, check("ruined group descriptors are repaired"):
        cabinet.until_text("repaired")
        cabinet.until_saved()
        assert score in scores_of(cabinet)

    destroy_inodes(disk, "records.a", "records.b")
    with switched_on(pc(disk)) as cabinet:
        with check("a repair that loses both copies is announced, and no set-up is offered"):
            assert_price_unknown(cabinet, "RECORDS WERE LOST")


@scenario("long")
def usb_sticks():
    twin = Disk("twin").flash()
    before = twin.digest()
    with switched_on(pc(Disk("cabinet").flash(), bus="usb")) as cabinet:
        cabinet.until_attract()
        with check("neither the boot disk nor a twin is taken for a stick"):
            plug_stick(cabinet, twin, "twin")
            equal(ask(cabinet, "usb-mount"), "No USB stick is plugged in")
            equal(twin.digest(), before)
        with check("an exFAT stick is writable inside the service's sandbox"):
            plug_stick(cabinet, formatted_stick("mkfs.exfat"), "exfat")
            equal(ask(cabinet, "usb-mount"), "ok")
            cabinet.run(f"nsenter -t {cabinet.process()} -m -S $(id -u upright) "
                        "dd if=/dev/zero of=/run/upright/usb/file count=1")
            equal(ask(cabinet, "usb-unmount"), "ok")
        with check("two sticks, and one with no filesystem, are refused with the cause"):
            plug_stick(cabinet, Disk("unformatted", 64 * MIB), "unformatted")
            assert "several" in ask(cabinet, "usb-mount")
            cabinet.qemu.unplug("exfat")
            wait_for("the refusal", lambda: "not formatted" in ask(cabinet, "usb-mount"))
        with check("the log that the program asks for is capped, and has the kernel's first line"):
            cabinet.run("echo a secret of another service | systemd-cat")
            cabinet.run("echo on >/proc/sys/kernel/printk_devkmsg; for line in $(seq 400); do "
                        "printf '%0900d\\n' $line >/dev/kmsg; done; journalctl --sync")
            equal(ask(cabinet, "log"), "ok")
            log = cabinet.run(f"nsenter -t {cabinet.process()} -m -S $(id -u upright) "
                              "cat /run/upright/log")
            assert 250_000 < len(log) < 263_000 and "a secret" not in log, len(log)
            for words in ("Linux version", "plug ", "[lines left out]", "0400\n"):
                assert words in f"{log}\n", words
        with check("a request restarts the machine"):
            cabinet.run("touch /run/upright/requests/restart")
            equal(cabinet.qemu.await_end(), "guest-reset")
