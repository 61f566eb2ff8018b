/* A row that has been released never changes: replays depend on it. */
#include "games/asteroid-run/editions.h"

#define TITLE(id) .name = WORD_AR_##id, .hint = WORD_AR_##id##_HINT

static const struct ar_wave CLASSIC_WAVES[AR_WAVES] = {
    {.rocks = {7}},  {.rocks = {9}},  {.rocks = {11}}, {.rocks = {13}},
    {.rocks = {15}}, {.rocks = {17}}, {.rocks = {19}}, {.rocks = {19}},
    {.rocks = {19}}, {.rocks = {19}}, {.rocks = {19}}, {.rocks = {19}},
};

static const struct ar_wave ARCADE_WAVES_1[AR_WAVES] = {
    {.rocks = {5}, .visitors = "d"},       {.rocks = {6}, .visitors = "dh"},
    {.rocks = {8}, .visitors = "dhd"},     {.kind = AR_WAVE_BOSS, .par_seconds = 60},
    {.rocks = {10}, .visitors = "dhdhd"},  {.rocks = {11}, .visitors = "dhdhdh"},
    {.rocks = {12}, .visitors = "dhdhdh"}, {.kind = AR_WAVE_BOSS, .par_seconds = 60},
    {.rocks = {12}, .visitors = "dhdhdh"}, {.rocks = {13}, .visitors = "dhdhdh"},
    {.rocks = {13}, .visitors = "dhdhdh"}, {.kind = AR_WAVE_BOSS, .par_seconds = 60},
};

/* clang-format off */
static const struct ar_wave ARCADE_WAVES_2[AR_WAVES] = {
    {AR_WAVE_PLAIN, TITLE(MOON), .rocks = {[AR_STONE] = 4, [AR_GOLD] = 1},
     .visitors = "d", .rest_seconds = 12},
    {AR_WAVE_PLAIN, TITLE(ICE_FIELD), .rocks = {[AR_STONE] = 2, [AR_ICE] = 4},
     .visitors = "whw", .rest_seconds = 6},
    {AR_WAVE_BELT, TITLE(BELT), .rocks = {[AR_STONE] = 5, [AR_ICE] = 2, [AR_MAGMA] = 1},
     .stream = 44, .visitors = "rdr", .rest_seconds = 4, .par_seconds = 40},
    {AR_WAVE_BOSS, TITLE(PINCER_LAIR), .rest_seconds = 6, .par_seconds = 60},

    {AR_WAVE_BONUS, TITLE(GOLD_RUSH), .rocks = {[AR_GOLD] = 6}, .par_seconds = 20},
    {AR_WAVE_PLAIN, TITLE(MINEFIELD), .rocks = {[AR_STONE] = 7, [AR_MAGMA] = 2},
     .residents = "mmmmmmmmmmmmmm", .visitors = "shrshw", .rest_seconds = 6},
    {AR_WAVE_WELL, TITLE(WELL), .rocks = {[AR_STONE] = 5, [AR_ICE] = 2, [AR_GOLD] = 1},
     .visitors = "dhdh", .rest_seconds = 6},
    {AR_WAVE_BOSS, TITLE(SERPENT_LAIR), .rest_seconds = 6, .par_seconds = 60},

    {AR_WAVE_PLAIN, TITLE(FOUNDRY), .rocks = {[AR_IRON] = 5, [AR_MAGMA] = 3},
     .residents = "b", .visitors = "rbhb", .rest_seconds = 5, .par_seconds = 60},
    {AR_WAVE_PLAIN, TITLE(HIVE), .rocks = {[AR_STONE] = 3, [AR_ICE] = 2, [AR_GOLD] = 1},
     .residents = "ccc", .visitors = "wrw", .rest_seconds = 5, .par_seconds = 60},
    {AR_WAVE_BELT, TITLE(FIRESTORM), .rocks = {[AR_STONE] = 3, [AR_IRON] = 2, [AR_MAGMA] = 2},
     .stream = 60, .visitors = "hrwbr", .rest_seconds = 4, .par_seconds = 50},
    {AR_WAVE_BOSS, TITLE(OVERSEER_LAIR), .rest_seconds = 5, .par_seconds = 70},
};

static const struct ar_wave VERSUS_ROUNDS[] = {
    {AR_WAVE_PLAIN, .name = WORD_AR_MOON, .rocks = {[AR_STONE] = 4, [AR_IRON] = 3},
     .par_seconds = 25},
    {AR_WAVE_PLAIN, .name = WORD_AR_MINEFIELD, .rocks = {[AR_STONE] = 3, [AR_MAGMA] = 2},
     .residents = "mmmmmmmm", .par_seconds = 25},
    {AR_WAVE_WELL, .name = WORD_AR_WELL, .rocks = {[AR_STONE] = 2, [AR_IRON] = 2},
     .par_seconds = 25},
    {AR_WAVE_BELT, .name = WORD_AR_BELT, .rocks = {[AR_STONE] = 3, [AR_MAGMA] = 1},
     .stream = 50, .par_seconds = 25},
    {AR_WAVE_PLAIN, .name = WORD_AR_ICE_FIELD, .rocks = {[AR_ICE] = 6}, .par_seconds = 25},
};

static const struct ar_boss_type BOSSES_1[AR_BOSS_KINDS] = {
    [AR_PINCER] = {AR_MOVE_FIGURE_EIGHT, 40, 12, TICKS_OF_MS(2000),
                   1, {AR_ATTACK_FAN}, .throws_rocks = true},
    [AR_SERPENT] = {AR_MOVE_FIGURE_EIGHT, 40, 5, TICKS_OF_MS(1700),
                    1, {AR_ATTACK_FAN}, .throws_rocks = true},
    [AR_OVERSEER] = {AR_MOVE_FIGURE_EIGHT, 70, 6, TICKS_OF_MS(1600),
                     2, {AR_ATTACK_RING, AR_ATTACK_WIDE_FAN}, .throws_rocks = true},
};

static const struct ar_boss_type BOSSES_2[AR_BOSS_KINDS] = {
    [AR_PINCER] = {AR_MOVE_LUNGE, 42, 10, TICKS_OF_MS(1900),
                   1, {AR_ATTACK_FAN}, .throws_rocks = true},
    [AR_SERPENT] = {AR_MOVE_CHASE, 28, 4, TICKS_OF_MS(2300),
                    2, {AR_ATTACK_BROADSIDE, AR_ATTACK_MINE}, .guarded = true},
    [AR_OVERSEER] = {AR_MOVE_TELEPORT, 90, 6, TICKS_OF_MS(2000),
                     4, {AR_ATTACK_SPIRAL, AR_ATTACK_STRIKES, AR_ATTACK_RING, AR_ATTACK_WASPS}, false, false},
};
/* clang-format on */

static const struct ar_rules CLASSIC = {
    .waves = CLASSIC_WAVES,
    .wave_count = AR_WAVES,
    .speed_a_wave = 3,
    .victory_ticks = TICKS_OF_SECONDS(3),
    .lines_up = true,
};

static const struct ar_rules ARCADE_1 = {
    .waves = ARCADE_WAVES_1,
    .wave_count = AR_WAVES,
    .bosses = BOSSES_1,
    .speed_a_wave = 12,
    .rocks_a_cargo = 4,
    .extra_rocks = {0, 0, 3, 5, 6},
    .victory_ticks = TICKS_OF_SECONDS(3),
};

static const struct ar_rules ARCADE_2 = {
    .waves = ARCADE_WAVES_2,
    .wave_count = AR_WAVES,
    .bosses = BOSSES_2,
    .speed_a_wave = 11,
    .rocks_a_cargo = 4,
    .extra_rocks = {0, 0, 2, 3, 4},
    .ready_ticks = TICKS_OF_MS(1500),
    .defeat_ticks = TICKS_OF_MS(2500),
    .victory_ticks = TICKS_OF_SECONDS(10),
    .lines_up = true,
    .hit_stop = true,
    .tight_wrap = true,
};

static const struct ar_rules VERSUS = {
    .waves = VERSUS_ROUNDS,
    .wave_count = COUNT_OF(VERSUS_ROUNDS),
    .rocks_a_cargo = 2,
    .ready_ticks = TICKS_OF_MS(1500),
    .victory_ticks = TICKS_OF_SECONDS(4),
    .lines_up = true,
    .hit_stop = true,
    .tight_wrap = true,
};

const struct ar_rules *ar_rules(const struct ar_state *game)
{
    static const struct ar_rules *const EDITIONS[AR_EDITION][AR_MODES] = {
        {[AR_ARCADE] = &ARCADE_1, [AR_VERSUS] = &VERSUS, [AR_CLASSIC] = &CLASSIC},
        {[AR_ARCADE] = &ARCADE_2, [AR_VERSUS] = &VERSUS, [AR_CLASSIC] = &CLASSIC},
    };
    return EDITIONS[game->setup.edition - 1][game->setup.mode];
}

const struct ar_wave *ar_wave(const struct ar_state *game)
{
    const struct ar_rules *rules = ar_rules(game);
    return &rules->waves[(game->wave - 1) % rules->wave_count];
}

const struct ar_boss_type *ar_boss_type(const struct ar_state *game)
{
    return &ar_rules(game)->bosses[game->boss.kind];
}
