"""The Pi image. QEMU runs no Pi firmware, so what that would read is checked as files."""

import re
import subprocess

import playing
from cabinet import switched_on
from disk import ROOT, SCRATCH, Disk, image
from hands import Keyboard
from machines import arm_virt, pi3
from qemu import Qemu
from report import check, equal, scenario
from test_playing import scores_of

SYSTEM = "system/a/"
FIRMWARE = {"bootcode.bin", "start.elf", "fixup.dat", "start4.elf", "fixup4.dat", "cmdline.txt",
            "system.txt", "upright.ini", f"{SYSTEM}overlays/README", f"{SYSTEM}bcm2712-rpi-5-b.dtb",
            f"{SYSTEM}bcm2712-d-rpi-5-b.dtb"}
IMAGER_ADDITIONS = (" cfg80211.ieee80211_regdom=GB systemd.run=/boot/firstrun.sh"
                    " systemd.run_success_action=reboot systemd.unit=kernel-command-line.target")

# For each board: what the initramfs needs to reach an SD card or USB disk, and what the root adds.
EVERY_BOARD = ("mmc_block sd_mod usb_storage uas squashfs overlay clk_raspberrypi "
               "bcm2835_wdt dm_verity vfat",
               "vc4 snd_soc_hdmi_codec usbhid hid_generic evdev gpio_keys leds_gpio ext4 loop")
DRIVERS = {
    "Pi 3 and Zero 2 W": ("bcm2835 dwc2 phy_generic onboard_usb_dev", "i2c_bcm2835"),
    "Pi 4 and 400": ("sdhci_iproc fixed gpio_regulator gpio_raspberrypi_exp reset_raspberrypi "
                     "pcie_brcmstb xhci_pci", "v3d i2c_brcmstb clk_bcm2711_dvp"),
    "Pi 5": ("sdhci_brcmstb pinctrl_brcmstb_bcm2712 gpio_brcmstb irq_bcm2712_mip pcie_brcmstb "
             "rp1_pci clk_rp1 pinctrl_rp1 dwc3 xhci_plat_hcd", "v3d i2c_brcmstb"),
}


def output_of(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, check=True, **options).stdout


def module_names(listing):
    return set(re.findall(r"(\w+)\.ko\b", listing.decode().replace("-", "_")))


def modules_of(disk):
    """The names of those in the initramfs, in the root, and in the kernel itself."""
    root = ("-offset", str(disk.root_offset()), image("pi"))
    initramfs = disk.read_file(f"{SYSTEM}initramfs")
    compressed = initramfs[initramfs.index(b"\x28\xb5\x2f\xfd"):]
    early = output_of("cpio", "--quiet", "--list", input=output_of("zstd", "-dc", input=compressed))
    built_in = output_of("unsquashfs", "-cat", *root, "debian/usr/lib/modules/*/modules.builtin")
    return map(module_names, (early, output_of("unsquashfs", "-l", *root), built_in))


def named_by_config(disk):
    config = disk.read_file("config.txt").decode()
    files = re.findall(r"^(?:kernel=|device_tree=|initramfs )(\S+)", config, re.MULTILINE)
    files += [f"overlays/{name}.dtbo" for name in re.findall(r"dtoverlay=(\S+)", config)]
    return {SYSTEM + name for name in files}


def pins_with_overlays(disk, tree):
    """The GPIO number of each button and output, once both overlays are laid over that tree."""
    merged = SCRATCH / "merged.dtb"
    overlays = [disk.extract(name) for name in disk.files() if "overlays/upright" in name]
    output_of("fdtoverlay", "-i", disk.extract(tree), "-o", merged, *overlays)
    return {node: int(output_of("fdtget", merged, f"{parent}/{node}", "gpios").split()[1])
            for parent in ("/upright-buttons", "/upright-outputs")
            for node in output_of("fdtget", "--list", merged, parent).decode().split()}


def tree_lines(path):
    """Without the names, which no driver acts on."""
    source = output_of("dtc", "-q", "--sort", "-I", "dtb", "-O", "dts", path).decode()
    return [line for line in source.splitlines() if not re.match(r"\s*(model|gpio-line-n)", line)]


def pins_in_manual():
    manual = (ROOT / "docs/owners/hardware.md").read_text()
    rows = re.findall(r"^\| `(\S+)` \| (\d+) \|", manual, re.MULTILINE)
    return {name: int(pin) for name, pin in rows}


@scenario("pi")
def pi_files():
    disk = Disk("card").flash("pi")
    with check("the firmware, and each file that config.txt names, is there"):
        equal(len(named_by_config(disk)), 10)
        equal((named_by_config(disk) | FIRMWARE) - disk.files(), set())
    early, late, built_in = modules_of(disk)
    for board, (for_disks, for_play) in DRIVERS.items():
        with check(f"{board}: the SD, USB and display drivers are there"):
            equal(set(f"{EVERY_BOARD[0]} {for_disks}".split()) - early - built_in, set())
            equal(set(f"{EVERY_BOARD[1]} {for_play}".split()) - late - built_in, set())
    with check("the overlays fit every device tree, with the manual's pins"):
        for tree in (name for name in disk.files() if name.endswith(".dtb")):
            equal(pins_with_overlays(disk, tree), pins_in_manual())
    with check("the overlay that a D0 Pi 5's firmware adds makes Debian's own D0 tree"):
        output_of("fdtoverlay", "-i", disk.extract(SYSTEM + "bcm2712-rpi-5-b.dtb"), "-o",
                  SCRATCH / "d0.dtb", disk.extract(SYSTEM + "overlays/bcm2712d0.dtbo"))
        equal(tree_lines(SCRATCH / "d0.dtb"),
              tree_lines(disk.extract(SYSTEM + "bcm2712-d-rpi-5-b.dtb")))
    with check("a Pi 5 may boot from USB on any supply, and the Zero 2 W's port is a host"):
        assert re.search(r"\[pi5][^[]*\nusb_max_current_enable=1\n",
                         disk.read_file("config.txt").decode())
        zero = disk.extract(SYSTEM + "bcm2837-rpi-zero-2-w.dtb")
        equal(output_of("fdtget", zero, "/soc/usb@7e980000", "dr_mode"), b"host\n")


def tree_with_overlays(disk):
    pins_with_overlays(disk, SYSTEM + "bcm2837-rpi-3-b.dtb")
    return SCRATCH / "merged.dtb"


@scenario("pi")
def pi3_failed_boot():
    disk = Disk("card").flash("pi").damage_root(-4096, 4096)
    with check("raspi3b restarts when its root cannot be mounted"):
        tree = disk.extract(SYSTEM + "bcm2837-rpi-3-b.dtb")
        with Qemu(pi3(disk, tree, left_out="vchiq")) as qemu:
            equal(qemu.await_end(), "guest-reset")


@scenario("pi")
def pi3_and_virt():
    disk = Disk("card").flash("pi")
    options = disk.read_file("cmdline.txt").strip() + IMAGER_ADDITIONS.encode()
    disk.write_file("cmdline.txt", options)
    with switched_on(pi3(disk, tree_with_overlays(disk))) as cabinet:
        with check("raspi3b boots to a running unit and its data, after Imager's additions"):
            cabinet.until("the program", lambda status: status["tick"] > 0)
            equal(cabinet.run("systemctl is-active upright"), "active")
            source = cabinet.run("findmnt -n -o SOURCE /var/lib/upright")
            assert "/dev/mmcblk" in cabinet.run(f"/usr/sbin/losetup -nO BACK-FILE {source}")
            cabinet.until_saved()
        with check("the program drives the overlay's outputs"):
            lockout = "/sys/class/leds/upright:lockout/brightness"
            equal(cabinet.run(f"stat -c %U {lockout}"), "upright")
            cabinet.until("a lamp to light", lambda _: cabinet.succeeds(
                "grep -qv '^0' /sys/class/leds/upright:start1/brightness"))

    with switched_on(arm_virt(disk)) as cabinet:
        with check("the virt machine shows attract mode from the same root"):
            cabinet.until_attract()
        with check("it plays both games, and stores a score"):
            playing.play(Keyboard(cabinet), "gridbomb")
            score = playing.play_for_points(cabinet)
            cabinet.until_saved()
            assert score in scores_of(cabinet)
