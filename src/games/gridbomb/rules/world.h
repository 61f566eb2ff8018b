/* The whole state of a game of Grid Bomb, and the queries on it that all parts share. */
#pragma once

#include "base/random.h"
#include "games/gridbomb/rules/effects.h"
#include "games/gridbomb/rules/types.h"

#define FUSE_TICKS TICKS_OF_SECONDS(2)
#define FLAME_TICKS TICKS_OF_MS(280)
#define DYING_TICKS TICKS_OF_MS(1200)
#define READY_TICKS TICKS_OF_MS(1500)
#define HURRY_TICKS TICKS_OF_SECONDS(30)

#define FIRST_RANGE 2
#define FIRST_SPEED 15 /* steps a tick */
#define SPEED_GAIN 2
#define MOST_SPEED 23
#define MOST_BOMBS 5
#define MOST_RANGE 5

/* Every seat's bombs, and as many again for those that are thrown. */
#define BOMB_POOL (2 * SEATS * MOST_BOMBS)
#define ENEMY_POOL 24

/* The owner of all bombs and flames that are no player's. */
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
    AREA_STADIUM,
    AREA_WORKS,
    AREA_ORBIT,
    AREA_RINK,
    AREA_VAULT,
    AREA_COUNT
};

enum phase {
    PHASE_PLAY,
    PHASE_OVER,  /* the stage is cleared or the round is over, and that is being shown */
    PHASE_MAP,   /* of the journey, before a stage */
    PHASE_READY, /* nothing moves yet */
    PHASE_ENDING,
    PHASE_DEFEAT,
};

struct world {
    struct game_setup setup;
    enum mode mode;
    struct random random;
    int tick;

    int level;
    int stage; /* an index into the ruleset's stages */
    bool in_vault;
    int level_ticks;
    int clock_left; /* ticks */
    enum phase phase;
    int phase_ticks;
    int freeze_left; /* ticks of a hit stop */
    enum game_result result;
    int winner; /* of the last round */
    int time_bonus;
    int quiet_ticks; /* since the last enemy fell */
    bool has_killed; /* on this stage */
    bool heart_found;

    struct square squares[ROWS][COLUMNS];
    struct cell exit;   /* 0, 0 where there is none */
    struct cell secret; /* the cracked pillar, likewise */
    int secret_hits;
    bool took_stair;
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

/* Whether a flame on the cell would still do harm. */
bool gb_is_burning(const struct world *world, struct cell c);

/* Whether any part of an enemy is on the cell. */
bool gb_enemy_covers(const struct world *world, struct cell c);

/* The living player who is nearest, or NULL. */
const struct player *gb_nearest_player(const struct world *world, struct cell from);

/* The same among the seat's rivals. */
const struct player *gb_nearest_rival(const struct world *world, int seat, struct cell from);

/* Whether two seats are one and the same, a team, or partners in the arcade game. */
bool gb_on_one_side(const struct world *world, int seat, int other);

/* Whether `other` is a living opponent of the seat. */
bool gb_is_rival(const struct world *world, int seat, int other);

/* Alive, or dying. */
bool gb_is_playing(const struct player *player);

int gb_count_players(const struct world *world, enum life life);

/* As the clock shows them: rounded up. */
int gb_seconds_left(const struct world *world);

bool gb_has_exit(const struct world *world);

/* Steps a tick, with any curse. */
int gb_speed(const struct player *player);

void gb_set_phase(struct world *world, enum phase phase);

/* Stops play for so many ticks, if the edition has hit stops. */
void gb_freeze(struct world *world, int ticks);

/* Bare floor within the border, with nothing on it but the players, each at home. */
void gb_begin_level(struct world *world, int level, int clock_ticks);

/* Ends the play of this stage or round. */
void gb_end_play(struct world *world);
