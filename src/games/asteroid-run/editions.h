/* All that differs between modes, and between editions of the rules, as rows of data. */
#pragma once

#include "games/asteroid-run/state.h"

#define AR_EDITION 2

enum ar_wave_kind {
    AR_WAVE_PLAIN,
    AR_WAVE_BELT,  /* rocks stream across once and do not wrap */
    AR_WAVE_WELL,  /* a black hole at the centre pulls on everything */
    AR_WAVE_BONUS, /* nothing hurts, and it ends by the clock */
    AR_WAVE_BOSS,
};

struct ar_wave {
    enum ar_wave_kind kind;
    enum word name, hint;
    int rocks[AR_ROCK_KINDS]; /* large ones at the start; a belt repeats this mix */
    int stream;               /* the rocks of a belt that come later */
    const char *residents;    /* saucers there from the start, by their letters */
    const char *visitors;     /* saucers that come one by one as the rocks are broken */
    int rest_seconds;         /* a ship that stays put for so long is struck; 0 for never */
    int par_seconds;          /* until overtime; 0 to go by its rocks */
};

enum ar_boss_movement {
    AR_MOVE_FIGURE_EIGHT,
    AR_MOVE_LUNGE,
    AR_MOVE_CHASE,
    AR_MOVE_TELEPORT
};

enum ar_boss_attack {
    AR_ATTACK_FAN,
    AR_ATTACK_WIDE_FAN,
    AR_ATTACK_RING,
    AR_ATTACK_BROADSIDE,
    AR_ATTACK_MINE,
    AR_ATTACK_SPIRAL,
    AR_ATTACK_STRIKES,
    AR_ATTACK_WASPS,
};

struct ar_boss_type {
    enum ar_boss_movement movement;
    int core_health, limb_health;
    int reload_ticks;
    int attack_count;
    enum ar_boss_attack attacks[4]; /* in turn */
    bool throws_rocks;
    bool guarded; /* its core cannot be hurt while a limb is left */
};

struct ar_rules {
    const struct ar_wave *waves;
    int wave_count; /* versus goes round them */
    const struct ar_boss_type *bosses;
    float speed_a_wave;         /* that rocks gain */
    int rocks_a_cargo;          /* one in so many holds a pick-up; 0 for none */
    int extra_rocks[1 + SEATS]; /* by the number of ships */
    int ready_ticks, defeat_ticks, victory_ticks;
    bool lines_up;   /* each wave puts the ships back at their starting places */
    bool hit_stop;   /* a kill freezes the game for a few ticks */
    bool tight_wrap; /* a ship's centre never leaves the field */
};

const struct ar_rules *ar_rules(const struct ar_state *game);

/* The rows of the present wave and, if it has one, of its boss. */
const struct ar_wave *ar_wave(const struct ar_state *game);
const struct ar_boss_type *ar_boss_type(const struct ar_state *game);

static inline bool ar_wave_is(const struct ar_state *game, enum ar_wave_kind kind)
{
    return ar_wave(game)->kind == kind;
}
