#include "games/asteroid-run/themes.h"

/* Stones never take the colour of another kind of rock in their wave, nor red or green. */
/* clang-format off */
static const struct ar_theme THEMES[AR_WAVES] = {
    {RAMP_ORANGE, RAMP_BLUE, {{AR_GALAXY, RAMP_BLUE, {0.2f, 0.2f}, 90, 0.4f},
                              {AR_BROKEN_MOON, RAMP_GREY, {0.8f, 0.3f}, 66, 0.3f},
                              {AR_PLANET, RAMP_BLUE, {0.16f, 1.04f}, 200, 0.4f}}},
    {RAMP_PURPLE, RAMP_CYAN, {{AR_COMET, RAMP_CYAN, {0.2f, 0.26f}, 210, -0.35f},
                              {AR_RINGED_PLANET, RAMP_CYAN, {0.78f, 0.7f}, 92, -0.35f}}},
    {RAMP_GREY, RAMP_PURPLE, {{AR_DUST_LANE, RAMP_PURPLE, {0.5f, 0.5f}, 110, 0},
                               {AR_PLANET, RAMP_ORANGE, {0.86f, 0.16f}, 44, -0.3f}}},
    {RAMP_GREY, RAMP_BLUE, {{AR_NEBULA, RAMP_BLUE, {0.3f, 0.42f}, 260, 0.5f},
                            {AR_STATION, RAMP_GREY, {0.8f, 0.72f}, 105, -0.5f}}},

    {RAMP_CYAN, RAMP_ORANGE, {{AR_SUN, RAMP_YELLOW, {0.9f, 0.94f}, 140, 0},
                              {AR_PLANET, RAMP_GREEN, {0.17f, 0.24f}, 38, 0.3f}}},
    {RAMP_BLUE, RAMP_GREEN, {{AR_NEBULA, RAMP_GREEN, {0.72f, 0.34f}, 250, -0.4f},
                             {AR_STATION, RAMP_GREEN, {0.17f, 0.74f}, 135, 0.35f}}},
    {RAMP_ORANGE, RAMP_PURPLE, {{AR_GALAXY, RAMP_PURPLE, {0.5f, 0.5f}, 330, -0.25f}}},
    {RAMP_ORANGE, RAMP_CYAN, {{AR_GALAXY, RAMP_CYAN, {0.8f, 0.24f}, 120, 0.5f},
                              {AR_RINGED_PLANET, RAMP_GREEN, {0.2f, 0.76f}, 125, 0.4f}}},

    {RAMP_PURPLE, RAMP_GREY, {{AR_SUN, RAMP_BLUE, {0.1f, 0.1f}, 95, 0},
                              {AR_STATION, RAMP_ORANGE, {0.72f, 0.66f}, 210, 0.2f}}},
    {RAMP_BLUE, RAMP_ORANGE, {{AR_HONEYCOMB, RAMP_YELLOW, {0.84f, 0.8f}, 260, 0.2f},
                              {AR_HONEYCOMB, RAMP_ORANGE, {0.1f, 0.16f}, 150, -0.2f}}},
    {RAMP_BLUE, RAMP_RED, {{AR_DUST_LANE, RAMP_ORANGE, {0.5f, 0.4f}, 130, 0},
                           {AR_SUN, RAMP_RED, {0.5f, 1.3f}, 270, 0}}},
    {RAMP_GREY, RAMP_PURPLE, {{AR_NEBULA, RAMP_RED, {0.5f, 0.5f}, 330, 0},
                              {AR_WATCHING_EYE, RAMP_PURPLE, {0.5f, 0.5f}, 300, 0}}},
};
/* clang-format on */

/* A round of versus has the scenery of the wave that it is named after. */
const struct ar_theme *ar_theme(const struct ar_state *game)
{
    static const int ARENAS[] = {1, 6, 7, 3, 2};
    return &THEMES[(ar_is_versus(game) ? ARENAS[(game->wave - 1) % COUNT_OF(ARENAS)] : game->wave) -
                   1];
}

enum ramp ar_kind_ramp(enum ar_rock_kind kind, enum ramp stones)
{
    static const enum ramp RAMPS[AR_ROCK_KINDS] = {[AR_ICE] = RAMP_CYAN,
                                                   [AR_IRON] = RAMP_GREY,
                                                   [AR_MAGMA] = RAMP_ORANGE,
                                                   [AR_GOLD] = RAMP_YELLOW};
    return kind == AR_STONE ? stones : RAMPS[kind];
}

enum ramp ar_rock_ramp(const struct ar_state *game, enum ar_rock_kind kind)
{
    return ar_kind_ramp(kind, ar_theme(game)->stones);
}

enum ramp ar_team_ramp(const struct ar_state *game, int seat)
{
    int team = game->setup.teams[seat];
    return team == 0 ? seat_ramp(seat) : team == 1 ? RAMP_RED : RAMP_CYAN;
}
