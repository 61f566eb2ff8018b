#include "games/gridbomb/rules/maze.h"

#include "games/gridbomb/rules/areas.h"
#include "games/gridbomb/rules/editions.h"

/* A few more than the 45% that are to stand, since the way to the exit opens some. */
#define SOFT_PERCENT 50
#define CLEAR_STEPS 5

struct cell gb_maze_home(int place)
{
    return cell_mirrored(cell(1, 1), place > 0, place > 0);
}

static int steps_from_home(const struct world *world, struct cell c)
{
    int steps = cell_distance(c, gb_maze_home(0));
    return world->mode == MODE_ARCADE ? min_int(steps, cell_distance(c, gb_maze_home(1))) : steps;
}

/* Rates a start for an enemy: 2 with room to walk, 1 without, 0 under a wall, -1 if not allowed. */
static int enemy_merit(const struct world *world, struct cell c)
{
    if (SQUARE(world, c).wall == WALL_SOLID || steps_from_home(world, c) <= CLEAR_STEPS ||
        SQUARE(world, c).floor == FLOOR_FLOWERS || cell_equal(c, world->exit) ||
        gb_enemy_covers(world, c)) {
        return -1;
    }
    bool roomy = false;
    for (enum way way = 0; way < WAYS; way++) {
        roomy |= gb_open(world, cell_next(c, way)) && !gb_enemy_covers(world, cell_next(c, way));
    }
    return gb_open(world, c) ? 1 + roomy : 0;
}

static int exit_merit(const struct world *world, struct cell c)
{
    char sign = gb_plan_sign(world, c);
    bool fit = (sign == '?' || sign == '.') && steps_from_home(world, c) > CLEAR_STEPS;
    return fit ? SQUARE(world, c).wall == WALL_SOFT : -1;
}

/* A pillar that stands alone can be bombed from any side. */
static int secret_merit(const struct world *world, struct cell c)
{
    bool fit = cell_depth(c) > 0 && SQUARE(world, c).wall == WALL_SOLID &&
               steps_from_home(world, c) > CLEAR_STEPS;
    for (enum way way = 0; way < WAYS && fit; way++) {
        fit = SQUARE(world, cell_next(c, way)).wall != WALL_SOLID;
    }
    return fit ? 0 : -1;
}

/* Any of the cells of the greatest merit, each as likely as another. */
static struct cell choose(struct world *world, int (*merit_of)(const struct world *, struct cell))
{
    int best[CELLS] = {0};
    int count = 0;
    int best_merit = 0;
    for (int number = 0; number < CELLS; number++) {
        int merit = merit_of(world, cell_numbered(number));
        if (merit > best_merit) {
            best_merit = merit;
            count = 0;
        }
        if (merit == best_merit) {
            best[count++] = number;
        }
    }
    return cell_numbered(best[random_below(&world->random, count)]);
}

struct cell gb_maze_enemy_start(struct world *world)
{
    struct cell start = choose(world, enemy_merit);
    SQUARE(world, start).wall = WALL_NONE;
    return start;
}

/* For each cell, the fewest soft walls on a way from the start, and the last step of that way. */
struct ways_in {
    int walls[ROWS][COLUMNS];
    struct cell previous[ROWS][COLUMNS];
};

static bool improve_around(const struct world *world, struct ways_in *ways, struct cell from)
{
    bool improved = false;
    for (enum way way = 0; way < WAYS; way++) {
        struct cell to = cell_next(from, way);
        int walls = ways->walls[from.y][from.x] + (SQUARE(world, to).wall == WALL_SOFT);
        if (SQUARE(world, to).wall != WALL_SOLID && walls < ways->walls[to.y][to.x]) {
            ways->walls[to.y][to.x] = walls;
            ways->previous[to.y][to.x] = from;
            improved = true;
        }
    }
    return improved;
}

static void find_ways_in(const struct world *world, struct cell start, struct ways_in *ways)
{
    for (int number = 0; number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        ways->walls[c.y][c.x] = cell_equal(c, start) ? 0 : CELLS;
    }
    for (bool improved = true; improved;) {
        improved = false;
        for (int number = 0; number < CELLS; number++) {
            struct cell c = cell_numbered(number);
            improved |= ways->walls[c.y][c.x] < CELLS && improve_around(world, ways, c);
        }
    }
}

void gb_maze_open_way(struct world *world, struct cell start)
{
    struct ways_in ways = {0};
    find_ways_in(world, start, &ways);
    struct cell c = ways.previous[world->exit.y][world->exit.x];
    for (; !cell_equal(c, start); c = ways.previous[c.y][c.x]) {
        SQUARE(world, c).wall = WALL_NONE;
    }
}

void gb_maze_build(struct world *world)
{
    gb_area_build(world, SOFT_PERCENT);
    world->exit = choose(world, exit_merit);
    SQUARE(world, world->exit).wall = WALL_SOFT;
    gb_maze_open_way(world, gb_maze_home(0));
    if (gb_stage(world)->twists & TWIST_SECRET) {
        world->secret = choose(world, secret_merit);
    }
}
