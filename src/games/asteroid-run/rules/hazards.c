#include "games/asteroid-run/rules/rules.h"

#define SPOTS_TRIED 16
#define SPOT_LOOKAHEAD_TICKS TICKS_OF_MS(1500)
#define SAMPLE_TICKS 9

void ar_hazard_add(struct ar_hazards *hazards, struct ar_hazard hazard)
{
    POOL_ADD(hazards->all, hazards->count, hazard);
}

static void add(struct ar_hazards *hazards, struct ar_body body, enum ar_hazard_kind kind,
                float blast_reach)
{
    ar_hazard_add(hazards, (struct ar_hazard){body, kind, 0, blast_reach});
}

/* A strike that is still only marked is listed at its full reach, with its delay. */
static void add_blast(struct ar_hazards *hazards, const struct ar_blast *blast)
{
    struct ar_hazard hazard = {.body = blast->body, .kind = AR_HAZARD_PROOF};
    if (blast->age < 0) {
        hazard.body.radius = blast->reach;
        hazard.delay = (float)-blast->age * TICK_SECONDS;
    }
    ar_hazard_add(hazards, hazard);
}

void ar_hazards_list(const struct ar_state *game, struct ar_hazards *hazards)
{
    hazards->count = 0;
    for (const struct ar_rock *it = game->rocks; it < game->rocks + game->rock_count; it++) {
        add(hazards, it->body, AR_HAZARD_ROCK, it->kind == AR_MAGMA ? AR_MAGMA_REACH : 0);
    }
    for (const struct ar_saucer *it = game->saucers; it < game->saucers + game->saucer_count;
         it++) {
        add(hazards, it->body, AR_HAZARD_SAUCER, it->kind == AR_MINE ? AR_MINE_REACH : 0);
    }
    for (int i = 0; i < game->boss.part_count && ar_boss_fights(game); i++) {
        bool proof = i == 0 && ar_boss_is_guarded(game);
        if (game->boss.parts[i].health > 0) {
            add(hazards, game->boss.parts[i].body, proof ? AR_HAZARD_PROOF : AR_HAZARD_BOSS, 0);
        }
    }
    for (int i = 0; i < game->bolt_count; i++) {
        add(hazards, game->bolts[i].body, AR_HAZARD_PROOF, 0);
    }
    for (int i = 0; i < game->blast_count; i++) {
        add_blast(hazards, &game->blasts[i]);
    }
    if (ar_wave_is(game, AR_WAVE_WELL)) {
        struct ar_body well = {.at = ar_field_centre(game), .radius = AR_WELL_RADIUS};
        add(hazards, well, AR_HAZARD_PROOF, 0);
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
