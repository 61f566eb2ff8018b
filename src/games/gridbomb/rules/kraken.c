/*
 * The Kraken, under the docks. It comes up through a hatch, lashes the player's row or column
 * three times, and dives to another hatch. It leaves a crab behind.
 */
#include "games/gridbomb/rules/boss.h"
#include "games/gridbomb/rules/enemies.h"
#include "games/gridbomb/rules/hazards.h"

#define LASHES 3
#define MOST_HELPERS 4 /* in all, so that they cannot be farmed for points */

/* The row and the column by turns, and both once it is enraged. */
static void lash(struct world *world)
{
    struct boss *boss = &world->boss;
    const struct player *player = gb_nearest_player(world, cell_of(boss->at));
    bool row = boss->attacks++ % 2 == 0;
    for (int number = 0; player && number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        bool in_row = c.y == cell_of(player->at).y;
        bool in_column = c.x == cell_of(player->at).x;
        if (gb_boss_enraged(boss) ? in_row || in_column : row ? in_row : in_column) {
            gb_strike(world, c, HARM_TENTACLE);
        }
    }
    gb_boss_begin(boss, BOSS_ATTACK);
}

/* The crab comes out halfway through the dive, when the fire at the hatch has died down. */
static void act(struct world *world)
{
    struct boss *boss = &world->boss;
    struct cell hatch = cell_of(boss->leap_from);
    const struct player *player = gb_nearest_player(world, hatch);
    bool crowded =
        gb_enemy_covers(world, hatch) || (player && cell_distance(cell_of(player->at), hatch) < 2);
    if (boss->act == BOSS_LEAP && boss->act_left == boss->act_ticks / 2 && !crowded &&
        boss->helpers < MOST_HELPERS && world->enemy_count < gb_boss_strength(world).volley) {
        boss->helpers++;
        gb_add_enemy(world, ENEMY_PINCH, hatch, 0);
        gb_show(&world->effects, EFFECT_PUFF, spot_of(hatch), 0);
    }
}

static void next(struct world *world)
{
    struct boss *boss = &world->boss;
    if (boss->act == BOSS_LEAP) {
        boss->attacks = 0;
        gb_boss_begin(boss, BOSS_REST);
        gb_sound(&world->effects, SFX_SPLASH, boss->at);
    } else if (boss->attacks < LASHES) {
        lash(world);
    } else {
        gb_boss_leap_away(world);
        gb_sound(&world->effects, SFX_SPLASH, boss->at);
    }
}

const struct boss_type GB_KRAKEN = {
    .points = KRAKEN_POINTS,
    .strengths = {{6, 0, 0}, {8, 0, 1}, {10, 0, 2}},
    .act_ticks = {[BOSS_REST] = TICKS_OF_MS(400),
                  [BOSS_ATTACK] = STRIKE_WARNING_TICKS + 2 * FLAME_TICKS,
                  [BOSS_LEAP] = TICKS_OF_MS(1600)},
    .act = act,
    .next = next,
};
