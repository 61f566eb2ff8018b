#include "games/gridbomb/rules/enemies.h"

#include "games/gridbomb/rules/blast.h"
#include "games/gridbomb/rules/players.h"

#define BARON_TURN_PERCENT 15
#define PANIC_REST_TICKS TICKS_OF_MS(800)

static const struct {
    int points;
    int speed; /* steps a tick */
} KINDS[ENEMY_KINDS] = {
    [ENEMY_BARON] = {BARON_POINTS, 8},
    [ENEMY_PONTAN] = {PONTAN_POINTS, TILE / PONTAN_STEP_TICKS},
    [ENEMY_ONIEL] = {ONIEL_POINTS, 10},
};

int gb_enemy_points(enum enemy_kind kind)
{
    return KINDS[kind].points;
}

void gb_add_enemy(struct world *world, enum enemy_kind kind, struct cell c, int haste)
{
    world->enemies[world->enemy_count++] = (struct enemy){
        .kind = kind,
        .at = spot_of(c),
        .facing = WAY_DOWN,
        .speed = KINDS[kind].speed + (kind == ENEMY_PONTAN ? 0 : haste),
    };
}

void gb_defeat_enemy(struct world *world, int index)
{
    struct enemy enemy = world->enemies[index];
    world->enemies[index] = world->enemies[--world->enemy_count];
    gb_show(&world->effects, EFFECT_ENEMY_DEATH, enemy.at, (int)enemy.kind);
    gb_sound(&world->effects, SFX_DEFEAT, enemy.at);
    if (world->enemy_count == 0) {
        gb_sound(&world->effects, SFX_EXIT_OPEN, spot_of(world->exit));
    }
}

static bool in_line_of_bomb(const struct world *world, struct cell c)
{
    for (int i = 0; i < world->bomb_count; i++) {
        struct cross cross = gb_cross(world, &world->bombs[i]);
        for (int k = 0; k < cross.count; k++) {
            if (cell_equal(cross.cells[k], c)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_free(const struct world *world, struct cell from, enum way way)
{
    struct cell to = cell_next(from, way);
    return way != WAY_NONE && gb_open(world, to) && !gb_enemy_covers(world, to);
}

/* Any free way; if `wary`, only one that is out of every bomb's line. */
static enum way random_way(struct world *world, struct cell from, bool wary)
{
    enum way ways[WAYS];
    int count = 0;
    for (enum way way = 0; way < WAYS; way++) {
        if (is_free(world, from, way) && !(wary && in_line_of_bomb(world, cell_next(from, way)))) {
            ways[count++] = way;
        }
    }
    return count > 0 ? ways[random_below(&world->random, count)] : WAY_NONE;
}

static enum way baron_way(struct world *world, struct cell from, enum way facing)
{
    bool onward = is_free(world, from, facing);
    return onward && !random_chance(&world->random, BARON_TURN_PERCENT)
               ? facing
               : random_way(world, from, false);
}

/* An arcade pontan never steps into a bomb's line. Caught in one, it hops blindly, and late. */
static bool is_panicking(const struct world *world, struct cell c)
{
    return world->mode == MODE_ARCADE && in_line_of_bomb(world, c);
}

/* A classic oniel waits behind a wall; an arcade one looks for a way round. */
static enum way oniel_way(struct world *world, struct cell from, enum way facing)
{
    const struct player *prey = gb_nearest_player(world, from);
    struct cell to = prey ? cell_of(prey->at) : from;
    bool roams = world->mode == MODE_ARCADE;
    enum way choices[] = {way_major(to.x - from.x, to.y - from.y),
                          way_minor(to.x - from.x, to.y - from.y)};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        if (is_free(world, from, choices[i]) && !(roams && choices[i] == way_turned(facing, 2))) {
            return choices[i];
        }
    }
    return roams ? baron_way(world, from, facing) : WAY_NONE;
}

static enum way next_way(struct world *world, const struct enemy *enemy)
{
    struct cell from = cell_of(enemy->at);
    switch (enemy->kind) {
    case ENEMY_BARON:
        return baron_way(world, from, enemy->facing);
    case ENEMY_PONTAN:
        return random_way(world, from, world->mode == MODE_ARCADE && !is_panicking(world, from));
    default:
        return oniel_way(world, from, enemy->facing);
    }
}

/* A bomb dropped on the cell ahead turns an enemy back, unless it is there already. */
static void glide_on(const struct world *world, struct enemy *enemy)
{
    struct cell ahead = cell_next(cell_of(enemy->at), enemy->facing);
    if (spot_past_centre(enemy->at, enemy->facing) > 0 && !gb_open(world, ahead)) {
        enemy->facing = way_turned(enemy->facing, 2);
    }
    spot_glide(&enemy->at, enemy->facing, enemy->speed);
    if (enemy->kind == ENEMY_PONTAN && spot_centred(enemy->at)) {
        enemy->rest_left =
            is_panicking(world, cell_of(enemy->at)) ? PANIC_REST_TICKS : PONTAN_REST_TICKS;
    }
}

static void move(struct world *world, struct enemy *enemy)
{
    if (enemy->rest_left > 0) {
        enemy->rest_left--;
        return;
    }
    enum way way = spot_centred(enemy->at) ? next_way(world, enemy) : enemy->facing;
    if (way != WAY_NONE) {
        enemy->facing = way;
        glide_on(world, enemy);
    }
}

void gb_enemies_tick(struct world *world)
{
    for (int i = 0; i < world->enemy_count; i++) {
        move(world, &world->enemies[i]);
        for (int seat = 0; seat < SEATS; seat++) {
            if (spot_within(world->enemies[i].at, world->players[seat].at, TOUCH_STEPS)) {
                gb_hurt_player(world, seat);
            }
        }
    }
}
