/* The whole state of a game of Grid Bomb, and the queries on it that all parts share. */
#pragma once

#include "base/random.h"
#include "games/game.h"
#include "games/gridbomb/rules/effects.h"
#include "games/gridbomb/rules/grid.h"

#define FUSE_TICKS TICKS_OF_SECONDS(2)
#define FLAME_TICKS TICKS_OF_MS(280)
#define DYING_TICKS TICKS_OF_MS(1200)
#define HURRY_TICKS TICKS_OF_SECONDS(30)

#define FIRST_RANGE 2
#define FIRST_SPEED 15 /* steps a tick */
#define SPEED_GAIN 2
#define MOST_SPEED 23
#define MOST_BOMBS 5
#define MOST_RANGE 5

/* Every seat's bombs, and as many again for those that are thrown. */
#define BOMB_POOL (2 * SEATS * MOST_BOMBS)
#define ENEMY_POOL 16

/* The owner of the boss's bombs, after the seats. */
#define OWNER_BOSS SEATS
#define NOBODY (-1)

enum mode {
    MODE_ARCADE,
    MODE_BATTLE,
    MODE_CLASSIC
};

enum area {
    AREA_GARDEN,
    AREA_TOMB,
    AREA_GLACIER,
    AREA_DOCKS,
    AREA_VOLCANO,
    AREA_LAIR,
    AREA_STADIUM, /* this and the rest are the arenas */
    AREA_WORKS,   /* belts carry players and bombs */
    AREA_ORBIT,   /* pads lead across the field */
    AREA_RINK,    /* wide open, and everyone can kick */
    AREA_COUNT
};

enum wall {
    WALL_NONE,
    WALL_SOFT,
    WALL_SOLID,
    WALL_FALLEN /* solid, dropped as a battle closes in */
};

enum item {
    ITEM_NONE,
    ITEM_BOMB,
    ITEM_FIRE,
    ITEM_SPEED,
    ITEM_KICK,
    ITEM_PIERCE,
    ITEM_REMOTE,
    ITEM_KINDS
};

struct square {
    enum wall wall;
    enum item item;
    enum way belt;  /* the way that the floor carries things */
    bool warp;      /* it leads to the square opposite, through the field's centre */
    int flame_left; /* ticks; a flame only shows where a blast has struck */
    int flame_ways; /* a bit for each way in which the flame goes on */
    int flame_from; /* tiles from the nearest bomb */
    int rubble_left;
};

enum life {
    LIFE_ABSENT,
    LIFE_ALIVE,
    LIFE_DYING,
    LIFE_OUT /* in a battle, riding the border */
};

struct player {
    enum life life;
    bool computer;
    struct cell home;
    struct spot at;
    enum way facing;
    int stride;     /* steps walked since it last stood still */
    int arrived_at; /* the tick in which it came onto its cell */
    int score, lives;
    int max_bombs, range, speed;
    bool kick, pierce, remote;
    bool warped; /* it has not yet left the pad that it came out on */
    int reload_left, safe_left, dying_left;
    struct game_command command; /* the last one obeyed */
};

struct bomb {
    int owner;
    struct spot at;
    int fuse_left, age;
    int range;
    bool pierce, remote;
    enum way rolling;
    int roll_speed;
    int flight_left; /* ticks until it lands at `at`; till then it is not on the field */
    struct spot thrown_from;
};

enum enemy_kind {
    ENEMY_BARON,
    ENEMY_PONTAN,
    ENEMY_ONIEL,
    ENEMY_KINDS
};

struct enemy {
    enum enemy_kind kind;
    struct spot at;
    enum way facing;
    int speed; /* steps a tick */
    int rest_left;
};

enum boss_act {
    BOSS_ABSENT,
    BOSS_REST,
    BOSS_PROWL,
    BOSS_SPIT,
    BOSS_CROUCH,
    BOSS_LEAP,
    BOSS_DYING
};

struct boss {
    enum boss_act act;
    int act_left, act_ticks;
    int attacks;
    struct spot at, leap_from, leap_to;
    int health, full_health;
    int hurt_left; /* it cannot be hit again until this runs out */
};

enum phase {
    PHASE_PLAY,
    PHASE_OVER, /* the stage is cleared or the round is over, and that is being shown */
};

struct world {
    struct game_setup setup;
    enum mode mode;
    struct random random;
    int tick;

    int level;
    int level_ticks;
    int clock_left; /* ticks */
    enum phase phase;
    int phase_ticks;
    enum game_result result;
    int winner; /* of the last round */
    int time_bonus;

    struct square squares[ROWS][COLUMNS];
    struct cell exit; /* 0, 0 where there is none */
    enum area area;
    bool mirror_across, mirror_along; /* of the plan and of the walls that close in */

    struct player players[SEATS];
    struct bomb bombs[BOMB_POOL]; /* oldest first */
    int bomb_count;
    struct enemy enemies[ENEMY_POOL];
    int enemy_count;
    struct boss boss;

    struct effects effects;
};

#define SQUARE(world, c) ((world)->squares[(c).y][(c).x])

/* The index of the bomb that lies on the cell, or NOBODY. */
int gb_bomb_at(const struct world *world, struct cell c);

/* How many bombs that owner has on the field or in the air. */
int gb_bombs_of(const struct world *world, int owner);

/* Free of walls and of bombs. */
bool gb_open(const struct world *world, struct cell c);

/* Whether any part of an enemy is on the cell. */
bool gb_enemy_covers(const struct world *world, struct cell c);

/* The living player who is nearest, or NULL. */
const struct player *gb_nearest_player(const struct world *world, struct cell from);

/* Whether `other` is a living opponent of the seat. */
bool gb_is_rival(const struct world *world, int seat, int other);

int gb_count_players(const struct world *world, enum life life);

/* As the clock shows them: rounded up. */
int gb_seconds_left(const struct world *world);

bool gb_has_exit(const struct world *world);

/* Bare floor within the border, with nothing on it but the players, each at home. */
void gb_begin_level(struct world *world, int level, int clock_ticks);

/* Ends the play of this stage or round. */
void gb_end_play(struct world *world);
