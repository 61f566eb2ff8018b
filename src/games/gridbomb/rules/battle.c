#include "games/gridbomb/rules/battle.h"

#include "games/gridbomb/rules/areas.h"
#include "games/gridbomb/rules/editions.h"
#include "games/gridbomb/rules/players.h"

#define SOFT_PERCENT 80

static void begin_round(struct world *world, int round)
{
    for (int seat = 0; seat < SEATS; seat++) {
        struct player *player = &world->players[seat];
        int wins = player->score;
        *player = gb_new_player(cell_mirrored(cell(1, 1), seat == 1 || seat == 2, seat % 2), 1);
        player->score = wins;
        player->computer = !(world->setup.seats >> seat & 1);
    }
    gb_begin_level(world, round, ROUND_TICKS);
    world->mirror_across = random_chance(&world->random, 50);
    world->mirror_along = random_chance(&world->random, 50);
    gb_area_build(world, SOFT_PERCENT);
}

/* If all four are in one team, the first seat fights the rest. */
void gb_battle_start(struct world *world)
{
    bool two_sides = false;
    for (int seat = 1; seat < SEATS; seat++) {
        two_sides |= !gb_on_one_side(world, 0, seat);
    }
    world->setup.teams[0] = two_sides ? world->setup.teams[0] : 0;
    world->stage = random_below(&world->random, gb_rules(world)->stage_count);
    begin_round(world, 1);
}

static bool has_fight(const struct world *world)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (world->players[seat].life == LIFE_ALIVE && gb_nearest_rival(world, seat, cell(0, 0))) {
            return true;
        }
    }
    return false;
}

bool gb_battle_is_winner(const struct world *world, int seat)
{
    return world->winner != NOBODY && gb_on_one_side(world, seat, world->winner);
}

/* A whole team scores, its fallen too. */
static void end_round(struct world *world)
{
    world->winner = NOBODY;
    for (int seat = 0; seat < SEATS; seat++) {
        world->winner = world->players[seat].life == LIFE_ALIVE ? seat : world->winner;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        world->players[seat].score += gb_battle_is_winner(world, seat);
    }
    gb_end_play(world);
    gb_announce(&world->effects, world->winner == NOBODY ? SFX_HURRY : SFX_CLEAR);
}

/* A person, if there is one, stands for the winning team. */
static void name_champion(struct world *world)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (gb_battle_is_winner(world, seat) && !world->players[seat].computer) {
            world->winner = seat;
        }
    }
}

static void end_match(struct world *world)
{
    world->result = world->players[world->winner].computer ? RESULT_LOST : RESULT_WON;
}

static void move_on(struct world *world)
{
    if (world->winner == NOBODY || world->players[world->winner].score < ROUNDS_TO_WIN) {
        world->stage = (world->stage + 1) % gb_rules(world)->stage_count;
        begin_round(world, world->level + 1);
    } else if (gb_rules(world)->scenes) {
        name_champion(world);
        gb_set_phase(world, PHASE_ENDING);
        gb_announce(&world->effects, SFX_SUNRISE);
    } else {
        end_match(world);
    }
}

void gb_battle_judge(struct world *world)
{
    if (world->phase == PHASE_PLAY && !has_fight(world)) {
        end_round(world);
    } else if (world->phase == PHASE_OVER && world->phase_ticks == ROUND_OVER_TICKS) {
        move_on(world);
    } else if (world->phase == PHASE_ENDING && world->phase_ticks == CEREMONY_TICKS) {
        end_match(world);
    }
}
