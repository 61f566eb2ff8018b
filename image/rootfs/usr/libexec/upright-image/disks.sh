# shellcheck shell=sh
# Identifies the boot disk, both in the initramfs and after it. Nothing here writes to a disk.

DATA_START_SECTOR=4194304

# GRUB leaves here the first 4 KiB of the data area of the disk that it started from. A superblock
# counts its mounts, so this tells apart even two disks that were once copies of each other.
DATA_SAMPLE=/run/boot-disk-data

# partition DISK NUMBER
partition() {
    case $1 in
    *[0-9]) echo "/dev/${1}p$2" ;;
    *) echo "/dev/$1$2" ;;
    esac
}

# fat_bytes DISK OFFSET COUNT: from the FAT partition's first sector, in hex.
fat_bytes() {
    fat=$(partition "$1" 1)
    [ -b "$fat" ] && xxd -p -s "$2" -l "$3" "$fat"
}

# The kernel's command line has the FAT partition's serial number, which each build chooses anew.
holds_this_image() {
    serial=$(fat_bytes "$1" 67 4) || return 1
    read -r command_line </proc/cmdline
    case "$command_line " in
    *"upright.disk=$serial "*) ;;
    *) return 1 ;;
    esac
}

is_on_usb() {
    case $(readlink "/sys/block/$1") in
    */usb*) ;;
    *) return 1 ;;
    esac
}

matches_data_sample() {
    [ ! -f $DATA_SAMPLE ] ||
        dd if="/dev/$1" bs=4096 skip=$((DATA_START_SECTOR / 8)) count=1 2>/dev/null |
        cmp -s - $DATA_SAMPLE
}

# The firmware of a Pi 4 or 5 says what it started from, and 1 is the SD card.
matches_boot_mode() {
    mode=/sys/firmware/devicetree/base/chosen/bootloader/boot-mode
    [ -f $mode ] || return 0
    case $(xxd -p $mode):$1 in
    00000001:mmcblk*) ;;
    00000001:* | *:mmcblk*) return 1 ;;
    esac
}

image_disks() {
    for disk in /sys/block/*; do
        if holds_this_image "${disk##*/}"; then
            echo "${disk##*/}"
        fi
    done
}

# The disks that may be the one that booted.
boot_disks() {
    for disk in $(image_disks); do
        if matches_data_sample "$disk" && matches_boot_mode "$disk"; then
            echo "$disk"
        fi
    done
}

uptime_seconds() {
    read -r seconds _ </proc/uptime
    echo "${seconds%.*}"
}
