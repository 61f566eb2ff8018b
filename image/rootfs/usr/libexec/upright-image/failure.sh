# shellcheck shell=sh
# Shows why a boot failed, on the firmware's own console. That lasts only until a graphics driver
# loads, and setting another video mode could harm a tube. So a later failure is kept in a note, the
# machine restarts, and the initramfs shows the note.

# The note is in the first KiB of the data area, which ext4 leaves to boot loaders.
NOTE_BYTES=1024
NOTE_MARK="upright-failure"

clear_screen() {
    printf '\033[H\033[2J' >/dev/tty1
}

# show_failure: the text is on standard input. The margins allow for a tube's overscan.
show_failure() {
    clear_screen
    { printf '\n\n\nUPRIGHT CANNOT START\n\n' && cat; } |
        fold -s -w 68 | sed 's/^/      /' >/dev/tty1
}

wait_to_be_read() {
    sleep 30
}

# read_note DISK: fails if there is none.
read_note() {
    dd if="/dev/$1" bs=$NOTE_BYTES skip=$((DATA_START_SECTOR * 512 / NOTE_BYTES)) count=1 \
        2>/dev/null | tr -d '\0' | sed -n "1{/^$NOTE_MARK\$/!q;d};p" | grep ''
}

# write_note DATA_DEVICE: the text is on standard input.
write_note() {
    { echo $NOTE_MARK && cat - /dev/zero; } | head -c $NOTE_BYTES | dd of="$1" conv=fsync 2>/dev/null
}

# erase_note DATA_DEVICE
erase_note() {
    dd if=/dev/zero of="$1" bs=$NOTE_BYTES count=1 conv=fsync 2>/dev/null
}
