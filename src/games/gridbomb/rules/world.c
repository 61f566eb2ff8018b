#include "games/gridbomb/rules/world.h"

#include "games/gridbomb/rules/editions.h"

#define SLOW_SPEED 8
#define RUSH_SPEED 34

int gb_bomb_at(const struct world *world, struct cell c)
{
    for (int i = 0; i < world->bomb_count; i++) {
        if (world->bombs[i].flight_left == 0 && cell_equal(cell_of(world->bombs[i].at), c)) {
            return i;
        }
    }
    return NOBODY;
}

int gb_bombs_of(const struct world *world, int owner)
{
    int count = 0;
    for (int i = 0; i < world->bomb_count; i++) {
        count += world->bombs[i].owner == owner;
    }
    return count;
}

bool gb_open(const struct world *world, struct cell c)
{
    return SQUARE(world, c).wall == WALL_NONE && gb_bomb_at(world, c) == NOBODY;
}

bool gb_is_burning(const struct world *world, struct cell c)
{
    return SQUARE(world, c).flame_left > 0 && gb_rules(world)->lasting_flames;
}

bool gb_enemy_covers(const struct world *world, struct cell c)
{
    for (int i = 0; i < world->enemy_count; i++) {
        if (spot_covers(world->enemies[i].at, c)) {
            return true;
        }
    }
    return false;
}

static const struct player *nearest_of(const struct world *world, unsigned seats, struct cell from)
{
    const struct player *nearest = NULL;
    int least = CELLS;
    for (int seat = 0; seat < SEATS; seat++) {
        const struct player *player = &world->players[seat];
        int distance = cell_distance(from, cell_of(player->at));
        if (seats >> seat & 1 && player->life == LIFE_ALIVE && distance < least) {
            nearest = player;
            least = distance;
        }
    }
    return nearest;
}

const struct player *gb_nearest_player(const struct world *world, struct cell from)
{
    return nearest_of(world, ~0u, from);
}

const struct player *gb_nearest_rival(const struct world *world, int seat, struct cell from)
{
    unsigned rivals = 0;
    for (int other = 0; other < SEATS; other++) {
        rivals |= (unsigned)gb_is_rival(world, seat, other) << other;
    }
    return nearest_of(world, rivals, from);
}

bool gb_on_one_side(const struct world *world, int seat, int other)
{
    const uint8_t *teams = world->setup.teams;
    return world->mode != MODE_BATTLE || seat == other ||
           (teams[seat] != 0 && teams[seat] == teams[other]);
}

bool gb_is_rival(const struct world *world, int seat, int other)
{
    return other < SEATS && !gb_on_one_side(world, seat, other) &&
           world->players[other].life == LIFE_ALIVE;
}

bool gb_is_playing(const struct player *player)
{
    return player->life == LIFE_ALIVE || player->life == LIFE_DYING;
}

int gb_count_players(const struct world *world, enum life life)
{
    int count = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        count += world->players[seat].life == life;
    }
    return count;
}

int gb_seconds_left(const struct world *world)
{
    return (world->clock_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

bool gb_has_exit(const struct world *world)
{
    return cell_depth(world->exit) > 0;
}

int gb_speed(const struct player *player)
{
    return player->curse == CURSE_SLOW   ? SLOW_SPEED
           : player->curse == CURSE_RUSH ? RUSH_SPEED
                                         : player->speed;
}

void gb_set_phase(struct world *world, enum phase phase)
{
    world->phase = phase;
    world->phase_ticks = 0;
    world->level_ticks = phase == PHASE_READY ? 0 : world->level_ticks;
}

void gb_freeze(struct world *world, int ticks)
{
    if (gb_rules(world)->hit_stop) {
        world->freeze_left = max_int(world->freeze_left, ticks);
    }
}

void gb_begin_level(struct world *world, int level, int clock_ticks)
{
    world->level = level;
    world->level_ticks = 0;
    world->clock_left = clock_ticks;
    gb_set_phase(world, gb_rules(world)->scenes ? PHASE_READY : PHASE_PLAY);
    world->quiet_ticks = 0;
    world->has_killed = false;
    world->bomb_count = 0;
    world->enemy_count = 0;
    world->exit = world->secret = cell(0, 0);
    world->secret_hits = 0;
    world->took_stair = false;
    world->effects = (struct effects){0};
    for (int number = 0; number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        enum wall wall = cell_depth(c) == 0 ? WALL_SOLID : WALL_NONE;
        SQUARE(world, c) = (struct square){.wall = wall, .belt = WAY_NONE};
    }
    for (int seat = 0; seat < SEATS; seat++) {
        struct player *player = &world->players[seat];
        player->at = spot_of(player->home);
        player->facing = WAY_DOWN;
        player->safe_left = 0;
    }
}

void gb_end_play(struct world *world)
{
    gb_set_phase(world, PHASE_OVER);
    for (int i = 0; i < world->bomb_count; i++) {
        gb_show(&world->effects, EFFECT_PUFF, world->bombs[i].at, 0);
    }
    world->bomb_count = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        world->players[seat].stride = 0;
        world->players[seat].safe_left = 0;
    }
}
