"""The cabinet is left alone: it keeps strangers out, and comes back by itself."""

import re

import playing
from cabinet import switched_on
from disk import SCRATCH, Disk
from hands import Keyboard, Stick, is_open
from machines import pc, recorder
from report import check, equal, note, scenario
from test_playing import loud_seconds
from waiting import wait_for

WORST_EXPOSURE = 2.0
FORBIDDEN_CHORDS = [("ctrl", "alt", "f4"), ("alt", "right"), ("ctrl", "alt", "delete"),
                    ("alt", "sysrq", "b"), ("power",), ("sleep",)]


def press_forbidden_keys(cabinet):
    for chord in FORBIDDEN_CHORDS:
        cabinet.qemu.chord(*chord)
        cabinet.run("sleep 0.3")
    equal(cabinet.run("cat /sys/class/tty/tty0/active"), "tty1")
    equal(cabinet.run("systemctl is-system-running --wait"), "running")


def check_lock_down(cabinet):
    with check("the unit is not root, and systemd-analyze rates it 2.0 or better"):
        equal(cabinet.run(f"stat -c %U /proc/{cabinet.process()}"), "upright")
        rating = cabinet.run("systemd-analyze security upright | tail -n 1")
        exposure = float(re.search(r": (\d+\.\d)", rating)[1])
        note(f"exposure {exposure}")
        assert exposure <= WORST_EXPOSURE
    with check("there is no account, login prompt or network service"):
        equal(cabinet.run("cut -d : -f 7 /etc/passwd | sort -u"), "/usr/sbin/nologin")
        assert not cabinet.succeeds("ls /usr/sbin/*getty || ls /usr/bin/login")
        equal(cabinet.run("ls /sys/class/net"), "lo")
        assert not cabinet.succeeds("systemctl is-active upright-link 'systemd-*networkd*'")
        equal(cabinet.run("cat /proc/net/tcp* /proc/net/udp* | grep -v local_address || true"), "")
    with check("the root and the FAT partition are read-only, and the watchdog is armed"):
        for folder in ("/", "/boot"):
            assert cabinet.run(f"findmnt -n -o OPTIONS {folder}").startswith("ro,")
        equal(cabinet.run("cat /proc/sys/kernel/panic /proc/sys/kernel/sysrq").split(), ["5", "0"])
        wait_for("the watchdog", lambda: cabinet.succeeds("ls -l /proc/1/fd | grep /dev/watchdog"))
    with check("console, SysRq, power and sleep keys do nothing, with the program or without"):
        press_forbidden_keys(cabinet)
        cabinet.run("systemctl stop upright")
        press_forbidden_keys(cabinet)
    cabinet.run("systemctl start upright")


def check_signal(cabinet, signal):
    with check(f"attract mode is back by itself after SIG{signal}"):
        cabinet.until_attract()
        process = cabinet.process()
        cabinet.run(f"kill -{signal} {process}")
        wait_for("a new process", lambda: cabinet.process() not in (0, process))
        cabinet.until_attract()


@scenario("x86")
def left_alone():
    with switched_on(pc(Disk("cabinet").flash())) as cabinet:
        cabinet.until_attract()
        check_lock_down(cabinet)
        check_signal(cabinet, "KILL")
        check_signal(cabinet, "STOP")
        with check("a kernel panic restarts the machine"):
            cabinet.run("(sleep 1; echo c >/proc/sysrq-trigger) &")
            equal(cabinet.qemu.await_end(), "guest-reset")


def rebind_display(cabinet):
    driver = "/sys/bus/virtio/drivers/virtio_gpu"
    device = cabinet.run(f"ls {driver} | grep '^virtio[0-9]'")
    cabinet.run(f"echo {device} >{driver}/unbind")
    cabinet.until("the screen to go", lambda status: not status["display"]["mode"])
    cabinet.run(f"echo {device} >{driver}/bind")
    cabinet.until("the screen to return", lambda status: status["display"]["mode"])
    cabinet.until_picture()


def replug_sound(cabinet, recording):
    cabinet.until("sound", lambda status: status["audio"]["device"])
    cabinet.qemu.unplug("speaker")
    cabinet.until("the sound to go", lambda status: not status["audio"]["device"])
    cabinet.qemu.plug("usb-audio", "speaker", audiodev="sound")
    note(f"audio: {cabinet.until('sound', lambda status: status['audio']['device'])['audio']}")
    wait_for("music", lambda: loud_seconds(recording) > 0.2, pause=1)


def hold_until_seen(hand):
    """A key that goes down while its device is still being taken on is no press, so try again."""
    def press():
        hand.set("left", False)
        hand.set("left", True)
        return "p1.left" in hand.cabinet.after_ticks(30)["held"]
    wait_for("left to be held", press)


def until_released(cabinet):
    cabinet.until("all to be released", lambda status: not status["held"])


def replug_keyboard(cabinet):
    keyboard = Keyboard(cabinet)
    hold_until_seen(keyboard)
    cabinet.qemu.unplug("keyboard")
    until_released(cabinet)
    cabinet.qemu.plug("usb-kbd", "keyboard")
    wait_for("the keyboard", lambda: is_open(cabinet, "USB Keyboard"))
    hold_until_seen(keyboard)
    keyboard.set("left", False)
    until_released(cabinet)


def replug_stick(cabinet):
    for _ in range(2):
        with Stick(cabinet) as stick:
            hold_until_seen(stick)
        until_released(cabinet)


@scenario("x86")
def hardware_comes_and_goes():
    recording = SCRATCH / "sound.wav"
    disk = Disk("cabinet").flash().configure({"cabinet.idle_seconds": 600})
    speaker = [*recorder(recording), "-device", "usb-audio,id=speaker,audiodev=sound"]
    with switched_on(pc(disk, *speaker)) as cabinet:
        cabinet.until_attract()
        playing.start(Keyboard(cabinet), "gridbomb")
        process, game = cabinet.process(), cabinet.status()["game"]
        with check("in a game, the picture returns after its driver is unbound and bound"):
            rebind_display(cabinet)
        with check("in a game, sound returns after the USB card is replugged"):
            replug_sound(cabinet, recording)
        with check("in a game, a keyboard unplugged while held is released, and returns"):
            replug_keyboard(cabinet)
        with check("in a game, a stick unplugged while held is released, and returns"):
            replug_stick(cabinet)
        with check("the same process went on with the same game"):
            status = cabinet.status()
            equal((cabinet.process(), status["screen"]), (process, "play"))
            equal((status["game"]["map"], status["game"]["exit"]), (game["map"], game["exit"]))
