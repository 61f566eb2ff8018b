#include "games/gridbomb/rules/stages.h"

#include "games/gridbomb/rules/boss.h"
#include "games/gridbomb/rules/enemies.h"
#include "games/gridbomb/rules/maze.h"
#include "games/gridbomb/rules/players.h"

#define CLASSIC_LIVES 3
#define POINTS_PER_SECOND 10

struct stage {
    enum area area;
    int enemies[ENEMY_KINDS]; /* how many barons, pontans and oniels */
    int haste;                /* steps a tick */
};

static const struct stage CLASSIC[CLASSIC_STAGES] = {
    {AREA_GARDEN, {2, 1, 0}, 0}, {AREA_TOMB, {2, 1, 1}, 0},    {AREA_GLACIER, {2, 2, 1}, 0},
    {AREA_DOCKS, {3, 2, 2}, 0},  {AREA_VOLCANO, {3, 2, 3}, 0},
};

static const struct stage ARCADE[ARCADE_STAGES] = {
    {AREA_GARDEN, {3, 1, 0}, 0},  {AREA_TOMB, {2, 1, 3}, 1},    {AREA_WORKS, {3, 1, 3}, 1},
    {AREA_GLACIER, {3, 2, 5}, 2}, {AREA_RINK, {4, 1, 6}, 2},    {AREA_DOCKS, {4, 2, 6}, 3},
    {AREA_ORBIT, {4, 2, 6}, 3},   {AREA_VOLCANO, {4, 3, 7}, 3}, {AREA_LAIR, {0, 0, 0}, 0},
};

/* What the difficulty adds to each stage of the arcade game. */
static const struct stage EXTRA[] = {
    [DIFFICULTY_EASY] = {.enemies = {0, 0, -2}, .haste = -2},
    [DIFFICULTY_NORMAL] = {.haste = 0},
    [DIFFICULTY_HARD] = {.enemies = {0, 0, 2}, .haste = 1},
};

static bool is_playing(const struct player *player)
{
    return player->life == LIFE_ALIVE || player->life == LIFE_DYING;
}

static int count_playing(const struct world *world)
{
    return gb_count_players(world, LIFE_ALIVE) + gb_count_players(world, LIFE_DYING);
}

static struct cell free_home(const struct world *world)
{
    bool first_taken = false;
    for (int seat = 0; seat < SEATS; seat++) {
        const struct player *player = &world->players[seat];
        first_taken |= is_playing(player) && cell_equal(player->home, gb_maze_home(0));
    }
    return gb_maze_home(first_taken);
}

static void populate(struct world *world, const struct stage *stage)
{
    const struct stage *extra =
        &EXTRA[world->mode == MODE_ARCADE ? world->setup.difficulty : DIFFICULTY_NORMAL];
    for (enum enemy_kind kind = 0; kind < ENEMY_KINDS; kind++) {
        for (int i = 0; i < stage->enemies[kind] + extra->enemies[kind]; i++) {
            gb_add_enemy(world, kind, gb_maze_enemy_start(world), stage->haste + extra->haste);
        }
    }
}

void gb_stages_begin(struct world *world, int level)
{
    const struct stage *stage =
        world->mode == MODE_ARCADE ? &ARCADE[level - 1] : &CLASSIC[level - 1];
    gb_begin_level(world, level, STAGE_TICKS);
    world->area = stage->area;
    if (stage->area == AREA_LAIR) {
        gb_boss_build(world);
    } else {
        gb_maze_build(world);
        populate(world, stage);
    }
}

void gb_stages_start(struct world *world)
{
    bool classic = world->mode == MODE_CLASSIC;
    for (int seat = 0; seat < SEATS; seat++) {
        if (world->setup.seats >> seat & 1 &&
            count_playing(world) < (classic ? 1 : ARCADE_PLAYERS)) {
            int lives = classic ? CLASSIC_LIVES : world->setup.lives;
            world->players[seat] = gb_new_player(free_home(world), lives);
        }
    }
    gb_stages_begin(world, 1);
}

void gb_stages_join(struct world *world, int seat)
{
    struct player *player = &world->players[seat];
    if (world->mode != MODE_ARCADE || world->result == RESULT_WON || is_playing(player) ||
        count_playing(world) == ARCADE_PLAYERS) {
        return;
    }
    if (player->life == LIFE_ABSENT) {
        *player = gb_new_player(free_home(world), 0);
    }
    if (world->result == RESULT_LOST) {
        world->result = RESULT_NONE;
        world->clock_left = STAGE_TICKS;
    }
    player->home = free_home(world);
    player->lives = world->setup.lives;
    gb_revive_player(world, seat);
}

void gb_stages_clock(struct world *world)
{
    if (gb_count_players(world, LIFE_ALIVE) == 0 || world->boss.act == BOSS_DYING ||
        --world->clock_left > 0) {
        return;
    }
    gb_show(&world->effects, EFFECT_TIME_UP, spot_of(cell(COLUMNS / 2, ROWS / 2)), 0);
    for (int seat = 0; seat < SEATS; seat++) {
        gb_kill_player(world, seat);
    }
}

static bool is_cleared(const struct world *world)
{
    if (world->area == AREA_LAIR) {
        return world->boss.act == BOSS_ABSENT;
    }
    const struct player *player = gb_nearest_player(world, world->exit);
    return world->enemy_count == 0 && player && cell_equal(cell_of(player->at), world->exit);
}

static void clear(struct world *world)
{

    world->time_bonus = world->mode == MODE_ARCADE ? gb_seconds_left(world) * POINTS_PER_SECOND : 0;
    for (int seat = 0; seat < SEATS; seat++) {
        struct player *player = &world->players[seat];
        player->score += is_playing(player) ? world->time_bonus : 0;
        if (cell_equal(cell_of(player->at), world->exit)) {
            player->at = spot_of(world->exit);
        }
    }
    gb_end_play(world);
    gb_announce(&world->effects, SFX_CLEAR);
}

static void move_on(struct world *world)
{
    if (world->level == (world->mode == MODE_ARCADE ? ARCADE_STAGES : CLASSIC_STAGES)) {
        world->result = RESULT_WON;
    } else {
        gb_stages_begin(world, world->level + 1);
    }
}

void gb_stages_judge(struct world *world)
{
    if (world->phase == PHASE_OVER) {
        if (world->phase_ticks == CLEARED_TICKS) {
            move_on(world);
        }
    } else if (is_cleared(world)) {
        clear(world);
    } else if (count_playing(world) == 0 && world->boss.act != BOSS_DYING) {
        world->result = RESULT_LOST;
    }
}
