"""Other ways to a picture than the CPU renderer on virtio-gpu."""

import operating
import playing
from cabinet import shows, started, switched_on
from disk import Disk
from hands import Keyboard
from machines import UEFI, pc, screen
from qemu import Qemu
from report import check, equal, note, scenario
from waiting import BOOT_SECONDS, wait_for


def picture_size(cabinet):
    cabinet.until_attract()
    picture = cabinet.until_picture()
    return picture.width, picture.height


def is_splash(picture):
    return picture.colours() == {(0, 0, 0), (170, 0, 0), (0, 170, 170), (170, 170, 170)}


@scenario("x86")
def bochs():
    machine = pc(Disk("cabinet").flash(), bus="sata", display=["-device", "VGA,edid=off"])
    with Qemu(machine) as qemu:
        with check("the firmware's console shows a picture before the program starts"):
            wait_for("the button", lambda: is_splash(qemu.picture()), BOOT_SECONDS, pause=0.5)
            qemu.keep_picture("splash")
        qemu.shell.await_start()
        cabinet = started(qemu)
        with check("attract mode shows on bochs, booted from SATA"):
            equal(picture_size(cabinet), (1024, 768))
            assert cabinet.succeeds("ls -l /sys/class/drm/card?/device/driver | grep bochs")
        with check("the boot left no text on the console"):
            equal(cabinet.run("tr -d ' ' </dev/vcs1"), "")


@scenario("long")
def efi_framebuffer():
    machine = pc(Disk("cabinet").flash(), *UEFI, bus="nvme", display=["-device", "ramfb"])
    with switched_on(machine) as cabinet:
        with check("attract mode shows on the bare EFI framebuffer, booted from NVMe"):
            cabinet.until_attract()
            equal(cabinet.run("cat /sys/class/graphics/fb0/name"), "EFI VGA")
            assert not cabinet.succeeds("ls /dev/dri")


@scenario("long")
def odd_width():
    # Only QEMU's EDID has this width, and at 75 Hz, which the cabinet would pass over.
    disk = Disk("cabinet").flash().configure({"display.mode": "1366x768@75"})
    with switched_on(pc(disk, display=["-device", "virtio-gpu-pci,xres=1366,yres=768"])) as cabinet:
        with check("attract mode shows at 1366x768"):
            equal(picture_size(cabinet), (1366, 768))


@scenario("x86")
def gpu_renderer():
    disk = Disk("cabinet").flash().configure({"display.renderer": "gpu"})
    with switched_on(pc(disk)) as cabinet, check("display.renderer = gpu plays a game through GBM"):
        cabinet.until_attract()
        keyboard = Keyboard(cabinet)
        playing.start(keyboard, "asteroid-run")
        playing.turn_and_fire(keyboard)
        cabinet.until_picture()
        equal(cabinet.status()["display"]["renderer"], "gpu")
        assert cabinet.succeeds(f"grep -q libgbm /proc/{cabinet.process()}/maps")


@scenario("long")
def gpu_mode_change():
    disk = Disk("cabinet").flash().configure({"display.renderer": "gpu"})
    with switched_on(pc(disk)) as cabinet, check("the GPU renderer goes on in a new mode"):
        first = cabinet.until_attract()["display"]["mode"]
        operating.open_menu(cabinet)
        operating.choose(cabinet, "mode, rotation")
        Keyboard(cabinet).tap("left")
        display = cabinet.until("a new mode", lambda it: it["display"]["mode"] != first)["display"]
        picture = cabinet.until_picture()
        assert display["mode"].startswith(f"{picture.width}x{picture.height}@"), display
        equal(cabinet.status()["display"]["renderer"], "gpu")


@scenario("long")
def gpu_crash():
    disk = Disk("cabinet").flash().configure({"display.renderer": "gpu"})
    with switched_on(pc(disk)) as cabinet, check("after a crash on the GPU, the CPU draws"):
        equal(cabinet.until_attract()["display"]["renderer"], "gpu")
        cabinet.run(f"kill -KILL {cabinet.process()}")
        status = cabinet.until("the CPU", lambda it: it["display"]["renderer"] == "cpu")
        assert "crashed" in " ".join(status["problems"]), status["problems"]
        cabinet.until_picture()


@scenario("long")
def speed_test():
    for renderer in ("cpu", "gpu"):
        disk = Disk("cabinet").flash().configure({"display.renderer": renderer})
        with switched_on(pc(disk, display=screen(320, 240))) as cabinet:
            with check(f"the service menu's speed test measures the {renderer} renderer"):
                cabinet.until_attract()
                process = cabinet.process()
                operating.open_menu(cabinet)
                operating.choose(cabinet, "Check the controls")
                operating.choose(cabinet, "Measure how fast")
                status = cabinet.until("the outcome", lambda it: shows(it, "DONE"), BOOT_SECONDS)
                note(" ".join(status["text"]))
                assert shows(status, f"At 320x240 the {renderer} renderer")
                Keyboard(cabinet).tap("test")
                status = cabinet.until_attract()
                equal((cabinet.process(), status["display"]["renderer"]), (process, renderer))
