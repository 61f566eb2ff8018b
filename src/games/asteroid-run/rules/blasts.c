#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

#define REST_RANGE 60.0f /* a ship that keeps within this of one place is staying put */
#define MARKED_REST_TICKS TICKS_OF_MS(500)
#define WARNING_TICKS TICKS_OF_SECONDS(2)
#define FIRST_WAVE_WARNING_TICKS TICKS_OF_MS(3500)
#define STOP_TICKS 2

static void go_off(struct ar_state *game, const struct ar_blast *blast)
{
    ar_effect_embers(game, blast->body.at, blast->reach);
    ar_sound(game, AR_SOUND_BLAST, blast->body.at);
    ar_hit_stop(game, STOP_TICKS);
}

void ar_blast_add(struct ar_state *game, struct vec at, float reach, int seat)
{
    struct ar_blast blast = {.body.at = at, .reach = reach, .seat = seat};
    AR_ADD(game, blast, blast);
    go_off(game, &blast);
}

void ar_strike_add(struct ar_state *game, struct vec at, float reach, int warning_ticks)
{
    struct ar_blast strike = {.body.at = at,
                              .reach = reach,
                              .warning_ticks = warning_ticks,
                              .age = -warning_ticks,
                              .seat = AR_NOBODY};
    AR_ADD(game, blast, strike);
    ar_sound(game, AR_SOUND_LOCK, at);
}

/* After the first wave, a ship that stays marked is struck again almost at once. */
static void strike_if_resting(struct ar_state *game, struct ar_ship *ship)
{
    bool learning = game->wave == 1;
    int patience = ship->marked && !learning ? MARKED_REST_TICKS
                                             : TICKS_OF_SECONDS(ar_wave(game)->rest_seconds);
    if (ar_distance(ship->body.at, ship->rest_place) > REST_RANGE) {
        ship->rest_place = ship->body.at;
        ship->rest_ticks = 0;
        ship->marked = false;
    } else if (ship->safe_ticks == 0 && ++ship->rest_ticks >= patience) {
        int warning = learning ? FIRST_WAVE_WARNING_TICKS : WARNING_TICKS;
        ar_strike_add(game, ship->body.at, AR_STRIKE_REACH, warning);
        ship->rest_ticks = -warning;
        ship->marked = true;
    }
}

void ar_blasts_tick(struct ar_state *game)
{
    for (struct ar_blast *it = game->blasts; it < game->blasts + game->blast_count; it++) {
        if (++it->age == 0) {
            go_off(game, it);
        }
        it->body.radius = it->reach * sqrtf(progress(it->age, AR_BLAST_TICKS));
        it->body.gone = it->age > AR_BLAST_TICKS;
    }
    bool strikes = ar_wave(game)->rest_seconds > 0 && game->phase == AR_FIGHTING;
    for (struct ar_ship *it = game->ships; strikes && it < game->ships + SEATS; it++) {
        if (it->phase == AR_SHIP_FLYING) {
            strike_if_resting(game, it);
        }
    }
}
