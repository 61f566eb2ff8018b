#include "games/gridbomb/rules/throws.h"

#include "games/gridbomb/rules/bombs.h"

#define GLOVE_TILES 3
#define GLOVE_FLIGHT_TICKS TICKS_OF_MS(450)
#define GLOVE_FUSE_TICKS TICKS_OF_MS(900) /* at most, once it has landed */

static void launch(struct world *world, struct bomb *bomb, struct spot from, int ticks)
{
    bomb->thrown_from = from;
    bomb->flight_left = bomb->flight_ticks = ticks;
    gb_sound(&world->effects, SFX_THROW, from);
}

void gb_throw_bomb(struct world *world, int owner, struct spot from, struct cell to, int range)
{
    struct bomb *bomb = gb_place_bomb(world, owner, to, range);
    if (bomb) {
        launch(world, bomb, from, FLIGHT_TICKS);
    }
}

bool gb_glove_target(const struct world *world, struct cell from, enum way way, struct cell *to)
{
    *to = from;
    struct cell c = cell_next(from, way);
    for (; cell_depth(c) > 0 && cell_distance(from, *to) < GLOVE_TILES; c = cell_next(c, way)) {
        *to = gb_can_land(world, c) ? c : *to;
    }
    return !cell_equal(*to, from);
}

bool gb_use_glove(struct world *world, int seat, enum way way)
{
    const struct player *player = &world->players[seat];
    way = way == WAY_NONE ? player->facing : way;
    struct cell from = cell_of(player->at);
    from = gb_bomb_at(world, from) == NOBODY ? cell_next(from, way) : from;
    int index = gb_bomb_at(world, from);
    struct cell to;
    if (!player->glove || index == NOBODY || !gb_glove_target(world, from, way, &to)) {
        return false;
    }
    struct bomb *bomb = &world->bombs[index];
    launch(world, bomb, bomb->at, GLOVE_FLIGHT_TICKS);
    bomb->at = spot_of(to);
    bomb->rolling = WAY_NONE;
    bomb->remote = false;
    bomb->fuse_left = clamp_int(bomb->fuse_left, 1, GLOVE_FUSE_TICKS);
    return true;
}
