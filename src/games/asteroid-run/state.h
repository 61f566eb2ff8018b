/* A game as plain data. */
#pragma once

#include "base/random.h"
#include "base/trig.h"
#include "games/asteroid-run/entities.h"
#include "games/kit/feedback.h"
#include "games/kit/pool.h"

#define AR_WAVES 12
#define AR_WAVES_A_SECTOR 4 /* the last has a boss */

#define AR_MAX_ROCKS 160
#define AR_MAX_SHOTS 192
#define AR_MAX_BOLTS 128
#define AR_MAX_SAUCERS 48
#define AR_MAX_PICKUPS 64
#define AR_MAX_BLASTS 48
#define AR_MAX_PARTICLES 1024

enum ar_mode {
    AR_ARCADE,
    AR_VERSUS,
    AR_CLASSIC,
    AR_MODES
};

enum ar_particle_kind {
    AR_EMBER,  /* a streak along its path */
    AR_SHARD,  /* a tumbling piece of outline */
    AR_RING,   /* grows to its radius */
    AR_LIGHT,  /* a soft glow */
    AR_WARP,   /* a beam along its angle */
    AR_POINTS, /* shows `value` */
    AR_LABEL,  /* shows the word `value` */
};

/* Decoration, which no rule reads. */
struct ar_particle {
    struct ar_body body;
    enum ar_particle_kind kind;
    enum ramp ramp;
    float angle, spin;
    int age, life;
    int value;
};

enum ar_sound {
    AR_SOUND_WRECK,
    AR_SOUND_BOSS_DOWN,
    AR_SOUND_WAVE,
    AR_SOUND_WARNING,
    AR_SOUND_EXTRA_SHIP,
    AR_SOUND_PICKUP,
    AR_SOUND_MULTIPLIER,
    AR_SOUND_SHIELD_LOST,
    AR_SOUND_JUMP,
    AR_SOUND_ARRIVE,
    AR_SOUND_GO,
    AR_SOUND_LOCK,
    AR_SOUND_BLAST,
    AR_SOUND_DEFEAT,
    AR_SOUND_DASH,
    AR_SOUND_ARMED,
    AR_SOUND_NUGGET,
    AR_SOUND_SHATTER,
    AR_SOUND_SAUCER_DOWN,
    AR_SOUND_SPLIT_SMALL,
    AR_SOUND_SPLIT_MEDIUM,
    AR_SOUND_SPLIT_LARGE,
    AR_SOUND_SHOT,
    AR_SOUND_LANCE,
    AR_SOUND_BOLT,
    AR_SOUND_CLANG,
    AR_SOUND_DRIFTER,
    AR_SOUND_HUNTER,
    AR_SOUND_BUZZ,
    AR_SOUND_DRONE,
    AR_SOUND_THRUST,
    AR_SOUNDS
};

enum ar_phase {
    AR_READY, /* nothing moves, and ships can only turn */
    AR_FIGHTING,
    AR_CLEARED, /* the pause after a wave or a round */
    AR_VICTORY,
};

struct ar_state {
    struct game_setup setup; /* with the lives that the mode really uses */
    struct vec field;
    struct random random, effects_random;
    enum game_result result;
    int ticks;

    int wave;       /* or round, from 1 */
    int wave_ticks; /* since it began */
    enum ar_phase phase;
    int phase_ticks; /* since it began */
    int wave_hits;   /* the hits that its rocks needed at the start */
    int saucers_sent;
    int stream_left;  /* rocks of a belt that are yet to come */
    int nuggets_left; /* to collect for a perfect bonus round */
    int bonus;        /* paid for the wave just cleared */
    int winner;       /* of the round just ended, or AR_NOBODY */
    int freeze_ticks; /* left of the pause that follows a kill */
    int defeat_ticks; /* since the last ship was lost */

    struct ar_ship ships[SEATS];
    struct ar_boss boss;
    struct ar_rock rocks[AR_MAX_ROCKS];
    struct ar_shot shots[AR_MAX_SHOTS];
    struct ar_bolt bolts[AR_MAX_BOLTS];
    struct ar_saucer saucers[AR_MAX_SAUCERS];
    struct ar_pickup pickups[AR_MAX_PICKUPS];
    struct ar_blast blasts[AR_MAX_BLASTS];
    struct ar_particle particles[AR_MAX_PARTICLES];
    int rock_count, shot_count, bolt_count, saucer_count, pickup_count, blast_count, particle_count;
    int overflows; /* things that found their pool full */

    struct feedback feedback;
};

_Static_assert(sizeof(struct ar_state) <= GAME_STATE_BYTES, "the state must fit");

static inline bool ar_is_arcade(const struct ar_state *game)
{
    return game->setup.mode == AR_ARCADE;
}

static inline bool ar_is_versus(const struct ar_state *game)
{
    return game->setup.mode == AR_VERSUS;
}

static inline bool ar_is_classic(const struct ar_state *game)
{
    return game->setup.mode == AR_CLASSIC;
}

/* In versus, the places that no person has taken. */
static inline bool ar_is_computer(const struct ar_state *game, int seat)
{
    return ar_is_versus(game) && !(game->setup.seats >> seat & 1);
}

/* Takes one from a timer that is running. True on the tick that it runs out. */
static inline bool ar_count_down(int *ticks)
{
    return *ticks > 0 && --*ticks == 0;
}
