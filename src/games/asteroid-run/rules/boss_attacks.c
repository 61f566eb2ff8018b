#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

#define BOLT_SPEED 150.0f
#define SLOW_BOLT_SPEED 105.0f
#define FAN_ANGLE 0.3f
#define RING_BOLTS 14
#define VOLLEYS_A_ROCK 3
#define MOST_THROWN_ROCKS 5
#define MOST_MINIONS 4
#define SPIRAL_TICKS TICKS_OF_MS(1800)
#define SPIRAL_GAP_TICKS 9
#define SPIRAL_ARMS 3
#define SPIRAL_RADIANS_A_TICK 0.035f
#define STRIKES_A_SHIP 3
#define STRIKE_WARNING_TICKS TICKS_OF_MS(1700)
#define STRIKE_GAP_TICKS TICKS_OF_MS(400)

static void fire_fan(struct ar_state *game, struct vec from, int bolts, float gap)
{
    float aim = trig_angle(vec_sub(ar_ship_nearest(game, from), from));
    for (int i = 0; i < bolts; i++) {
        ar_bolt_fire(game, from, aim + gap * (float)(2 * i + 1 - bolts) / 2, BOLT_SPEED);
    }
}

static void throw_rock(struct ar_state *game)
{
    struct ar_rock rock = ar_rock_make(game, AR_MEDIUM, game->boss.parts[0].body.at);
    rock.worthless = true;
    AR_ADD(game, rock, rock);
}

const struct ar_boss_part *ar_boss_gun(const struct ar_boss *boss)
{
    const struct ar_boss_part *claw = &boss->parts[1 + boss->volleys % 2];
    return boss->kind == AR_PINCER && claw->health > 0 ? claw : &boss->parts[0];
}

/* Every other link fires to both sides. With none left, the head spits. */
static void fire_broadside(struct ar_state *game)
{
    const struct ar_boss *boss = &game->boss;
    int links = 0;
    for (const struct ar_boss_part *it = boss->parts + 1; it < boss->parts + boss->part_count;
         it++) {
        if (it->health > 0 && links++ % 2 == 0) {
            ar_bolt_fire(game, it->body.at, it->angle + PI / 2, SLOW_BOLT_SPEED);
            ar_bolt_fire(game, it->body.at, it->angle - PI / 2, SLOW_BOLT_SPEED);
        }
    }
    if (links == 0) {
        fire_fan(game, boss->parts[0].body.at, 3, FAN_ANGLE);
    }
}

static void lay_mine(struct ar_state *game)
{
    const struct ar_boss_part *tail = &game->boss.parts[game->boss.part_count - 1];
    while (tail->health == 0) {
        tail--;
    }
    AR_ADD(game, saucer, ar_saucer_make(AR_MINE, tail->body.at, true));
}

/* A row of strikes walks from each ship toward the boss. */
static void call_strikes(struct ar_state *game)
{
    for (const struct ar_ship *it = game->ships; it < game->ships + SEATS; it++) {
        struct vec way = vec_unit(vec_sub(game->boss.parts[0].body.at, it->body.at));
        for (int i = 0; i < STRIKES_A_SHIP && it->phase == AR_SHIP_FLYING; i++) {
            ar_strike_add(game, ar_along(it->body.at, way, 1.8f * AR_STRIKE_REACH * (float)i),
                          AR_STRIKE_REACH, STRIKE_WARNING_TICKS + STRIKE_GAP_TICKS * i);
        }
    }
}

static void perform(struct ar_state *game, enum ar_boss_attack attack, struct vec gun)
{
    bool room = game->saucer_count < MOST_MINIONS;
    if (attack == AR_ATTACK_RING) {
        fire_fan(game, gun, RING_BOLTS, TAU / RING_BOLTS);
    } else if (attack == AR_ATTACK_BROADSIDE) {
        fire_broadside(game);
    } else if (attack == AR_ATTACK_SPIRAL) {
        game->boss.spiral_ticks = SPIRAL_TICKS;
    } else if (attack == AR_ATTACK_STRIKES) {
        call_strikes(game);
    } else if (attack == AR_ATTACK_MINE && room) {
        lay_mine(game);
    } else if (attack == AR_ATTACK_WASPS && room) {
        ar_saucer_send(game, AR_WASP, true);
    } else {
        fire_fan(game, gun, attack == AR_ATTACK_WIDE_FAN ? 5 : 3, FAN_ANGLE);
    }
}

static void fire_spiral(struct ar_state *game)
{
    struct ar_boss *boss = &game->boss;
    for (int arm = 0; arm < SPIRAL_ARMS && boss->spiral_ticks % SPIRAL_GAP_TICKS == 1; arm++) {
        float angle =
            SPIRAL_RADIANS_A_TICK * (float)boss->spiral_ticks + TAU * (float)arm / SPIRAL_ARMS;
        ar_bolt_fire(game, boss->parts[0].body.at, angle, SLOW_BOLT_SPEED);
    }
    ar_count_down(&boss->spiral_ticks);
}

void ar_boss_attack(struct ar_state *game, float pace)
{
    struct ar_boss *boss = &game->boss;
    const struct ar_boss_type *type = ar_boss_type(game);
    fire_spiral(game);
    if (boss->step != AR_BOSS_ATTACKING || !ar_count_down(&boss->reload_ticks)) {
        return;
    }
    struct vec gun = ar_boss_gun(boss)->body.at;
    int volley = boss->volleys++;
    perform(game, type->attacks[volley % type->attack_count], gun);
    if (type->throws_rocks && volley % VOLLEYS_A_ROCK == 1 &&
        game->rock_count < MOST_THROWN_ROCKS) {
        throw_rock(game);
    }
    boss->reload_ticks = (int)((float)type->reload_ticks / pace);
}
