#include "games/gridbomb/rules/closing.h"

#include "games/gridbomb/rules/bombs.h"
#include "games/gridbomb/rules/editions.h"
#include "games/gridbomb/rules/players.h"

/* The first wall falls after a warning, and the last as the clock runs out. */
#define FALL_GAP_TICKS 12
#define INNER_CELLS ((COLUMNS - 2) * (ROWS - 2))

/* Once only bots are left: the ticks until the walls close in, and how much faster they do so. */
#define LAST_THROWS_TICKS TICKS_OF_SECONDS(4)
#define BOTS_ALONE_PACE 3

/* A cell's index on the spiral that starts at 1, 1 and winds clockwise to the middle. */
static int index_on_spiral(struct cell c)
{
    int ring = cell_depth(c);
    int width = COLUMNS - 2 * ring;
    int height = ROWS - 2 * ring;
    int outside = INNER_CELLS - width * height;
    int steps = c.x - ring + c.y - ring;
    bool outbound = c.y == ring || c.x == ring + width - 1;
    return outside + (outbound ? steps : 2 * (width + height - 2) - steps);
}

static bool is_cut_short(const struct world *world)
{
    bool people = false;
    for (int seat = 0; seat < SEATS; seat++) {
        people |= !world->players[seat].computer && world->players[seat].life == LIFE_ALIVE;
    }
    return gb_rules(world)->cuts_short && !people;
}

/* Ticks of the clock in a tick of play. */
static int pace_of(const struct world *world)
{
    return world->clock_left <= HURRY_TICKS && is_cut_short(world) ? BOTS_ALONE_PACE : 1;
}

static int clock_to_fall(const struct world *world, struct cell c)
{
    int index = index_on_spiral(cell_mirrored(c, world->mirror_across, world->mirror_along));
    return world->clock_left - (INNER_CELLS - 1 - index) * FALL_GAP_TICKS;
}

int gb_battle_fall_in(const struct world *world, struct cell c)
{
    return clock_to_fall(world, c) / pace_of(world);
}

/* If all who are left crowd onto one cell, it belongs to the one who was there first. */
static int holder_of(const struct world *world, struct cell c)
{
    int holder = NOBODY;
    int earliest = world->tick;
    for (int seat = 0; seat < SEATS; seat++) {
        const struct player *player = &world->players[seat];
        if (player->life == LIFE_ALIVE && !cell_equal(cell_of(player->at), c)) {
            return NOBODY;
        }
        if (player->life == LIFE_ALIVE && player->arrived_at <= earliest) {
            holder = player->arrived_at < earliest ? seat : NOBODY;
            earliest = player->arrived_at;
        }
    }
    return holder;
}

static void drop_wall(struct world *world, struct cell c)
{
    int holder = holder_of(world, c);
    if (holder == NOBODY) {
        SQUARE(world, c) = (struct square){.wall = WALL_FALLEN, .belt = WAY_NONE};
    }
    gb_sound(&world->effects, SFX_THUD, spot_of(c));
    for (int i = world->bomb_count - 1; i >= 0; i--) {
        if (spot_covers(world->bombs[i].at, c)) {
            gb_show(&world->effects, EFFECT_PUFF, world->bombs[i].at, 0);
            gb_remove_bomb(world, i);
        }
    }
    for (int seat = 0; seat < SEATS; seat++) {
        struct player *player = &world->players[seat];
        if (seat != holder && cell_equal(cell_of(player->at), c)) {
            gb_kill_player(world, seat);
        } else if (player->life == LIFE_ALIVE && spot_covers(player->at, c)) {
            player->at = spot_of(cell_of(player->at));
        }
    }
}

static void tick_clock(struct world *world)
{
    world->clock_left -= world->clock_left > 0;
    if (world->clock_left > HURRY_TICKS || world->clock_left % FALL_GAP_TICKS != 0) {
        return;
    }
    for (int number = 0; number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        if (SQUARE(world, c).wall < WALL_SOLID && clock_to_fall(world, c) == 0) {
            drop_wall(world, c);
        }
    }
}

void gb_battle_clock(struct world *world)
{
    if (is_cut_short(world)) {
        world->clock_left = min_int(world->clock_left, HURRY_TICKS + LAST_THROWS_TICKS);
    }
    for (int ticks = pace_of(world); ticks > 0; ticks--) {
        tick_clock(world);
    }
}
