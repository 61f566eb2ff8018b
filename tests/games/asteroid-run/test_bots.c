/* Whole games. */
#include "games/asteroid-run/arena.h"

#define HUMAN_GAMES 21
#define MINUTE_TICKS TICKS_OF_SECONDS(60)
#define LONGEST_TICKS (20 * MINUTE_TICKS)

TEST(the_bot_clears_the_first_wave_on_80_of_100_seeds)
{
    int seeds = test_is_long() ? 100 : 5;
    FOR_SCORED_MODES(mode)
    {
        int cleared = 0;
        for (int seed = 1; seed <= seeds; seed++) {
            arena_start(mode, (uint64_t)seed);
            while (game->wave == 1 && game->result == RESULT_NONE && table.ticks < LONGEST_TICKS) {
                table_tick(&table);
            }
            cleared += game->wave == 2;
        }
        print_message("%s: %d of %d\n", ASTEROID_RUN.modes[mode].id, cleared, seeds);
        assert_true(cleared * 100 >= seeds * 80);
    }
}

TEST(the_bot_plays_each_mode_to_victory)
{
    FOR_SCORED_MODES(mode)
    {
        arena_start(mode, 1);
        table_play(&table, LONGEST_TICKS);
        assert_int_equal(table.summary.result, RESULT_WON);
        assert_int_equal(table.summary.level, 12);
    }
    assert_int_equal(ship->score, 186 * (20 + 2 * 40 + 4 * 80));
}

TEST(bots_finish_arcade_games_and_no_pool_runs_out)
{
    int games = 200;
    int wins = 0;
    for (int i = 0; i < games; i++) {
        struct game_setup setup = arena_setup(AR_ARCADE, 1 + i % SEATS, (uint64_t)i);
        setup.difficulty = (enum difficulty)(i % 3);
        setup.height = 140 + 60 * (i % 7);
        table_start(&table, &ASTEROID_RUN, setup, HANDS_BOT);
        table_play(&table, LONGEST_TICKS);
        assert_int_not_equal(table.summary.result, RESULT_NONE);
        assert_int_equal(game->overflows, 0);
        wins += table.summary.result == RESULT_WON;
    }
    print_message("%d games, %d won\n", games, wins);
}

TEST(the_bot_wins_every_wave_and_meets_every_rock_and_enemy)
{
    unsigned rocks = 0, saucers = 0;
    for (int i = 0; i < (test_is_long() ? 10000 : AR_WAVES); i++) {
        struct game_setup setup = arena_setup(AR_ARCADE, 1, (uint64_t)i);
        setup.lives = 9;
        setup.height = 140 + 60 * (i % 7);
        table_start(&table, &ASTEROID_RUN, setup, HANDS_BOT);
        arena_skip_to(1 + i % AR_WAVES);
        while (game->phase == AR_FIGHTING) {
            assert_true(game->result == RESULT_NONE && table.ticks < 5 * MINUTE_TICKS);
            table_tick(&table);
            rocks |= game->rock_count ? 1u << game->rocks[game->rock_count - 1].kind : 0;
            saucers |= game->saucer_count ? 1u << game->saucers[game->saucer_count - 1].kind : 0;
        }
    }
    assert_int_equal(rocks, (1u << AR_ROCK_KINDS) - 1);
    assert_int_equal(saucers, (1u << AR_SAUCER_KINDS) - 1);
}

TEST(spinning_on_the_spot_ends_by_wave_2_in_the_median_and_never_passes_wave_3)
{
    int games = test_is_long() ? 6000 : 12;
    int by_wave_2 = 0;
    for (int i = 0; i < games; i++) {
        struct game_setup setup = arena_setup(AR_ARCADE, 1, (uint64_t)i);
        setup.difficulty = (enum difficulty)(i % 3);
        setup.lives = i % 2 ? 9 : 3;
        setup.height = 140 + 60 * (i % 7);
        table_start(&table, &ASTEROID_RUN, setup, HANDS_BOT);
        while (game->result == RESULT_NONE) {
            arena_play(
                (struct game_command){.x = -127, .buttons = table.ticks / 3 % 2 ? BUTTON_A : 0}, 1);
            assert_in_range(game->wave, 1, 3);
        }
        by_wave_2 += setup.lives == 3 && game->wave <= 2;
    }
    print_message("%d of %d games with 3 ships ended by wave 2\n", by_wave_2, games / 2);
    assert_true(by_wave_2 > games / 4);
}

/* How many of the games go on for longer than that. */
static int human_games_outlasting(int ticks, enum difficulty difficulty)
{
    int count = 0;
    for (uint64_t seed = 1; seed <= HUMAN_GAMES; seed++) {
        struct game_setup setup = table_setup(&ASTEROID_RUN, AR_ARCADE, 1, seed);
        setup.difficulty = difficulty;
        table_start(&table, &ASTEROID_RUN, setup, HANDS_HUMAN);
        table_play(&table, ticks);
        count += table.summary.result == RESULT_NONE;
    }
    return count;
}

TEST(with_human_reactions_the_median_game_lasts_2_to_4_minutes_and_longer_on_easy_than_hard)
{
    assert_true(human_games_outlasting(2 * MINUTE_TICKS, DIFFICULTY_NORMAL) > HUMAN_GAMES / 2);
    assert_true(human_games_outlasting(4 * MINUTE_TICKS, DIFFICULTY_NORMAL) <= HUMAN_GAMES / 2);
    assert_true(human_games_outlasting(4 * MINUTE_TICKS, DIFFICULTY_EASY) > HUMAN_GAMES / 2);
    assert_true(human_games_outlasting(3 * MINUTE_TICKS, DIFFICULTY_HARD) <= HUMAN_GAMES / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_clears_the_first_wave_on_80_of_100_seeds),
        cmocka_unit_test(the_bot_plays_each_mode_to_victory),
        cmocka_unit_test(the_bot_wins_every_wave_and_meets_every_rock_and_enemy),
        cmocka_unit_test(spinning_on_the_spot_ends_by_wave_2_in_the_median_and_never_passes_wave_3),
    };
    const struct CMUnitTest slow_tests[] = {
        cmocka_unit_test(bots_finish_arcade_games_and_no_pool_runs_out),
        cmocka_unit_test(
            with_human_reactions_the_median_game_lasts_2_to_4_minutes_and_longer_on_easy_than_hard),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    return failed + (test_is_long() ? cmocka_run_group_tests(slow_tests, NULL, NULL) : 0);
}
