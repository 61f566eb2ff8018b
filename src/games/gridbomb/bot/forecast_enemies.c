/* Where enemies and the boss can be in the next few steps. */
#include "games/gridbomb/bot/forecast.h"
#include "games/gridbomb/rules/boss.h"
#include "games/gridbomb/rules/enemies.h"

/* The cell that it is making for, then all that it could walk to from there in the time. */
static void foresee_walk(const struct enemy *enemy, int stale_ticks, struct forecast *forecast)
{
    int past = spot_past_centre(enemy->at, enemy->facing);
    struct cell goal = cell_next(cell_of(enemy->at), past > 0 ? enemy->facing : WAY_NONE);
    int rest = enemy->kind == ENEMY_PONTAN ? PONTAN_REST_TICKS : 0;
    int leaves_in = past == 0 ? enemy->rest_left : wrap_int(-past, TILE) / enemy->speed + rest;
    struct cells passable =
        enemy->kind == ENEMY_WISP ? cells_either(forecast->open, forecast->soft) : forecast->open;
    struct cells reach = {0};
    cells_add(&reach, goal);
    cells_add(&forecast->enemies[1], cell_of(enemy->at));
    for (int step = 1; step <= ENEMY_STEPS; step++) {
        int tick = stale_ticks + step * forecast->step_ticks + forecast->step_ticks / 2;
        for (; leaves_in + (TILE - TOUCH_STEPS) / enemy->speed <= tick;
             leaves_in += TILE / enemy->speed + rest) {
            reach = cells_either(reach, cells_both(cells_beside(reach), passable));
        }
        forecast->enemies[step] = cells_either(forecast->enemies[step], reach);
    }
}

/* The cell is no place to stop, and deadly from that many ticks on. */
static void mark_from(struct forecast *forecast, struct cell c, int tick)
{
    cells_add(&forecast->threatened, c);
    for (int step = clamp_int(tick / forecast->step_ticks, 1, ENEMY_STEPS); step <= ENEMY_STEPS;
         step++) {
        cells_add(&forecast->enemies[step], c);
    }
}

static void foresee_charge(const struct enemy *enemy, int stale_ticks, struct forecast *forecast)
{
    int tick = enemy->rest_left - stale_ticks;
    for (struct cell c = cell_of(enemy->at); cells_have(&forecast->open, c);
         c = cell_next(c, enemy->facing)) {
        mark_from(forecast, c, tick);
        tick += TILE / CHARGE_SPEED;
    }
}

static void foresee_slide(const struct boss *boss, int stale_ticks, struct forecast *forecast)
{
    struct spot from = boss->at;
    struct spot to = boss->leap_to;
    for (int number = 0; number < CELLS; number++) {
        struct spot at = spot_of(cell_numbered(number));
        struct spot nearest = {clamp_int(at.x, min_int(from.x, to.x), max_int(from.x, to.x)),
                               clamp_int(at.y, min_int(from.y, to.y), max_int(from.y, to.y))};
        int way_there = (abs(nearest.x - from.x) + abs(nearest.y - from.y)) / CHARGE_SPEED;
        if (spot_within(nearest, at, BOSS_TOUCH_STEPS + TILE / 4)) {
            mark_from(forecast, cell_numbered(number),
                      (boss->act == BOSS_CROUCH ? boss->act_left : 0) + way_there - stale_ticks);
        }
    }
}

static void foresee_boss(const struct boss *boss, int stale_ticks, struct forecast *forecast)
{
    struct spot at = boss->act == BOSS_LEAP ? boss->leap_to : boss->at;
    int creep = boss->act == BOSS_PROWL ? FIRST_SPEED / 2 : 0;
    for (int number = 0; number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        for (int step = 1; step <= ENEMY_STEPS; step++) {
            int tick = stale_ticks + (step + 1) * forecast->step_ticks;
            bool down = boss->act != BOSS_LEAP || tick >= boss->act_left;
            if (down && spot_within(at, spot_of(c), BOSS_TOUCH_STEPS + TILE / 4 + creep * tick)) {
                cells_add(&forecast->enemies[step], c);
            }
        }
        if (spot_within(at, spot_of(c), BOSS_TOUCH_STEPS + TILE)) {
            cells_add(&forecast->threatened, c);
        }
    }
}

void gb_foresee_enemies(const struct world *world, int stale_ticks, struct forecast *forecast)
{
    const struct boss *boss = &world->boss;
    for (const struct enemy *it = world->enemies; it < world->enemies + world->enemy_count; it++) {
        bool charges = it->act == ENEMY_WINDING_UP || it->act == ENEMY_CHARGING;
        (charges ? foresee_charge : foresee_walk)(it, stale_ticks, forecast);
    }
    if (boss->act != BOSS_ABSENT && boss->act != BOSS_DYING) {
        foresee_boss(boss, stale_ticks, forecast);
    }
    if (boss->kind == BOSS_TUSK && (boss->act == BOSS_CROUCH || boss->act == BOSS_SLIDE)) {
        foresee_slide(boss, stale_ticks, forecast);
    }
}
