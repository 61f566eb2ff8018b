#include "games/gridbomb/bot/caution.h"

#include "games/gridbomb/rules/bombs.h"
#include "games/gridbomb/rules/throws.h"

#define NEARBY_STEPS 5
#define ROOMY_STEPS 4

/* Where the rivals nearby are, or can be in one step. */
static struct cells rivals_reach(const struct world *world, int seat)
{
    struct cell here = cell_of(world->players[seat].at);
    struct cells rivals = {0};
    for (int other = 0; other < SEATS; other++) {
        struct cell there = cell_of(world->players[other].at);
        if (gb_is_rival(world, seat, other) && cell_distance(here, there) <= NEARBY_STEPS) {
            cells_add(&rivals, there);
        }
    }
    return cells_either(rivals, cells_beside(rivals));
}

/* Whether some walk from the cell goes on for a good few steps. */
static bool leads_far(struct cells passable, struct cell from)
{
    struct cells front = {0};
    cells_add(&front, from);
    for (int step = 0; step < ROOMY_STEPS; step++) {
        passable = cells_except(passable, front);
        front = cells_both(cells_beside(front), passable);
    }
    return cells_any(&front);
}

struct cells gb_roomy(const struct world *world, int seat, const struct forecast *forecast,
                      struct cells allowed)
{
    struct cells rivals = rivals_reach(world, seat);
    if (!cells_any(&rivals)) {
        return allowed;
    }
    struct cells passable = cells_except(forecast->open, rivals);
    struct cells roomy = {0};
    struct cell here = cell_of(world->players[seat].at);
    bool fleeing = cells_have(&forecast->threatened, here);
    for (enum way way = 0; way <= WAY_NONE; way++) {
        struct cell c = cell_next(here, way);
        bool rash = cells_have(&forecast->threatened, c) && (way == WAY_NONE || !fleeing);
        if (cells_have(&allowed, c) && !rash && leads_far(passable, c)) {
            cells_add(&roomy, c);
        }
    }
    return roomy;
}

bool gb_can_escape(const struct world *world, int seat, struct forecast forecast, bool careful)
{
    struct cells rivals = rivals_reach(world, seat);
    if (careful) {
        struct cells here = {0};
        cells_add(&here, cell_of(world->players[seat].at));
        rivals = cells_either(rivals,
                              cells_beside(cells_except(cells_both(rivals, forecast.open), here)));
    }
    struct cells sealed = cells_both(forecast.open, rivals);
    forecast.open = cells_except(forecast.open, rivals);
    struct cells survivable = gb_survivable(&forecast, CAUTION_FULL);
    if (cells_any(&sealed)) {
        survivable = cells_both(gb_roomy(world, seat, &forecast, survivable), forecast.open);
    }
    return gb_can_reach(&forecast, survivable, cell_of(world->players[seat].at));
}

enum way gb_shove_out(const struct world *world, int seat)
{
    const struct player *player = &world->players[seat];
    for (enum way way = 0; way < WAYS && (player->kick || player->glove); way++) {
        struct world future = *world;
        if (gb_use_glove(&future, seat, way) ||
            (player->kick && gb_kick_bomb(&future, cell_next(cell_of(player->at), way), way))) {
            return way;
        }
    }
    return WAY_NONE;
}

enum way gb_way_to_shove(const struct world *world, int seat)
{
    struct world future = *world;
    for (enum way way = 0; way < WAYS; way++) {
        struct cell c = cell_next(cell_of(world->players[seat].at), way);
        for (; gb_open(world, c); c = cell_next(c, way)) {
            future.players[seat].at = spot_of(c);
            if (gb_bomb_at(world, cell_next(c, way)) != NOBODY &&
                gb_shove_out(&future, seat) != WAY_NONE) {
                return way;
            }
        }
    }
    return WAY_NONE;
}
