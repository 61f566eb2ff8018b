/* The arcade mode's kinds of rock and of wave, and the strike at a ship that stays put. */
#include "games/asteroid-run/arena.h"

static const struct vec SPOT = {600, 150};

static struct ar_rock *large(enum ar_rock_kind kind, struct vec at)
{
    struct ar_rock *rock = arena_rock(AR_LARGE, at);
    rock->kind = kind;
    return rock;
}

TEST(ice_bursts_into_five_shards)
{
    arena_empty(AR_ARCADE);
    arena_shoot(large(AR_ICE, SPOT)->body.at);
    assert_int_equal(game->rock_count, 1 + 5);
    assert_true(game->rocks[5].kind == AR_ICE && game->rocks[5].size == AR_SMALL);
}

TEST(iron_takes_three_hits_and_pays_double)
{
    arena_empty(AR_ARCADE);
    large(AR_IRON, SPOT);
    for (int hit = 1; hit <= 3; hit++) {
        arena_shoot(SPOT);
        assert_int_equal(ship->score, hit == 3 ? 40 : 0);
    }
    assert_int_equal(game->rocks[2].kind, AR_IRON);
}

TEST(magma_destroys_what_is_near_for_whoever_shot_it_and_the_ship_too)
{
    arena_empty(AR_ARCADE);
    large(AR_MAGMA, vec(480, 300));
    arena_rock(AR_SMALL, vec(580, 300));
    arena_rock(AR_SMALL, vec(640, 300));
    arena_shoot(vec(480, 300));
    arena_hold(IDLE, AR_BLAST_TICKS);
    assert_int_equal(ship->score, 100 + 80);
    assert_int_equal(ship->lives, 2);
}

TEST(every_wave_begins_with_more_than_a_second_in_which_nothing_moves)
{
    for (int wave = 1; wave <= AR_WAVES; wave++) {
        arena_start(AR_ARCADE, 1);
        ar_wave_begin(game, wave);
        arena_play(IDLE, 1);
        uint64_t before = table_fingerprint(&table);
        arena_play((struct game_command){.y = -127, .buttons = BUTTON_A}, TICKS_OF_MS(1400));
        assert_int_equal(table_fingerprint(&table), before);
        assert_true(table.summary.players[0].waiting);
    }
}

TEST(a_belt_streams_along_the_long_side_and_is_over_once_it_has_passed)
{
    for (int tall = 0; tall <= 1; tall++) {
        struct game_setup setup = arena_setup(AR_ARCADE, 1, 1);
        setup.height = tall ? 500 : 240;
        table_start(&table, &ASTEROID_RUN, setup, HANDS_BOT);
        arena_skip_to(3);
        game->saucers_sent = AR_MAX_SAUCERS;
        while (game->phase == AR_FIGHTING) {
            assert_true(ar_wave_overtime(game) < 0);
            arena_hold_safely(1);
            for (const struct ar_rock *it = game->rocks; it < game->rocks + game->rock_count;
                 it++) {
                assert_true((tall ? it->body.velocity.y : -it->body.velocity.x) > 80);
            }
        }
    }
}

TEST(the_well_swallows_an_idle_ship_but_not_one_that_thrusts_away)
{
    for (int thrusts = 0; thrusts <= 1; thrusts++) {
        arena_empty(AR_ARCADE);
        game->wave = 7;
        ship->body.at = vec(400, 200);
        arena_hold(thrusts ? STICK(0, -127) : IDLE, TICKS_OF_MS(1800));
        assert_int_equal(ship->lives, 2 + thrusts);
    }
}

TEST(a_ship_that_thrusts_as_the_wave_begins_misses_the_well)
{
    arena_start(AR_ARCADE, 1);
    arena_skip_to(7);
    for (int tick = 0; tick < TICKS_OF_SECONDS(2); tick++) {
        arena_hold(STICK(0, -127), 1);
        assert_true(ar_distance(ship->body.at, vec(400, 300)) > 200);
    }
}

TEST(nothing_hurts_in_the_bonus_round_and_its_clock_ends_it)
{
    arena_start(AR_ARCADE, 1);
    arena_skip_to(5);
    assert_int_equal(table.summary.seconds_left, 20);
    ship->safe_ticks = 0;
    game->rocks[0].body.at = ship->body.at;
    arena_hold(IDLE, TICKS_OF_SECONDS(20));
    assert_int_equal(game->phase, AR_CLEARED);
    assert_true(ship->lives == 3 && ship->score >= 5 * 150 && game->bonus == 0);
}

TEST(every_nugget_of_the_bonus_round_pays_5000)
{
    arena_start(AR_ARCADE, 1);
    arena_skip_to(5);
    while (game->phase == AR_FIGHTING) {
        ship->body.at = game->pickup_count ? game->pickups[0].body.at : game->rocks[0].body.at;
        arena_hold(IDLE, 1);
    }
    assert_int_equal(game->bonus, 5000);
}

TEST(a_ship_that_stays_put_is_marked_and_has_time_to_fly_clear)
{
    for (int flies = 0; flies <= 1; flies++) {
        arena_empty(AR_ARCADE);
        game->wave = 2;
        arena_play(IDLE, TICKS_OF_SECONDS(6) - 1);
        assert_int_equal(game->blast_count, 0);
        arena_play(IDLE, 1);
        assert_true(game->blast_count == 1 && arena_heard(AR_SOUND_LOCK));
        arena_play(IDLE, TICKS_PER_SECOND);
        arena_play(flies ? STICK(0, -127) : IDLE, TICKS_OF_MS(1500));
        assert_int_equal(ship->lives, 2 + flies);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ice_bursts_into_five_shards),
        cmocka_unit_test(iron_takes_three_hits_and_pays_double),
        cmocka_unit_test(magma_destroys_what_is_near_for_whoever_shot_it_and_the_ship_too),
        cmocka_unit_test(every_wave_begins_with_more_than_a_second_in_which_nothing_moves),
        cmocka_unit_test(a_belt_streams_along_the_long_side_and_is_over_once_it_has_passed),
        cmocka_unit_test(the_well_swallows_an_idle_ship_but_not_one_that_thrusts_away),
        cmocka_unit_test(a_ship_that_thrusts_as_the_wave_begins_misses_the_well),
        cmocka_unit_test(nothing_hurts_in_the_bonus_round_and_its_clock_ends_it),
        cmocka_unit_test(every_nugget_of_the_bonus_round_pays_5000),
        cmocka_unit_test(a_ship_that_stays_put_is_marked_and_has_time_to_fly_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
