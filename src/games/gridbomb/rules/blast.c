#include "games/gridbomb/rules/blast.h"

#include "games/gridbomb/rules/bombs.h"
#include "games/gridbomb/rules/boss.h"
#include "games/gridbomb/rules/enemies.h"
#include "games/gridbomb/rules/items.h"
#include "games/gridbomb/rules/players.h"

#define WALL_POINTS 10
#define CHAIN_POINTS 50
#define MOST_DOUBLINGS 3

/* All that goes off in one tick. It is gathered before any harm, so its order has no effect. */
struct blast {
    uint8_t owners[ROWS][COLUMNS]; /* a bit for each owner whose flame takes the cell */
    int queue[BOMB_POOL];
    int count;
};

struct cross gb_cross(const struct world *world, const struct bomb *bomb)
{
    struct cross cross = {.cells = {cell_of(bomb->at)}, .count = 1};
    for (enum way way = 0; way < WAYS; way++) {
        struct cell c = cross.cells[0];
        for (int reach = 0; reach < bomb->range; reach++) {
            c = cell_next(c, way);
            enum wall wall = SQUARE(world, c).wall;
            if (wall >= WALL_SOLID) {
                break;
            }
            cross.cells[cross.count++] = c;
            if (wall == WALL_SOFT && !bomb->pierce) {
                break;
            }
        }
    }
    return cross;
}

static void enqueue(struct blast *blast, int bomb)
{
    for (int i = 0; i < blast->count; i++) {
        if (blast->queue[i] == bomb) {
            return;
        }
    }
    blast->queue[blast->count++] = bomb;
}

static void light(struct world *world, struct cell c, struct cell centre)
{
    struct square *square = &SQUARE(world, c);
    int distance = cell_distance(c, centre);
    bool first = square->flame_left == 0;
    square->flame_left = FLAME_TICKS;
    square->flame_from = first ? distance : min_int(square->flame_from, distance);
    square->flame_ways = first ? 0 : square->flame_ways;
    if (distance > 0) {
        enum way inward = way_major(centre.x - c.x, centre.y - c.y);
        square->flame_ways |= 1 << inward;
        SQUARE(world, cell_next(c, inward)).flame_ways |= 1 << way_turned(inward, 2);
    }
}

static void spread(struct world *world, struct blast *blast, const struct bomb *bomb)
{
    struct cross cross = gb_cross(world, bomb);
    for (int i = 0; i < cross.count; i++) {
        struct cell c = cross.cells[i];
        light(world, c, cross.cells[0]);
        blast->owners[c.y][c.x] |= (uint8_t)(1 << bomb->owner);
        int reached = gb_bomb_at(world, c);
        if (reached != NOBODY) {
            enqueue(blast, reached);
        }
    }
    gb_sound(&world->effects, SFX_BLAST, bomb->at);
}

/* Every seat whose flame took part scores in full. Battles count rounds instead. */
static void award(struct world *world, unsigned owners, int points)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (owners >> seat & 1 && world->mode != MODE_BATTLE) {
            world->players[seat].score += points;
        }
    }
}

static void burn_square(struct world *world, struct cell c, unsigned owners)
{
    struct square *square = &SQUARE(world, c);
    if (square->wall == WALL_SOFT) {
        square->wall = WALL_NONE;
        square->rubble_left = RUBBLE_TICKS;
        square->item = cell_equal(c, world->exit) ? ITEM_NONE : gb_random_item(world);
        award(world, owners, world->mode == MODE_ARCADE ? WALL_POINTS : 0);
        gb_sound(&world->effects, SFX_CRUMBLE, spot_of(c));
    } else if (square->item != ITEM_NONE && square->rubble_left == 0 &&
               world->mode == MODE_BATTLE) {
        square->item = ITEM_NONE;
        gb_show(&world->effects, EFFECT_PUFF, spot_of(c), 0);
    }
}

/* In the arcade game each further enemy in one blast is worth double. */
static void burn_enemies(struct world *world, const struct blast *blast)
{
    int doublings = 0;
    for (int i = world->enemy_count - 1; i >= 0; i--) {
        struct enemy enemy = world->enemies[i];
        struct cell c = cell_of(enemy.at);
        if (blast->owners[c.y][c.x]) {
            int points = gb_enemy_points(enemy.kind) << doublings;
            doublings += world->mode == MODE_ARCADE && doublings < MOST_DOUBLINGS;
            award(world, blast->owners[c.y][c.x], points);
            gb_defeat_enemy(world, i);
            gb_show(&world->effects, EFFECT_POINTS, enemy.at, points);
        }
    }
}

/* Partners cannot hurt each other: nobody loses a life that they paid for to a stranger. */
static void burn_players(struct world *world, const struct blast *blast)
{
    for (int seat = 0; seat < SEATS; seat++) {
        struct cell c = cell_of(world->players[seat].at);
        unsigned harmful = world->mode == MODE_ARCADE ? 1u << seat | 1u << OWNER_BOSS : ~0u;
        if (blast->owners[c.y][c.x] & harmful) {
            gb_hurt_player(world, seat);
        }
    }
}

static void burn(struct world *world, const struct blast *blast)
{
    unsigned boss_hit_by = 0;
    for (int number = 0; number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        if (blast->owners[c.y][c.x]) {
            burn_square(world, c, blast->owners[c.y][c.x]);
            boss_hit_by |= gb_boss_exposed(&world->boss, c) ? blast->owners[c.y][c.x] : 0;
        }
    }
    burn_enemies(world, blast);
    if (boss_hit_by & ~(1u << OWNER_BOSS)) {
        award(world, boss_hit_by, gb_hurt_boss(world));
    }
    burn_players(world, blast);
}

static void reward_chain(struct world *world, const struct blast *blast)
{
    int bombs = 0;
    unsigned owners = 0;
    for (int i = 0; i < blast->count; i++) {
        bombs += world->bombs[blast->queue[i]].owner != OWNER_BOSS;
        owners |= 1u << world->bombs[blast->queue[i]].owner;
    }
    if (world->mode == MODE_ARCADE && bombs > 1) {
        struct spot at = world->bombs[blast->queue[0]].at;
        award(world, owners, CHAIN_POINTS * (bombs - 1));
        gb_show(&world->effects, EFFECT_CHAIN, at, bombs);
        gb_sound(&world->effects, SFX_CHAIN, at);
    }
}

/* A chain pays only if it takes a soft wall, an enemy or the boss. */
static bool is_useful(const struct world *world, const struct blast *blast)
{
    for (int number = 0; number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        if (blast->owners[c.y][c.x] &&
            (SQUARE(world, c).wall == WALL_SOFT || gb_enemy_covers(world, c) ||
             gb_boss_exposed(&world->boss, c))) {
            return true;
        }
    }
    return false;
}

static void remove_spent(struct world *world, const struct blast *blast)
{
    for (int i = world->bomb_count - 1; i >= 0; i--) {
        struct cell c = cell_of(world->bombs[i].at);
        if (world->bombs[i].flight_left == 0 && blast->owners[c.y][c.x]) {
            gb_remove_bomb(world, i);
        }
    }
}

void gb_blasts_tick(struct world *world)
{
    struct blast blast = {0};
    for (int i = 0; i < world->bomb_count; i++) {
        if (world->bombs[i].fuse_left <= 0) {
            enqueue(&blast, i);
        }
    }
    if (blast.count == 0) {
        return;
    }
    for (int i = 0; i < blast.count; i++) {
        spread(world, &blast, &world->bombs[blast.queue[i]]);
    }
    if (is_useful(world, &blast)) {
        reward_chain(world, &blast);
    }
    remove_spent(world, &blast);
    burn(world, &blast);
}

void gb_flames_fade(struct world *world)
{
    for (int y = 1; y < ROWS - 1; y++) {
        for (int x = 1; x < COLUMNS - 1; x++) {
            struct square *square = &world->squares[y][x];
            square->flame_left -= square->flame_left > 0;
            square->rubble_left -= square->rubble_left > 0;
        }
    }
}
