/* What the arcade mode adds for a ship: forgiveness, hyperspace, pick-ups and scoring. */
#include "games/asteroid-run/arena.h"

static const struct vec SPOT = {600, 150};

static void give(enum ar_power power)
{
    ar_pickup_drop(game, power, ship->body.at);
    arena_hold(IDLE, 1);
    assert_int_equal(game->pickup_count, 0);
}

static void destroy_small_rocks(int count)
{
    for (int i = 0; i < count; i++) {
        arena_rock(AR_SMALL, SPOT);
        arena_shoot(SPOT);
    }
}

TEST(four_ships_start_apart_with_more_rocks_and_cannot_shoot_each_other)
{
    table_start(&table, &ASTEROID_RUN, arena_setup(AR_ARCADE, 4, 1), HANDS_BOT);
    assert_int_equal(game->rock_count, 5 + 4);
    arena_await_fight();
    for (int seat = 1; seat < SEATS; seat++) {
        assert_true(ar_distance(game->ships[seat].body.at, game->ships[seat - 1].body.at) > 50);
    }
    game->ships[1].safe_ticks = 0;
    arena_shoot(game->ships[1].body.at);
    assert_int_equal(game->ships[1].lives, 3);
}

TEST(ships_that_meet_bump_apart)
{
    arena_empty(AR_ARCADE);
    ar_ship_join(game, 1);
    game->ships[1].body.at = vec(402, 300);
    arena_hold(IDLE, TICKS_PER_SECOND);
    assert_true(ar_distance(ship->body.at, game->ships[1].body.at) > 36);
    assert_int_equal(ship->lives, 3);
}

TEST(the_game_goes_on_while_any_ship_is_left)
{
    arena_empty(AR_ARCADE);
    ar_ship_join(game, 2);
    ship->lives = 1;
    ar_ship_hit(game, 0);
    arena_hold(IDLE, TICKS_OF_SECONDS(3));
    assert_int_equal(table.summary.players[0].lives, 0);
    assert_int_equal(table.summary.result, RESULT_NONE);
}

TEST(a_graze_is_forgiven)
{
    arena_empty(AR_ARCADE);
    struct ar_rock *rock = arena_rock(AR_LARGE, vec(400 + 41, 300));
    arena_hold(IDLE, 1);
    assert_int_equal(ship->lives, 3);
    rock->body.at.x -= 2;
    arena_hold(IDLE, 1);
    assert_int_equal(ship->lives, 2);
    assert_int_equal(arena_particles(AR_RING, RAMP_RED), 1);
}

TEST(a_rock_that_is_still_coming_into_sight_does_no_harm)
{
    arena_empty(AR_ARCADE);
    ship->body.at = vec(5, 300);
    struct ar_rock *rock = arena_rock(AR_LARGE, vec(-21, 300));
    arena_hold(IDLE, 1);
    assert_int_equal(ship->lives, 3);
    rock->body.at.x = -19;
    arena_hold(IDLE, 1);
    assert_int_equal(ship->lives, 2);
}

TEST(a_ship_never_leaves_the_field_and_can_be_hit_at_every_edge_and_corner)
{
    for (int place = 0; place < 9; place++) {
        int row = place / 3;
        arena_empty(AR_ARCADE);
        ship->body.at = vec(-8 + 408 * (float)(place % 3), -9 + 309 * (float)row);
        game->rocks[0].body.at = vec(200, 150);
        arena_hold(IDLE, 1);
        assert_near(ar_distance(ar_field_clamp(game, ship->body.at, 0), ship->body.at), 0);
        arena_rock(AR_SMALL, ship->body.at);
        arena_hold(IDLE, 1);
        assert_int_equal(ship->lives, 2);
    }
}

TEST(a_kill_stops_the_game_the_longer_the_larger_it_was_but_the_ship_still_turns)
{
    int longest = 0;
    const enum ar_saucer_kind KINDS[] = {AR_WASP, AR_DRIFTER, AR_CARRIER};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        arena_empty(AR_ARCADE);
        game->rocks[0].body.velocity.x = 60;
        ar_saucer_destroy(game, arena_saucer(KINDS[i], SPOT), 0);
        assert_true(game->freeze_ticks > longest && game->feedback.shake_left > 0);
        longest = game->freeze_ticks;
        arena_play((struct game_command){.spin = 8}, longest);
        assert_near(game->rocks[0].body.at.x, 30);
        assert_near(ship->angle, -PI / 2 + TAU * (float)longest / 64);
    }
}

TEST(a_fresh_press_fires_before_the_reload_ends)
{
    arena_empty(AR_ARCADE);
    arena_hold(FIRE, 2);
    arena_hold(IDLE, 3);
    arena_hold(FIRE, 1);
    assert_int_equal(game->shot_count, 2);
}

TEST(straight_down_held_a_moment_jumps_and_then_must_recharge)
{
    arena_empty(AR_ARCADE);
    arena_hold(STICK(0, 127), 11);
    assert_int_equal(ship->phase, AR_SHIP_FLYING);
    assert_near(vec_length(ship->body.velocity), 0);
    arena_hold(STICK(0, 127), 1);
    assert_int_equal(ship->phase, AR_SHIP_JUMPING);
    arena_hold(STICK(0, 127), 36);
    struct vec landed = ship->body.at;
    assert_true(ar_distance(landed, vec(400, 300)) > 1);
    arena_hold(STICK(0, 127), TICKS_OF_SECONDS(3));
    assert_int_equal(ship->phase, AR_SHIP_FLYING);
    assert_near(ar_distance(ship->body.at, landed), 0);
    arena_hold(STICK(0, 127), 12);
    assert_int_equal(ship->phase, AR_SHIP_JUMPING);
}

TEST(a_sloppy_diagonal_never_jumps)
{
    arena_empty(AR_ARCADE);
    for (int roll = 0; roll < 20; roll++) {
        arena_hold(STICK(-127, 127), 30);
        arena_hold(STICK(0, 127), 8);
        arena_hold(STICK(45, 118), 30);
        assert_int_equal(ship->recharge_ticks, 0);
    }
}

TEST(a_jump_comes_out_clear_of_the_rocks)
{
    for (uint64_t seed = 1; seed <= 200; seed++) {
        arena_start(AR_ARCADE, seed);
        arena_skip_to(9);
        arena_hold(STICK(0, 127), 12 + 36);
        assert_int_equal(ship->phase, AR_SHIP_FLYING);
        for (int i = 0; i < game->rock_count; i++) {
            assert_false(ar_bodies_touch(&ship->body, &game->rocks[i].body));
        }
    }
}

TEST(a_rock_with_a_gem_drops_its_power_which_a_near_ship_draws_in)
{
    arena_empty(AR_ARCADE);
    arena_rock(AR_SMALL, vec(500, 300))->cargo = AR_SPREAD;
    arena_shoot(vec(500, 300));
    assert_int_equal(game->pickup_count, 1);
    arena_hold(IDLE, 40);
    assert_int_equal(ship->weapon, AR_SPREAD);
    assert_int_equal(table.summary.players[0].badges[1].count, 1);
}

TEST(a_shield_takes_one_hit)
{
    arena_empty(AR_ARCADE);
    give(AR_SHIELD);
    arena_rock(AR_LARGE, ship->body.at);
    arena_hold(IDLE, 90);
    assert_false(ship->shielded);
    assert_int_equal(ship->lives, 3);
    arena_hold(IDLE, 1);
    assert_int_equal(ship->lives, 2);
}

TEST(each_weapon_has_its_rate_and_lasts_12_seconds)
{
    const int shots_in_a_second[] = {[AR_SPREAD] = 15, [AR_RAPID] = 12, [AR_LANCE] = 4};
    for (enum ar_power weapon = AR_SPREAD; weapon <= AR_LANCE; weapon++) {
        arena_empty(AR_ARCADE);
        give(weapon);
        arena_hold(FIRE, 60);
        assert_int_equal(game->shot_count, shots_in_a_second[weapon]);
        arena_hold(IDLE, 11 * 60 - 1);
        assert_int_equal(ship->weapon, weapon);
        arena_hold(IDLE, 1);
        assert_int_equal(ship->weapon, AR_NO_POWER);
    }
}

TEST(a_lance_goes_through_rocks)
{
    arena_empty(AR_ARCADE);
    give(AR_LANCE);
    arena_rock(AR_SMALL, vec(400, 200));
    arena_rock(AR_SMALL, vec(400, 100));
    arena_hold(FIRE, 1);
    arena_hold(IDLE, 40);
    assert_int_equal(ship->score, 160);
}

TEST(every_ten_kills_raise_the_multiplier_up_to_five)
{
    arena_empty(AR_ARCADE);
    destroy_small_rocks(11);
    assert_int_equal(ship->score, 10 * 80 + 2 * 80);
    assert_int_equal(table.summary.players[0].multiplier, 2);
    destroy_small_rocks(60);
    assert_int_equal(table.summary.players[0].multiplier, 5);
}

TEST(the_multiplier_falls_a_step_in_2_5_idle_seconds_and_goes_with_the_ship)
{
    arena_empty(AR_ARCADE);
    destroy_small_rocks(40);
    arena_hold(IDLE, 149);
    assert_int_equal(ar_multiplier(ship), 5);
    arena_hold(IDLE, 1);
    assert_int_equal(ar_multiplier(ship), 4);
    ar_ship_hit(game, 0);
    assert_int_equal(ar_multiplier(ship), 1);
}

TEST(extra_ships_come_at_50000_and_every_100000_after_in_this_mode_alone)
{
    FOR_SCORED_MODES(mode)
    {
        int extra = mode == AR_ARCADE;
        arena_empty(mode);
        ar_score_add(game, 0, 49999);
        assert_int_equal(ship->lives, 3);
        ar_score_add(game, 0, 1);
        ar_score_add(game, 0, 99999);
        assert_int_equal(ship->lives, 3 + extra);
        ar_score_add(game, 0, 1);
        assert_int_equal(ship->lives, 3 + 2 * extra);
    }
}

/* The score of a player who spares the last rock for a time, and shoots every saucer at once. */
static int score_after_waiting(int seconds, int *saucers_shot)
{
    arena_start(AR_ARCADE, 1);
    while (game->rock_count > 1 || game->rocks[0].size > AR_SMALL || game->saucer_count > 0) {
        game->shot_count = 0;
        arena_shoot(game->saucer_count > 0 ? game->saucers[0].body.at : game->rocks[0].body.at);
    }
    game->pickup_count = 0;
    for (int tick = 0; tick < TICKS_OF_SECONDS(seconds); tick++) {
        ship->safe_ticks = 2;
        game->shot_count = 0;
        game->rocks[0].body = (struct ar_body){.at = {400, 100}, .radius = 14};
        *saucers_shot += game->saucer_count;
        arena_shoot(game->saucer_count > 0 ? game->saucers[0].body.at : vec(400, 500));
    }
    arena_shoot(game->rocks[0].body.at);
    assert_int_equal(game->phase, AR_CLEARED);
    return ship->score;
}

TEST(waiting_with_one_rock_left_never_pays)
{
    int saucers_shot = 0;
    int prompt = score_after_waiting(0, &saucers_shot);
    int best = prompt;
    for (int seconds = 1; seconds < 600; seconds *= 2) {
        int score = score_after_waiting(seconds, &saucers_shot);
        assert_true(score < prompt && score <= best);
        best = score;
    }
    assert_true(saucers_shot > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_ships_start_apart_with_more_rocks_and_cannot_shoot_each_other),
        cmocka_unit_test(ships_that_meet_bump_apart),
        cmocka_unit_test(the_game_goes_on_while_any_ship_is_left),
        cmocka_unit_test(a_graze_is_forgiven),
        cmocka_unit_test(a_rock_that_is_still_coming_into_sight_does_no_harm),
        cmocka_unit_test(a_ship_never_leaves_the_field_and_can_be_hit_at_every_edge_and_corner),
        cmocka_unit_test(
            a_kill_stops_the_game_the_longer_the_larger_it_was_but_the_ship_still_turns),
        cmocka_unit_test(a_fresh_press_fires_before_the_reload_ends),
        cmocka_unit_test(straight_down_held_a_moment_jumps_and_then_must_recharge),
        cmocka_unit_test(a_sloppy_diagonal_never_jumps),
        cmocka_unit_test(a_jump_comes_out_clear_of_the_rocks),
        cmocka_unit_test(a_rock_with_a_gem_drops_its_power_which_a_near_ship_draws_in),
        cmocka_unit_test(a_shield_takes_one_hit),
        cmocka_unit_test(each_weapon_has_its_rate_and_lasts_12_seconds),
        cmocka_unit_test(a_lance_goes_through_rocks),
        cmocka_unit_test(every_ten_kills_raise_the_multiplier_up_to_five),
        cmocka_unit_test(the_multiplier_falls_a_step_in_2_5_idle_seconds_and_goes_with_the_ship),
        cmocka_unit_test(extra_ships_come_at_50000_and_every_100000_after_in_this_mode_alone),
        cmocka_unit_test(waiting_with_one_rock_left_never_pays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
