/* A world to try the rules in, and short ways to set it up and to play it. */
#pragma once

#include "games/gridbomb/rules/editions.h"
#include "support/test.h"

#define STILL ((struct game_command){0})
#define STICK(across, along) ((struct game_command){.x = (across), .y = (along)})
#define PRESS(button) ((struct game_command){.buttons = (button)})
#define FULL GAME_STICK_RANGE

/* The stages of the arcade game. */
enum {
    STAGE_GARDEN = 1,
    STAGE_STADIUM,
    STAGE_GLACIER,
    STAGE_TUSK,
    STAGE_TOMB,
    STAGE_WORKS,
    STAGE_DOCKS,
    STAGE_KRAKEN,
    STAGE_ORBIT,
    STAGE_VOLCANO,
    STAGE_BOILER
};

extern struct world world;

/* The player in seat 0. */
extern struct player *const hero;

/* A game as it really starts, at the default settings. */
void fixture_start(enum mode mode, unsigned seats, uint64_t seed);

/* The first level for seat 0 (or for all, in a battle), with only its border and its pillars. */
void fixture_bare(enum mode mode);

/* So many ticks in which seat 0 does this, and the others nothing. Hit stops do not count. */
void fixture_play(struct game_command command, int ticks);

/* Lets a scene and the still start go by. */
void fixture_wait_for_play(void);

/* That stage of the arcade game, under way. */
void fixture_stage(int level);

/* A bomb of seat 0's, of range 2, that goes off in the next tick. */
struct bomb *fixture_bomb(int x, int y);

/* An enemy that never moves. */
struct enemy *fixture_statue(enum enemy_kind kind, int x, int y);

void fixture_move(struct player *player, int x, int y);
void fixture_wall(int x, int y, enum wall wall);
bool fixture_burning(int x, int y);
bool fixture_heard(enum sfx sfx);
int fixture_effects(enum effect_kind kind);

/* Sets the steps to each cell over open floor; -1 where there is no way. */
void fixture_distances(struct cell from, int steps[ROWS][COLUMNS]);

#define assert_at(spot, column, row)                                                               \
    (assert_int_equal((spot).x, TILE * (column)), assert_int_equal((spot).y, TILE * (row)))
