/* The players' game: its start, who joins, its recording, and its score. */
#pragma once

#include "base/random.h"
#include "cabinet/match.h"
#include "cabinet/touch_controls.h"
#include "core/core.h"
#include "records/replay.h"

/* From one game's start until the next one's. */
struct session {
    struct random seeds;
    struct match match;
    struct replay recording;
    bool under_way, continued, tilted, abandoned;
    bool contest;             /* an entry in the contest: one player, one credit */
    bool slow, unranked;      /* it runs at half speed; it has done so */
    int continues_left;       /* -1 for any number */
    int ticks_left;           /* of the turn, pauses included; -1 with no limit */
    bool bot;                 /* the game's bot plays the people's seats */
    bool announce;            /* the attract mode is to begin with its top ten */
    const struct tune *music; /* to hold its place during a pause */
    int touch_seat;           /* whom the touch controls steer */
    struct touch_controls touch;
    control_set ignored; /* held since before play began, so not meant for the game */
    int64_t saved_tick;  /* when the records last took a copy of it */
    uint64_t score_id;   /* 0 if it made no top ten */
    uint64_t solo_id;    /* the same for the score so far, when it was joined or slowed */
    struct table_key solo_table;
    int stalled_ticks; /* of play and pause, since someone scored, joined or reached a new level */
    uint64_t recording_id; /* for one tick: the id to store the recording under */
};

/* Starts the game for `setup.seats`, with a new seed. It charges nobody. */
void session_begin(struct session *session, struct core *core, int game, struct game_setup setup);

/* The same for one seat, with the mode, seed and rules of the contest that is running. */
void session_begin_contest(struct session *session, struct core *core, struct game_setup setup);

/* A slow game is not ranked, but what it had scored before is. A contest cannot be slowed. */
void session_toggle_slow(struct session *session, struct core *core);

/* Whether `seat` could join or continue, besides the seats that are `joining` in this tick. */
bool session_has_room(const struct session *session, unsigned joining, int seat);
unsigned session_open_seats(const struct session *session);

/* Charges and admits those of `seats` that have room and credit. Returns who they are. */
unsigned session_admit(struct session *session, struct core *core, unsigned seats);

/* Records and plays one tick, in which the seats that were admitted join. */
void session_tick(struct session *session, struct core *core, struct game_command commands[SEATS],
                  unsigned admitted);

/* Whether every person who is still in the game has nothing to do but watch. */
bool session_is_watched(const struct session *session);

/* Puts the game's score and time so far into the records, where a power cut leaves them. */
void session_save(struct session *session, struct core *core);
void session_save_when_due(struct session *session, struct core *core);

/* Audits the game that was last saved, and enters its score. */
void session_count_unfinished(struct core *core);

/* If the game is under way: gives it up unless it is over, audits it and enters its score. */
void session_finish(struct session *session, struct core *core);

/* The table that it competes in, as things stand. */
struct table_key session_table(const struct session *session);
