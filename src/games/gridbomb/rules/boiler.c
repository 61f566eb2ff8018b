/* The Boiler, who ends the arcade game. It prowls, and by turns spits bombs and leaps. */
#include "games/gridbomb/rules/bombs.h"
#include "games/gridbomb/rules/boss.h"
#include "games/gridbomb/rules/editions.h"
#include "games/gridbomb/rules/hazards.h"
#include "games/gridbomb/rules/throws.h"

#define BOMB_RANGE 3
#define SPIT_GAP_TICKS 20
#define SPIT_SPREAD_TILES 2
#define VENTS_STEPS (TILE * 4)

static void prowl(struct world *world)
{
    struct boss *boss = &world->boss;
    struct spot to = gb_boss_target(world);
    int speed = gb_boss_strength(world).speed;
    boss->at.x += clamp_int(to.x - boss->at.x, -speed, speed);
    boss->at.y += clamp_int(to.y - boss->at.y, -speed, speed);
}

static void spit(struct world *world)
{
    const struct boss *boss = &world->boss;
    const struct player *player = gb_nearest_player(world, cell_of(boss->at));
    if (!player || boss->act_left % SPIT_GAP_TICKS != 0 ||
        boss->act_left / SPIT_GAP_TICKS >= gb_boss_strength(world).volley) {
        return;
    }
    struct cell to = gb_cell_near(world, cell_of(player->at), SPIT_SPREAD_TILES);
    if (gb_can_land(world, to)) {
        gb_throw_bomb(world, OWNER_BOSS, boss->at, to, BOMB_RANGE);
    }
}

static void act(struct world *world)
{
    if (world->boss.act == BOSS_PROWL) {
        prowl(world);
    } else if (world->boss.act == BOSS_ATTACK) {
        spit(world);
    }
}

/* Fire comes up through the floor in a ring round it, clear of its own body. */
static void open_vents(struct world *world)
{
    for (int number = 0; number < CELLS; number++) {
        struct spot at = spot_of(cell_numbered(number));
        if (spot_within(at, world->boss.at, VENTS_STEPS) &&
            !spot_within(at, world->boss.at, VENTS_STEPS - 3 * TILE / 2)) {
            gb_strike(world, cell_numbered(number), HARM_FIRE);
        }
    }
}

/* After a leap out of a fire it attacks at once, so that it cannot be kept on the run. */
static void next(struct world *world)
{
    struct boss *boss = &world->boss;
    if (boss->act == BOSS_LEAP) {
        gb_boss_slam(world);
    }
    if (boss->act == BOSS_LEAP && gb_stage(world)->twists & TWIST_VENTS && gb_boss_enraged(boss)) {
        open_vents(world);
    }
    if (boss->act == BOSS_PROWL || boss->recoiling) {
        gb_boss_begin(boss, boss->attacks++ % 2 == 0 ? BOSS_ATTACK : BOSS_CROUCH);
        gb_sound(&world->effects, SFX_ROAR, boss->at);
    } else if (boss->act == BOSS_CROUCH) {
        gb_boss_leap(boss, gb_boss_target(world));
    } else {
        gb_boss_begin(boss, boss->act == BOSS_REST ? BOSS_PROWL : BOSS_REST);
    }
}

const struct boss_type GB_BOILER = {
    .points = BOILER_POINTS,
    .strengths = {{8, 5, 2}, {12, 7, 4}, {15, 8, 5}},
    .act_ticks = {[BOSS_REST] = TICKS_OF_MS(1500),
                  [BOSS_PROWL] = TICKS_OF_MS(3000),
                  [BOSS_ATTACK] = TICKS_OF_MS(2200),
                  [BOSS_CROUCH] = TICKS_OF_MS(600),
                  [BOSS_LEAP] = TICKS_OF_MS(1300)},
    .act = act,
    .next = next,
};
