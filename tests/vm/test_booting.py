"""Less usual ways to boot, and boots that fail."""

from cabinet import switched_on
from console import ConsoleFont
from disk import MIB, Disk
from machines import UEFI, pc
from qemu import Qemu
from report import check, equal, note, scenario
from waiting import BOOT_SECONDS

VGA = ["-device", "VGA"]
BIOS_MODE = (640, 480)


@scenario("long")
def sd_card():
    with switched_on(pc(Disk("cabinet").flash(), bus="sd")) as cabinet:
        with check("a PC boots from an SD card, and saves on it"):
            cabinet.until_attract()
            cabinet.until_saved()
            equal(cabinet.run("cat /run/boot-disk"), "mmcblk0")
            assert "new" in cabinet.storage_notice()
        with check("an Intel sound card is kept from the DSP drivers"):
            cabinet.run("modprobe snd_hda_intel")
            equal(cabinet.run("cat /sys/module/snd_intel_dspcfg/parameters/dsp_driver"), "1")


def expect_message(font, qemu, name, words):
    picture = font.until(qemu, words)
    qemu.keep_picture(name)
    note(font.read(picture))
    assert "UPRIGHT CANNOT START" in font.read(picture)
    return picture.width, picture.height


def check_crash_loop(font):
    disk = Disk("cabinet").flash()
    with check("a program that keeps stopping restarts the machine"):
        with switched_on(pc(disk, display=VGA)) as cabinet:
            cabinet.until_attract()
            cabinet.run("mount --bind /dev/null /usr/lib/*/libinih.so.1; killall -KILL upright")
            equal(cabinet.qemu.await_end(), "guest-reset")
    with check("the next boot says why, in the firmware's mode, and then tries again"):
        with Qemu(pc(disk, display=VGA)) as qemu:
            equal(expect_message(font, qemu, "crash-loop", "libinih.so.1"), BIOS_MODE)
            qemu.shell.await_start()
            qemu.shell.run("systemctl start upright", BOOT_SECONDS)
    with check("the boot after that says nothing"), switched_on(pc(disk)) as cabinet:
        equal(cabinet.run("cat /run/failure-note"), "")


def damaged_root(start, count):
    return Disk("cabinet").flash().damage_root(start, count)


def check_damaged_roots(font):
    with check("a root that cannot be mounted is named, and the machine restarts"):
        with Qemu(pc(damaged_root(-4096, 4096), display=VGA)) as qemu:
            equal(expect_message(font, qemu, "unmountable", "is damaged"), BIOS_MODE)
            equal(qemu.await_end(), "guest-reset")
    with check("so is one with damaged programs, under UEFI"):
        with Qemu(pc(damaged_root(MIB, 140 * MIB), *UEFI, display=VGA)) as qemu:
            expect_message(font, qemu, "damaged-programs", "is damaged")
    with check("and a disk that Linux does not find"):
        disk = Disk("cabinet").flash()
        disk.write(disk.partition_offset(1) + 67, b"else")
        with Qemu(pc(disk, display=VGA)) as qemu:
            expect_message(font, qemu, "no-root", "not on any disk that Linux can see (vda)")


def check_missing_kernel():
    disk = Disk("cabinet").flash()
    disk.mtools("mdel", "::system/a/vmlinuz")
    # OVMF copies the screen's text to the serial port.
    with check("a missing kernel is named"), Qemu(pc(disk, *UEFI, display=VGA)) as qemu:
        qemu.shell.read_until(rb"(?s)vmlinuz.*UPRIGHT CANNOT START.*settings", BOOT_SECONDS)
        qemu.keep_picture("no-kernel")
        equal(qemu.await_end(), "guest-reset")


@scenario("long")
def failed_boots():
    disk = Disk("cabinet").flash()
    menu = disk.read_file("system/grub.cfg")
    disk.write_file("system/grub.cfg", menu.replace(b" quiet ", b" quiet module_blacklist=bochs "))
    with switched_on(pc(disk, display=VGA)) as cabinet:
        with check("under a legacy BIOS, a card with no KMS driver shows attract mode"):
            cabinet.until_attract()
            picture = cabinet.until_picture()
            equal((picture.width, picture.height), BIOS_MODE)
            assert cabinet.run("cat /sys/class/graphics/fb0/name") in ("VESA VGA", "EFI VGA")
        font = ConsoleFont(cabinet)
    check_crash_loop(font)
    check_damaged_roots(font)
    check_missing_kernel()
