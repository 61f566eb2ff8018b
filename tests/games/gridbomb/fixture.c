#include "games/gridbomb/fixture.h"

#include <string.h>

#include "games/gridbomb/rules/enemies.h"
#include "games/gridbomb/rules/rules.h"
#include "games/gridbomb/rules/stages.h"

struct world world;
struct player *const hero = &world.players[0];

void fixture_start(enum mode mode, unsigned seats, uint64_t seed)
{
    struct game_setup setup = {.seed = seed,
                               .mode = (int)mode,
                               .seats = seats,
                               .lives = 3,
                               .difficulty = DIFFICULTY_NORMAL};
    gb_start(&world, &setup);
}

void fixture_bare(enum mode mode)
{
    fixture_start(mode, mode == MODE_BATTLE ? 0xf : 1, 1);
    gb_begin_level(&world, 1, world.clock_left);
    world.stage = 0;
    world.phase = PHASE_PLAY;
    for (int seat = 0; seat < SEATS; seat++) {
        world.players[seat].kick = false;
        world.players[seat].max_bombs = 1;
    }
    for (int y = 2; y < ROWS; y += 2) {
        for (int x = 2; x < COLUMNS; x += 2) {
            fixture_wall(x, y, WALL_SOLID);
        }
    }
}

void fixture_play(struct game_command command, int ticks)
{
    const struct game_command commands[SEATS] = {command};
    for (int i = 0; i < ticks; i++) {
        do {
            gb_tick(&world, commands);
        } while (world.freeze_left > 0);
    }
}

void fixture_wait_for_play(void)
{
    while (world.phase != PHASE_PLAY) {
        assert_true(world.phase_ticks < TICKS_OF_SECONDS(5));
        fixture_play(STILL, 1);
    }
}

void fixture_stage(int level)
{
    fixture_start(MODE_ARCADE, 1, 1);
    gb_stages_begin(&world, level);
    fixture_wait_for_play();
}

struct bomb *fixture_bomb(int x, int y)
{
    world.bombs[world.bomb_count] =
        (struct bomb){.at = spot_of(cell(x, y)), .fuse_left = 1, .range = 2, .rolling = WAY_NONE};
    return &world.bombs[world.bomb_count++];
}

struct enemy *fixture_statue(enum enemy_kind kind, int x, int y)
{
    gb_add_enemy(&world, kind, cell(x, y), 0);
    world.enemies[world.enemy_count - 1].rest_left = INT32_MAX;
    return &world.enemies[world.enemy_count - 1];
}

void fixture_move(struct player *player, int x, int y)
{
    player->at = spot_of(cell(x, y));
}

void fixture_wall(int x, int y, enum wall wall)
{
    world.squares[y][x].wall = wall;
}

bool fixture_burning(int x, int y)
{
    return world.squares[y][x].flame_left > 0;
}

bool fixture_heard(enum sfx sfx)
{
    return world.effects.feedback.sounds >> sfx & 1;
}

int fixture_effects(enum effect_kind kind)
{
    int count = 0;
    for (int i = 0; i < world.effects.count; i++) {
        count += world.effects.pool[i].kind == kind;
    }
    return count;
}

void fixture_distances(struct cell from, int steps[ROWS][COLUMNS])
{
    struct cell queue[CELLS] = {from};
    memset(steps, -1, sizeof(int[ROWS][COLUMNS]));
    steps[from.y][from.x] = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        for (enum way way = 0; way < WAYS; way++) {
            struct cell to = cell_next(queue[head], way);
            if (SQUARE(&world, to).wall == WALL_NONE && steps[to.y][to.x] < 0) {
                steps[to.y][to.x] = steps[queue[head].y][queue[head].x] + 1;
                queue[tail++] = to;
            }
        }
    }
}
