"""From the first boot to a stored score, by every kind of control."""

import array

import playing
from cabinet import switched_on
from disk import DATA_START, MIB, SCRATCH, Disk
from hands import Keyboard, Stick, Touchscreen
from machines import UEFI, drive, hda_sound, pc
from report import check, equal, note, scenario

WAV_HEADER_BYTES = 44
LOUD_SAMPLE = 1000
SAMPLES_A_SECOND = 2 * 48000


def loud_seconds(recording, start=0):
    """How much of QEMU's recording after that byte is well above silence."""
    data = recording.read_bytes()[max(start, WAV_HEADER_BYTES) // 2 * 2:]
    samples = array.array("h", data[:len(data) // 2 * 2])
    return sum(abs(sample) > LOUD_SAMPLE for sample in samples) / SAMPLES_A_SECOND


def play_by_every_control(cabinet):
    for game in playing.GAMES:
        with check(f"{game} plays by USB keyboard"):
            playing.play(Keyboard(cabinet), game)
        with check(f"{game} plays by a 0079:0006 stick"), Stick(cabinet) as stick:
            playing.play(stick, game)
        with check(f"{game} plays by two fingers at once"), Touchscreen(cabinet) as touchscreen:
            playing.play(touchscreen, game)


def scores_of(cabinet):
    return [int(row["score"]) for row in cabinet.table("scores")]


@scenario("x86")
def first_boot_to_stored_score():
    disk, other, recording = Disk("cabinet").flash(), Disk("other"), SCRATCH / "sound.wav"
    other.write(0, b"someone's files" * MIB)
    system_before, other_before = disk.digest(DATA_START), other.digest()

    with switched_on(pc(disk, *hda_sound(recording), *drive(other, "sata"))) as cabinet:
        with check("SeaBIOS boots a virtio disk to attract mode, which says that storage is new"):
            cabinet.until_text("Storage is new")
            cabinet.until_attract()
        play_by_every_control(cabinet)
        with check("the sound reaches the card"):
            note(f"audio: {cabinet.status()['audio']}")
            assert loud_seconds(recording) > 1
        with check("a score is stored at game over"):
            score = playing.play_for_points(cabinet)
            cabinet.until_saved()
            assert score in scores_of(cabinet)
        with check("the case's power button shuts the machine down"):
            cabinet.qemu.command("system_powerdown")
            equal(cabinet.qemu.await_end(), "guest-shutdown")

    with check("only the data partition was written, and the second disk not at all"):
        equal(disk.digest(DATA_START), system_before)
        equal(other.digest(), other_before)

    disk.configure({"cabinet.name": '"CORNER BAR"'})
    with switched_on(pc(disk, *UEFI, bus="usb")) as cabinet:
        with check("OVMF boots USB storage to attract mode, and an edit of upright.ini applies"):
            cabinet.until_attract()
            cabinet.until_saved()
            equal(cabinet.stored_settings()["cabinet.name"], "CORNER BAR")
        with check("the score is there after the restart"):
            assert score in scores_of(cabinet)
            equal(cabinet.storage_notice(), "")
