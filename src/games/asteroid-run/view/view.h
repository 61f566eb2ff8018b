/* The picture: a vector monitor. These are entries of `struct game`. */
#pragma once

#include "games/asteroid-run/state.h"

/* Add a size, a kind or a power to the figure of that name. */
enum {
    AR_FIGURE_SHIP = 0,
    AR_FIGURE_STONE = 0,
    AR_FIGURE_ROCK = AR_FIGURE_STONE + AR_LARGE,
    AR_FIGURE_SAUCER = AR_FIGURE_ROCK + AR_ROCK_KINDS,
    AR_FIGURE_POWER = AR_FIGURE_SAUCER + AR_SAUCER_KINDS,
    AR_FIGURE_BOSS = AR_FIGURE_POWER + AR_POWERS,
    AR_FIGURE_VICTORY = AR_FIGURE_BOSS + AR_BOSS_KINDS,
    AR_FIGURE_DEFEAT,
};

void ar_view(const void *state, bool banners, struct draw_list *list);
void ar_figure(int figure, int seat, struct vec centre, int tick, struct draw_list *list);
void ar_illustrate(int page, int tick, struct draw_list *list);
