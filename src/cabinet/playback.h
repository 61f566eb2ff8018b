/* Games to be watched: the bot's demos, and the replays of scores. */
#pragma once

#include "base/random.h"
#include "cabinet/match.h"
#include "records/replay.h"
#include "records/scores.h"

enum replay_state {
    REPLAY_NONE,
    REPLAY_AWAITED,
    REPLAY_READY,
    REPLAY_MISSING,
    REPLAY_OUTDATED
};

struct playback {
    struct random seeds;
    struct match match;
    bool running; /* the match is on the screen */
    bool replaying;
    struct score score; /* whose replay is wanted */
    enum replay_state replay_state;
    struct replay replay;
    struct replay_reader reader;
};

/* Asks the platform for a score's replay, unless that is the one already at hand. */
void playback_request(struct playback *playback, const struct score *score);

/* The id of the score whose replay is awaited, or 0; and the platform's answer. */
uint64_t playback_wanted(const struct playback *playback);
void playback_deliver(struct playback *playback, uint64_t id, const struct replay *replay);

/* The replay must be REPLAY_READY. */
void playback_start_replay(struct playback *playback);

/* Starts the bot on a game in `match`, of the size that `setup` has. */
void playback_start_demo(struct playback *playback, struct match *match, int game,
                         struct game_setup setup);

/* Plays one tick; false once the game is over. */
bool playback_tick(struct playback *playback, struct cues *cues);
