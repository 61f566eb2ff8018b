/*
 * A bot's commands may reach the game late, as a person's do. It estimates the lag by matching what
 * it sent against what the ship obeyed, and predicts its own ship from the commands in flight.
 */
#pragma once

#include "games/asteroid-run/state.h"

#define AR_MOST_LAG_TICKS 31

/* A zeroed one has sent nothing. */
struct ar_latency {
    struct game_command sent[AR_MOST_LAG_TICKS + 1]; /* the newest first */
    float mismatches[AR_MOST_LAG_TICKS + 1];         /* how badly each lag has fitted of late */
};

_Static_assert(sizeof(struct ar_latency) <= GAME_BOT_BYTES, "the bot's memory must fit");

/* The ship as it will be when the next command reaches it. Call these two in turn, once a tick. */
struct ar_ship ar_latency_predict(struct ar_latency *latency, const struct ar_ship *ship);
void ar_latency_record(struct ar_latency *latency, struct game_command command);
