#include "games/gridbomb/bot/goal.h"

#include <limits.h>
#include <string.h>

#include "games/gridbomb/rules/battle.h"
#include "games/gridbomb/rules/blast.h"
#include "games/gridbomb/rules/bombs.h"

/* What places are worth, against the cost of one step there. */
#define STEP_COST 4
#define THREATENED_STEP_COST 16
#define THREAT_COST 1000
#define PREY_STEP_WORTH 5
#define WALL_WORTH 9
#define ITEM_WORTH 90
#define DEAD_END_COST 30
#define CROWDING_COST 10
#define BELT_COST 70
#define AVOIDED_COST 200
#define COIN_WORTH 30
#define SKULL_COST 120
#define BAD_FLOOR_COST 12

/* In steps: the trouble of bombing through a wall, and how near the prey is near enough. */
#define WALL_STEPS 3
#define ENEMY_STAND_OFF 2
#define BOSS_STAND_OFF 3
#define FAR 99

struct queue {
    struct cell cells[CELLS * (WALL_STEPS + 1)];
    int head, tail;
};

int gb_walls_broken(const struct world *world, int seat, const struct forecast *forecast,
                    struct cell c)
{
    struct bomb bomb = gb_bomb_of(&world->players[seat], seat);
    bomb.at = spot_of(c);
    struct cross cross = gb_cross(world, &bomb);
    int count = 0;
    for (int i = 0; i < cross.count; i++) {
        count += SQUARE(world, cross.cells[i]).wall == WALL_SOFT &&
                 !cells_have(&forecast->threatened, cross.cells[i]);
    }
    return count;
}

/*
 * Returns how near to get. With no enemy left an arrow shows the exit, so the bot knows no more
 * than a player. A cursed bot runs into its rivals, and the others do not hunt it.
 */
static int list_prey(const struct world *world, int seat, struct queue *prey)
{
    if (world->mode == MODE_BATTLE && world->clock_left <= HURRY_TICKS) {
        prey->cells[prey->tail++] = cell(COLUMNS / 2, ROWS / 2);
        return 1;
    }
    if (world->boss.act != BOSS_ABSENT) {
        prey->cells[prey->tail++] =
            cell_of(world->boss.act == BOSS_LEAP ? world->boss.leap_to : world->boss.at);
        return BOSS_STAND_OFF;
    }
    if (gb_has_exit(world) && world->enemy_count == 0) {
        bool stair = SQUARE(world, world->secret).floor == FLOOR_STAIR;
        prey->cells[prey->tail++] = stair ? world->secret : world->exit;
        return 0;
    }
    for (int i = 0; i < world->enemy_count && !world->in_vault; i++) {
        prey->cells[prey->tail++] = cell_of(world->enemies[i].at);
    }
    for (int other = 0; other < SEATS; other++) {
        if (gb_is_rival(world, seat, other) && world->players[other].curse == CURSE_NONE) {
            prey->cells[prey->tail++] = cell_of(world->players[other].at);
        }
    }
    return world->players[seat].curse != CURSE_NONE ? 0 : ENEMY_STAND_OFF;
}

/* Steps from each cell to the nearest prey. A soft wall counts as WALL_STEPS more. */
static void measure_chase(const struct world *world, struct queue *queue,
                          uint8_t steps[ROWS][COLUMNS])
{
    uint8_t waited[ROWS][COLUMNS] = {0};
    memset(steps, FAR, sizeof(uint8_t[ROWS][COLUMNS]));
    for (int i = 0; i < queue->tail; i++) {
        steps[queue->cells[i].y][queue->cells[i].x] = 0;
    }
    while (queue->head < queue->tail) {
        struct cell from = queue->cells[queue->head++];
        if (SQUARE(world, from).wall == WALL_SOFT && waited[from.y][from.x]++ < WALL_STEPS) {
            steps[from.y][from.x]++;
            queue->cells[queue->tail++] = from;
            continue;
        }
        for (enum way way = 0; way < WAYS; way++) {
            struct cell to = cell_next(from, way);
            if (steps[to.y][to.x] == FAR && SQUARE(world, to).wall < WALL_SOLID) {
                steps[to.y][to.x] = (uint8_t)min_int(steps[from.y][from.x] + 1, FAR - 1);
                queue->cells[queue->tail++] = to;
            }
        }
    }
}

struct search {
    const struct world *world;
    int seat;
    const struct forecast *forecast;
    uint8_t chase[ROWS][COLUMNS];
    int stand_off;
    bool wary;
};

static int ways_out(const struct forecast *forecast, struct cell c)
{
    int count = 0;
    for (enum way way = 0; way < WAYS; way++) {
        count += cells_have(&forecast->open, cell_next(c, way));
    }
    return count;
}

static int item_worth(const struct search *search, struct cell c)
{
    enum item item = SQUARE(search->world, c).item;
    if (item == ITEM_SKULL && search->wary) {
        return -SKULL_COST;
    }
    return item == ITEM_NONE                               ? 0
           : item == ITEM_COIN && !search->world->in_vault ? COIN_WORTH
                                                           : ITEM_WORTH;
}

static int worth(const struct search *search, struct cell c)
{
    const struct world *world = search->world;
    const struct forecast *forecast = search->forecast;
    int chase = search->chase[c.y][c.x];
    int value = -PREY_STEP_WORTH * max_int(chase, search->stand_off);
    if (cells_have(&forecast->threatened, c)) {
        bool closing = world->mode == MODE_BATTLE && world->clock_left <= HURRY_TICKS;
        return (closing ? min_int(gb_battle_fall_in(world, c), THREAT_COST / 2) : value) -
               THREAT_COST;
    }
    int belt_cost = (SQUARE(world, c).belt != WAY_NONE) * BELT_COST;
    if (search->stand_off == 0) {
        return 2 * value + item_worth(search, c) - belt_cost;
    }
    value += item_worth(search, c);
    value -= (SQUARE(world, c).floor == FLOOR_LAVA) * BAD_FLOOR_COST;
    value -= (chase == 0) * CROWDING_COST;
    value -= world->mode == MODE_BATTLE ? belt_cost : belt_cost / 4;
    value -= (chase <= WALL_STEPS && ways_out(forecast, c) < 2) * DEAD_END_COST;
    return value + WALL_WORTH * gb_walls_broken(world, search->seat, forecast, c);
}

/* A cell that has been walked to: at what cost, and by which first step. */
struct visit {
    struct cell at;
    int cost;
    enum way first_step;
};

static enum way explore(const struct search *search, struct step_options options)
{
    const struct forecast *forecast = search->forecast;
    struct visit visits[CELLS] = {{cell_of(search->world->players[search->seat].at), 0, WAY_NONE}};
    struct cells seen = {0};
    cells_add(&seen, visits[0].at);
    struct cells passable = cells_except(forecast->open, forecast->enemies[1]);
    int best = INT_MIN;
    enum way best_step = WAY_NONE;
    for (int head = 0, tail = 1; head < tail; head++) {
        struct visit visit = visits[head];
        int value = worth(search, visit.at) - visit.cost -
                    cells_have(&options.avoided, visit.at) * AVOIDED_COST;
        if (value > best && (head > 0 || cells_have(&options.allowed, visit.at))) {
            best = value;
            best_step = visit.first_step;
        }
        struct cells next = head == 0 ? cells_both(forecast->open, options.allowed) : passable;
        for (int turns = 0; turns < WAYS; turns++) {
            enum way way = way_turned(options.first, turns);
            struct cell to = cell_next(visit.at, way);
            if (cells_have(&next, to) && !cells_have(&seen, to)) {
                int cost = cells_have(&forecast->threatened, to) ? THREATENED_STEP_COST : STEP_COST;
                cost -= min_int(item_worth(search, to), 0) / 2;
                cells_add(&seen, to);
                bool warps = SQUARE(search->world, to).warp;
                visits[tail++] = (struct visit){cell_mirrored(to, warps, warps), visit.cost + cost,
                                                head == 0 ? way : visit.first_step};
            }
        }
    }
    return best_step;
}

enum way gb_step_to_goal(const struct world *world, int seat, const struct forecast *forecast,
                         struct step_options options)
{
    struct search search = {
        .world = world, .seat = seat, .forecast = forecast, .wary = options.wary};
    struct queue prey;
    prey.head = prey.tail = 0;
    search.stand_off = list_prey(world, seat, &prey);
    measure_chase(world, &prey, search.chase);
    return explore(&search, options);
}
