"""Updates, their trial and the way back, on a disk that began with the first release."""

import functools
import os
import re
import subprocess
import tempfile
from pathlib import Path

import operating
import playing
from cabinet import shows, started, switched_on
from disk import GIB, MIB, Disk, image
from hands import Keyboard
from machines import SECURE_BOOT, UEFI, arm_virt, drive, pc, screen, smbios
from qemu import Qemu
from release import FIRST_RELEASE, released_image
from report import check, equal, note, scenario
from systems import (INSTALL_SECONDS, Cuts, agree_to_first, bundle, earlier, open_update_page,
                     plugged, search, stick_with, until_kept)
from test_updating import belongings, earn_belongings
from waiting import wait_for

KEYS = Path(os.environ.get("UPRIGHT_KEYS") or Path.home() / ".local/share/upright-keys")
OLD_SETTINGS = {"coins.free_play": "no", "cabinet.pin": operating.PIN, "game.lives": 5}
OWNERS_FILE = ("notes.txt", b"The key is behind the bar.")
FELL_BACK = "did not pass its trial"
# As a new release might do, but worse.
RUIN_RECORDS = "for file in /var/lib/upright/records.*; do echo new format >$file; done; sync"


def small_pc(disk, *more, **options):
    return pc(disk, *more, display=screen(320, 240), **options)


def assert_whole(cabinet, kept, slot, problem=None):
    status = cabinet.until_screen("attract", "trial")
    equal((status["system"]["slot"], status["credits"]), (slot, 2))
    equal(belongings(cabinet), kept)
    equal(cabinet.storage_notice(), "")
    news = [line for line in status["problems"] if "system" in line]
    assert problem in news[0] if problem else not news, news
    return status


def check_whole(name, disk, slot, problem=None, machine=small_pc):
    with check(name), switched_on(machine(disk)) as cabinet:
        assert_whole(cabinet, installation().kept, slot, problem)


def small_bundle(board, keys):
    with tempfile.TemporaryDirectory() as folder:
        content, made = Path(folder, "content"), Path(folder, "small.raucb")
        content.mkdir()
        (content / "root.img").write_bytes(os.urandom(MIB))
        (content / "manifest.raucm").write_text(
            f"[update]\ncompatible=upright-{board}\nversion=9.9.9\n[bundle]\nformat=verity\n"
            "[image.root]\nfilename=root.img\n")
        subprocess.run(["rauc", "bundle", f"--cert={keys}/certificate.pem", f"--key={keys}/key.pem",
                        content, made], capture_output=True, check=True)
        return made.read_bytes()


def strangers_bundle():
    with tempfile.TemporaryDirectory() as keys:
        subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-noenc", "-keyout",
                        "key.pem", "-out", "certificate.pem", "-subj", "/CN=Upright updates"],
                       cwd=keys, capture_output=True, check=True)
        return small_bundle("x86", keys)


def flipped(data, offset):
    return data[:offset] + bytes([data[offset] ^ 1]) + data[offset + 1:]


def bad_bundles():
    good = bundle().read_bytes()
    return [("unsigned", good[:int.from_bytes(good[40:48], "little")], "is not signed."),
            ("strangers", strangers_bundle(), "is not signed with this cabinet's key"),
            ("short", good[:-100], "is cut short"),
            ("pi", small_bundle("pi", KEYS), "is for another kind of machine"),
            ("signature", flipped(good, len(good) - 20), "has been altered"),
            ("content", flipped(good, 40 * MIB), "has been altered")]


def check_bad_bundles(cabinet, disk):
    before = disk.digest(2 * GIB)
    for name, data, reason in bad_bundles():
        with check(f"{name}.raucb {reason.rstrip('.')}, and nothing is changed"):
            with plugged(cabinet, stick_with(f"{name}.raucb", data)):
                if "FOUND" in search(cabinet):
                    agree_to_first(cabinet)
                status = cabinet.until("a refusal", lambda it: shows(it, "DONE"), INSTALL_SECONDS)
                Keyboard(cabinet).tap("b")
            assert shows(status, f"{name}.raucb {reason}"), status["text"]
            equal(disk.digest(2 * GIB), before)
    with check("it was dm-verity that refused the altered content, and the guard let that pass"):
        assert cabinet.succeeds("dmesg | grep 'verity: 7:.* is corrupted'")


def veteran():
    """A disk that has been in use with the first release, and its scores."""
    disk = Disk("veteran").flash_file(released_image(FIRST_RELEASE)).configure(OLD_SETTINGS)
    with switched_on(pc(disk)) as cabinet:
        cabinet.until_attract()
        return disk, earn_belongings(cabinet)[0]


class Installation:
    """The disk before and after an update is installed, and at moments in between."""

    def __init__(self):
        old, scores = veteran()
        disk = old.clone("installed").flash_file(earlier(image("x86")))
        disk.configure({"cabinet.name": "OLD BAR"})
        disk.write_file(*OWNERS_FILE)
        with switched_on(small_pc(disk)) as cabinet:
            with check("a reflash keeps the first release's score and credits"):
                equal(cabinet.until_attract()["credits"], 2)
                cabinet.until_saved()
                self.kept = belongings(cabinet)
                equal(self.kept[0], scores)
            self.before = disk.clone("before")
            open_update_page(cabinet)
            check_bad_bundles(cabinet, disk)
            self.install(cabinet, disk)
        assert disk.watch_choice()() == ("b", "new"), "nothing was installed"
        self.after = disk

    def install(self, cabinet, disk):
        def has_root(mebibytes):
            return lambda: any(disk.read(disk.root_offset("b") + mebibytes * MIB, 4096))
        choice, systems = disk.watch_choice(), disk.watch(b"A          \x10", 256)
        moments = {"as the root is begun": has_root(0), "in the root": has_root(100),
                   "as the FAT is opened": disk.is_fat_dirty,
                   "in the kernel's copy": lambda: b"B          \x10" in systems(),
                   "as the choice is written": lambda: choice() == ("b", "new")}
        with check("the menu shows the update's release, installs it with progress, and restarts"):
            with plugged(cabinet, stick_with("upright-x86.raucb", bundle().read_bytes())):
                equal(choice(), ("a", "alone"))
                note(search(cabinet))
                cuts = Cuts(cabinet.qemu, disk, moments)
                agree_to_first(cabinet)
                status = cabinet.until("progress", lambda it: re.search(
                    r"[5-9]\d%|NOT DONE", " ".join(it["text"])), INSTALL_SECONDS, pause=1)
                assert not shows(status, "NOT DONE"), status["text"]
                cabinet.qemu.keep_picture("installing")
                equal(cabinet.qemu.await_end(), "guest-reset")
            cuts.join()
            self.cuts = cuts.disks


class Trial:
    """The same for its trial, which runs with Secure Boot on."""

    def __init__(self):
        disk, kept = installation().after.clone("updated"), installation().kept
        choice = disk.watch_choice()
        moments = {"as the loader begins the trial": lambda: choice() == ("a", "tried"),
                   "as the system is kept": lambda: choice() == ("b", "spare")}
        with Qemu(small_pc(disk, *SECURE_BOOT)) as qemu:
            cuts = Cuts(qemu, disk, moments)
            qemu.shell.await_start()
            wait_for("the data", lambda: qemu.shell.succeeds("ls -d /var/lib/upright/before-tr*"))
            cuts.cut("as the data is set aside")
            cabinet = started(qemu)
            with check("the new system starts on trial under Secure Boot, and takes no coin"):
                status = assert_whole(cabinet, kept, "b")
                equal((status["screen"], status["outputs"]["accept_coins"]), ("trial", False))
                assert cabinet.succeeds("dmesg | grep -i 'secure boot enabled'")
            cabinet.until("half a minute", lambda status: status["tick"] > 1800, pause=1)
            qemu.keep_picture("trial")
            cuts.cut("in the middle of the trial")
            with check("it is kept after a minute, with all that the owner had"):
                assert until_kept(cabinet)["tick"] > 3600
                cuts.cut("just after the trial")
                assert assert_whole(cabinet, kept, "b")["outputs"]["accept_coins"]
                equal(choice(), ("b", "spare"))
                for name in ("upright.ini", OWNERS_FILE[0]):
                    equal(disk.read_file(name), installation().before.read_file(name))
            with check("an older release asks again, and no means no"):
                open_update_page(cabinet)
                with plugged(cabinet, stick_with("old.raucb", earlier(bundle()).read_bytes())):
                    search(cabinet)
                    agree_to_first(cabinet)
                    cabinet.until_text("OLDER")
                    assert shows(Keyboard(cabinet).tap("a"), "FOUND")
                equal(choice(), ("b", "spare"))
            self.after, self.cuts = disk.clone("kept"), cuts.disks
            with check("a byte that flips under the running system restarts it into the other"):
                flip_and_read(cabinet, disk, "b")
                equal(choice(), ("a", "left"))
            self.left = disk


installation, trial = functools.cache(Installation), functools.cache(Trial)


def flip_and_read(cabinet, disk, slot):
    disk.flip(disk.root_offset(slot) + 20 * MIB)
    cabinet.run("echo 1 >/proc/sys/vm/drop_caches; cat /dev/mapper/root >/dev/null 2>&1 &")
    equal(cabinet.qemu.await_end(), "guest-reset")


@scenario("update")
def good_update():
    trial()


def fail_trial(drop_in):
    disk = installation().after.clone("failing")
    credential = {"systemd.unit-dropin.upright.service": f"[Service]\n{drop_in}\n"}
    with Qemu(small_pc(disk, *smbios(credential))) as qemu:
        qemu.shell.await_start()
        equal(qemu.shell.run("cat /run/upright/system/slot"), "b")
        equal(qemu.await_end(), "guest-reset")
    return disk


@scenario("update")
def system_that_panics():
    disk = installation().after.clone("failing")
    disk.write_file("system/b/initramfs", bytes(4096))
    with Qemu(small_pc(disk)) as qemu:
        equal(qemu.await_end(), "guest-reset")
    check_whole("a kernel that panics gives way to the old system", disk, "a", FELL_BACK)


@scenario("update")
def system_that_crashes():
    disk = fail_trial(f"ExecStartPre=sh -c '{RUIN_RECORDS.replace('$', '$$')}; kill -SEGV $$$$'")
    check_whole("a program that rewrites the records and keeps crashing gives way, and loses none",
                disk, "a", FELL_BACK)


@scenario("update")
def system_that_hangs():
    disk = fail_trial("ExecStartPre=sleep 9999\nTimeoutStartSec=infinity")
    check_whole("a system that hangs gives way, with no watchdog", disk, "a", FELL_BACK)


@scenario("update")
def flipped_bytes():
    disk = trial().after.clone("flipped")
    disk.flip(disk.root_offset("b") + 8)
    with check("a flipped byte that the initramfs meets restarts into the other system"):
        with Qemu(small_pc(disk)) as qemu:
            equal(qemu.await_end(), "guest-reset")
        equal(disk.watch_choice()(), ("a", "left"))
    disk = trial().left
    with check("the other system says so"), switched_on(small_pc(disk)) as cabinet:
        assert_whole(cabinet, installation().kept, "a", "so the other one was started")
        flip_and_read(cabinet, disk, "a")
    check_whole("when that is damaged too, it says that there is no second one", disk, "a",
                "there is no second one")


@scenario("update")
def secure_boot_refuses_a_changed_kernel():
    disk = trial().after.clone("changed")
    kernel = disk.read_file("system/b/vmlinuz")
    # Nothing reads this byte, so the kernel would run but for its signature.
    disk.write_file("system/b/vmlinuz", flipped(kernel, 0x30))
    check_whole("Secure Boot refuses a changed kernel, and the other system starts", disk, "a",
                "so the other one was started", lambda it: small_pc(it, *SECURE_BOOT))


@scenario("update")
def power_cuts():
    cuts = {**installation().cuts, **trial().cuts}
    equal(len(cuts), 10)
    for moment, disk in cuts.items():
        first, state = disk.watch_choice()()
        note(f"first choice {first}, {state}" + (", FAT dirty" if disk.is_fat_dirty() else ""))
        check_whole(f"a power cut {moment} loses nothing", disk, first,
                    FELL_BACK if state == "tried" else None)
        assert not disk.is_fat_dirty()


def old_pc_disk():
    disk = Disk("internal", 8 * GIB)
    subprocess.run(["sfdisk", "--quiet", disk.path], input=b"label: gpt\nstart=2048, size=64MiB\n",
                   check=True)
    subprocess.run(["mkfs.vfat", "-F32", "-s1", "-n", "PHOTOS", "--offset", "2048", disk.path,
                    "65536"], capture_output=True, check=True)
    return disk


@scenario("update")
def move_to_internal_disk():
    usb, internal, kept = trial().after.clone("usb"), old_pc_disk(), installation().kept

    def both(first, second, *firmware):
        order = ["-set", f"device.{second.path.stem}.bootindex=1"]
        return small_pc(first, *drive(second, "sata"), *order, *firmware, bus="usb")
    with switched_on(both(usb, internal)) as cabinet:
        cabinet.until_attract()
        with check("the menu names the internal disk and what is on it, asks twice, and moves"):
            open_update_page(cabinet)
            found = search(cabinet, "Erase a disk inside the PC")
            assert "9 GB QEMU HARDDISK" in found and "PHOTOS" in found, found
            agree_to_first(cabinet)
            cabinet.until_text("lost for good")
            cabinet.qemu.keep_picture("erase")
            table = usb.read(0, 512)
            operating.confirm(cabinet)
            equal(cabinet.qemu.await_end(), "guest-shutdown")
    check_whole("the internal disk starts, whole", internal, "b",
                machine=lambda it: small_pc(it, bus="sata"))
    with check("under UEFI it does so with the USB disk still in and first in order"):
        with switched_on(both(usb, internal, *UEFI)) as cabinet:
            assert_whole(cabinet, kept, "b")
            assert not cabinet.succeeds("test -e /run/upright/system/movable")
            cabinet.until_attract()
            playing.insert_coins(cabinet, 1)
            cabinet.until_saved()
    usb.write(0, table)
    check_whole("a cut before the USB disk is retired leaves two that are told apart", usb, "b",
                machine=lambda it: both(it, internal))


@scenario("update")
def pi_update_and_fall_back():
    disk = Disk("card").flash_file(earlier(image("pi"))).configure(operating.PRICED)
    config = disk.read_file("config.txt").replace(b"#dtoverlay=upright-b", b"dtoverlay=upright-b")
    disk.write_file("config.txt", config)
    choice = disk.watch_choice()
    with switched_on(arm_virt(disk)) as cabinet, check("a Pi installs an update"):
        cabinet.until_attract()
        kept = earn_belongings(cabinet)
        open_update_page(cabinet)
        with plugged(cabinet, stick_with("upright-pi.raucb", bundle("pi").read_bytes())):
            search(cabinet)
            agree_to_first(cabinet)
            equal(cabinet.qemu.await_end(), "guest-reset")
        equal(choice(), ("b", "new"))
        equal({name.replace("system/b", "system/a") for name in disk.files()},
              {name for name in disk.files() if not name.startswith("system/b")})
    with switched_on(arm_virt(disk)) as cabinet, check("it starts on trial, and is kept"):
        equal(assert_whole(cabinet, kept, "b")["screen"], "trial")
        unfinished = disk.clone("unfinished")
        until_kept(cabinet)
        equal((choice(), disk.read_file("config.txt")), (("b", "spare"), config))
    with switched_on(arm_virt(unfinished)) as cabinet, check("an unfinished trial falls back"):
        assert_whole(cabinet, kept, "a", FELL_BACK)

    disk.flash("pi")
    with Qemu(arm_virt(disk)) as qemu, check("after a reflash the GPIO overlay is turned on again"):
        equal(qemu.await_end(), "guest-reset")
        equal(disk.read_file("config.txt").split(), config.split())
    with switched_on(arm_virt(disk)) as cabinet, check("and the next start is an ordinary one"):
        assert_whole(cabinet, kept, "a")
