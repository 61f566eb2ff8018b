/* Reads whatever comes from the broker. Nothing else in the link looks at a topic or at JSON. */
#pragma once

#include "core/link.h"
#include "storage/files.h"

#define CLAIM_BYTES 1024

enum message_kind {
    MESSAGE_BAD,
    MESSAGE_COMMAND,    /* upright/ID/set/KEY */
    MESSAGE_CLAIM,      /* upright/ID/group/GROUP/RULES/NUMBER */
    MESSAGE_BAD_CLAIM,  /* the same, with a payload that is no entry */
    MESSAGE_WITHDRAWAL, /* the same, with none */
    MESSAGE_REPLAY,     /* upright/ID/replay/NUMBER */
};

struct message {
    enum message_kind kind;
    char cabinet[CABINET_ID_BYTES];

    int setting;                         /* as link_setting counts */
    char value[SETTING_TEXT_BYTES];      /* in its proper spelling; empty if it is refused */
    char problem[SETTING_PROBLEM_BYTES]; /* why; also empty if there was no payload */

    uint64_t number; /* the score's id on its own cabinet */
    char group[SETTING_TEXT_BYTES], rules[GROUP_RULES_BYTES];
    struct group_entry entry;
};

struct message message_read(const char *topic, struct bytes payload);
