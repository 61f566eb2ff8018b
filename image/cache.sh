# shellcheck shell=sh
# The cache of slow steps, and the Debian 13 system in which most steps run.

CACHE=${UPRIGHT_IMAGE_CACHE:-/var/cache/upright-image}

say() {
    echo "[$(($(date +%s) - STARTED)) s] $*" >&2
}

# A short digest of the words given, and of the contents of those that are files under image/.
digest() {
    for word in "$@"; do
        echo "$word"
        case $word in
        image/*) find "$word" -type f -exec sha256sum {} + | sort ;;
        esac
    done | sha256sum | cut -c 1-12
}

# cached NAME KEY COMMAND...: prints the cache folder for NAME and KEY. If there is none, COMMAND gets
# an empty one as its last argument and fills it. Older and unfinished folders of NAME are deleted.
cached() (
    name=$1 folder=$CACHE/$1.$2
    shift 2
    if [ ! -d "$folder" ]; then
        say "Making $name"
        rm -rf "${CACHE:?}/$name".*
        trap 'rm -rf --one-file-system "$folder.part"' EXIT
        trap 'exit 1' HUP INT TERM
        mkdir "$folder.part"
        "$@" "$folder.part" >&2 || exit 1
        mv "$folder.part" "$folder"
    fi
    echo "$folder"
)

# Runs a command of the checkout in $BUILDER. Its mounts are private, so they end with it.
in_builder() {
    # shellcheck disable=SC2016 # expanded by the inner shell
    unshare --mount sh -euc '
        builder=$1 cache=$2 keys=$3
        shift 3
        mkdir -p "$builder/source"
        mount --bind -o ro . "$builder/source"
        for folder in "$cache" ${keys:+"$keys"}; do
            mkdir -p "$builder$folder"
            mount --bind "$folder" "$builder$folder"
        done
        mount --rbind /dev "$builder/dev"
        mount -t proc proc "$builder/proc"
        exec chroot "$builder" /usr/bin/env -i -C /source \
            PATH=/usr/sbin:/usr/bin LC_ALL=C.UTF-8 "$@"
    ' - "$BUILDER" "$CACHE" "${UPRIGHT_KEYS:-}" "$@"
}
