#include "games/gridbomb/bot/forecast.h"

#include "games/gridbomb/rules/battle.h"
#include "games/gridbomb/rules/blast.h"
#include "games/gridbomb/rules/bombs.h"
#include "games/gridbomb/rules/editions.h"
#include "games/gridbomb/rules/throws.h"

#define HORIZON_TICKS (FUSE_TICKS + FLIGHT_TICKS)
#define MARGIN_TICKS 9
#define FALL_WARNING_TICKS TICKS_OF_SECONDS(4)

/* A blast that is `lurking` may come at that tick or at any later one. */
static void mark_blast(struct forecast *forecast, struct cells burnt, int tick, bool lurking)
{
    forecast->threatened = cells_either(forecast->threatened, burnt);
    for (int step = 0; step < forecast->steps; step++) {
        int since = step * forecast->step_ticks - tick;
        int gap = max_int(-since, since - forecast->burn_ticks) - forecast->step_ticks / 2;
        if (gap <= MARGIN_TICKS || (lurking && since > 0)) {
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
            struct square *square = &SQUARE(future, crosses[i].cells[k]);
            if (square->wall == WALL_SOFT && square->keg) {
                gb_light_keg(future, crosses[i].cells[k], OWNER_BOSS);
            }
            square->wall = WALL_NONE;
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
        int strike_in = SQUARE(future, cell_of(bomb->at)).strike_in;
        int latest = strike_in > 0 ? strike_in : FUSE_TICKS;
        bomb->fuse_left =
            min_int(bomb->fuse_left, bomb->remote ? REMOTE_ARMING_TICKS - bomb->age : latest);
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

/* Flames that still burn, and strikes that are about to land. */
static void mark_hazards(const struct square *square, struct cell c, struct forecast *forecast)
{
    struct cells here = {0};
    cells_add(&here, c);
    if (square->flame_left > 0) {
        mark_blast(forecast, here, square->flame_left - forecast->burn_ticks, false);
    }
    if (square->strike_in > 0) {
        mark_blast(forecast, here, square->strike_in, false);
    }
}

static void scan_floor(const struct world *world, struct forecast *forecast)
{
    bool closing = world->mode == MODE_BATTLE && world->clock_left <= HURRY_TICKS + HORIZON_TICKS;
    for (int y = 1; y < ROWS - 1; y++) {
        for (int x = 1; x < COLUMNS - 1; x++) {
            const struct square *square = &world->squares[y][x];
            if (forecast->burn_ticks > 0 && (square->flame_left | square->strike_in)) {
                mark_hazards(square, cell(x, y), forecast);
            }
            if (square->wall == WALL_SOFT) {
                cells_add(&forecast->soft, cell(x, y));
            } else if (square->wall == WALL_NONE) {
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
    enum area area = gb_stage(world)->area;
    bool has_transport = area == AREA_WORKS || area == AREA_ORBIT;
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

void gb_forecast(const struct world *world, int seat, int stale_ticks, struct forecast *forecast)
{
    int speed = gb_speed(&world->players[seat]);
    *forecast = (struct forecast){.step_ticks = (TILE + speed - 1) / speed};
    forecast->burn_ticks = gb_rules(world)->lasting_flames ? FLAME_TICKS : 0;
    forecast->steps = min_int(HORIZON_TICKS / forecast->step_ticks + 2, FORECAST_STEPS);
    scan_floor(world, forecast);
    foresee_blasts(world, seat, forecast);
    close_ways(world, forecast);
    gb_foresee_enemies(world, stale_ticks, forecast);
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
