/* How a ship flies, fires and is lost, in the classic mode. */
#include "games/asteroid-run/arena.h"

TEST(the_field_has_the_shape_of_its_space_and_the_area_of_800_by_600)
{
    const int spaces[][2] = {{320, 240}, {480, 254}, {240, 304}, {840, 224}};
    for (int i = 0; i < COUNT_OF(spaces); i++) {
        struct vec field = ar_field_fit(spaces[i][0], spaces[i][1]);
        assert_float_equal(field.x * field.y, 480000, 0.1f);
        assert_near(field.x / field.y, (float)spaces[i][0] / (float)spaces[i][1]);
    }
}

TEST(the_stick_turns_the_ship_at_3_7_radians_a_second_from_the_first_tick)
{
    arena_start(AR_CLASSIC, 1);
    arena_hold(STICK(127, 0), 1);
    assert_near(ship->angle, -PI / 2 + 3.7f / 60);
    arena_hold(STICK(127, 0), 59);
    assert_near(ship->angle, -PI / 2 + 3.7f);
    arena_hold(STICK(-127, 0), 60);
    assert_near(ship->angle, -PI / 2);
}

TEST(up_down_and_button_b_thrust_at_165_and_throw_exhaust)
{
    const struct game_command ways[] = {STICK(0, -127), STICK(0, 127), {.buttons = BUTTON_B}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        arena_empty(AR_CLASSIC);
        arena_hold(ways[i], 1);
        assert_near(ship->body.velocity.x, 0);
        assert_near(ship->body.velocity.y, -165.0f / 60 * 0.992f);
        assert_true(arena_particles(AR_EMBER, RAMP_ORANGE) > 0);
    }
}

TEST(a_diagonal_turns_and_thrusts_at_the_full_rates)
{
    const struct game_command square_and_round[] = {STICK(-127, -127), STICK(-90, -90)};
    for (int i = 0; i < COUNT_OF(square_and_round); i++) {
        arena_empty(AR_CLASSIC);
        arena_hold(square_and_round[i], 1);
        assert_near(ship->angle, -PI / 2 - 3.7f / 60);
        assert_near(vec_length(ship->body.velocity), 165.0f / 60 * 0.992f);
    }
}

TEST(each_tick_multiplies_the_velocity_by_0_992)
{
    arena_empty(AR_CLASSIC);
    ship->body.velocity = vec(100, 50);
    arena_hold(IDLE, 10);
    assert_near(ship->body.velocity.x, 100 * powf(0.992f, 10));
    assert_near(ship->body.velocity.y, 50 * powf(0.992f, 10));
}

TEST(no_count_of_a_spinner_is_lost)
{
    arena_empty(AR_CLASSIC);
    int total = 0;
    for (int counts = -71; counts <= 50; counts++) {
        arena_hold((struct game_command){.spin = (int16_t)counts}, 1);
        total += counts;
    }
    arena_hold((struct game_command){.spin = 1}, 300);
    assert_near(ship->angle, trig_wrap(-PI / 2 + (float)(total + 300) * TAU / 512));
}

TEST(a_finger_on_the_field_turns_the_ship_to_it_and_fires)
{
    arena_empty(AR_CLASSIC);
    arena_hold((struct game_command){.buttons = BUTTON_AIM, .aim_x = 255, .aim_y = 255}, 1);
    assert_near(ship->angle, atan2f(300, 400));
    assert_int_equal(game->shot_count, 1);
    assert_near(trig_angle(game->shots[0].body.velocity), ship->angle);
}

TEST(button_a_fires_at_once_and_then_every_0_16_seconds)
{
    arena_empty(AR_CLASSIC);
    arena_hold(FIRE, 1);
    assert_true(arena_heard(AR_SOUND_SHOT));
    assert_near(vec_length(game->shots[0].body.velocity), 420);
    arena_hold(FIRE, 9);
    assert_int_equal(game->shot_count, 1);
    arena_hold(FIRE, 1);
    assert_int_equal(game->shot_count, 2);
}

TEST(a_shot_wraps_and_lives_1_1_seconds)
{
    arena_empty(AR_CLASSIC);
    arena_hold(FIRE, 1);
    arena_hold(IDLE, 65);
    assert_int_equal(game->shot_count, 1);
    assert_between(game->shots[0].body.at.y, 300, 600);
    arena_hold(IDLE, 1);
    assert_int_equal(game->shot_count, 0);
}

TEST(the_ship_wraps_once_it_is_more_than_its_radius_past_an_edge)
{
    arena_empty(AR_CLASSIC);
    ship->body.at = vec(811, -11);
    arena_hold(IDLE, 1);
    assert_near(ship->body.at.x, 811);
    assert_near(ship->body.at.y, -11);
    ship->body.at = vec(811.1f, -11.1f);
    arena_hold(IDLE, 1);
    assert_near(ship->body.at.x, -11);
    assert_near(ship->body.at.y, 611);
}

TEST(a_rock_wrecks_the_ship_when_their_circles_touch_and_is_unharmed)
{
    arena_empty(AR_CLASSIC);
    struct ar_rock *rock = arena_rock(AR_LARGE, vec(400 + 39 + 11.1f, 300));
    arena_hold(IDLE, 1);
    assert_int_equal(table.summary.players[0].lives, 3);
    rock->body.at.x -= 0.2f;
    arena_hold(IDLE, 1);
    assert_int_equal(table.summary.players[0].lives, 2);
    assert_int_equal(game->rock_count, 2);
    assert_int_equal(rock->size, AR_LARGE);
    assert_int_equal(arena_particles(AR_EMBER, RAMP_ORANGE), 24);
    assert_true(arena_heard(AR_SOUND_WRECK));
}

TEST(the_next_ship_comes_after_1_8_seconds_at_the_centre_and_is_safe_for_2_5)
{
    arena_empty(AR_CLASSIC);
    arena_rock(AR_LARGE, vec(420, 300));
    ship->body.at = vec(430, 310);
    arena_hold(IDLE, 1 + 107);
    assert_int_equal(ship->phase, AR_SHIP_WRECKED);
    arena_hold(IDLE, 1);
    assert_int_equal(ship->phase, AR_SHIP_FLYING);
    assert_near(ar_distance(ship->body.at, vec(400, 300)), 0);
    arena_hold(IDLE, 149);
    assert_int_equal(ship->lives, 2);
    arena_hold(IDLE, 1);
    assert_int_equal(ship->lives, 1);
}

TEST(losing_the_third_ship_loses_once_its_wreck_has_been_shown)
{
    arena_empty(AR_CLASSIC);
    arena_rock(AR_LARGE, vec(400, 300));
    arena_hold(IDLE, 1 + 2 * (108 + 150) + 107);
    assert_int_equal(table.summary.result, RESULT_NONE);
    assert_int_equal(table.summary.players[0].lives, 1);
    arena_hold(IDLE, 1);
    assert_int_equal(table.summary.result, RESULT_LOST);
    assert_int_equal(table.summary.players[0].lives, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_field_has_the_shape_of_its_space_and_the_area_of_800_by_600),
        cmocka_unit_test(the_stick_turns_the_ship_at_3_7_radians_a_second_from_the_first_tick),
        cmocka_unit_test(up_down_and_button_b_thrust_at_165_and_throw_exhaust),
        cmocka_unit_test(a_diagonal_turns_and_thrusts_at_the_full_rates),
        cmocka_unit_test(each_tick_multiplies_the_velocity_by_0_992),
        cmocka_unit_test(no_count_of_a_spinner_is_lost),
        cmocka_unit_test(a_finger_on_the_field_turns_the_ship_to_it_and_fires),
        cmocka_unit_test(button_a_fires_at_once_and_then_every_0_16_seconds),
        cmocka_unit_test(a_shot_wraps_and_lives_1_1_seconds),
        cmocka_unit_test(the_ship_wraps_once_it_is_more_than_its_radius_past_an_edge),
        cmocka_unit_test(a_rock_wrecks_the_ship_when_their_circles_touch_and_is_unharmed),
        cmocka_unit_test(the_next_ship_comes_after_1_8_seconds_at_the_centre_and_is_safe_for_2_5),
        cmocka_unit_test(losing_the_third_ship_loses_once_its_wreck_has_been_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
