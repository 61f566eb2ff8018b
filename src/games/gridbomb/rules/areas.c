#include "games/gridbomb/rules/areas.h"

#include <string.h>

#include "games/gridbomb/rules/editions.h"

#define RINK_BOMBS 2

static enum way belt_of(const struct world *world, char sign)
{
    static const char BELTS[] = "^>v<";
    const char *found = strchr(BELTS, sign);
    if (!found) {
        return WAY_NONE;
    }
    enum way way = (enum way)(found - BELTS);
    bool mirrored = way_x(way) != 0 ? world->mirror_across : world->mirror_along;
    return mirrored ? way_turned(way, 2) : way;
}

static enum floor floor_of(char sign)
{
    static const char FLOORS[] = {[FLOOR_FLOWERS] = '*', [FLOOR_ICE] = '~', [FLOOR_LAVA] = '='};
    const char *found = memchr(FLOORS, sign, sizeof FLOORS);
    return found ? (enum floor)(found - FLOORS) : FLOOR_PLAIN;
}

char gb_plan_sign(const struct world *world, struct cell c)
{
    struct cell from = cell_mirrored(c, world->mirror_across, world->mirror_along);
    return cell_depth(c) > 0 ? gb_stage(world)->plan->rows[from.y - 1][from.x - 1] : '#';
}

static void build_cell(struct world *world, struct cell c, int soft_percent)
{
    char sign = gb_plan_sign(world, c);
    bool soft = sign == 'K' ||
                ((sign == '?' || sign == ':') && random_chance(&world->random, soft_percent));
    SQUARE(world, c) = (struct square){
        .wall = sign == '#' ? WALL_SOLID
                : soft      ? WALL_SOFT
                            : WALL_NONE,
        .floor = floor_of(sign),
        .item = sign == '$' ? ITEM_COIN : ITEM_NONE,
        .belt = belt_of(world, sign),
        .warp = sign == 'O',
        .keg = sign == 'K',
    };
}

void gb_area_build(struct world *world, int soft_percent)
{
    for (int number = 0; number < CELLS; number++) {
        if (cell_depth(cell_numbered(number)) > 0) {
            build_cell(world, cell_numbered(number), soft_percent);
        }
    }
    for (int seat = 0; seat < SEATS && gb_stage(world)->twists & TWIST_KICKS; seat++) {
        world->players[seat].kick = true;
        world->players[seat].max_bombs = max_int(world->players[seat].max_bombs, RINK_BOMBS);
    }
}
