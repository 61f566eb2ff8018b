#include "games/gridbomb/rules/players.h"

#include "games/gridbomb/rules/bombs.h"
#include "games/gridbomb/rules/curses.h"
#include "games/gridbomb/rules/edge.h"
#include "games/gridbomb/rules/editions.h"
#include "games/gridbomb/rules/items.h"
#include "games/gridbomb/rules/stages.h"
#include "games/gridbomb/rules/throws.h"
#include "games/gridbomb/rules/walk.h"

/* How near the middle of a pad a player must come to be taken. */
#define WARP_STEPS (TILE / 4)
#define WARP_SAFE_TICKS TICKS_OF_MS(600)
#define DEATH_FREEZE_TICKS 9

struct player gb_new_player(struct cell home, int lives)
{
    return (struct player){
        .life = LIFE_ALIVE,
        .home = home,
        .at = spot_of(home),
        .facing = WAY_DOWN,
        .lives = lives,
        .max_bombs = 1,
        .range = FIRST_RANGE,
        .speed = FIRST_SPEED,
    };
}

static void kick(struct world *world, const struct player *player, enum way way)
{
    if (way != WAY_NONE && spot_past_centre(player->at, way_turned(way, 1)) == 0 &&
        spot_past_centre(player->at, way) >= 0) {
        gb_kick_bomb(world, cell_next(cell_of(player->at), way), way);
    }
}

static void warp(struct world *world, int seat)
{
    struct player *player = &world->players[seat];
    struct cell here = cell_of(player->at);
    struct cell there = cell_mirrored(here, true, true);
    if (!SQUARE(world, here).warp) {
        player->warped = false;
    } else if (!player->warped && spot_within(player->at, spot_of(here), WARP_STEPS) &&
               gb_open(world, there)) {
        gb_show(&world->effects, EFFECT_PUFF, player->at, 0);
        player->at = spot_of(there);
        player->warped = true;
        player->safe_left =
            max_int(player->safe_left, world->enemy_count > 0 ? WARP_SAFE_TICKS : 0);
        gb_show(&world->effects, EFFECT_ARRIVAL, player->at, seat);
        gb_sound(&world->effects, SFX_WARP, player->at);
    }
}

static void act_alive(struct world *world, int seat, struct game_command command)
{
    struct player *player = &world->players[seat];
    if (command.buttons & BUTTON_A && gb_can_drop(world, seat)) {
        gb_drop_bomb(world, seat);
    }
    if (command.buttons & BUTTON_B && !gb_use_glove(world, seat, gb_stick_way(command))) {
        gb_trigger_bombs(world, seat);
    }
    if (player->kick) {
        kick(world, player, gb_stick_way(command));
    }
    struct cell before = cell_of(player->at);
    gb_walk(world, player, command);
    warp(world, seat);
    player->ticks_played++;
    player->has_walked |= player->stride > 0;
    if (!cell_equal(before, cell_of(player->at))) {
        player->arrived_at = world->tick;
    }
}

void gb_player_act(struct world *world, int seat, struct game_command command)
{
    if (world->players[seat].life == LIFE_ALIVE) {
        act_alive(world, seat, gb_cursed_command(&world->players[seat], command));
    } else if (gb_rides_edge(world, seat)) {
        gb_edge_act(world, seat, command);
    }
}

void gb_revive_player(struct world *world, int seat)
{
    struct player *player = &world->players[seat];
    player->life = LIFE_ALIVE;
    player->at = spot_of(player->home);
    player->facing = WAY_DOWN;
    player->safe_left = SAFE_TICKS;
    if (world->mode == MODE_CLASSIC || world->clock_left == 0) {
        world->clock_left = STAGE_TICKS;
    }
    gb_show(&world->effects, EFFECT_ARRIVAL, player->at, seat);
}

/* The last life is counted until its end has been shown. */
static void lose_life(struct world *world, int seat)
{
    struct player *player = &world->players[seat];
    player->life = LIFE_DYING;
    player->dying_left = DYING_TICKS;
    player->stride = 0;
    player->streak = 0;
    player->curse = CURSE_NONE;
    player->kick = player->pierce = player->remote = player->glove = false;
    if (world->mode == MODE_CLASSIC && player->lives > 1) {
        player->lives--;
        gb_revive_player(world, seat);
    }
}

void gb_kill_player(struct world *world, int seat)
{
    const struct player *player = &world->players[seat];
    if (player->life == LIFE_ALIVE) {
        gb_show(&world->effects, EFFECT_PLAYER_DEATH, player->at, seat);
        gb_sound(&world->effects, SFX_DEATH, player->at);
        if (!player->computer) {
            gb_shake(&world->effects);
        }
        if (gb_rules(world)->spills) {
            gb_spill_powers(world, player);
        }
        gb_freeze(world, DEATH_FREEZE_TICKS);
        lose_life(world, seat);
    }
}

void gb_hurt_player(struct world *world, int seat)
{
    if (world->players[seat].safe_left == 0 && world->boss.act != BOSS_DYING) {
        gb_kill_player(world, seat);
    }
}

void gb_player_age(struct world *world, int seat)
{
    struct player *player = &world->players[seat];
    player->reload_left -= player->reload_left > 0;
    player->safe_left -= player->safe_left > 0;
    if (player->life != LIFE_DYING || --player->dying_left > 0) {
        return;
    }
    player->life = LIFE_OUT;
    if (--player->lives > 0) {
        gb_revive_player(world, seat);
    } else if (world->mode == MODE_BATTLE) {
        gb_edge_board(world, seat);
    }
}
