/* The inside of the cabinet, which its screens share. */
#pragma once

#include "base/random.h"
#include "cabinet/cabinet.h"
#include "cabinet/match.h"
#include "cabinet/pads.h"
#include "cabinet/tables.h"
#include "service/service.h"

/* An abandoned game or pause says for this long that it is about to end. */
#define WARNING_TICKS TICKS_OF_SECONDS(10)

struct screen {
    const char *name; /* in the status */
    void (*tick)(struct cabinet *cabinet);
    void (*draw)(const struct cabinet *cabinet, struct draw_list *list);
    void (*abandon)(struct cabinet *cabinet); /* when nobody has touched anything for long */
    bool after_mashing; /* it ignores the first second of input, and wants a fresh press */
};

extern const struct screen SCREEN_ATTRACT, SCREEN_MENU, SCREEN_LOBBY, SCREEN_SCORES, SCREEN_WATCH,
    SCREEN_PLAY, SCREEN_PAUSE, SCREEN_CONTINUE, SCREEN_GAME_OVER, SCREEN_INITIALS, SCREEN_SERVICE,
    SCREEN_GATE;

/* The players' game, from its start until the next one's. */
struct turn {
    struct match match;
    struct replay recording;
    bool under_way, continued, tilted, abandoned;
    const struct tune *music;    /* to hold its place during a pause */
    unsigned paid_seats;         /* whose credit is still being played */
    int refundable_until[SEATS]; /* in ticks of the match */
    uint64_t charged_revision;
    int64_t saved_tick; /* when the records last took a copy of it */
    int touch_seat;     /* whom the touch controls steer */
    struct pads pads;
    control_set ignored; /* held since before play began, so not meant for the game */
    int start_held_ticks[SEATS];
    uint64_t score_id;     /* 0 if it made no top ten */
    uint64_t recording_id; /* for one tick: the id to store the recording under */
};

enum replay_state {
    REPLAY_NONE,
    REPLAY_AWAITED,
    REPLAY_READY,
    REPLAY_MISSING,
    REPLAY_OUTDATED
};

/* A game to be watched: the bot's, or the replay of a score. */
struct show {
    struct match match;
    bool replaying;
    struct score score; /* whose replay is wanted */
    enum replay_state replay_state;
    struct replay replay;
    struct replay_reader reader;
};

enum attract_page {
    ATTRACT_NOTICES,
    ATTRACT_TITLE,
    ATTRACT_HOW_TO,
    ATTRACT_DEMO,
    ATTRACT_SCORES
};

struct attract {
    enum attract_page page;
    int ticks; /* on this page */
    int cycle;
    int first_notice;
    struct table_key table; /* the game that these pages are about, and its table on show */
    int new_place;          /* of the score just made, to point out; else -1 */
    bool asleep;
};

struct menu {
    int game, mode;
    struct match miniatures[GAMES_MAX];
    int table;                /* the index of the top ten being looked at */
    int place;                /* in it, of the replay being watched */
    unsigned seats;           /* who has joined in the lobby */
    enum difficulty strength; /* of its bots */
};

struct mutes {
    bool music, effects;
    enum word note; /* says what changed */
    int64_t noted_tick;
};

struct switches {
    int held_ticks[CONTROL_COUNT];
    bool stuck;
    bool swiping;   /* the first finger came down in the top left corner */
    int hold_ticks; /* of the long press that opens the set-up or the PIN pad */
};

struct cabinet {
    struct records records;
    struct machine machine;
    struct controls *controls;
    struct controls_context context;
    struct viewport viewport;
    struct mode last_mode; /* of the last screen that was there */
    struct random game_seeds, demo_seeds;
    bool bot;

    int64_t tick;
    struct input input;
    struct nav nav;
    struct nav_repeat nav_repeat;
    struct switches switches;
    int idle_ticks; /* since the last touch of anything, or the last change of screen */

    const struct screen *screen;
    const struct screen *interrupted; /* by the service menu */
    int screen_ticks;
    int cursor;
    int countdown_ticks;
    struct attract attract;
    struct menu menu;
    struct turn turn;
    struct show show;
    struct keypad initials;
    struct service service;

    struct mutes mutes;
    struct cues cues;
    struct outputs outputs;
    int64_t meter_hold_ns; /* the coil stays as it is until then */
    int64_t save_due_tick; /* at the latest, for changes that do not raise the revision */
    struct draw_list list;
};

void cabinet_show_screen(struct cabinet *cabinet, const struct screen *screen);

/* Marks the records as changed, and returns them to be changed. */
struct records *cabinet_change_records(struct cabinet *cabinet);

/* The same for what a chattering switch can repeat for ever: it is saved within a minute. */
struct records *cabinet_change_records_lazily(struct cabinet *cabinet);

/* Ticks until the present screen counts as abandoned. */
int cabinet_patience(const struct cabinet *cabinet);

static inline int setting(const struct cabinet *cabinet, enum setting which)
{
    return settings_number(cabinet_settings(cabinet), which);
}

static inline bool game_is_shown(const struct cabinet *cabinet, int game)
{
    return !settings_lists(cabinet_settings(cabinet), SETTING_HIDDEN_GAMES, games_at(game)->id);
}

static inline bool pressed(const struct cabinet *cabinet, enum control control)
{
    return control_in(cabinet->input.pressed, control);
}
