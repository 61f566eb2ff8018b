#include "games/gridbomb/rules/walk.h"

#include "games/gridbomb/rules/areas.h"

#define DEAD_ZONE_PERCENT 18

/* A player this far off the middle of a wall slides round it. */
#define SLIDE_STEPS (TILE / 8)

/* The lesser part of the stick, against the greater: when it counts, and when it counts alike. */
#define LEAN_PERCENT 35
#define DIAGONAL_PERCENT 70

enum way gb_stick_way(struct game_command command)
{
    int dead = GAME_STICK_RANGE * DEAD_ZONE_PERCENT;
    bool pushed = (command.x * command.x + command.y * command.y) * 100 * 100 >= dead * dead;
    return pushed ? way_major(command.x, command.y) : WAY_NONE;
}

static bool leans(struct game_command command, int percent)
{
    int across = abs(command.x);
    int along = abs(command.y);
    return min_int(across, along) * 100 >= max_int(across, along) * percent;
}

static bool admits(const struct world *world, const struct player *player, struct cell c)
{
    return player->life == LIFE_OUT ? cell_depth(c) == 0 : gb_open(world, c);
}

static bool can_go(const struct world *world, const struct player *player, enum way way)
{
    if (way == WAY_NONE || spot_past_centre(player->at, way_turned(way, 1)) != 0) {
        return false;
    }
    return spot_past_centre(player->at, way) < 0 ||
           admits(world, player, cell_next(cell_of(player->at), way));
}

/* The sidestep that lines a player up with an opening in that way, if one is near. */
static enum way sidestep(const struct world *world, const struct player *player, enum way way)
{
    int aside = way == WAY_NONE ? 0 : spot_past_centre(player->at, way_turned(way, 1));
    if (aside == 0) {
        return WAY_NONE;
    }
    enum way outward = way_turned(way, aside > 0 ? 1 : 3);
    struct cell here = cell_of(player->at);
    if (admits(world, player, cell_next(here, way))) {
        return way_turned(outward, 2);
    }
    struct cell beside = cell_next(here, outward);
    bool rounds = admits(world, player, beside) && admits(world, player, cell_next(beside, way));
    return rounds && abs(aside) >= SLIDE_STEPS ? outward : WAY_NONE;
}

/* A diagonal takes the turning where both ways are open, so a turn can be asked for early. */
static enum way choose_way(const struct world *world, const struct player *player,
                           struct game_command command)
{
    enum way major = gb_stick_way(command);
    enum way minor = leans(command, LEAN_PERCENT) ? way_minor(command.x, command.y) : WAY_NONE;
    bool diagonal = leans(command, DIAGONAL_PERCENT);
    bool minor_open = can_go(world, player, minor);
    if (can_go(world, player, major)) {
        return diagonal && minor_open && player->facing == major ? minor : major;
    }
    enum way aside = sidestep(world, player, major);
    if (minor_open && (diagonal || aside == WAY_NONE)) {
        return minor;
    }
    return aside != WAY_NONE ? aside : sidestep(world, player, minor);
}

static void steer(const struct world *world, struct player *player, struct game_command command)
{
    for (int steps = gb_speed(player); steps > 0;) {
        enum way way = choose_way(world, player, command);
        if (way == WAY_NONE) {
            player->facing = gb_stick_way(command);
            break;
        }
        player->facing = way;
        steps -= spot_glide(&player->at, way, steps);
    }
}

static void ride_belt(const struct world *world, struct player *player)
{
    enum way belt = SQUARE(world, cell_of(player->at)).belt;
    enum way way = can_go(world, player, belt) ? belt : WAY_NONE;
    if (way == WAY_NONE && player->stride == 0) {
        way = sidestep(world, player, belt);
    }
    if (way != WAY_NONE) {
        spot_glide(&player->at, way, BELT_SPEED);
    }
}

/* With the stick let go, a player on ice keeps going until something is in the way. */
static void coast(const struct world *world, struct player *player)
{
    bool slides = player->stride > 0 && SQUARE(world, cell_of(player->at)).floor == FLOOR_ICE &&
                  can_go(world, player, player->facing);
    if (slides) {
        spot_glide(&player->at, player->facing, gb_speed(player));
    } else {
        player->stride = 0;
    }
}

void gb_walk(const struct world *world, struct player *player, struct game_command command)
{
    if (gb_stick_way(command) == WAY_NONE) {
        coast(world, player);
    } else {
        player->stride += gb_speed(player);
        steer(world, player, command);
    }
    ride_belt(world, player);
}
