"""What makes a cabinet its venue's own: the time on the wall, a name and a logo."""

import struct
import zlib

import operating
from cabinet import switched_on
from disk import Disk
from machines import pc
from report import check, equal, scenario
from waiting import wait_for

NAME = "科学館"
MAGENTA = (255, 0, 255)


def solid_png(width, height, colour):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))
    header = b"IHDR" + struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress((b"\0" + bytes(colour) * width) * height)
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, (header, pixels, b"IEND")))


def hardware_clock(cabinet):
    return int(cabinet.run("cat /sys/class/rtc/rtc0/since_epoch"))


def until_own_title(cabinet):
    cabinet.until_title(NAME)
    wait_for("the logo", lambda: MAGENTA in cabinet.qemu.picture().colours(), 200)


@scenario("long")
def venue_clock_and_logo():
    disk = Disk("cabinet").flash().configure(
        {"clock.zone": "Asia/Tokyo", "cabinet.name": NAME, "cabinet.language": "ja"})
    disk.write_file("logo.png", solid_png(400, 200, MAGENTA))
    with switched_on(pc(disk, "-rtc", "base=2027-03-01T09:00:00")) as cabinet:
        with check("the hardware clock is shown in the owner's zone"):
            clock = cabinet.until("the time", lambda status: status["clock"])["clock"]
            assert clock.startswith("2027-03-01T18:0") and clock.endswith("+09:00"), clock
        with check("the title has the owner's logo and Japanese name"):
            until_own_title(cabinet)
        cabinet.until_saved()

    disk.flash().configure({"cabinet.language": "en"})
    with switched_on(pc(disk, "-rtc", "base=2001-01-01")) as cabinet:
        with check("the name and the logo outlive a power cut and a reflash"):
            assert "logo.png" not in disk.files()
            until_own_title(cabinet)
        with check("a flat clock battery leaves the time unknown, until the owner sets it"):
            equal(cabinet.until_attract()["clock"], None)
            before = hardware_clock(cabinet)
            operating.open_menu(cabinet)
            for help_text in ("The time and its zone", "Until it is set", "Set the clock to this"):
                operating.choose(cabinet, help_text)
            cabinet.until("the time", lambda status: status["clock"])
            wait_for("the hardware clock", lambda: hardware_clock(cabinet) > before + 1e8)
