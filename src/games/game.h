/*
 * The contract between the cabinet and a game.
 *
 * A game is a pure function of its set-up and of one command a seat each tick. It draws its field
 * and nothing else: the cabinet owns credits, joining, pause, score bar, tables and touch controls.
 */
#pragma once

#include <cJSON.h>

#include "base/words.h"
#include "draw/draw.h"
#include "sound/cue.h"

#define GAME_STATE_BYTES (128 * 1024)
#define GAME_BOT_BYTES 4096
#define GAME_MODES 3
#define GAME_BADGES 8
#define GAME_STICK_RANGE 127
#define GAME_SPIN_COUNTS 512 /* of a spinner, for a full turn */
#define GAME_TEAMS 2

/* A page of a game's story: how long it shows, and the size of its picture. */
#define GAME_STORY_TICKS TICKS_OF_SECONDS(4)
#define GAME_STORY_WIDTH 224
#define GAME_STORY_HEIGHT 112

/* In a mode with no scores. */
#define ROUNDS_TO_WIN 3

enum difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD
};

/* All that is fixed when a game starts. */
struct game_setup {
    uint64_t seed;
    int mode;       /* an index into the game's modes */
    unsigned seats; /* bit n is set if seat n starts; any seat can, up to the mode's players */
    int lives;      /* these two apply to the modes that are `adjustable` */
    enum difficulty difficulty;
    int width, height;    /* the field's space on the canvas */
    int edition;          /* of the rules, from 1; match_start takes 0 to mean the newest */
    uint8_t teams[SEATS]; /* in a mode with `teams`, 1 to GAME_TEAMS; 0 for a player alone */
    bool bots_unrecorded; /* a replay file of version 1, which lacks the bots' commands */
};

enum {
    BUTTON_A = 1, /* held, or pressed at any time since the last tick */
    BUTTON_B = 2,
    BUTTON_AIM = 4,   /* a finger is on the field, at the aim point */
    BUTTON_JOIN = 8,  /* for one tick: this seat joins, or continues after its last life */
    BUTTON_QUIT = 16, /* the game is given up; the cabinet sees to this, and no game gets it */
};

/* What one seat does in one tick. */
struct game_command {
    uint8_t buttons;
    int8_t x, y;          /* the stick, each within GAME_STICK_RANGE; a diagonal may be both full */
    uint8_t aim_x, aim_y; /* 0 to 255 across the field */
    int16_t spin;         /* counts of a spinner, clockwise */
};

enum game_result {
    RESULT_NONE,
    RESULT_WON,
    RESULT_LOST
};

/* A power that a player holds, for the score panel. */
struct game_badge {
    int figure;
    int count; /* 0 leaves it out */
};

struct game_player {
    bool in_game;  /* it stays set after the last life */
    bool computer; /* no person has this place: its commands come from `bot` */
    bool waiting;  /* there is nothing to do but watch: knocked out of a round, or in a scene */
    int team;      /* as in the set-up */
    int score;     /* in a mode with no scores, the rounds won */
    int lives;     /* with the present one; 0 only once the last death has been shown */
    struct vec position;
    struct game_badge badges[GAME_BADGES];
    int multiplier; /* shown if above 1 */
};

/* What the cabinet needs to know of a game under way. */
struct game_summary {
    int level;               /* from 1 */
    enum game_result result; /* set once the ending has been shown */
    bool decided;            /* it is won, and the ending is being shown: nobody can join */
    int winner;              /* the seat, or one of the team, that won a mode with no scores */
    int seconds_left;        /* -1 if there is no clock */
    struct game_player players[SEATS];
};

/* Which touch controls a mode needs, besides pause. */
enum touch_scheme {
    TOUCH_STICK, /* a round stick and the buttons */
    TOUCH_STEER, /* left, right and the buttons; a finger on the field aims */
};

struct game_mode {
    const char *id;
    enum word name, blurb; /* the blurb is one line of at most 36 characters */
    enum word level_name;  /* STAGE, WAVE, ROUND */
    int players;           /* at most this many at once */
    bool scored;           /* it has a top ten */
    bool joinable;         /* BUTTON_JOIN works, also after RESULT_LOST, which it takes back */
    bool adjustable;       /* the operator's lives and difficulty apply */
    bool rivals;           /* empty places hold bots, as strong as the difficulty that is chosen */
    bool teams;            /* its players can form teams */
    int house_points, house_level; /* the best of the house scores that fill an empty top ten */
    /* What each control does, in one word; WORD_NONE if nothing. `down` is the stick held down. */
    enum word stick, a, b, down;
};

/* One line of the how-to-play card, or one member of the cast. */
struct game_legend {
    int figure;
    enum word name; /* at most 12 characters */
    int points;     /* 0 for none */
    enum word note; /* in the cast, one line of at most 36 characters */
};

struct game {
    const char *id;
    enum word name, goal; /* the goal is one line of at most 36 characters */
    enum ramp ramp;       /* the game's colour on menus */
    /*
     * The newest edition of its rules. Raise it when the same commands would give another game than
     * in a release, and keep every earlier edition playable.
     */
    int edition;
    int mode_count;
    struct game_mode modes[GAME_MODES]; /* in the menu's order */
    enum touch_scheme touch;
    struct vec field; /* its fixed size in canvas units, or zero to fill the space there is */
    const struct game_legend *legend; /* at most 8 lines */
    int legend_count;
    const struct game_legend *cast; /* at most 16, for the attract mode's parade; bosses last */
    int cast_count;
    const enum word *story; /* at most 4 pages, each of at most 72 characters */
    int story_count;
    int victory_figure, defeat_figure; /* a player who has won, and one who has lost */
    struct sprite_sheet sheet;

    /* Fills `state`, plain data of at most GAME_STATE_BYTES, with the first level. */
    void (*start)(void *state, const struct game_setup *setup);

    /* Plays one tick, adds its effects to `cues` and sets their music and hurry. */
    void (*tick)(void *state, const struct game_command commands[SEATS], struct cues *cues);

    struct game_summary (*summary)(const void *state);

    /*
     * What a good player in `seat` would do now. `memory` is the bot's own, GAME_BOT_BYTES that
     * start zeroed; the game never sees it, so a bot's game replays like a person's. In a
     * computer's seat it plays as well as the set-up's difficulty says.
     */
    struct game_command (*bot)(const void *state, int seat, void *memory);

    /*
     * Draws the field from 0, 0 to the set-up's width and height; the cabinet places, scales and
     * clips it. `banners` is false in a miniature and under the cabinet's own words, where the
     * game must draw no text.
     */
    void (*view)(const void *state, bool banners, struct draw_list *list);

    /*
     * Draws one of the game's figures, about 16 units across, animated by `tick`. Figure 0 is the
     * player of `seat`; the rest are the game's to number.
     */
    void (*figure)(int figure, int seat, struct vec centre, int tick, struct draw_list *list);

    /* Draws the picture of a page of the story, from 0, 0 and without text, `tick` ticks into it.
     */
    void (*illustrate)(int page, int tick, struct draw_list *list);

    /* Add the game's own fields to the status: those of the game, and those of one player. */
    void (*report)(const void *state, cJSON *object);
    void (*report_player)(const void *state, int seat, cJSON *object);
};
