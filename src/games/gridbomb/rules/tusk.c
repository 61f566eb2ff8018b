/*
 * Tusk, the walrus of the rink. He lines up with a player, slides to the far side and sets off the
 * bombs in his path. His crash dazes him, and shakes icicles down.
 */
#include "games/gridbomb/rules/boss.h"
#include "games/gridbomb/rules/hazards.h"

#define SLIDE_SPEED 32 /* steps a tick */

/* Along the axis on which the player is nearer, so that the other is left for the slide. */
static void line_up(struct world *world)
{
    struct boss *boss = &world->boss;
    struct spot to = gb_boss_target(world);
    int speed = gb_boss_strength(world).speed;
    if (abs(to.x - boss->at.x) < abs(to.y - boss->at.y)) {
        boss->at.x += clamp_int(to.x - boss->at.x, -speed, speed);
    } else {
        boss->at.y += clamp_int(to.y - boss->at.y, -speed, speed);
    }
}

/* He keeps two tiles from the border, and off the pillars in the corners. */
static bool has_room(struct spot at)
{
    int across = min_int(at.x, (COLUMNS - 1) * TILE - at.x);
    int along = min_int(at.y, (ROWS - 1) * TILE - at.y);
    return min_int(across, along) >= 2 * TILE && max_int(across, along) >= 7 * TILE / 2;
}

static void take_aim(struct world *world)
{
    struct boss *boss = &world->boss;
    const struct player *player = gb_nearest_player(world, cell_of(boss->at));
    enum way way =
        player ? way_major(player->at.x - boss->at.x, player->at.y - boss->at.y) : WAY_NONE;
    boss->facing = way == WAY_NONE ? WAY_DOWN : way;
    boss->leap_from = boss->leap_to = boss->at;
    for (struct spot on = boss->at; has_room(on); spot_glide(&on, boss->facing, SLIDE_SPEED)) {
        boss->leap_to = on;
    }
    gb_boss_begin(boss, BOSS_CROUCH);
    gb_sound(&world->effects, SFX_ROAR, boss->at);
}

static void slide_off(struct boss *boss)
{
    int steps = abs(boss->leap_to.x - boss->at.x) + abs(boss->leap_to.y - boss->at.y);
    gb_boss_begin(boss, BOSS_SLIDE);
    boss->act_left = boss->act_ticks = 1 + steps / SLIDE_SPEED;
}

/* The first icicle falls right on the player, so no corner is safe. */
static void shake_icicles_down(struct world *world)
{
    const struct player *player = gb_nearest_player(world, cell_of(world->boss.at));
    for (int i = 0; player && i < gb_boss_strength(world).volley; i++) {
        gb_strike(world, gb_cell_near(world, cell_of(player->at), i == 0 ? 0 : 3), HARM_ICICLE);
    }
}

static void act(struct world *world)
{
    if (world->boss.act == BOSS_PROWL) {
        line_up(world);
    }
    for (int i = 0; i < world->bomb_count && world->boss.act == BOSS_SLIDE; i++) {
        if (spot_within(world->boss.at, world->bombs[i].at, BOSS_TOUCH_STEPS)) {
            world->bombs[i].fuse_left = 0;
        }
    }
}

static void next(struct world *world)
{
    struct boss *boss = &world->boss;
    if (boss->act == BOSS_PROWL) {
        take_aim(world);
    } else if (boss->act == BOSS_CROUCH) {
        slide_off(boss);
    } else if (boss->act == BOSS_REST) {
        gb_boss_begin(boss, BOSS_PROWL);
    } else {
        gb_boss_slam(world);
        shake_icicles_down(world);
        gb_boss_begin(boss, boss->act == BOSS_SLIDE ? BOSS_REST : BOSS_PROWL);
    }
}

const struct boss_type GB_TUSK = {
    .points = TUSK_POINTS,
    .strengths = {{5, 6, 3}, {7, 8, 6}, {9, 10, 9}},
    .act_ticks = {[BOSS_REST] = TICKS_OF_MS(2200),
                  [BOSS_PROWL] = TICKS_OF_MS(1200),
                  [BOSS_CROUCH] = TICKS_OF_MS(900),
                  [BOSS_LEAP] = TICKS_OF_MS(1000)},
    .act = act,
    .next = next,
};
