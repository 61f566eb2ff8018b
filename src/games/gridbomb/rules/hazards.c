#include "games/gridbomb/rules/hazards.h"

#include "games/gridbomb/rules/blast.h"
#include "games/gridbomb/rules/bombs.h"
#include "games/gridbomb/rules/editions.h"
#include "games/gridbomb/rules/throws.h"

#define LAVA_TICKS TICKS_OF_SECONDS(3) /* the upper and the lower half take turns */
#define CROWD_TICKS TICKS_OF_SECONDS(3)
#define CROWD_SPREAD_TILES 2

void gb_strike(struct world *world, struct cell c, enum harm harm)
{
    struct square *square = &SQUARE(world, c);
    if (square->wall == WALL_NONE && square->strike_in == 0) {
        square->strike = harm;
        square->strike_in = STRIKE_WARNING_TICKS;
    }
}

struct cell gb_cell_near(struct world *world, struct cell centre, int tiles)
{
    centre.x += random_below(&world->random, 2 * tiles + 1) - tiles;
    centre.y += random_below(&world->random, 2 * tiles + 1) - tiles;
    return cell(clamp_int(centre.x, 1, COLUMNS - 2), clamp_int(centre.y, 1, ROWS - 2));
}

static void land(struct world *world, struct cell c)
{
    static const enum sfx SOUNDS[] = {
        [HARM_FIRE] = SFX_FLARE, [HARM_ICICLE] = SFX_CLANG, [HARM_TENTACLE] = SFX_SLAM};
    gb_light(world, c, c, OWNER_BOSS);
    SQUARE(world, c).flame = SQUARE(world, c).strike;
    gb_sound(&world->effects, SOUNDS[SQUARE(world, c).strike], spot_of(c));
}

static void throw_from_crowd(struct world *world)
{
    const struct player *player =
        gb_nearest_player(world, cell_numbered(random_below(&world->random, CELLS)));
    if (!player) {
        return;
    }
    struct cell to = gb_cell_near(world, cell_of(player->at), CROWD_SPREAD_TILES);
    if (gb_can_land(world, to)) {
        struct cell from = cell(to.x < COLUMNS / 2 ? COLUMNS - 1 : 0, to.y);
        gb_throw_bomb(world, OWNER_BOSS, spot_of(from), to, FIRST_RANGE);
    }
}

void gb_hazards_tick(struct world *world)
{
    bool flaring = world->level_ticks % LAVA_TICKS == 0;
    bool upper = world->level_ticks / LAVA_TICKS % 2;
    for (int y = 1; y < ROWS - 1; y++) {
        for (int x = 1; x < COLUMNS - 1; x++) {
            struct square *square = &world->squares[y][x];
            if (square->strike_in > 0 && --square->strike_in == 0) {
                land(world, cell(x, y));
            }
            if (flaring && square->floor == FLOOR_LAVA && (y < ROWS / 2) == upper) {
                gb_strike(world, cell(x, y), HARM_FIRE);
            }
        }
    }
    if (gb_stage(world)->twists & TWIST_CROWD && world->level_ticks % CROWD_TICKS == 0 &&
        world->enemy_count > 0) {
        throw_from_crowd(world);
    }
}
