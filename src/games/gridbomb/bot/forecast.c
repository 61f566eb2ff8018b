#include "games/gridbomb/bot/forecast.h"

#include "games/gridbomb/rules/battle.h"
#include "games/gridbomb/rules/blast.h"
#include "games/gridbomb/rules/bombs.h"
#include "games/gridbomb/rules/boss.h"
#include "games/gridbomb/rules/enemies.h"

#define HORIZON_TICKS (FUSE_TICKS + FLIGHT_TICKS)
#define MARGIN_TICKS 9
#define ENEMY_STEPS 5
#define FALL_WARNING_TICKS TICKS_OF_SECONDS(4)

/* A blast that is `lurking` may come at that tick or at any later one. */
static void mark_blast(struct forecast *forecast, struct cells burnt, int tick, bool lurking)
{
    forecast->threatened = cells_either(forecast->threatened, burnt);
    for (int step = 0; step < forecast->steps; step++) {
        int gap = abs(step * forecast->step_ticks - tick) - forecast->step_ticks / 2;
        if (gap <= MARGIN_TICKS || (lurking && step * forecast->step_ticks > tick)) {
            forecast->blasts[step] = cells_either(forecast->blasts[step], burnt);
        }
        if (gap <= 1) {
            forecast->sure[step] = cells_either(forecast->sure[step], burnt);
        }
    }
}

/* Takes away the bombs that go now and the walls that they break, and returns their cells. */
static struct cells detonate(struct world *future)
{
    struct cells burnt = {0};
    struct cross crosses[BOMB_POOL];
    int count = 0;
    for (int i = 0; i < future->bomb_count; i++) {
        const struct bomb *bomb = &future->bombs[i];
        if (bomb->flight_left == 0 &&
            (bomb->fuse_left <= 0 || cells_have(&burnt, cell_of(bomb->at)))) {
            crosses[count] = gb_cross(future, bomb);
            for (int k = 0; k < crosses[count].count; k++) {
                cells_add(&burnt, crosses[count].cells[k]);
            }
            count++;
            gb_remove_bomb(future, i);
            i = -1;
        }
    }
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < crosses[i].count; k++) {
            SQUARE(future, crosses[i].cells[k]).wall = WALL_NONE;
        }
    }
    return burnt;
}

/* Goes on to the next tick in which a bomb moves or goes off, and returns the ticks that passed. */
static int skip_ahead(struct world *future)
{
    int ticks = HORIZON_TICKS;
    for (int i = 0; i < future->bomb_count; i++) {
        const struct bomb *bomb = &future->bombs[i];
        bool moves = bomb->flight_left > 0 || bomb->rolling != WAY_NONE ||
                     SQUARE(future, cell_of(bomb->at)).belt != WAY_NONE;
        ticks = min_int(ticks, moves ? 1 : max_int(bomb->fuse_left, 1));
    }
    for (int i = 0; i < future->bomb_count; i++) {
        future->bombs[i].fuse_left -= ticks - 1;
    }
    gb_bombs_tick(future);
    return ticks;
}

static int count_remotes(const struct world *world)
{
    int count = 0;
    for (int i = 0; i < world->bomb_count; i++) {
        count += world->bombs[i].remote;
    }
    return count;
}

/* Its own remote bombs will wait for it. A rival's can go as soon as they are armed. */
static void set_fuses(struct world *future, int seat)
{
    for (int i = 0; i < future->bomb_count; i++) {
        struct bomb *bomb = &future->bombs[i];
        bomb->remote &= gb_is_rival(future, seat, bomb->owner);
        bomb->fuse_left =
            min_int(bomb->fuse_left, bomb->remote ? REMOTE_ARMING_TICKS - bomb->age : FUSE_TICKS);
    }
}

/* Anyone in a rolling bomb's path may stop it there. */
static void mark_paths(const struct world *future, struct forecast *forecast)
{
    for (int i = 0; i < future->bomb_count; i++) {
        cells_add(&forecast->threatened, cell_of(future->bombs[i].at));
    }
}

static void foresee_blasts(const struct world *world, int seat, struct forecast *forecast)
{
    struct world future = *world;
    set_fuses(&future, seat);
    future.players[seat].life = LIFE_ABSENT;
    mark_paths(&future, forecast);
    for (int tick = 0; future.bomb_count > 0;) {
        tick += skip_ahead(&future);
        mark_paths(&future, forecast);
        int remotes = count_remotes(&future);
        struct cells burnt = detonate(&future);
        if (cells_any(&burnt)) {
            mark_blast(forecast, burnt, tick, count_remotes(&future) < remotes);
        }
    }
}

static void mark_fall(struct forecast *forecast, struct cell c, int tick)
{
    if (tick < FALL_WARNING_TICKS) {
        cells_add(&forecast->threatened, c);
    }
    int first = max_int((tick - MARGIN_TICKS) / forecast->step_ticks, 0);
    for (int step = first; step < forecast->steps; step++) {
        cells_add(&forecast->blasts[step], c);
        cells_add(&forecast->sure[step], c);
    }
}

static void scan_floor(const struct world *world, struct forecast *forecast)
{
    bool closing = world->mode == MODE_BATTLE && world->clock_left <= HURRY_TICKS + HORIZON_TICKS;
    for (int y = 1; y < ROWS - 1; y++) {
        for (int x = 1; x < COLUMNS - 1; x++) {
            if (world->squares[y][x].wall == WALL_NONE) {
                cells_add(&forecast->open, cell(x, y));
                if (closing) {
                    mark_fall(forecast, cell(x, y), gb_battle_fall_in(world, cell(x, y)));
                }
            }
        }
    }
}

/* Bombs bar the way, and so do pads and belts while there is danger where they lead. */
static void close_ways(const struct world *world, struct forecast *forecast)
{
    struct cells closed = {0};
    for (int i = 0; i < world->bomb_count; i++) {
        cells_add(&closed, cell_of(world->bombs[i].at));
    }
    bool has_transport = world->area == AREA_WORKS || world->area == AREA_ORBIT;
    struct cells threatened = forecast->threatened;
    for (int number = COLUMNS + 1; has_transport && number < CELLS - COLUMNS - 1; number++) {
        struct cell c = cell_numbered(number);
        struct square square = SQUARE(world, c);
        if (square.warp && cells_have(&threatened, cell_mirrored(c, true, true))) {
            cells_add(&closed, c);
        }
        if (square.belt != WAY_NONE && cells_have(&threatened, cell_next(c, square.belt))) {
            cells_add(&forecast->threatened, c);
        }
    }
    forecast->open = cells_except(forecast->open, closed);
}

/* The cell that it is making for, then all that it could walk to from there in the time. */
static void foresee_enemy(const struct enemy *enemy, int stale_ticks, struct forecast *forecast)
{
    int past = spot_past_centre(enemy->at, enemy->facing);
    struct cell goal = cell_next(cell_of(enemy->at), past > 0 ? enemy->facing : WAY_NONE);
    int rest = enemy->kind == ENEMY_PONTAN ? PONTAN_REST_TICKS : 0;
    int leaves_in = past == 0 ? enemy->rest_left : wrap_int(-past, TILE) / enemy->speed + rest;
    struct cells reach = {0};
    cells_add(&reach, goal);
    cells_add(&forecast->enemies[1], cell_of(enemy->at));
    for (int step = 1; step <= ENEMY_STEPS; step++) {
        int tick = stale_ticks + step * forecast->step_ticks + forecast->step_ticks / 2;
        for (; leaves_in + (TILE - TOUCH_STEPS) / enemy->speed <= tick;
             leaves_in += TILE / enemy->speed + rest) {
            reach = cells_either(reach, cells_both(cells_beside(reach), forecast->open));
        }
        forecast->enemies[step] = cells_either(forecast->enemies[step], reach);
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

void gb_forecast(const struct world *world, int seat, int stale_ticks, struct forecast *forecast)
{
    int speed = world->players[seat].speed;
    *forecast = (struct forecast){.step_ticks = (TILE + speed - 1) / speed};
    forecast->steps = min_int(HORIZON_TICKS / forecast->step_ticks + 2, FORECAST_STEPS);
    scan_floor(world, forecast);
    foresee_blasts(world, seat, forecast);
    close_ways(world, forecast);
    for (int i = 0; i < world->enemy_count; i++) {
        foresee_enemy(&world->enemies[i], stale_ticks, forecast);
    }
    if (world->boss.act != BOSS_ABSENT && world->boss.act != BOSS_DYING) {
        foresee_boss(&world->boss, stale_ticks, forecast);
    }
}

struct cells gb_survivable(const struct forecast *forecast, enum caution caution)
{
    static const int STEPS_HEEDED[CAUTION_LEVELS] = {ENEMY_STEPS, 2, 1, 0};
    const struct cells *deadly = caution >= CAUTION_NEXT_STEP ? forecast->sure : forecast->blasts;
    struct cells alive = cells_either(forecast->open, cells_beside(forecast->open));
    for (int step = forecast->steps - 1; step >= 1; step--) {
        alive = cells_either(alive, cells_beside(cells_both(alive, forecast->open)));
        alive = cells_except(alive, deadly[step]);
        if (step <= STEPS_HEEDED[caution]) {
            alive = cells_except(alive, forecast->enemies[step]);
        }
    }
    return alive;
}

bool gb_can_reach(const struct forecast *forecast, struct cells survivable, struct cell from)
{
    struct cells ways_in = cells_beside(cells_both(survivable, forecast->open));
    return cells_have(&survivable, from) || cells_have(&ways_in, from);
}
