/* Where each kind of enemy chooses to go. */
#include "games/gridbomb/rules/blast.h"
#include "games/gridbomb/rules/enemies.h"

#define TURN_PERCENT 15
#define SIGHT_TILES 8
#define SCENT_TILES 5

static bool in_line_of_bomb(const struct world *world, struct cell c)
{
    for (int i = 0; i < world->bomb_count; i++) {
        if (gb_blast_takes(world, &world->bombs[i], c)) {
            return true;
        }
    }
    return false;
}

bool gb_pontan_panics(const struct world *world, struct cell c)
{
    return world->mode == MODE_ARCADE && in_line_of_bomb(world, c);
}

bool gb_enemy_can_enter(const struct world *world, const struct enemy *enemy, struct cell c)
{
    const struct square *square = &SQUARE(world, c);
    return square->wall <= (enemy->kind == ENEMY_WISP ? WALL_SOFT : WALL_NONE) &&
           (enemy->kind == ENEMY_CHOMP || gb_bomb_at(world, c) == NOBODY) &&
           square->floor != FLOOR_FLOWERS;
}

static bool is_free(const struct world *world, const struct enemy *enemy, enum way way)
{
    struct cell to = cell_next(cell_of(enemy->at), way);
    return way != WAY_NONE && gb_enemy_can_enter(world, enemy, to) && !gb_enemy_covers(world, to);
}

/* Any free way; if `wary`, only one that is out of every bomb's line. */
static enum way random_way(struct world *world, const struct enemy *enemy, bool wary)
{
    enum way ways[WAYS];
    int count = 0;
    for (enum way way = 0; way < WAYS; way++) {
        if (is_free(world, enemy, way) &&
            !(wary && in_line_of_bomb(world, cell_next(cell_of(enemy->at), way)))) {
            ways[count++] = way;
        }
    }
    return count > 0 ? ways[random_below(&world->random, count)] : WAY_NONE;
}

/* Straight on, with a random turn when blocked, and now and then. */
static enum way wander(struct world *world, const struct enemy *enemy)
{
    bool onward = is_free(world, enemy, enemy->facing);
    return onward && !random_chance(&world->random, TURN_PERCENT) ? enemy->facing
                                                                  : random_way(world, enemy, false);
}

/* A classic oniel waits behind a wall; in the arcade game a chaser looks for a way round. */
static enum way head_for(struct world *world, const struct enemy *enemy, struct cell to)
{
    struct cell from = cell_of(enemy->at);
    bool roams = world->mode == MODE_ARCADE;
    enum way choices[] = {way_major(to.x - from.x, to.y - from.y),
                          way_minor(to.x - from.x, to.y - from.y)};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        if (is_free(world, enemy, choices[i]) &&
            !(roams && choices[i] == way_turned(enemy->facing, 2))) {
            return choices[i];
        }
    }
    return roams ? wander(world, enemy) : WAY_NONE;
}

static enum way chase(struct world *world, const struct enemy *enemy)
{
    const struct player *prey = gb_nearest_player(world, cell_of(enemy->at));
    return head_for(world, enemy, cell_of(prey ? prey->at : enemy->at));
}

static enum way seek_bomb(struct world *world, const struct enemy *enemy)
{
    struct cell from = cell_of(enemy->at);
    for (int i = 0; i < world->bomb_count; i++) {
        struct cell to = cell_of(world->bombs[i].at);
        enum way way = way_major(to.x - from.x, to.y - from.y);
        if (cell_distance(from, to) <= SCENT_TILES) {
            return is_free(world, enemy, way) ? way : head_for(world, enemy, to);
        }
    }
    return wander(world, enemy);
}

enum way gb_enemy_sight(const struct world *world, const struct enemy *enemy)
{
    for (enum way way = 0; way < WAYS; way++) {
        struct cell c = cell_next(cell_of(enemy->at), way);
        for (int tiles = 0; tiles < SIGHT_TILES && gb_enemy_can_enter(world, enemy, c); tiles++) {
            const struct player *prey = gb_nearest_player(world, c);
            if (prey && cell_equal(cell_of(prey->at), c)) {
                return way;
            }
            c = cell_next(c, way);
        }
    }
    return WAY_NONE;
}

enum way gb_enemy_way(struct world *world, const struct enemy *enemy)
{
    if (enemy->act == ENEMY_CHARGING) {
        return is_free(world, enemy, enemy->facing) ? enemy->facing : WAY_NONE;
    }
    switch (enemy->kind) {
    case ENEMY_PONTAN:
        return random_way(world, enemy,
                          world->mode == MODE_ARCADE &&
                              !gb_pontan_panics(world, cell_of(enemy->at)));
    case ENEMY_ONIEL:
    case ENEMY_WISP:
        return chase(world, enemy);
    case ENEMY_CHOMP:
        return seek_bomb(world, enemy);
    case ENEMY_PINCH:
        return enemy->armoured ? wander(world, enemy) : chase(world, enemy);
    default:
        return wander(world, enemy);
    }
}
