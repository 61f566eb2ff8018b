#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

#define STRIKE_TICKS TICKS_OF_MS(700) /* in overtime, from one strike to the next */
#define STRIKE_WARNING_TICKS TICKS_OF_MS(1300)
#define STRIKE_GROWTH 9.0f /* units of reach a second */
#define LONGEST_OVERTIME_TICKS TICKS_OF_SECONDS(20)

bool ar_are_rivals(const struct ar_state *game, int seat, int other)
{
    const uint8_t *teams = game->setup.teams;
    return ar_is_versus(game) && seat != other && (teams[seat] == 0 || teams[seat] != teams[other]);
}

bool ar_has_won(const struct ar_state *game, int seat)
{
    return game->winner != AR_NOBODY && !ar_are_rivals(game, seat, game->winner);
}

/* A person stands for a team that has one, so that the match is won and not lost. */
static int representative(const struct ar_state *game, int survivor)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (!ar_are_rivals(game, seat, survivor) && !ar_is_computer(game, seat)) {
            return seat;
        }
    }
    return survivor;
}

static void end_round(struct ar_state *game, int survivor)
{
    game->winner = survivor == AR_NOBODY ? AR_NOBODY : representative(game, survivor);
    bool decided = false;
    for (int seat = 0; seat < SEATS; seat++) {
        decided |= ar_has_won(game, seat) && ++game->ships[seat].score == ROUNDS_TO_WIN;
    }
    POOL_KEEP(game->blasts, game->blast_count, it->age >= 0);
    ar_phase_enter(game, decided ? AR_VICTORY : AR_CLEARED);
}

/* The survivors are struck in turn, and ever more widely. */
static void strike(struct ar_state *game, const int *survivors, int count)
{
    int overtime = ar_wave_overtime(game);
    if (overtime >= 0 && overtime % STRIKE_TICKS == 0) {
        int seat = survivors[(overtime / STRIKE_TICKS + game->wave) % count];
        float reach = AR_STRIKE_REACH + STRIKE_GROWTH * (float)overtime * TICK_SECONDS;
        ar_strike_add(game, game->ships[seat].body.at, reach, STRIKE_WARNING_TICKS);
    }
}

void ar_round_tick(struct ar_state *game)
{
    int survivors[SEATS] = {AR_NOBODY};
    int count = 0;
    bool contested = false, bots_alone = true;
    for (int seat = 0; seat < SEATS; seat++) {
        if (game->ships[seat].lives > 0) {
            survivors[count++] = seat;
            contested |= ar_are_rivals(game, seat, survivors[0]);
            bots_alone &= ar_is_computer(game, seat);
        }
    }
    if (!contested || ar_wave_overtime(game) >= LONGEST_OVERTIME_TICKS) {
        end_round(game, contested ? AR_NOBODY : survivors[0]);
        return;
    }
    if (bots_alone) { /* Overtime begins at once, so that nobody waits long. */
        game->phase_ticks -= min_int(ar_wave_overtime(game), 0);
    }
    strike(game, survivors, count);
}
