/* The contract of one of the players' screens. */
#pragma once

#include "cabinet/playback.h"
#include "cabinet/session.h"

/* An abandoned game or pause says for this long that it is about to end. */
#define WARNING_TICKS TICKS_OF_SECONDS(10)

/* So does one in which nobody has scored for this long. */
#define STALL_TICKS TICKS_OF_SECONDS(3 * 60)

enum screen_id {
    SCREEN_SAME,
    SCREEN_ATTRACT,
    SCREEN_MENU,
    SCREEN_LOBBY,
    SCREEN_TOP_TENS,
    SCREEN_WATCH,
    SCREEN_PLAY,
    SCREEN_PAUSE,
    SCREEN_CONTINUE,
    SCREEN_GAME_OVER,
    SCREEN_INITIALS,
    SCREEN_COUNT
};

/* As a line of a top ten: the best that a person made. */
#define BEST_PLAYER TOP_SCORES

/* What the players have chosen. */
struct selection {
    int game, mode;
    bool contest;
    int seat;           /* who chose */
    unsigned champions; /* who won the last match, and stay on against a challenger */
    int table, rank;    /* the index of a top ten, and a line of it */
};

/* What one screen leaves for the next. */
struct shared {
    struct selection selection;
    struct session session;
    struct playback playback;
    bool asleep;
};

struct screen {
    const char *name;   /* in the status */
    size_t state_bytes; /* of its own state, which starts zeroed and lasts between visits */

    void (*open)(void *state, struct core *core, struct shared *shared); /* may be NULL */
    enum screen_id (*tick)(void *state, struct core *core, struct shared *shared);
    void (*draw)(const void *state, const struct core *core, const struct shared *shared,
                 struct draw_list *list);

    int idle_factor; /* it is left after this many times the idle time; 0 is never */
    enum screen_id when_idle;
    bool warns;         /* and only after WARNING_TICKS more; it is also left if the game stalls */
    bool playing;       /* the controls steer a game, so one that is held shows a player */
    bool shows_session; /* also once that is over */
    bool after_mashing; /* it ignores the first second of input, and wants a fresh press */
    bool takes_long_press;
    bool resumes; /* after the service menu */
};

extern const struct screen ATTRACT_SCREEN, MENU_SCREEN, LOBBY_SCREEN, TOP_TENS_SCREEN, WATCH_SCREEN,
    PLAY_SCREEN, PAUSE_SCREEN, CONTINUE_SCREEN, GAME_OVER_SCREEN, INITIALS_SCREEN;

/* Ticks until the screen counts as abandoned. */
int screen_ticks_left(const struct screen *screen, const struct core *core);
