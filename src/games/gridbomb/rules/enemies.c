#include "games/gridbomb/rules/enemies.h"

#include "games/gridbomb/rules/bombs.h"
#include "games/gridbomb/rules/items.h"
#include "games/gridbomb/rules/players.h"

#define PANIC_REST_TICKS TICKS_OF_MS(800)
#define DAZED_TICKS TICKS_OF_SECONDS(1)
#define BARE_PINCH_HASTE 5
#define CINDER_RELOAD_TICKS TICKS_OF_SECONDS(4)
#define CINDER_TILES 4

static const struct {
    int points;
    int speed; /* steps a tick */
} KINDS[ENEMY_KINDS] = {
    [ENEMY_BARON] = {BARON_POINTS, 8},  [ENEMY_PONTAN] = {PONTAN_POINTS, TILE / PONTAN_STEP_TICKS},
    [ENEMY_ONIEL] = {ONIEL_POINTS, 10}, [ENEMY_WISP] = {WISP_POINTS, 5},
    [ENEMY_SKID] = {SKID_POINTS, 6},    [ENEMY_CHOMP] = {CHOMP_POINTS, 8},
    [ENEMY_PINCH] = {PINCH_POINTS, 5},  [ENEMY_GLOOP] = {GLOOP_POINTS, 5},
    [ENEMY_DRIP] = {DRIP_POINTS, 12},   [ENEMY_CINDER] = {CINDER_POINTS, 8},
};

int gb_enemy_points(enum enemy_kind kind)
{
    return KINDS[kind].points;
}

static struct enemy new_enemy(enum enemy_kind kind, struct cell c, int haste)
{
    return (struct enemy){
        .kind = kind,
        .at = spot_of(c),
        .facing = WAY_DOWN,
        .speed = KINDS[kind].speed + (kind == ENEMY_PONTAN ? 0 : haste),
        .armoured = kind == ENEMY_PINCH,
    };
}

void gb_add_enemy(struct world *world, enum enemy_kind kind, struct cell c, int haste)
{
    (void)POOL_ADD(world->enemies, world->enemy_count, new_enemy(kind, c, haste));
}

void gb_defeat_enemy(struct world *world, int index)
{
    struct enemy enemy = world->enemies[index];
    world->has_killed = true;
    world->enemies[index] = world->enemies[--world->enemy_count];
    gb_show(&world->effects, EFFECT_ENEMY_DEATH, enemy.at, (int)enemy.kind);
    gb_sound(&world->effects, SFX_DEFEAT, enemy.at);
    if (world->enemy_count == 0 && gb_has_exit(world)) {
        gb_sound(&world->effects, SFX_EXIT_OPEN, spot_of(world->exit));
    }
}

static void pause(struct enemy *enemy, enum enemy_act act, int ticks)
{
    enemy->act = act;
    enemy->rest_left = ticks;
}

/* It outlasts the flame that hit it. */
static void stun(struct enemy *enemy)
{
    pause(enemy, ENEMY_DAZED, DAZED_TICKS);
    enemy->safe_left = DAZED_TICKS;
}

bool gb_hit_enemy(struct world *world, int index)
{
    struct enemy *enemy = &world->enemies[index];
    struct cell c = cell_of(enemy->at);
    if (enemy->safe_left > 0) {
        return false;
    }
    if (enemy->armoured) {
        enemy->armoured = false;
        enemy->speed += BARE_PINCH_HASTE;
        stun(enemy);
        gb_show(&world->effects, EFFECT_CLANG, enemy->at, 1);
        gb_sound(&world->effects, SFX_CLANG, enemy->at);
        return false;
    }
    for (int half = 0; half < 2 && enemy->kind == ENEMY_GLOOP; half++) {
        struct enemy drip = new_enemy(ENEMY_DRIP, c, 0);
        drip.facing = half ? WAY_LEFT : WAY_RIGHT;
        stun(&drip);
        (void)POOL_ADD(world->enemies, world->enemy_count, drip);
    }
    if (enemy->kind != ENEMY_GLOOP) {
        gb_drop_gem(world, c);
    }
    gb_defeat_enemy(world, index);
    return true;
}

/* A bomb dropped on the cell ahead turns an enemy back, unless it is there already. */
static void glide_on(const struct world *world, struct enemy *enemy)
{
    struct cell ahead = cell_next(cell_of(enemy->at), enemy->facing);
    if (spot_past_centre(enemy->at, enemy->facing) > 0 &&
        !gb_enemy_can_enter(world, enemy, ahead)) {
        enemy->facing = way_turned(enemy->facing, 2);
        enemy->act = ENEMY_WALKING;
    }
    spot_glide(&enemy->at, enemy->facing,
               enemy->act == ENEMY_CHARGING ? CHARGE_SPEED : enemy->speed);
    if (enemy->kind == ENEMY_PONTAN && spot_centred(enemy->at)) {
        enemy->rest_left =
            gb_pontan_panics(world, cell_of(enemy->at)) ? PANIC_REST_TICKS : PONTAN_REST_TICKS;
    }
}

static void eat(struct world *world, struct enemy *enemy)
{
    int bomb = gb_bomb_at(world, cell_of(enemy->at));
    if (bomb != NOBODY) {
        gb_remove_bomb(world, bomb);
        pause(enemy, ENEMY_STUFFED, STUFFED_TICKS);
        gb_show(&world->effects, EFFECT_GULP, enemy->at, 0);
        gb_sound(&world->effects, SFX_GULP, enemy->at);
    }
}

static void wind_up(struct world *world, struct enemy *enemy)
{
    enum way way = gb_enemy_sight(world, enemy);
    if (way != WAY_NONE) {
        enemy->facing = way;
        pause(enemy, ENEMY_WINDING_UP, WIND_UP_TICKS);
        gb_sound(&world->effects, SFX_SQUAWK, enemy->at);
    }
}

static void lay_bomb(struct world *world, struct enemy *enemy)
{
    struct cell here = cell_of(enemy->at);
    const struct player *prey = gb_nearest_player(world, here);
    if (prey && cell_distance(here, cell_of(prey->at)) <= CINDER_TILES &&
        gb_can_land(world, here) && !gb_is_burning(world, here)) {
        gb_place_bomb(world, OWNER_BOSS, here, FIRST_RANGE + 1);
        enemy->reload_left = CINDER_RELOAD_TICKS;
        gb_sound(&world->effects, SFX_PLACE, enemy->at);
    }
}

/* At the centre of a cell. Returns the way to go on, or WAY_NONE. */
static enum way decide(struct world *world, struct enemy *enemy)
{
    if (enemy->kind == ENEMY_CHOMP) {
        eat(world, enemy);
    } else if (enemy->kind == ENEMY_SKID && enemy->act == ENEMY_WALKING) {
        wind_up(world, enemy);
    } else if (enemy->kind == ENEMY_CINDER && enemy->reload_left == 0) {
        lay_bomb(world, enemy);
    }
    enum way way = enemy->rest_left > 0 ? WAY_NONE : gb_enemy_way(world, enemy);
    if (way == WAY_NONE && enemy->act == ENEMY_CHARGING) {
        pause(enemy, ENEMY_DAZED, DAZED_TICKS);
        gb_sound(&world->effects, SFX_THUD, enemy->at);
    }
    return way;
}

static void move(struct world *world, struct enemy *enemy)
{
    enemy->safe_left -= enemy->safe_left > 0;
    enemy->reload_left -= enemy->reload_left > 0;
    if (enemy->rest_left > 0) {
        if (--enemy->rest_left == 0) {
            enemy->act = enemy->act == ENEMY_WINDING_UP ? ENEMY_CHARGING : ENEMY_WALKING;
        }
        return;
    }
    enum way way = spot_centred(enemy->at) ? decide(world, enemy) : enemy->facing;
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
