#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

#define PATH_MARGIN 115.0f
#define PATH_START 0.3f
#define CLAW_REACH 90.0f
#define PLATE_ORBIT 94.0f
#define LINK_LENGTH 42.0f
#define LINK_MOST_STEP 6.0f /* units a tick */
#define LIMBS_A_PICKUP 4
#define LANCE_DAMAGE 2
#define LIMB_POINTS 250
#define CORE_POINTS 2000 /* for the first boss; twice that for the second, and so on */
#define DYING_TICKS TICKS_OF_MS(1700)
#define DYING_BLAST_TICKS TICKS_OF_MS(340)
#define BOLT_SPEED 150.0f
#define FAN_ANGLE 0.3f
#define RING_BOLTS 14
#define VOLLEYS_A_ROCK 3
#define MOST_THROWN_ROCKS 5
#define WOUNDED_PACE 1.3f /* how much faster it is below half health */

static const struct boss_type {
    int limbs;
    float core_radius, limb_radius;
    int core_health, limb_health;
    float speed;   /* along its path, in radians a second */
    float agility; /* how much of the way to its goal it turns in a tick */
    int reload_ticks;
} TYPES[] = {
    [AR_PINCER] = {2, 48, 27, 40, 12, 0.17f, 0.03f, TICKS_OF_MS(2000)},
    [AR_SERPENT] = {8, 34, 23, 40, 5, 0.3f, 0.15f, TICKS_OF_MS(1700)},
    [AR_OVERSEER] = {8, 53, 25, 70, 6, 0.14f, 0.15f, TICKS_OF_MS(1600)},
};

bool ar_boss_fights(const struct ar_state *game)
{
    return game->boss.part_count > 0 && game->boss.parts[0].health > 0 &&
           game->phase_ticks >= AR_BOSS_ARRIVAL_TICKS;
}

/* A figure of eight along the field, which starts near the top. */
static struct vec path(const struct ar_state *game, float path_angle)
{
    struct vec centre = ar_field_centre(game);
    struct vec swing =
        vec(trig_sin(path_angle + PATH_START), trig_sin(2 * (path_angle + PATH_START)));
    swing = centre.x >= centre.y ? swing : vec(swing.y, swing.x);
    return vec(centre.x + (centre.x - PATH_MARGIN) * swing.x,
               centre.y - (centre.y - PATH_MARGIN) * swing.y);
}

static void move_part(struct ar_boss_part *part, struct vec to, float angle)
{
    part->body.velocity = vec_scale(vec_sub(to, part->body.at), TICKS_PER_SECOND);
    part->body.at = to;
    part->angle = angle;
}

/* Each link of the serpent trails the nearest one ahead that is left, and closes up to it. */
static void trail(struct ar_boss_part *link)
{
    const struct ar_boss_part *ahead = link - 1;
    while (ahead->health == 0) {
        ahead--;
    }
    struct vec gap = vec_sub(ahead->body.at, link->body.at);
    float step = clamp_float(vec_length(gap) - LINK_LENGTH, 0, LINK_MOST_STEP);
    move_part(link, ar_along(link->body.at, vec_unit(gap), step), trig_angle(gap));
}

static void move_limb(struct ar_state *game, int index)
{
    struct ar_boss *boss = &game->boss;
    struct ar_boss_part *limb = &boss->parts[index];
    const struct ar_boss_part *core = &boss->parts[0];
    if (boss->kind == AR_SERPENT) {
        trail(limb);
    } else if (boss->kind == AR_PINCER) {
        float spread = 0.85f + 0.25f * trig_sin(boss->path_angle * 9);
        struct vec arm = trig_heading(core->angle + (index == 1 ? spread : -spread));
        move_part(limb, ar_along(core->body.at, arm, CLAW_REACH), core->angle);
    } else {
        float angle = trig_wrap(boss->path_angle * 4 + TAU * (float)index / AR_BOSS_LIMBS);
        move_part(limb, ar_along(core->body.at, trig_heading(angle), PLATE_ORBIT), angle);
    }
}

/* The serpent looks where it is going, and the others turn toward a ship. */
static void move(struct ar_state *game)
{
    struct ar_boss *boss = &game->boss;
    struct ar_boss_part *core = &boss->parts[0];
    struct vec to = path(game, boss->path_angle);
    struct vec sight =
        boss->kind == AR_SERPENT ? path(game, boss->path_angle + 0.05f) : ar_ship_nearest(game, to);
    float turn = trig_wrap(trig_angle(vec_sub(sight, to)) - core->angle);
    move_part(core, to, trig_wrap(core->angle + turn * TYPES[boss->kind].agility));
    for (int i = 1; i < boss->part_count; i++) {
        move_limb(game, i);
    }
}

void ar_boss_begin(struct ar_state *game, enum ar_boss_kind kind)
{
    const struct boss_type *type = &TYPES[kind];
    int halves = 1 + ar_ships_playing(game); /* each further ship adds half to its health */
    struct ar_boss *boss = &game->boss;
    *boss = (struct ar_boss){.kind = kind,
                             .part_count = 1 + type->limbs,
                             .full_health = type->core_health * halves / 2,
                             .reload_ticks = type->reload_ticks};
    for (int i = 0; i < boss->part_count; i++) {
        struct ar_boss_part *part = &boss->parts[i];
        part->body.at = vec_sub(path(game, 0), vec(LINK_LENGTH * (float)i, 0));
        part->body.radius = i == 0 ? type->core_radius : type->limb_radius;
        part->health = i == 0 ? boss->full_health : type->limb_health * halves / 2;
    }
    move(game);
    ar_sound(game, AR_SOUND_WARNING, ar_field_centre(game));
}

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

static void attack(struct ar_state *game)
{
    struct ar_boss *boss = &game->boss;
    struct vec gun = ar_boss_gun(boss)->body.at;
    int volley = boss->volleys++;
    if (boss->kind == AR_OVERSEER && volley % 2 == 0) {
        fire_fan(game, gun, RING_BOLTS, TAU / RING_BOLTS);
    } else {
        fire_fan(game, gun, boss->kind == AR_OVERSEER ? 5 : 3, FAN_ANGLE);
    }
    if (volley % VOLLEYS_A_ROCK == 1 && game->rock_count < MOST_THROWN_ROCKS) {
        throw_rock(game);
    }
}

static void burst(struct ar_state *game, const struct ar_body *body)
{
    ar_effect_blast(game, body, RAMP_ORANGE);
    ar_sound(game, AR_SOUND_SAUCER_DOWN, body->at);
}

static void die(struct ar_state *game)
{
    struct ar_boss *boss = &game->boss;
    if (ar_count_down(&boss->dying_ticks)) {
        ar_effect_explosion(game, boss->parts[0].body.at);
        ar_sound(game, AR_SOUND_BOSS_DOWN, boss->parts[0].body.at);
        boss->part_count = 0;
    } else if (boss->dying_ticks % DYING_BLAST_TICKS == 0) {
        struct ar_body spot = boss->parts[0].body;
        spot.at = vec_add(spot.at, ar_scatter(&game->effects_random, spot.radius / 2, spot.radius));
        spot.radius /= 2;
        burst(game, &spot);
    }
}

static void live(struct ar_state *game)
{
    struct ar_boss *boss = &game->boss;
    const struct boss_type *type = &TYPES[boss->kind];
    float pace = ar_pace(game) * (2 * boss->parts[0].health < boss->full_health ? WOUNDED_PACE : 1);
    boss->path_angle += type->speed * pace * TICK_SECONDS;
    move(game);
    if (ar_boss_fights(game) && ar_count_down(&boss->reload_ticks)) {
        attack(game);
        boss->reload_ticks = (int)((float)type->reload_ticks / pace);
    }
}

void ar_boss_tick(struct ar_state *game)
{
    struct ar_boss *boss = &game->boss;
    for (int i = 0; i < boss->part_count; i++) {
        ar_count_down(&boss->parts[i].hurt_ticks);
    }
    if (boss->dying_ticks > 0) {
        die(game);
    } else if (boss->part_count > 0) {
        live(game);
    }
}

static void destroy_limb(struct ar_state *game, struct ar_boss_part *limb, int seat)
{
    limb->health = 0;
    burst(game, &limb->body);
    ar_score_kill(game, seat, LIMB_POINTS, limb->body.at);
}

/* The limbs that are left pay too, so that it is never better to spare the core. */
static void defeat(struct ar_state *game, int seat)
{
    struct ar_boss *boss = &game->boss;
    for (int i = 1; i < boss->part_count; i++) {
        if (boss->parts[i].health > 0) {
            destroy_limb(game, &boss->parts[i], seat);
        }
    }
    for (int i = 0; i < game->rock_count; i++) {
        game->rocks[i].body.gone = true;
        ar_effect_rubble(game, &game->rocks[i]);
    }
    game->bolt_count = 0;
    boss->dying_ticks = DYING_TICKS;
    ar_score_kill(game, seat, CORE_POINTS * (1 + (int)boss->kind), boss->parts[0].body.at);
}

void ar_boss_hit(struct ar_state *game, struct ar_boss_part *part, const struct ar_shot *shot)
{
    int index = (int)(part - game->boss.parts);
    part->health = max_int(part->health - (shot->weapon == AR_LANCE ? LANCE_DAMAGE : 1), 0);
    part->hurt_ticks = part->hurt_ticks > 0 ? part->hurt_ticks : AR_BOSS_HURT_TICKS;
    ar_streak_keep(&game->ships[shot->seat]);
    ar_effect_ricochet(game, shot);
    ar_sound(game, AR_SOUND_CLANG, shot->body.at);
    if (part->health == 0 && index == 0) {
        defeat(game, shot->seat);
    } else if (part->health == 0) {
        destroy_limb(game, part, shot->seat);
        if (index % LIMBS_A_PICKUP == 1) {
            ar_pickup_drop(game, ar_power_pick(game), part->body.at);
        }
    }
}
