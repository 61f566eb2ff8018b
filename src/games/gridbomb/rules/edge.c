#include "games/gridbomb/rules/edge.h"

#include "games/gridbomb/rules/bombs.h"
#include "games/gridbomb/rules/throws.h"
#include "games/gridbomb/rules/walk.h"

#define RIDE_SPEED 24 /* steps a tick */
#define NEAR_TILES 2
#define FAR_TILES 5
#define THROW_RELOAD_TICKS TICKS_OF_SECONDS(3)

bool gb_rides_edge(const struct world *world, int seat)
{
    return world->mode == MODE_BATTLE && world->players[seat].life == LIFE_OUT &&
           world->clock_left > HURRY_TICKS;
}

void gb_edge_board(struct world *world, int seat)
{
    struct player *player = &world->players[seat];
    struct cell c = cell_of(player->at);
    enum way outward = WAY_UP;
    while (cell_depth(cell_next(c, outward)) >= cell_depth(c) && outward < WAY_LEFT) {
        outward++;
    }
    while (cell_depth(c) > 0) {
        c = cell_next(c, outward);
    }
    player->at = spot_of(c);
    player->speed = RIDE_SPEED;

    if (gb_rides_edge(world, seat)) {
        gb_show(&world->effects, EFFECT_ARRIVAL, player->at, seat);
    }
}

enum way gb_edge_inward(struct cell c)
{
    enum way way = WAY_UP;
    while (way != WAY_NONE && cell_depth(cell_next(c, way)) <= 0) {
        way++;
    }
    return way;
}

bool gb_edge_target(const struct world *world, struct cell from, unsigned buttons, struct cell *to)
{
    enum way inward = gb_edge_inward(from);
    int tiles = buttons & BUTTON_B ? FAR_TILES : NEAR_TILES;
    *to = cell(from.x + way_x(inward) * tiles, from.y + way_y(inward) * tiles);
    while (cell_depth(*to) > 0 && !gb_can_land(world, *to)) {
        *to = cell_next(*to, inward);
    }
    return cell_depth(*to) > 0;
}

void gb_edge_act(struct world *world, int seat, struct game_command command)
{
    struct player *player = &world->players[seat];
    struct cell target;
    if (command.buttons & (BUTTON_A | BUTTON_B) && player->reload_left == 0 &&
        gb_edge_target(world, cell_of(player->at), command.buttons, &target)) {
        gb_throw_bomb(world, seat, player->at, target, FIRST_RANGE);
        player->reload_left = THROW_RELOAD_TICKS;
    }
    gb_walk(world, player, command);
}
