#include "games/gridbomb/rules/blast.h"

#include "games/gridbomb/rules/bombs.h"
#include "games/gridbomb/rules/boss.h"
#include "games/gridbomb/rules/burn.h"
#include "games/gridbomb/rules/editions.h"
#include "games/gridbomb/rules/items.h"

#define CHAIN_POINTS 50

/* All that goes off in one tick. It is gathered before any harm, so its order has no effect. */
struct blast {
    struct fire fire;
    int queue[BOMB_POOL];
    int count;
    bool cracks_secret;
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

bool gb_blast_takes(const struct world *world, const struct bomb *bomb, struct cell c)
{
    struct cross cross = gb_cross(world, bomb);
    for (int i = 0; i < cross.count; i++) {
        if (cell_equal(cross.cells[i], c)) {
            return true;
        }
    }
    return false;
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

void gb_light(struct world *world, struct cell c, struct cell centre, int owner)
{
    struct square *square = &SQUARE(world, c);
    int distance = cell_distance(c, centre);
    bool first = square->flame_left == 0;
    square->flame = HARM_FIRE;
    square->lit = true;
    square->flame_owners = (uint8_t)((first ? 0 : square->flame_owners) | 1 << owner);
    square->flame_left = FLAME_TICKS;
    square->flame_from = (int16_t)(first ? distance : min_int(square->flame_from, distance));
    square->flame_ways = first ? 0 : square->flame_ways;
    if (distance > 0) {
        enum way inward = way_major(centre.x - c.x, centre.y - c.y);
        square->flame_ways |= (int16_t)(1 << inward);
        SQUARE(world, cell_next(c, inward)).flame_ways |= (int16_t)(1 << way_turned(inward, 2));
    }
}

static void spread(struct world *world, struct blast *blast, const struct bomb *bomb)
{
    struct cross cross = gb_cross(world, bomb);
    for (int i = 0; i < cross.count; i++) {
        struct cell c = cross.cells[i];
        gb_light(world, c, cross.cells[0], bomb->owner);
        blast->fire.owners[c.y][c.x] |= (uint8_t)(1 << bomb->owner);
        int reached = gb_bomb_at(world, c);
        if (reached != NOBODY) {
            enqueue(blast, reached);
        }
    }
    blast->cracks_secret |= cell_distance(cross.cells[0], world->secret) == 1;
    gb_sound(&world->effects, SFX_BLAST, bomb->at);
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
        gb_award(world, owners, CHAIN_POINTS * (bombs - 1));
        gb_show(&world->effects, EFFECT_CHAIN, at, bombs);
        gb_sound(&world->effects, SFX_CHAIN, at);
    }
}

/* A chain pays only if it takes a soft wall, an enemy or the boss. */
static bool is_useful(const struct world *world, const struct blast *blast)
{
    for (int number = 0; number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        if (blast->fire.owners[c.y][c.x] &&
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
        if (world->bombs[i].flight_left == 0 && blast->fire.owners[c.y][c.x]) {
            gb_remove_bomb(world, i);
        }
    }
}

static void explode(struct world *world, struct blast *blast)
{
    for (int i = 0; i < blast->count; i++) {
        spread(world, blast, &world->bombs[blast->queue[i]]);
    }
    if (is_useful(world, blast)) {
        reward_chain(world, blast);
    }
    remove_spent(world, blast);
    gb_burn_squares(world, &blast->fire);
    if (blast->cracks_secret && cell_depth(world->secret) > 0) {
        gb_crack_secret(world);
    }
}

/* A keg sits in the flame that lit it, and keeps to its own fuse. */
static bool is_due(const struct world *world, const struct bomb *bomb)
{
    bool in_flames = gb_is_burning(world, cell_of(bomb->at)) && bomb->flight_left == 0;
    return bomb->fuse_left <= 0 || (in_flames && !bomb->keg);
}

static bool add_lasting_flames(const struct world *world, struct fire *fire)
{
    bool any = false;
    for (int y = 1; y < ROWS - 1; y++) {
        for (int x = 1; x < COLUMNS - 1; x++) {
            if (world->squares[y][x].flame_left > 0) {
                fire->owners[y][x] |= world->squares[y][x].flame_owners;
                any = true;
            }
        }
    }
    return any;
}

void gb_blasts_tick(struct world *world)
{
    struct blast blast = {0};
    for (int i = 0; i < world->bomb_count; i++) {
        if (is_due(world, &world->bombs[i])) {
            enqueue(&blast, i);
        }
    }
    if (blast.count > 0) {
        explode(world, &blast);
    }
    if (gb_rules(world)->lasting_flames ? add_lasting_flames(world, &blast.fire)
                                        : blast.count > 0) {
        gb_burn_actors(world, &blast.fire);
    }
}

void gb_flames_fade(struct world *world)
{
    for (int y = 1; y < ROWS - 1; y++) {
        for (int x = 1; x < COLUMNS - 1; x++) {
            struct square *square = &world->squares[y][x];
            square->flame_left = (int16_t)max_int(square->flame_left - 1, 0);
            square->rubble_left = (int16_t)max_int(square->rubble_left - 1, 0);
        }
    }
}
