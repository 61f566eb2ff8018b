#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

#define FORGIVING_REACH 0.8f /* of the two radii */
#define BUMP_DISTANCE 36.0f
#define BUMP 300.0f        /* units a second, each second */
#define RIVAL_RADIUS 15.0f /* of a ship, to a rival's shot: it is drawn so large */
#define KNOCK_BACK 0.3f    /* of the shot's velocity */

static bool strikes(const struct ar_body *body, const struct ar_body *target)
{
    return !body->gone && !target->gone && ar_bodies_touch(body, target);
}

/* A lance goes on through what it destroys. */
static void spend(struct ar_state *game, struct ar_shot *shot, bool destroyed)
{
    shot->body.gone = !destroyed || shot->weapon != AR_LANCE;
    if (!destroyed) {
        ar_effect_ricochet(game, shot);
    }
}

static bool can_be_hurt(const struct ar_state *game, const struct ar_ship *ship)
{
    return ship->phase == AR_SHIP_FLYING && ship->safe_ticks == 0 && game->phase == AR_FIGHTING;
}

static void shoot_rivals(struct ar_state *game, struct ar_shot *shot)
{
    for (int seat = 0; seat < SEATS; seat++) {
        struct ar_ship *ship = &game->ships[seat];
        struct ar_body target = {.at = ship->body.at, .radius = RIVAL_RADIUS};
        if (ar_are_rivals(game, seat, shot->seat) && can_be_hurt(game, ship) &&
            strikes(&shot->body, &target)) {
            ship->body.velocity = ar_along(ship->body.velocity, shot->body.velocity, KNOCK_BACK);
            shot->body.gone = true;
            ar_ship_hit(game, seat);
        }
    }
}

/* Only the first `rocks` are there to be hit: pieces made in this tick come after them. */
static void collide_shot(struct ar_state *game, struct ar_shot *shot, int rocks)
{
    for (int i = 0; i < rocks; i++) {
        if (strikes(&shot->body, &game->rocks[i].body)) {
            spend(game, shot, ar_rock_hit(game, &game->rocks[i], shot));
        }
    }
    for (int i = 0; i < game->saucer_count; i++) {
        if (strikes(&shot->body, &game->saucers[i].body)) {
            spend(game, shot, ar_saucer_hit(game, &game->saucers[i], shot));
        }
    }
    for (int i = game->boss.part_count - 1; i >= 0 && ar_boss_fights(game); i--) {
        struct ar_boss_part *part = &game->boss.parts[i];
        if (part->health > 0 && strikes(&shot->body, &part->body)) {
            ar_boss_hit(game, part, shot);
            spend(game, shot, false);
        }
    }
    shoot_rivals(game, shot);
}

static void break_rocks(struct ar_state *game, const struct ar_body *body, int seat, int rocks)
{
    for (int i = 0; i < rocks; i++) {
        if (strikes(body, &game->rocks[i].body)) {
            ar_rock_split(game, &game->rocks[i], seat);
        }
    }
}

static void collide_blast(struct ar_state *game, const struct ar_blast *blast, int rocks)
{
    break_rocks(game, &blast->body, blast->seat, rocks);
    for (int i = 0; i < game->saucer_count; i++) {
        if (strikes(&blast->body, &game->saucers[i].body)) {
            ar_saucer_destroy(game, &game->saucers[i], blast->seat);
        }
    }
}

/* Where a ship can leave the field, a hazard is in sight once its centre is; else a little sooner.
 */
static bool is_in_sight(const struct ar_state *game, const struct ar_body *hazard)
{
    if (!ar_rules(game)->tight_wrap) {
        return ar_field_holds(game, hazard->at);
    }
    return ar_distance(ar_field_clamp(game, hazard->at, 0), hazard->at) <= hazard->radius / 2;
}

/* Outside the classic mode a graze does not hurt, nor a hazard that is not yet in sight. */
static bool hurts(const struct ar_state *game, const struct ar_hazard *hazard,
                  const struct ar_body *ship)
{
    const struct ar_body *body = &hazard->body;
    if (hazard->delay > 0 || !ar_bodies_touch(body, ship)) {
        return false;
    }
    float reach = FORGIVING_REACH * (body->radius + ship->radius);
    return ar_is_classic(game) ||
           (!body->gone && is_in_sight(game, body) && ar_distance(body->at, ship->at) < reach);
}

static void collide_ship(struct ar_state *game, int seat, const struct ar_hazards *hazards)
{
    const struct ar_ship *ship = &game->ships[seat];
    if (ar_wave_is(game, AR_WAVE_BONUS)) {
        break_rocks(game, &ship->body, seat, ship->phase == AR_SHIP_FLYING ? game->rock_count : 0);
        return;
    }
    for (int i = 0; i < hazards->count && can_be_hurt(game, ship); i++) {
        if (hurts(game, &hazards->all[i], &ship->body)) {
            ar_effect_mark_hazard(game, &hazards->all[i].body);
            ar_ship_hit(game, seat);
        }
    }
}

/* Ships bump apart, so that none hides another. */
static void bump(struct ar_ship *a, struct ar_ship *b)
{
    struct vec apart = vec_sub(b->body.at, a->body.at);
    if (a->phase == AR_SHIP_FLYING && b->phase == AR_SHIP_FLYING &&
        vec_length(apart) < BUMP_DISTANCE) {
        a->body.velocity = ar_along(a->body.velocity, vec_unit(apart), -BUMP * TICK_SECONDS);
        b->body.velocity = ar_along(b->body.velocity, vec_unit(apart), BUMP * TICK_SECONDS);
    }
}

void ar_collide(struct ar_state *game)
{
    int rocks = game->rock_count;
    for (int i = 0; i < game->shot_count; i++) {
        collide_shot(game, &game->shots[i], rocks);
    }
    for (int i = 0; i < game->blast_count; i++) {
        if (game->blasts[i].age > 0) {
            collide_blast(game, &game->blasts[i], rocks);
        }
    }
    struct ar_hazards hazards;
    ar_hazards_list(game, &hazards);
    for (int seat = 0; seat < SEATS; seat++) {
        collide_ship(game, seat, &hazards);
        for (int other = 0; other < seat; other++) {
            bump(&game->ships[other], &game->ships[seat]);
        }
    }
}
