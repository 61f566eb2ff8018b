/*
 * The group's tables. A cabinet keeps on the broker only those of its scores that are in a table,
 * and fetches a replay only for a claim that would enter one, so neither grows with the group.
 */
#pragma once

#include "link/message.h"
#include "link/sharing_state.h"

/* After each change to the records. */
void sharing_follow_records(struct sharing *sharing, int64_t now_ns);

void sharing_connected(struct sharing *sharing, int64_t now_ns);
void sharing_receive(struct sharing *sharing, const struct message *message, struct bytes payload,
                     int64_t now_ns);

/* Does a few milliseconds of work, and returns whether more is waiting. */
bool sharing_step(struct sharing *sharing, int64_t now_ns);

/* Adds the tables to the news, and deletes the replays of entries that have left them. */
void sharing_tell(struct sharing *sharing, cJSON *news);

void sharing_finish(struct sharing *sharing);
