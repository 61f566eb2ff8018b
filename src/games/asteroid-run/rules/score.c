#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

#define KILLS_A_STEP 10
#define MOST_MULTIPLIER 5
#define STREAK_TICKS TICKS_OF_MS(2500)
#define FIRST_EXTRA_SHIP 50000
#define POINTS_AN_EXTRA_SHIP 100000
#define MOST_LIVES 9

int ar_multiplier(const struct ar_ship *ship)
{
    return 1 + ship->streak / KILLS_A_STEP;
}

void ar_streak_keep(struct ar_ship *ship)
{
    ship->streak_ticks = STREAK_TICKS;
}

void ar_streak_tick(struct ar_ship *ship)
{
    if (ar_count_down(&ship->streak_ticks) && ship->streak > 0) {
        ship->streak = max_int(ar_multiplier(ship) - 2, 0) * KILLS_A_STEP;
        ar_streak_keep(ship);
    }
}

static void lengthen_streak(struct ar_state *game, struct ar_ship *ship)
{
    int before = ar_multiplier(ship);
    ship->streak = min_int(ship->streak + 1, (MOST_MULTIPLIER - 1) * KILLS_A_STEP);
    ar_streak_keep(ship);
    if (ar_multiplier(ship) > before) {
        ar_sound(game, AR_SOUND_MULTIPLIER, ship->body.at);
    }
}

void ar_score_add(struct ar_state *game, int seat, int points)
{
    struct ar_ship *ship = &game->ships[seat];
    ship->score += points;
    int next = FIRST_EXTRA_SHIP + ship->extra_ships * POINTS_AN_EXTRA_SHIP;
    if (ar_is_arcade(game) && ship->score >= next) {
        ship->extra_ships++;
        ship->lives = min_int(ship->lives + 1, MOST_LIVES);
        ar_effect_label(game, ship->body.at, WORD_AR_EXTRA_SHIP, seat_ramp(seat));
        ar_sound(game, AR_SOUND_EXTRA_SHIP, ship->body.at);
    }
}

void ar_score_kill(struct ar_state *game, int seat, int points, struct vec at)
{
    if (seat == AR_NOBODY || ar_is_versus(game)) {
        return;
    }
    struct ar_ship *ship = &game->ships[seat];
    int paid = points * ar_multiplier(ship);
    ar_score_add(game, seat, paid);
    ar_effect_points(game, at, paid, seat_ramp(seat));
    if (ar_is_arcade(game) && ship->phase != AR_SHIP_WRECKED) {
        lengthen_streak(game, ship);
    }
}
