#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

#define LIMBS_A_PICKUP 4
#define LIMB_POINTS 250
#define LIMB_STOP_TICKS 4
#define CORE_STOP_TICKS 18
#define DYING_TICKS TICKS_OF_MS(1700)
#define DYING_BLAST_TICKS TICKS_OF_MS(340)
#define WOUNDED_PACE 1.3f /* how much faster it is below half health */

static const struct build {
    int limbs;
    float core_radius, limb_radius;
} BUILDS[] = {[AR_PINCER] = {2, 48, 27}, [AR_SERPENT] = {8, 34, 23}, [AR_OVERSEER] = {8, 53, 25}};

bool ar_boss_fights(const struct ar_state *game)
{
    return game->boss.part_count > 0 && game->boss.parts[0].health > 0 &&
           game->phase == AR_FIGHTING && game->phase_ticks >= AR_BOSS_ARRIVAL_TICKS;
}

bool ar_boss_is_guarded(const struct ar_state *game)
{
    for (int i = 1; i < game->boss.part_count; i++) {
        if (game->boss.parts[i].health > 0) {
            return ar_boss_type(game)->guarded;
        }
    }
    return false;
}

void ar_boss_begin(struct ar_state *game, enum ar_boss_kind kind)
{
    const struct ar_boss_type *type = &ar_rules(game)->bosses[kind];
    int halves = 1 + ar_ships_playing(game); /* each further ship adds half to its health */
    struct ar_boss *boss = &game->boss;
    *boss = (struct ar_boss){.kind = kind,
                             .part_count = 1 + BUILDS[kind].limbs,
                             .full_health = type->core_health * halves / 2,
                             .reload_ticks = type->reload_ticks};
    for (int i = 0; i < boss->part_count; i++) {
        struct ar_boss_part *part = &boss->parts[i];
        part->body.radius = i == 0 ? BUILDS[kind].core_radius : BUILDS[kind].limb_radius;
        part->health = i == 0 ? boss->full_health : type->limb_health * halves / 2;
    }
    ar_boss_place(game);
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
    const struct ar_boss *boss = &game->boss;
    float pace = ar_pace(game) * (2 * boss->parts[0].health < boss->full_health ? WOUNDED_PACE : 1);
    ar_boss_move(game, pace);
    if (ar_boss_fights(game)) {
        ar_boss_attack(game, pace);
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
    ar_hit_stop(game, LIMB_STOP_TICKS);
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
    game->bolt_count = game->blast_count = 0;
    ar_hit_stop(game, CORE_STOP_TICKS);
    boss->dying_ticks = DYING_TICKS;
    ar_score_kill(game, seat, AR_BOSS_POINTS(boss->kind), boss->parts[0].body.at);
}

void ar_boss_hit(struct ar_state *game, struct ar_boss_part *part, const struct ar_shot *shot)
{
    int index = (int)(part - game->boss.parts);
    if (index > 0 || !ar_boss_is_guarded(game)) {
        part->health = max_int(part->health - ar_shot_damage(shot), 0);
        part->hurt_ticks = part->hurt_ticks > 0 ? part->hurt_ticks : AR_HURT_TICKS;
    }
    ar_streak_keep(&game->ships[shot->seat]);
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
