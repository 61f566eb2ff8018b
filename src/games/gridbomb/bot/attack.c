#include "games/gridbomb/bot/attack.h"

#include "games/gridbomb/rules/blast.h"
#include "games/gridbomb/rules/bombs.h"
#include "games/gridbomb/rules/boss.h"
#include "games/gridbomb/rules/edge.h"
#include "games/gridbomb/rules/enemies.h"
#include "games/gridbomb/rules/throws.h"

#define STRIKING_STEPS 6
#define GUESSES 2

static bool takes_prey(const struct world *world, const struct bomb *bomb)
{
    struct cross cross = gb_cross(world, bomb);
    for (int k = 0; k < cross.count; k++) {
        for (int i = 0; i < world->enemy_count; i++) {
            if (cell_equal(cell_of(world->enemies[i].at), cross.cells[k])) {
                return true;
            }
        }
        if (gb_boss_exposed(&world->boss, cross.cells[k])) {
            return true;
        }
    }
    return false;
}

/* Simulates the fuse on a copy of the world, whose random stream is not the game's own. */
static bool catches_in_guess(struct world *future, int seat)
{
    gb_drop_bomb(future, seat);
    struct bomb bomb = future->bombs[future->bomb_count - 1];
    future->players[seat].safe_left = FUSE_TICKS;
    for (int tick = 0; tick < (bomb.remote ? REMOTE_ARMING_TICKS : FUSE_TICKS); tick++) {
        gb_enemies_tick(future);
        gb_boss_tick(future);
        if (future->boss.act == BOSS_SLIDE && takes_prey(future, &bomb)) {
            return true;
        }
    }
    return takes_prey(future, &bomb);
}

bool gb_would_catch(const struct world *world, int seat, struct random *guess)
{
    struct cell here = cell_of(world->players[seat].at);
    for (int i = 0; i < GUESSES; i++) {
        struct world future = *world;
        future.random = random_stream(random_next(guess), 0);
        POOL_KEEP(future.enemies, future.enemy_count,
                  cell_distance(here, cell_of(it->at)) <= STRIKING_STEPS);
        if ((future.enemy_count == 0 && future.boss.act == BOSS_ABSENT) ||
            !catches_in_guess(&future, seat)) {
            return false;
        }
    }
    return true;
}

static bool has_rival_in_line(const struct world *world, int seat, struct cell c)
{
    struct bomb bomb = gb_bomb_of(&world->players[seat], seat);
    bomb.at = spot_of(c);
    for (int other = 0; other < SEATS; other++) {
        if (gb_is_rival(world, seat, other) &&
            gb_blast_takes(world, &bomb, cell_of(world->players[other].at))) {
            return true;
        }
    }
    return false;
}

bool gb_would_threaten(const struct world *world, int seat)
{
    return has_rival_in_line(world, seat, cell_of(world->players[seat].at));
}

static bool is_safe_to_throw(const struct world *world, int seat, enum way way)
{
    struct world future = *world;
    struct forecast forecast;
    gb_drop_bomb(&future, seat);
    gb_use_glove(&future, seat, way);
    gb_forecast(&future, seat, 0, &forecast);
    return !cells_have(&forecast.threatened, cell_of(world->players[seat].at));
}

enum way gb_glove_way(const struct world *world, int seat)
{
    for (enum way way = 0; way < WAYS; way++) {
        struct cell to;
        if (gb_glove_target(world, cell_of(world->players[seat].at), way, &to) &&
            has_rival_in_line(world, seat, to) && is_safe_to_throw(world, seat, way)) {
            return way;
        }
    }
    return WAY_NONE;
}

bool gb_rival_trapped(const struct world *world, int seat)
{
    struct cell here = cell_of(world->players[seat].at);
    for (int other = 0; other < SEATS; other++) {
        struct cell there = cell_of(world->players[other].at);
        if (gb_is_rival(world, seat, other) && cell_distance(here, there) <= STRIKING_STEPS) {
            struct forecast theirs;
            gb_forecast(world, other, 0, &theirs);
            if (!gb_can_reach(&theirs, gb_survivable(&theirs, CAUTION_FULL), there)) {
                return true;
            }
        }
    }
    return false;
}

static uint8_t throw_at(const struct world *world, struct cell from, struct cell prey)
{
    for (unsigned button = BUTTON_A; button <= BUTTON_B; button++) {
        struct cell to;
        if (gb_edge_target(world, from, button, &to) && cell_distance(to, prey) <= FIRST_RANGE) {
            return (uint8_t)button;
        }
    }
    return 0;
}

/* It rides round the border, each seat its own way, and throws whenever someone is in reach. */
struct game_command gb_ride_edge(const struct world *world, int seat)
{
    struct cell here = cell_of(world->players[seat].at);
    const struct player *prey = gb_nearest_rival(world, seat, here);
    enum way inward = gb_edge_inward(here);
    int turns = world->level % 2 == seat % 2 ? 1 : 3;
    if (inward == WAY_NONE) {
        enum way across = way_across(COLUMNS / 2 - here.x);
        enum way along = way_along(ROWS / 2 - here.y);
        inward = way_turned(across, turns) == along ? across : along;
    }
    enum way way = way_turned(inward, turns);
    return (struct game_command){
        .buttons = prey ? throw_at(world, here, cell_of(prey->at)) : 0,
        .x = (int8_t)(way_x(way) * GAME_STICK_RANGE),
        .y = (int8_t)(way_y(way) * GAME_STICK_RANGE),
    };
}
