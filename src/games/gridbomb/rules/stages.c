#include "games/gridbomb/rules/stages.h"

#include "games/gridbomb/rules/areas.h"
#include "games/gridbomb/rules/boss.h"
#include "games/gridbomb/rules/editions.h"
#include "games/gridbomb/rules/enemies.h"
#include "games/gridbomb/rules/items.h"
#include "games/gridbomb/rules/maze.h"
#include "games/gridbomb/rules/players.h"

#define CLASSIC_LIVES 3
#define POINTS_PER_SECOND 10
#define MAP_UNSKIPPED_TICKS TICKS_OF_SECONDS(1)

static int count_playing(const struct world *world)
{
    return gb_count_players(world, LIFE_ALIVE) + gb_count_players(world, LIFE_DYING);
}

static struct cell free_home(const struct world *world)
{
    bool first_taken = false;
    for (int seat = 0; seat < SEATS; seat++) {
        const struct player *player = &world->players[seat];
        first_taken |= gb_is_playing(player) && cell_equal(player->home, gb_maze_home(0));
    }
    return gb_maze_home(first_taken);
}

static void populate(struct world *world, const struct stage *stage)
{
    int extra = gb_rules(world)->extra_enemies[world->setup.difficulty];
    int haste = stage->haste + gb_rules(world)->extra_haste[world->setup.difficulty];
    for (enum enemy_kind kind = 0; kind < ENEMY_KINDS; kind++) {
        for (int i = 0; i < stage->enemies[kind] + (kind == stage->featured ? extra : 0); i++) {
            gb_add_enemy(world, kind, gb_maze_enemy_start(world), haste);
        }
    }
}

void gb_stages_begin(struct world *world, int level)
{
    world->stage = level - 1;
    world->in_vault = false;
    gb_begin_level(world, level, STAGE_TICKS);
    if (gb_stage(world)->boss != BOSS_NONE) {
        gb_boss_build(world, gb_stage(world)->boss);
    } else {
        gb_maze_build(world);
        populate(world, gb_stage(world));
    }
}

static void begin_vault(struct world *world)
{
    world->in_vault = true;
    gb_begin_level(world, world->level, VAULT_TICKS);
    gb_area_build(world, 0);
    populate(world, gb_stage(world));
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
    if (world->mode != MODE_ARCADE || world->result == RESULT_WON || gb_is_playing(player) ||
        count_playing(world) == ARCADE_PLAYERS) {
        return;
    }
    if (player->life == LIFE_ABSENT) {
        *player = gb_new_player(free_home(world), 0);
    }
    if (world->result == RESULT_LOST || world->phase == PHASE_DEFEAT) {
        world->result = RESULT_NONE;
        world->clock_left = world->in_vault ? VAULT_TICKS : STAGE_TICKS;
        gb_set_phase(world, gb_rules(world)->scenes ? PHASE_READY : PHASE_PLAY);
    }
    player->home = free_home(world);
    player->lives = world->setup.lives;
    gb_revive_player(world, seat);
}

void gb_stages_clock(struct world *world)
{
    world->quiet_ticks += world->enemy_count == 0;
    if (gb_count_players(world, LIFE_ALIVE) == 0 || world->boss.act == BOSS_DYING ||
        --world->clock_left > 0 || world->in_vault) {
        return;
    }
    gb_show(&world->effects, EFFECT_TIME_UP, spot_of(cell(COLUMNS / 2, ROWS / 2)), 0);
    for (int seat = 0; seat < SEATS; seat++) {
        gb_kill_player(world, seat);
    }
}

static bool is_stood_on(const struct world *world, struct cell c)
{
    const struct player *player = gb_nearest_player(world, c);
    return player && cell_equal(cell_of(player->at), c);
}

static bool is_cleared(const struct world *world)
{
    if (world->in_vault) {
        return world->clock_left == 0 || gb_count_items(world, ITEM_COIN) == 0;
    }
    if (gb_stage(world)->boss != BOSS_NONE) {
        return world->boss.act == BOSS_ABSENT;
    }
    return world->enemy_count == 0 &&
           (is_stood_on(world, world->exit) || is_stood_on(world, world->secret));
}

static void clear(struct world *world)
{
    world->took_stair = is_stood_on(world, world->secret);
    world->time_bonus = world->mode == MODE_ARCADE ? gb_seconds_left(world) * POINTS_PER_SECOND : 0;
    for (int seat = 0; seat < SEATS; seat++) {
        struct player *player = &world->players[seat];
        player->score += gb_is_playing(player) ? world->time_bonus : 0;
        if (cell_equal(cell_of(player->at), world->exit)) {
            player->at = spot_of(world->exit);
        }
    }
    gb_end_play(world);
    gb_announce(&world->effects, SFX_CLEAR);
}

/* Shows a scene if the edition has them, and else gives its result at once. */
static void finish(struct world *world, enum phase scene, enum game_result result)
{
    if (gb_rules(world)->scenes) {
        gb_set_phase(world, scene);
        gb_announce(&world->effects, result == RESULT_WON ? SFX_SUNRISE : SFX_SOB);
    } else {
        world->result = result;
    }
}

static void move_on(struct world *world)
{
    if (world->level == gb_rules(world)->stage_count) {
        finish(world, PHASE_ENDING, RESULT_WON);
    } else if (world->took_stair) {
        begin_vault(world);
    } else {
        gb_stages_begin(world, world->level + 1);
        if (gb_rules(world)->scenes) {
            gb_set_phase(world, PHASE_MAP);
            gb_announce(&world->effects, SFX_MAP);
        }
    }
}

static bool is_map_over(const struct world *world)
{
    bool skipped = false;
    for (int seat = 0; seat < SEATS; seat++) {
        skipped |=
            gb_is_playing(&world->players[seat]) && world->players[seat].command.buttons & BUTTON_A;
    }
    return world->phase_ticks >= (skipped ? MAP_UNSKIPPED_TICKS : MAP_TICKS);
}

void gb_stages_judge(struct world *world)
{
    bool playing = world->phase == PHASE_PLAY;
    if (playing && is_cleared(world)) {
        clear(world);
    } else if (playing && count_playing(world) == 0 && world->boss.act != BOSS_DYING) {
        finish(world, PHASE_DEFEAT, RESULT_LOST);
    } else if (world->phase == PHASE_OVER && world->phase_ticks == CLEARED_TICKS) {
        move_on(world);
    } else if (world->phase == PHASE_MAP && is_map_over(world)) {
        gb_set_phase(world, PHASE_READY);
    } else if (world->phase == PHASE_ENDING && world->phase_ticks == ENDING_TICKS) {
        world->result = RESULT_WON;
    } else if (world->phase == PHASE_DEFEAT && world->phase_ticks == DEFEAT_TICKS) {
        world->result = RESULT_LOST;
    }
}
