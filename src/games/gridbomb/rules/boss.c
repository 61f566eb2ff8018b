#include "games/gridbomb/rules/boss.h"

#include "games/gridbomb/rules/areas.h"
#include "games/gridbomb/rules/editions.h"
#include "games/gridbomb/rules/enemies.h"
#include "games/gridbomb/rules/items.h"
#include "games/gridbomb/rules/players.h"

#define HIT_POINTS 500
#define HEALTH_PER_PARTNER 3
#define BODY_STEPS (TILE * 3 / 2)
#define DYING_ACT_TICKS TICKS_OF_MS(2500)
#define BURST_GAP_TICKS 10
#define HIT_FREEZE_TICKS 8
#define LAST_HIT_FREEZE_TICKS 24

static const struct boss_type *const TYPES[BOSS_KINDS] = {NULL, &GB_TUSK, &GB_KRAKEN, &GB_BOILER};

void gb_boss_begin(struct boss *boss, enum boss_act act)
{
    boss->act = act;
    boss->act_left = boss->act_ticks =
        act == BOSS_DYING ? DYING_ACT_TICKS : TYPES[boss->kind]->act_ticks[act];
    boss->recoiling = false;
}

struct cell gb_boss_station(int index)
{
    return index == 0 ? cell(COLUMNS / 2, ROWS / 2)
                      : cell_mirrored(cell(4, 4), index % 2, index > 2);
}

void gb_boss_build(struct world *world, enum boss_kind kind)
{
    gb_area_build(world, 100);
    int partners = max_int(gb_count_players(world, LIFE_ALIVE) - 1, 0);
    int health =
        TYPES[kind]->strengths[world->setup.difficulty].health + partners * HEALTH_PER_PARTNER;
    world->boss = (struct boss){.kind = kind,
                                .at = spot_of(gb_boss_station(0)),
                                .facing = WAY_DOWN,
                                .health = health,
                                .full_health = health};
    gb_boss_begin(&world->boss, BOSS_REST);
    gb_announce(&world->effects, SFX_ROAR);
}

static bool is_on_floor(const struct boss *boss)
{
    return boss->act != BOSS_ABSENT && boss->act != BOSS_LEAP && boss->act != BOSS_DYING;
}

bool gb_boss_exposed(const struct boss *boss, struct cell c)
{
    return is_on_floor(boss) && boss->hurt_left == 0 &&
           spot_within(boss->at, spot_of(c), BODY_STEPS);
}

bool gb_boss_enraged(const struct boss *boss)
{
    return boss->health * 2 <= boss->full_health;
}

struct boss_strength gb_boss_strength(const struct world *world)
{
    struct boss_strength strength = TYPES[world->boss.kind]->strengths[world->setup.difficulty];
    strength.speed += gb_boss_enraged(&world->boss);
    strength.volley += gb_boss_enraged(&world->boss);
    return strength;
}

void gb_boss_leap(struct boss *boss, struct spot to)
{
    boss->leap_from = boss->at;
    boss->leap_to = to;
    gb_boss_begin(boss, BOSS_LEAP);
}

void gb_boss_leap_away(struct world *world)
{
    int index = random_below(&world->random, BOSS_STATIONS);
    while (spot_within(world->boss.at, spot_of(gb_boss_station(index % BOSS_STATIONS)), 3 * TILE)) {
        index++;
    }
    gb_boss_leap(&world->boss, spot_of(gb_boss_station(index % BOSS_STATIONS)));
}

static void hurt(struct world *world, unsigned seats)
{
    struct boss *boss = &world->boss;
    int points =
        gb_award(world, seats, --boss->health > 0 ? HIT_POINTS : TYPES[boss->kind]->points);
    boss->hurt_left = BOSS_HURT_TICKS;
    if (boss->health == 0) {
        gb_boss_begin(boss, BOSS_DYING);
    }
    while (boss->health == 0 && world->enemy_count > 0) {
        gb_defeat_enemy(world, 0);
    }
    gb_freeze(world, boss->health > 0 ? HIT_FREEZE_TICKS : LAST_HIT_FREEZE_TICKS);
    gb_show(&world->effects, EFFECT_POINTS, boss->at, points);
    gb_sound(&world->effects, SFX_BOSS_HIT, boss->at);
}

/* Where flames last, it leaps out of any, and can be hit again as soon as it is down. */
void gb_boss_burn(struct world *world, unsigned seats)
{
    struct boss *boss = &world->boss;
    if (seats) {
        hurt(world, seats);
    }
    if (gb_rules(world)->lasting_flames && boss->health > 0) {
        gb_boss_leap_away(world);
        boss->recoiling = true;
        boss->hurt_left = min_int(boss->hurt_left, boss->act_ticks);
    }
}

struct spot gb_boss_target(const struct world *world)
{
    const struct player *player = gb_nearest_player(world, cell_of(world->boss.at));
    struct spot at = player ? player->at : world->boss.at;
    bool in_aisle = abs(at.y - ROWS / 2 * TILE) <= 2 * TILE;
    int margin = (in_aisle ? 2 : 4) * TILE;
    return (struct spot){clamp_int(at.x, margin, (COLUMNS - 1) * TILE - margin),
                         clamp_int(at.y, 2 * TILE, (ROWS - 3) * TILE)};
}

void gb_boss_slam(struct world *world)
{
    gb_show(&world->effects, EFFECT_DUST, world->boss.at, 0);
    gb_sound(&world->effects, SFX_SLAM, world->boss.at);
    gb_shake(&world->effects);
}

static void travel(struct boss *boss)
{
    int left = boss->act_left;
    boss->at.x = boss->leap_to.x + (boss->leap_from.x - boss->leap_to.x) * left / boss->act_ticks;
    boss->at.y = boss->leap_to.y + (boss->leap_from.y - boss->leap_to.y) * left / boss->act_ticks;
}

static void die(struct world *world)
{
    if (world->boss.act_left % BURST_GAP_TICKS == 0) {
        struct spot at = world->boss.at;
        at.x += (int)(random_hash((uint64_t)world->tick) % (2 * TILE)) - TILE;
        at.y += (int)(random_hash(~(uint64_t)world->tick) % (2 * TILE)) - TILE * 3 / 2;
        gb_show(&world->effects, EFFECT_BURST, at, 0);
        gb_sound(&world->effects, SFX_BLAST, at);
    }
    if (world->boss.act_left == 0) {
        gb_boss_slam(world);
        world->boss.act = BOSS_ABSENT;
    }
}

static void trample(struct world *world)
{
    for (int number = 0; number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        if (SQUARE(world, c).wall == WALL_SOFT &&
            spot_within(world->boss.at, spot_of(c), BODY_STEPS)) {
            SQUARE(world, c).wall = WALL_NONE;
            SQUARE(world, c).rubble_left = RUBBLE_TICKS;
            gb_sound(&world->effects, SFX_CRUMBLE, spot_of(c));
        }
    }
    for (int seat = 0; seat < SEATS; seat++) {
        if (spot_within(world->boss.at, world->players[seat].at, BOSS_TOUCH_STEPS)) {
            gb_hurt_player(world, seat);
        }
    }
}

void gb_boss_tick(struct world *world)
{
    struct boss *boss = &world->boss;
    if (boss->act == BOSS_ABSENT) {
        return;
    }
    boss->hurt_left -= boss->hurt_left > 0;
    boss->act_left--;
    if (boss->act == BOSS_DYING) {
        die(world);
        return;
    }
    if (boss->act == BOSS_LEAP || boss->act == BOSS_SLIDE) {
        travel(boss);
    }
    if (TYPES[boss->kind]->act) {
        TYPES[boss->kind]->act(world);
    }
    if (boss->act_left == 0) {
        TYPES[boss->kind]->next(world);
    }
    if (is_on_floor(boss)) {
        trample(world);
    }
}
