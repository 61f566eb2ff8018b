"""The machines that QEMU plays, as its arguments."""

import base64
import re

from shell import credentials

UEFI = ["-drive", "if=pflash,format=raw,readonly=on,file=/usr/share/OVMF/OVMF_CODE_4M.fd",
        "-drive", "if=pflash,format=raw,snapshot=on,file=/usr/share/OVMF/OVMF_VARS_4M.fd"]
SECURE_BOOT = [
    "-M", "smm=on", "-global", "driver=cfi.pflash01,property=secure,value=on",
    "-drive", "if=pflash,format=raw,readonly=on,file=/usr/share/OVMF/OVMF_CODE_4M.ms.fd",
    "-drive", "if=pflash,format=raw,snapshot=on,file=/usr/share/OVMF/OVMF_VARS_4M.ms.fd"]
BUSES = {
    "virtio": "virtio-blk-pci",
    "usb": "usb-storage",
    "sata": "ide-hd",
    "nvme": "nvme,serial=1",
}
USB_KEYBOARD = ["-device", "qemu-xhci,id=xhci,p2=8", "-device", "usb-kbd,id=keyboard"]


def screen(width=640, height=480):
    # QEMU's EDID would offer that size only at 75 Hz.
    return ["-device", f"virtio-gpu-pci,edid=off,xres={width},yres={height}"]


def drive(disk, bus="virtio", boots=False, options=""):
    name = disk.path.stem
    order = ",bootindex=0" if boots else ""
    backend = ["-drive", f"if=none,id={name},format=raw,file={disk.path}{options}"]
    if bus == "sd":
        return [*backend, "-device", "sdhci-pci", "-device", f"sd-card,drive={name}"]
    return [*backend, "-device", f"{BUSES[bus]},drive={name},id={name}{order}"]


def recorder(path):
    return ["-audiodev", f"wav,id=sound,path={path},out.frequency=48000"]


def hda_sound(path):
    return [*recorder(path), "-device", "intel-hda", "-device", "hda-output,audiodev=sound"]


def bare_pc():
    return ["qemu-system-x86_64", "-M", "q35,i8042=off", "-accel", "tcg", "-m", "1024",
            *USB_KEYBOARD]


def encoded(texts, separator):
    return [name + separator + base64.b64encode(text.encode()).decode()
            for name, text in texts.items()]


def smbios(texts):
    """Passes those systemd credentials."""
    return [word for credential in encoded(texts, "=")
            for word in ("-smbios", f"type=11,value=io.systemd.credential.binary:{credential}")]


def shell_by_smbios():
    return smbios(credentials("/dev/ttyS0"))


def pc(disk, *more, bus="virtio", display=None):
    """Boots the disk by SeaBIOS, or by OVMF if UEFI is among the further arguments."""
    return [*bare_pc(), *shell_by_smbios(), *(display or screen()),
            *drive(disk, bus, boots=True), *more]


def loaded_directly(disk, command_line):
    folder = re.search(r"os_prefix=(\S+)", disk.read_file("system.txt").decode())[1]
    return ["-kernel", disk.extract(f"{folder}vmlinuz"),
            "-initrd", disk.extract(f"{folder}initramfs"), "-append", command_line]


def pi_kernel(disk, tty, *more_options):
    """What a Pi's firmware would load."""
    options = [f"systemd.set_credential_binary={credential}"
               for credential in encoded(credentials(tty), ":")]
    return loaded_directly(
        disk, " ".join([*disk.read_file("cmdline.txt").decode().split(), *options, *more_options]))


def pi3(disk, tree, left_out="bcm2835_wdt,vchiq"):
    # QEMU's board resets once its watchdog is armed, and has no VideoCore for vchiq to talk to.
    # Its first serial port belongs to Bluetooth.
    return ["qemu-system-aarch64", "-M", "raspi3b", "-dtb", tree,
            "-drive", f"if=sd,format=raw,file={disk.path}", "-serial", "null",
            *pi_kernel(disk, "/dev/ttyS1", f"module_blacklist={left_out}")]


def arm_virt(disk, *more):
    return ["qemu-system-aarch64", "-M", "virt", "-cpu", "cortex-a53", "-m", "1024",
            *USB_KEYBOARD, *screen(), *drive(disk), *pi_kernel(disk, "/dev/ttyAMA0"), *more]
