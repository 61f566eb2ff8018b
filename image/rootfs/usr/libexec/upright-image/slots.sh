# shellcheck shell=sh
# Which of the two systems, a and b, starts next. One small file says so, and is at once a GRUB
# environment block and a part of a Pi's config.txt. docs/developers/updates.md has its states.

CHOICE=/boot/system.txt
CHOICE_BYTES=128

# What the program is told, a line to a file.
FACTS=/run/upright/system

# other_than SLOT
other_than() {
    if [ "$1" = a ]; then echo b; else echo a; fi
}

# slot_partition DISK SLOT
slot_partition() {
    if [ "$2" = a ]; then partition "$1" 2; else partition "$1" 3; fi
}

# Sets `first` and `state`.
read_choice() {
    first=a state=alone
    [ -f $CHOICE ] || return 0
    while read -r line; do
        case $line in
        os_prefix=system/b/*) first=b ;;
        state=*) state=${line#*=} && state=${state%%[!a-z]*} ;;
        esac
    done <$CHOICE
}

# choice_text FIRST STATE
choice_text() {
    printf "# GRUB Environment Block\nos_prefix=system/%s/\nstate=%s\n%${CHOICE_BYTES}s" "$1" "$2" '' |
        sed '$s/ /#/g' | head -c $CHOICE_BYTES
}

# overwrite_boot_file FILE: from standard input. In place, so that a power cut leaves each sector
# either old or new, and the FAT as it was.
overwrite_boot_file() {
    mount -o remount,rw /boot || return 1
    dd of="$1" bs=4096 conv=notrunc,fsync 2>/dev/null && written=true || written=false
    mount -o remount,ro /boot
    $written
}

# write_choice FIRST STATE
write_choice() {
    choice_text "$1" "$2" | overwrite_boot_file $CHOICE
}

# leave_damaged SLOT: fails unless a restart will now start the other system.
leave_damaged() {
    read_choice
    [ "$first" != "$1" ] || { [ "$state" = spare ] && write_choice "$(other_than "$1")" left; }
}

on_trial() {
    [ -e $FACTS/on-trial ]
}
