#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

#define FORGIVING_REACH 0.8f /* of the two radii */
#define BUMP_DISTANCE 36.0f
#define BUMP 300.0f /* units a second, each second */
#define SPOTS_TRIED 16
#define SPOT_LOOKAHEAD_TICKS TICKS_OF_MS(1500)
#define SAMPLE_TICKS 9

static void add_hazard(struct ar_hazards *hazards, struct ar_body body, enum ar_hazard_kind kind)
{
    hazards->all[hazards->count++] = (struct ar_hazard){body, kind};
}

void ar_hazards_list(const struct ar_state *game, struct ar_hazards *hazards)
{
    hazards->count = 0;
    for (int i = 0; i < game->rock_count; i++) {
        add_hazard(hazards, game->rocks[i].body, AR_HAZARD_ROCK);
    }
    for (int i = 0; i < game->saucer_count; i++) {
        add_hazard(hazards, game->saucers[i].body, AR_HAZARD_SAUCER);
    }
    for (int i = 0; i < game->boss.part_count && ar_boss_fights(game); i++) {
        if (game->boss.parts[i].health > 0) {
            add_hazard(hazards, game->boss.parts[i].body, AR_HAZARD_BOSS);
        }
    }
    for (int i = 0; i < game->bolt_count; i++) {
        add_hazard(hazards, game->bolts[i].body, AR_HAZARD_BOLT);
    }
}

static bool strikes(const struct ar_shot *shot, const struct ar_body *target)
{
    return !shot->body.gone && !target->gone && ar_bodies_touch(&shot->body, target);
}

/* Only the first `rocks` are there to be hit: halves made in this tick come after them. */
static void collide_shot(struct ar_state *game, struct ar_shot *shot, int rocks)
{
    for (int i = 0; i < rocks; i++) {
        if (strikes(shot, &game->rocks[i].body)) {
            ar_rock_split(game, &game->rocks[i], shot->seat);
            shot->body.gone = shot->weapon != AR_LANCE;
        }
    }
    for (int i = 0; i < game->saucer_count; i++) {
        if (strikes(shot, &game->saucers[i].body)) {
            ar_saucer_destroy(game, &game->saucers[i], shot->seat);
            shot->body.gone = shot->weapon != AR_LANCE;
        }
    }
    for (int i = game->boss.part_count - 1; i >= 0 && ar_boss_fights(game); i--) {
        struct ar_boss_part *part = &game->boss.parts[i];
        if (part->health > 0 && strikes(shot, &part->body)) {
            ar_boss_hit(game, part, shot);
            shot->body.gone = true;
        }
    }
}

/* In the arcade mode a graze does not hurt, nor a hazard whose centre is off the field. */
static bool hurts(const struct ar_state *game, const struct ar_body *hazard,
                  const struct ar_body *ship)
{
    if (!ar_bodies_touch(hazard, ship)) {
        return false;
    }
    float reach = FORGIVING_REACH * (hazard->radius + ship->radius);
    return !ar_is_arcade(game) || (!hazard->gone && ar_field_holds(game, hazard->at) &&
                                   ar_distance(hazard->at, ship->at) < reach);
}

static void collide_ship(struct ar_state *game, int seat, const struct ar_hazards *hazards)
{
    const struct ar_ship *ship = &game->ships[seat];
    for (int i = 0; i < hazards->count && ship->phase == AR_SHIP_FLYING; i++) {
        if (ship->safe_ticks == 0 && hurts(game, &hazards->all[i].body, &ship->body)) {
            ar_effect_mark_hazard(game, &hazards->all[i].body);
            ar_ship_hit(game, seat);
        }
    }
}

/* Friends cannot hurt each other. They bump apart, so that no ship hides another. */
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
    struct ar_hazards hazards;
    ar_hazards_list(game, &hazards);
    for (int seat = 0; seat < SEATS; seat++) {
        collide_ship(game, seat, &hazards);
        for (int other = 0; other < seat; other++) {
            bump(&game->ships[other], &game->ships[seat]);
        }
    }
}

/* The least gap between the spot and any hazard, from now until a ship there could have moved. */
static float room_at(const struct ar_hazards *hazards, struct vec spot, struct vec field)
{
    float room = INFINITY;
    for (int i = 0; i < hazards->count; i++) {
        struct ar_body body = hazards->all[i].body;
        body.velocity = vec_scale(body.velocity, SAMPLE_TICKS);
        for (int ticks = 0; ticks <= SPOT_LOOKAHEAD_TICKS; ticks += SAMPLE_TICKS) {
            room = fminf(room, ar_distance(spot, body.at) - body.radius);
            ar_body_drift(&body, field);
        }
    }
    return room;
}

struct vec ar_safe_spot(struct ar_state *game, float margin)
{
    struct ar_hazards hazards;
    ar_hazards_list(game, &hazards);
    struct vec best = ar_field_centre(game);
    float most_room = -INFINITY;
    for (int i = 0; i < SPOTS_TRIED; i++) {
        struct vec spot = ar_field_spot(game, margin);
        float room = room_at(&hazards, spot, game->field);
        if (room > most_room) {
            best = spot;
            most_room = room;
        }
    }
    return best;
}
