/* A game as plain data. Lengths are in field units, and speeds in units a second. */
#pragma once

#include "base/random.h"
#include "base/trig.h"
#include "games/game.h"
#include "games/kit/feedback.h"
#include "games/kit/pool.h"

#define AR_WAVES 12
#define AR_ROCK_CORNERS 9
#define AR_BOSS_LIMBS 8

#define AR_MAX_ROCKS 128
#define AR_MAX_SHOTS 192
#define AR_MAX_BOLTS 128
#define AR_MAX_SAUCERS 12
#define AR_MAX_PICKUPS 24
#define AR_MAX_PARTICLES 1024

enum ar_mode {
    AR_ARCADE,
    AR_CLASSIC
};

/* A moving circle. */
struct ar_body {
    struct vec at, velocity;
    float radius;
    bool gone; /* it leaves its pool at the end of the tick */
};

enum ar_power {
    AR_NO_POWER,
    AR_SHIELD,
    AR_SPREAD,
    AR_RAPID,
    AR_LANCE,
    AR_POWERS
};

enum ar_ship_phase {
    AR_SHIP_ABSENT,
    AR_SHIP_FLYING,
    AR_SHIP_JUMPING, /* in hyperspace; its body is already where it will come out */
    AR_SHIP_WRECKED,
    AR_SHIP_OUT,  /* of lives */
    AR_SHIP_HOME, /* it has flown off after the victory */
};

struct ar_ship {
    struct ar_body body;
    float angle;
    enum ar_ship_phase phase;
    int phase_ticks; /* left of a jump or a wreck */
    int safe_ticks, reload_ticks;
    int down_ticks;              /* for which the stick has been straight down */
    int recharge_ticks;          /* until it can jump again */
    struct game_command command; /* of the last tick */
    bool thrusting, shielded;
    enum ar_power weapon;
    int weapon_ticks;
    int lives, score;
    int extra_ships;
    int streak, streak_ticks; /* kills toward the multiplier, and the time left for the next */
};

enum ar_rock_size {
    AR_SMALL = 1,
    AR_MEDIUM,
    AR_LARGE
};

struct ar_rock {
    struct ar_body body;
    enum ar_rock_size size;
    float angle, spin;
    float corners[AR_ROCK_CORNERS]; /* as parts of the radius */
    enum ar_power cargo;
    bool worthless;
};

struct ar_shot {
    struct ar_body body;
    int seat, age;
    enum ar_power weapon;
};

/* An enemy's shot. */
struct ar_bolt {
    struct ar_body body;
    int age;
};

enum ar_saucer_kind {
    AR_DRIFTER,
    AR_HUNTER
};

struct ar_saucer {
    struct ar_body body;
    enum ar_saucer_kind kind;
    int age, reload_ticks;
    bool worthless;
};

struct ar_pickup {
    struct ar_body body;
    enum ar_power power;
    int ticks_left;
};

enum ar_boss_kind {
    AR_PINCER,
    AR_SERPENT,
    AR_OVERSEER
};

struct ar_boss_part {
    struct ar_body body;
    float angle;
    int health; /* 0 once destroyed */
    int hurt_ticks;
};

struct ar_boss {
    enum ar_boss_kind kind;
    struct ar_boss_part parts[1 + AR_BOSS_LIMBS]; /* the core, then the limbs */
    int part_count;                               /* 0 if there is no boss */
    int full_health;
    float path_angle; /* how far along its path it is, in radians */
    int reload_ticks, volleys;
    int dying_ticks;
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
    AR_SOUND_THRUST,
    AR_SOUNDS
};

enum ar_phase {
    AR_FIGHTING,
    AR_CLEARED, /* the pause between two arcade waves */
    AR_VICTORY,
};

struct ar_state {
    struct game_setup setup; /* with the lives and difficulty that the mode really uses */
    struct vec field;
    struct random random, effects_random;
    enum game_result result;
    int ticks;

    int wave;
    enum ar_phase phase;
    int phase_ticks; /* since it began */
    int wave_hits;   /* the hits that its rocks needed at the start */
    int saucers_sent;
    int bonus; /* paid for the wave just cleared */

    struct ar_ship ships[SEATS];
    struct ar_boss boss;
    struct ar_rock rocks[AR_MAX_ROCKS];
    struct ar_shot shots[AR_MAX_SHOTS];
    struct ar_bolt bolts[AR_MAX_BOLTS];
    struct ar_saucer saucers[AR_MAX_SAUCERS];
    struct ar_pickup pickups[AR_MAX_PICKUPS];
    struct ar_particle particles[AR_MAX_PARTICLES];
    int rock_count, shot_count, bolt_count, saucer_count, pickup_count, particle_count;
    int overflows; /* things that found their pool full */

    struct feedback feedback;
};

_Static_assert(sizeof(struct ar_state) <= GAME_STATE_BYTES, "the state must fit");

static inline bool ar_is_arcade(const struct ar_state *game)
{
    return game->setup.mode == AR_ARCADE;
}

/* Takes one from a timer that is running. True on the tick that it runs out. */
static inline bool ar_count_down(int *ticks)
{
    return *ticks > 0 && --*ticks == 0;
}
