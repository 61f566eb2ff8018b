# shellcheck shell=sh disable=SC2034 # for the scripts that read this
# What an update and a move to another disk have in common.
# shellcheck source=image/rootfs/usr/libexec/upright-image/slots.sh
. /usr/libexec/upright-image/slots.sh
# shellcheck source=image/rootfs/usr/libexec/upright-image/data.sh
. /usr/libexec/upright-image/data.sh

# A line for each thing that a search found: its id, name and detail, with tabs between them.
OFFERS=$FACTS/offers
PERCENT=$FACTS/percent

refuse() {
    echo "$1"
    exit 1
}

# chosen_in REQUEST: the id of the offer that the owner agreed to. Compare it, and do nothing else with it.
chosen_in() {
    head -c 80 "/run/upright/requests/$1" | head -n 1
}
