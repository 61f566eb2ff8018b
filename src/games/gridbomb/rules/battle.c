#include "games/gridbomb/rules/battle.h"

#include "games/gridbomb/rules/areas.h"
#include "games/gridbomb/rules/bombs.h"
#include "games/gridbomb/rules/players.h"

#define SOFT_PERCENT 80
#define ARENAS (AREA_COUNT - AREA_STADIUM)

/* The first wall falls after a warning, and the last as the clock runs out. */
#define FALL_GAP_TICKS 12
#define INNER_CELLS ((COLUMNS - 2) * (ROWS - 2))

static void begin_round(struct world *world, int round)
{
    for (int seat = 0; seat < SEATS; seat++) {
        struct player *player = &world->players[seat];
        int wins = player->score;
        *player = gb_new_player(cell_mirrored(cell(1, 1), seat == 1 || seat == 2, seat % 2), 1);
        player->score = wins;
        player->computer = !(world->setup.seats >> seat & 1);
    }
    gb_begin_level(world, round, ROUND_TICKS);
    world->mirror_across = random_chance(&world->random, 50);
    world->mirror_along = random_chance(&world->random, 50);
    gb_area_build(world, SOFT_PERCENT);
}

void gb_battle_start(struct world *world)
{
    world->area = (enum area)(AREA_STADIUM + random_below(&world->random, ARENAS));
    begin_round(world, 1);
}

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

int gb_battle_fall_in(const struct world *world, struct cell c)
{
    int index = index_on_spiral(cell_mirrored(c, world->mirror_across, world->mirror_along));
    return world->clock_left - (INNER_CELLS - 1 - index) * FALL_GAP_TICKS;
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

void gb_battle_clock(struct world *world)
{
    world->clock_left -= world->clock_left > 0;
    if (world->clock_left > HURRY_TICKS || world->clock_left % FALL_GAP_TICKS != 0) {
        return;
    }
    for (int number = 0; number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        if (SQUARE(world, c).wall < WALL_SOLID && gb_battle_fall_in(world, c) == 0) {
            drop_wall(world, c);
        }
    }
}

static void end_round(struct world *world)
{
    world->winner = NOBODY;
    for (int seat = 0; seat < SEATS; seat++) {
        if (world->players[seat].life == LIFE_ALIVE) {
            world->winner = seat;
            world->players[seat].score++;
        }
    }
    gb_end_play(world);
    gb_announce(&world->effects, world->winner == NOBODY ? SFX_HURRY : SFX_CLEAR);
}

static void move_on(struct world *world)
{
    if (world->winner != NOBODY && world->players[world->winner].score == ROUNDS_TO_WIN) {
        world->result = world->players[world->winner].computer ? RESULT_LOST : RESULT_WON;
    } else {
        world->area = world->area == AREA_RINK ? AREA_STADIUM : world->area + 1;
        begin_round(world, world->level + 1);
    }
}

void gb_battle_judge(struct world *world)
{
    if (world->phase == PHASE_PLAY && gb_count_players(world, LIFE_ALIVE) <= 1) {
        end_round(world);
    } else if (world->phase == PHASE_OVER && world->phase_ticks == ROUND_OVER_TICKS) {
        move_on(world);
    }
}
