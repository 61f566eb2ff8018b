"""Figures that need a real kernel. Times are compared within one run; let the machine be idle."""

import random
import re
import statistics
import time

import playing
from cabinet import STATE, switched_on
from disk import SCRATCH, Disk
from hands import Keyboard
from machines import bare_pc, drive, hda_sound, loaded_directly, pc, screen, smbios
from qemu import Qemu
from report import check, equal, note, scenario
from stock import StockDebian
from waiting import BOOT_SECONDS, wait_for

ROUNDS = 3
TWO_CORES = ["-smp", "2"]
PRESSES_IN_THE_MEAN = 64
MEMORY_SAMPLES = 8
ANNOUNCE_MULTI_USER = {
    "systemd.extra-unit.announce.service":
        "[Unit]\nAfter=multi-user.target\n[Service]\n"
        "ExecStart=sh -c 'echo @up >/dev/ttyS0; systemctl --no-block poweroff'\n",
    "systemd.unit-dropin.graphical.target": "[Unit]\nWants=announce.service\n",
}


def seconds_to_first_frame(disk):
    options = re.search(r'options="(.*)"', disk.read_file("system/grub.cfg").decode())[1]
    machine = [*bare_pc(), *TWO_CORES, *screen(), *drive(disk), *loaded_directly(disk, options)]
    started = time.monotonic()
    with Qemu(machine) as qemu:
        wait_for("a frame", lambda: qemu.picture().is_colourful(), BOOT_SECONDS)
        return time.monotonic() - started


def seconds_to_multi_user(debian):
    started = time.monotonic()
    with Qemu(debian.machine(debian.backported, *TWO_CORES, *smbios(ANNOUNCE_MULTI_USER))) as qemu:
        qemu.shell.read_until(b"@up", BOOT_SECONDS)
        seconds = time.monotonic() - started
        qemu.await_end()
    return seconds


@scenario("bench")
def boot_time():
    disk, debian = Disk("cabinet").flash(), StockDebian()
    with check("the first frame comes in at most 0.4 of stock Debian's time to multi-user"):
        assert debian.backported.read_bytes() == disk.read_file("system/a/vmlinuz")
        # The first boot of each has more to do, and is left out.
        rounds = [(seconds_to_first_frame(disk), seconds_to_multi_user(debian))
                  for _ in range(ROUNDS + 1)][1:]
        ours, stock = map(statistics.median, zip(*rounds))
        note(f"first frame {ours:.1f} s, multi-user {stock:.1f} s, ratio {ours / stock:.2f}")
        assert ours <= 0.4 * stock


def input_to_flip_ms(cabinet, option):
    drop_ins = "/run/systemd/system/upright.service.d"
    drop_in = f"[Service]\nExecStart=\nExecStart=upright {STATE} {option}\n"
    cabinet.run(f"mkdir -p {drop_ins}")
    cabinet.qemu.shell.upload(drop_in.encode(), f"{drop_ins}/option.conf")
    cabinet.run("systemctl daemon-reload; systemctl restart upright")
    cabinet.until_attract()
    keyboard, dice = Keyboard(cabinet), random.Random(1)
    playing.start(keyboard, "gridbomb")
    before, started = cabinet.status()["display"], time.monotonic()
    for number in range(2 * PRESSES_IN_THE_MEAN):
        keyboard.set("up", number % 2 == 0)
        time.sleep(dice.uniform(0.05, 0.1))
    after = cabinet.status()["display"]
    rate = (after["flips"] - before["flips"]) / (time.monotonic() - started)
    level = cabinet.run(f"cut -d ' ' -f 40 /proc/{cabinet.process()}/stat")
    note(f"{option or 'default':13} {after['input_to_flip_ms']:.1f} ms, "
         f"{rate:.1f} flips a second at {after['mode']}, real-time priority {level}")
    return after["input_to_flip_ms"]


@scenario("bench")
def input_lag():
    disk = Disk("cabinet").flash().configure({"display.mode": "320x240@60"})
    with switched_on(pc(disk, *TWO_CORES, display=screen(320, 240))) as cabinet:
        with check("with both cores busy, input to flip is at most 0.6 of reading after a flip"):
            cabinet.until_attract()
            cabinet.run("for core in 1 2; do systemd-run -q sh -c 'while :; do :; done'; done")
            rounds = [(input_to_flip_ms(cabinet, ""), input_to_flip_ms(cabinet, "--early-input"))
                      for _ in range(ROUNDS)]
            late, early = map(statistics.mean, zip(*rounds))
            note(f"{late:.1f} ms against {early:.1f} ms, ratio {late / early:.2f}")
            assert late <= 0.6 * early


@scenario("bench")
def memory_and_sound():
    sound = hda_sound(SCRATCH / "sound.wav")
    with switched_on(pc(Disk("cabinet").flash(), *sound, display=screen(1280, 800))) as cabinet:
        cabinet.until_attract()
        with check("sound starts with at most 20 ms of buffer"):
            cabinet.until("sound", lambda status: status["audio"]["device"])
            buffer = float(re.search(r"with ([\d.]+) ms", cabinet.run("journalctl -u upright"))[1])
            note(f"{buffer} ms")
            assert buffer <= 20
        with check("resident memory at 1280x800 is at most 23 MB, and flat"):
            assert cabinet.status()["display"]["mode"].startswith("1280x800")
            process, megabytes = cabinet.process(), []
            for game in playing.GAMES:
                playing.play(Keyboard(cabinet), game)
            for _ in range(MEMORY_SAMPLES):
                time.sleep(30)
                megabytes.append(cabinet.resident_megabytes())
            note("MB, every 30 s: " + " ".join(f"{figure:.1f}" for figure in megabytes))
            equal(cabinet.process(), process)
            assert round(max(megabytes), 1) <= 23
            assert megabytes[-1] - megabytes[MEMORY_SAMPLES // 2] < 0.25
