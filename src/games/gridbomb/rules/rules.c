#include "games/gridbomb/rules/rules.h"

#include <string.h>

#include "games/gridbomb/rules/battle.h"
#include "games/gridbomb/rules/blast.h"
#include "games/gridbomb/rules/bombs.h"
#include "games/gridbomb/rules/boss.h"
#include "games/gridbomb/rules/curses.h"
#include "games/gridbomb/rules/editions.h"
#include "games/gridbomb/rules/enemies.h"
#include "games/gridbomb/rules/hazards.h"
#include "games/gridbomb/rules/items.h"
#include "games/gridbomb/rules/players.h"
#include "games/gridbomb/rules/stages.h"

void gb_start(struct world *world, const struct game_setup *setup)
{
    memset(world, 0, sizeof *world);
    world->setup = *setup;
    world->setup.edition = setup->edition > 0 ? setup->edition : GB_EDITION;
    world->mode = (enum mode)setup->mode;
    world->random = random_stream(setup->seed, 0);
    world->winner = NOBODY;
    if (world->mode == MODE_BATTLE) {
        gb_battle_start(world);
    } else {
        gb_stages_start(world);
    }
}

static void run_clock(struct world *world)
{
    int before = world->clock_left;
    if (world->mode == MODE_BATTLE) {
        gb_battle_clock(world);
    } else {
        gb_stages_clock(world);
    }
    if (before > HURRY_TICKS && world->clock_left == HURRY_TICKS) {
        gb_announce(&world->effects, SFX_HURRY);
    }
}

/* The seat that goes first changes each tick, so that none wins every tie. */
static void play(struct world *world, const struct game_command commands[SEATS])
{
    run_clock(world);
    gb_bombs_tick(world);
    for (int turn = 0; turn < SEATS; turn++) {
        int seat = (world->tick + turn) % SEATS;
        gb_player_act(world, seat, commands[seat]);
    }
    gb_hazards_tick(world);
    gb_blasts_tick(world);
    gb_enemies_tick(world);
    gb_boss_tick(world);
    gb_curses_tick(world);
    gb_gems_fade(world);
    for (int turn = 0; turn < SEATS; turn++) {
        gb_collect_item(world, &world->players[(world->tick + turn) % SEATS]);
    }
}

static void count_down_to_play(struct world *world)
{
    if (world->phase_ticks == 1) {
        gb_announce(&world->effects, SFX_READY);
    } else if (world->phase_ticks == READY_TICKS) {
        gb_set_phase(world, PHASE_PLAY);
        gb_announce(&world->effects, SFX_GO);
    }
}

static void advance(struct world *world, const struct game_command commands[SEATS])
{
    if (world->phase == PHASE_READY) {
        count_down_to_play(world);
        return;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        gb_player_age(world, seat);
    }
    if (world->phase == PHASE_PLAY) {
        play(world, commands);
    }
    if (world->mode == MODE_BATTLE) {
        gb_battle_judge(world);
    } else {
        gb_stages_judge(world);
    }
}

/* A press during a hit stop is kept until play goes on, so that no tap is lost. */
static struct game_command take_command(struct world *world, int seat, struct game_command command)
{
    struct player *player = &world->players[seat];
    if (command.buttons & BUTTON_JOIN) {
        gb_stages_join(world, seat);
    }
    uint8_t pressed = command.buttons & ~player->command.buttons;
    player->command = command;
    command.buttons |= player->pressed_in_freeze;
    player->pressed_in_freeze = world->freeze_left > 0 ? player->pressed_in_freeze | pressed : 0;
    return command;
}

static void age(struct world *world)
{
    world->tick++;
    world->level_ticks++;
    world->phase_ticks++;
    gb_effects_tick(&world->effects);
    gb_flames_fade(world);
}

void gb_tick(struct world *world, const struct game_command commands[SEATS])
{
    struct game_command taken[SEATS];
    feedback_tick(&world->effects.feedback);
    if (world->freeze_left == 0) {
        age(world);
    }
    for (int seat = 0; seat < SEATS; seat++) {
        taken[seat] = take_command(world, seat, commands[seat]);
    }
    if (world->freeze_left > 0) {
        world->freeze_left--;
    } else if (world->result == RESULT_NONE) {
        advance(world, taken);
    }
}
