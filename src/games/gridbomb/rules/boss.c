#include "games/gridbomb/rules/boss.h"

#include "games/gridbomb/rules/areas.h"
#include "games/gridbomb/rules/bombs.h"
#include "games/gridbomb/rules/players.h"

#define HIT_POINTS 500
#define DEFEAT_POINTS 10000
#define HEALTH_PER_PARTNER 3
#define BODY_STEPS (TILE * 3 / 2)
#define BOMB_RANGE 3
#define SPIT_GAP_TICKS 20
#define SPIT_SPREAD_TILES 2
#define BURST_GAP_TICKS 10

static const struct {
    int health;
    int speed; /* steps a tick */
    int bombs; /* in one volley */
} STRENGTH[] = {
    [DIFFICULTY_EASY] = {8, 5, 2},
    [DIFFICULTY_NORMAL] = {12, 7, 4},
    [DIFFICULTY_HARD] = {15, 8, 5},
};

static const int ACT_TICKS[] = {
    [BOSS_REST] = TICKS_OF_MS(1500), [BOSS_PROWL] = TICKS_OF_MS(3000),
    [BOSS_SPIT] = TICKS_OF_MS(2200), [BOSS_CROUCH] = TICKS_OF_MS(600),
    [BOSS_LEAP] = TICKS_OF_MS(1300), [BOSS_DYING] = TICKS_OF_MS(2500),
};

static void begin(struct boss *boss, enum boss_act act)
{
    boss->act = act;
    boss->act_left = boss->act_ticks = ACT_TICKS[act];
}

void gb_boss_build(struct world *world)
{
    gb_area_build(world, 100);
    int partners = max_int(gb_count_players(world, LIFE_ALIVE) - 1, 0);
    int health = STRENGTH[world->setup.difficulty].health + partners * HEALTH_PER_PARTNER;
    world->boss = (struct boss){
        .at = spot_of(cell(COLUMNS / 2, ROWS / 2)),
        .health = health,
        .full_health = health,
    };
    begin(&world->boss, BOSS_REST);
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

int gb_hurt_boss(struct world *world)
{
    struct boss *boss = &world->boss;
    int points = --boss->health > 0 ? HIT_POINTS : DEFEAT_POINTS;
    boss->hurt_left = BOSS_HURT_TICKS;
    if (boss->health == 0) {
        begin(boss, BOSS_DYING);
    }
    gb_show(&world->effects, EFFECT_POINTS, boss->at, points);
    gb_sound(&world->effects, SFX_BOSS_HIT, boss->at);
    return points;
}

/* Where it would stand to reach the nearest player. The corners, with the homes, are too tight. */
static struct spot chase_target(const struct world *world)
{
    const struct player *player = gb_nearest_player(world, cell_of(world->boss.at));
    struct spot at = player ? player->at : world->boss.at;
    bool in_aisle = abs(at.y - ROWS / 2 * TILE) <= 2 * TILE;
    int margin = (in_aisle ? 2 : 4) * TILE;
    return (struct spot){clamp_int(at.x, margin, (COLUMNS - 1) * TILE - margin),
                         clamp_int(at.y, 2 * TILE, (ROWS - 3) * TILE)};
}

static void prowl(struct world *world)
{
    struct boss *boss = &world->boss;
    struct spot to = chase_target(world);
    int speed = STRENGTH[world->setup.difficulty].speed + gb_boss_enraged(boss);
    boss->at.x += clamp_int(to.x - boss->at.x, -speed, speed);
    boss->at.y += clamp_int(to.y - boss->at.y, -speed, speed);
}

static void spit(struct world *world)
{
    const struct boss *boss = &world->boss;
    const struct player *player = gb_nearest_player(world, cell_of(boss->at));
    int bombs = STRENGTH[world->setup.difficulty].bombs + gb_boss_enraged(boss);
    if (!player || boss->act_left % SPIT_GAP_TICKS != 0 ||
        boss->act_left / SPIT_GAP_TICKS >= bombs) {
        return;
    }
    struct cell to = cell_of(player->at);
    to.x += random_below(&world->random, 2 * SPIT_SPREAD_TILES + 1) - SPIT_SPREAD_TILES;
    to.y += random_below(&world->random, 2 * SPIT_SPREAD_TILES + 1) - SPIT_SPREAD_TILES;
    to = cell(clamp_int(to.x, 1, COLUMNS - 2), clamp_int(to.y, 1, ROWS - 2));
    if (gb_can_land(world, to)) {
        gb_throw_bomb(world, OWNER_BOSS, boss->at, to, BOMB_RANGE);
    }
}

static void leap(struct boss *boss)
{
    int left = boss->act_left;
    boss->at.x = boss->leap_to.x + (boss->leap_from.x - boss->leap_to.x) * left / boss->act_ticks;
    boss->at.y = boss->leap_to.y + (boss->leap_from.y - boss->leap_to.y) * left / boss->act_ticks;
}

static void burst(struct world *world)
{
    if (world->boss.act_left % BURST_GAP_TICKS == 0) {
        struct spot at = world->boss.at;
        at.x += (int)(random_hash((uint64_t)world->tick) % (2 * TILE)) - TILE;
        at.y += (int)(random_hash(~(uint64_t)world->tick) % (2 * TILE)) - TILE * 3 / 2;
        gb_show(&world->effects, EFFECT_BURST, at, 0);
        gb_sound(&world->effects, SFX_BLAST, at);
    }
}

static void begin_next(struct world *world)
{
    struct boss *boss = &world->boss;
    switch (boss->act) {
    case BOSS_REST:
        begin(boss, BOSS_PROWL);
        break;
    case BOSS_PROWL:
        begin(boss, boss->attacks++ % 2 == 0 ? BOSS_SPIT : BOSS_CROUCH);
        gb_sound(&world->effects, SFX_ROAR, boss->at);
        break;
    case BOSS_CROUCH:
        boss->leap_from = boss->at;
        boss->leap_to = chase_target(world);
        begin(boss, BOSS_LEAP);
        break;
    case BOSS_LEAP:
    case BOSS_DYING:
        gb_show(&world->effects, EFFECT_DUST, boss->at, 0);
        gb_sound(&world->effects, SFX_SLAM, boss->at);
        gb_shake(&world->effects);
        begin(boss, boss->act == BOSS_LEAP ? BOSS_REST : BOSS_ABSENT);
        break;
    default:
        begin(boss, BOSS_REST);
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
    if (boss->act == BOSS_PROWL) {
        prowl(world);
    } else if (boss->act == BOSS_SPIT) {
        spit(world);
    } else if (boss->act == BOSS_LEAP) {
        leap(boss);
    } else if (boss->act == BOSS_DYING) {
        burst(world);
    }
    if (boss->act_left == 0) {
        begin_next(world);
    }
    if (is_on_floor(boss)) {
        trample(world);
    }
}
