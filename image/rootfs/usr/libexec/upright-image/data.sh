# shellcheck shell=sh
# The data area: making one, and keeping a copy of its files through an update's trial.
# shellcheck source=image/rootfs/usr/libexec/upright-image/disks.sh
. /usr/libexec/upright-image/disks.sh

DATA_SECTORS=2097152
LABEL="upright-data"
STATE=/var/lib/upright
BEFORE_TRIAL=$STATE/before-trial

# label_at DISK BYTE: prints the label of the superblock at that byte of the data area. Fails on a
# read error, so that an unreadable disk is never taken for a blank one.
label_at() {
    dd if="/dev/$1" of=/run/superblock bs=1024 count=1 \
        skip=$((DATA_START_SECTOR / 2 + $2 / 1024)) 2>/dev/null || return 1
    dd if=/run/superblock bs=1 skip=120 count=16 2>/dev/null | tr -d '\0'
}

has_room_for_data() {
    read -r sectors <"/sys/block/$1/size"
    [ "$sectors" -ge $((DATA_START_SECTOR + DATA_SECTORS)) ]
}

# attach_data DISK: prints a loop device. It is not in the partition table, which is never written.
attach_data() {
    modprobe loop
    losetup --find --show --direct-io=on --offset $((DATA_START_SECTOR * 512)) \
        --sizelimit $((DATA_SECTORS * 512)) "/dev/$1"
}

# The label is written last, so a format that a power cut interrupts is done again at the next boot.
format_data() {
    mke2fs -q -F -t ext4 -b 4096 -N 4096 -m 0 -J size=8 -e remount-ro \
        -E nodiscard,lazy_itable_init=0,lazy_journal_init=0 "$1" && e2label "$1" $LABEL
}

# stored_files FOLDER: their paths, each ended by a zero.
stored_files() {
    busybox find "$1" -mindepth 1 -maxdepth 1 ! -name lost+found ! -name 'before-trial*' -print0
}

# copy_data FROM TO
copy_data() {
    stored_files "$1" | busybox xargs -0 -r busybox cp -a -t "$2" && sync -f "$2"
}

# The copy has its name only while it is whole, so each of these three may be cut short at any point.
save_data_before_trial() {
    rm -rf $BEFORE_TRIAL.part && mkdir $BEFORE_TRIAL.part && copy_data $STATE $BEFORE_TRIAL.part &&
        mv $BEFORE_TRIAL.part $BEFORE_TRIAL && sync -f $STATE
}

forget_data_before_trial() {
    rm -rf $BEFORE_TRIAL.part && mv $BEFORE_TRIAL $BEFORE_TRIAL.part && sync -f $STATE &&
        rm -rf $BEFORE_TRIAL.part
}

restore_data_before_trial() {
    [ -d $BEFORE_TRIAL ] && [ ! -L $BEFORE_TRIAL ] || return 0
    stored_files $STATE | busybox xargs -0 rm -rf && copy_data $BEFORE_TRIAL $STATE &&
        forget_data_before_trial
}
