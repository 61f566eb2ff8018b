"""Files that pass between the owner and the cabinet: a pad list in, a report out."""

import re

import operating
from cabinet import switched_on
from disk import Disk
from hands import Stick
from machines import drive, pc
from report import check, equal, note, scenario
from test_updating import assert_done, formatted_stick

PAD_LIST = ("03000000790000000600000001000000,Test stick,"
            "a:b0,b:b1,start:b4,leftx:a0,lefty:a1,platform:Linux,\r\n")
SCREEN_WITH_EDID = ["-device", "virtio-gpu-pci,xres=640,yres=480"]


class ListedStick(Stick):
    BUTTONS = {"start": 292}


def check_report(cabinet, report):
    with check("it has the versions, the screen, the controls and the kernel's log, and no PIN"):
        note(f"{len(report)} bytes")
        for words in ("# Upright ", "# Linux ", "00ffffffffffff00", "640x480", "0079:0006",
                      "kernel: Linux version", "usb-storage", "cabinet.pin = set"):
            assert words in report, words
        assert not re.search(rf"(?<![\w.]){operating.PIN}\b", report)
    with check("it runs as a script"):
        cabinet.qemu.shell.upload(report.encode(), "/run/report.txt")
        cabinet.run("upright script /run/report.txt 2>&1")


@scenario("long")
def owners_report():
    disk, usb = Disk("cabinet").flash().configure({"cabinet.pin": operating.PIN}), formatted_stick()
    disk.write_file("gamecontrollerdb.txt", PAD_LIST.encode())
    with switched_on(pc(disk, *drive(usb, "usb"), display=SCREEN_WITH_EDID)) as cabinet:
        cabinet.until_attract()
        with ListedStick(cabinet) as stick:
            with check("gamecontrollerdb.txt on the FAT partition gives a stick its Start"):
                with stick.holding("start"):
                    cabinet.until("Start", lambda status: "p1.start" in status["held"])
            with check("the service menu writes one file to a USB stick"):
                operating.open_menu(cabinet, pin=True)
                operating.choose(cabinet, "Copy everything to a USB stick")
                operating.choose(cabinet, "Write one file")
                assert_done(cabinet, operating.outcome(cabinet))
                equal(usb.files(), {"upright-report-0001.txt"})
        check_report(cabinet, usb.extract("upright-report-0001.txt").read_text())
