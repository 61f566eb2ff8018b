/* The things on the field. Lengths are in field units, and speeds in units a second. */
#pragma once

#include "games/game.h"

#define AR_ROCK_CORNERS 9
#define AR_BOSS_LIMBS 8
#define AR_NOBODY (-1) /* in place of a seat */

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
    AR_NUGGET, /* only points */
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

/* The controls that a player has found, a bit each. */
enum {
    AR_HAS_TURNED = 1,
    AR_HAS_FIRED = 2,
    AR_HAS_THRUST = 4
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
    struct vec rest_place; /* it has stayed near here for `rest_ticks` */
    int rest_ticks;
    bool marked; /* a strike has been aimed at it, and it has not flown anywhere since */
    int flown_ticks;
    unsigned found;
    int lives, score; /* in versus, the score is the rounds won */
    int extra_ships;
    int streak, streak_ticks; /* kills toward the multiplier, and the time left for the next */
};

enum ar_rock_size {
    AR_SMALL = 1,
    AR_MEDIUM,
    AR_LARGE
};

enum ar_rock_kind {
    AR_STONE,
    AR_ICE,
    AR_IRON,
    AR_MAGMA,
    AR_GOLD,
    AR_ROCK_KINDS
};

struct ar_rock {
    struct ar_body body;
    enum ar_rock_kind kind;
    int damage, hurt_ticks;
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

/* Every flying enemy is a saucer. */
enum ar_saucer_kind {
    AR_DRIFTER,
    AR_HUNTER,
    AR_WASP,
    AR_RAMMER,
    AR_SOWER,
    AR_MINE,
    AR_BULWARK,
    AR_CARRIER,
    AR_SAUCER_KINDS
};

struct ar_saucer {
    struct ar_body body;
    enum ar_saucer_kind kind;
    float angle;
    int age;
    int reload_ticks; /* until it attacks; 0 in a mine that is not armed */
    int damage, hurt_ticks;
    bool worthless; /* it pays nothing, and does not hold the wave open */
};

/* An explosion, which grows to its `reach` and destroys all but a boss. */
struct ar_blast {
    struct ar_body body;
    float reach;
    int warning_ticks; /* of a strike, for which its place is marked first; else 0 */
    int age;           /* negative during the warning */
    int seat;          /* who is paid for what it destroys, or AR_NOBODY */
};

struct ar_pickup {
    struct ar_body body;
    enum ar_power power;
    int ticks_left;
};

enum ar_boss_kind {
    AR_PINCER,
    AR_SERPENT,
    AR_OVERSEER,
    AR_BOSS_KINDS
};

/* A boss that lunges or teleports goes through these in turn. */
enum ar_boss_step {
    AR_BOSS_ATTACKING,
    AR_BOSS_WINDING_UP, /* its goal is marked */
    AR_BOSS_LUNGING,
    AR_BOSS_STUNNED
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
    enum ar_boss_step step;
    int step_ticks; /* since the step began */
    struct vec goal;
    int reload_ticks, volleys;
    int spiral_ticks; /* left of a spiral of bolts */
    int dying_ticks;
};
