/* Steering. */
#include "games/gridbomb/fixture.h"

TEST(a_player_walks_3_75_tiles_a_second_from_the_first_tick)
{
    fixture_bare(MODE_CLASSIC);
    fixture_play(STICK(FULL, 0), 1);
    assert_true(hero->at.x > TILE);
    fixture_play(STICK(FULL, 0), 59);
    assert_int_equal(hero->at.x, TILE + TILE * 15 / 4);
}

TEST(the_stick_is_nothing_under_0_18_and_full_speed_above)
{
    fixture_bare(MODE_CLASSIC);
    fixture_play(STICK(22, 0), 16);
    fixture_play(STICK(16, 16), 16);
    assert_at(hero->at, 1, 1);
    fixture_play(STICK(23, 0), 16);
    assert_at(hero->at, 2, 1);
}

TEST(a_diagonal_is_no_faster)
{
    fixture_bare(MODE_CLASSIC);
    fixture_play(STICK(FULL, FULL), 8 * 16);
    assert_int_equal(hero->at.x + hero->at.y, 10 * TILE);
}

TEST(a_diagonal_takes_whichever_way_is_open)
{
    fixture_bare(MODE_CLASSIC);
    fixture_play(STICK(FULL, -FULL), 32);
    assert_at(hero->at, 3, 1);
    fixture_play(STICK(-FULL, 0), 32);
    fixture_play(STICK(-FULL, FULL), 32);
    assert_at(hero->at, 1, 3);
}

TEST(a_turn_can_be_asked_for_early)
{
    fixture_bare(MODE_CLASSIC);
    fixture_play(STICK(FULL, 0), 10);
    fixture_play(STICK(FULL, FULL), 22 + 16);
    assert_at(hero->at, 3, 2);
}

TEST(a_player_slides_round_any_corner_but_the_very_middle_of_a_wall)
{
    for (int off = -TILE + 1; off < TILE; off++) {
        fixture_bare(MODE_CLASSIC);
        hero->at.x = 4 * TILE + off;
        fixture_play(STICK(0, FULL), 30);
        if (abs(off) < TILE / 8) {
            assert_int_equal(hero->at.y, TILE);
        } else {
            assert_int_equal(hero->at.x, (off < 0 ? 3 : 5) * TILE);
            assert_true(hero->at.y >= 2 * TILE);
        }
    }
}

TEST(walls_and_bombs_block_but_a_bomb_can_be_walked_off)
{
    fixture_bare(MODE_CLASSIC);
    fixture_wall(4, 1, WALL_SOFT);
    fixture_play(PRESS(BUTTON_A), 1);
    fixture_play(STICK(FULL, 0), 50);
    assert_at(hero->at, 3, 1);
    fixture_play(STICK(-FULL, 0), 50);
    assert_at(hero->at, 2, 1);
}

static int8_t any_axis(struct random *random)
{
    return (int8_t)(random_below(random, 2 * FULL + 1) - FULL);
}

/* A stick that is held never leaves a player shaking on the spot, or inside a wall. */
TEST(any_stick_at_any_speed_moves_steadily_or_rests)
{
    struct random random = random_stream(1, 0);
    for (int trial = 0; trial < 3000; trial++) {
        if (trial % 30 == 0) {
            fixture_start(MODE_CLASSIC, 1, (uint64_t)trial);
            world.enemy_count = 0;
            hero->speed = FIRST_SPEED + trial / 30 % 5 * SPEED_GAIN;
        }
        struct game_command command = {.x = any_axis(&random)};
        command.y = any_axis(&random);
        struct spot last = {0, 0};
        for (int ticks = random_below(&random, 40); ticks > 0; ticks--) {
            struct spot before = hero->at;
            fixture_play(command, 1);
            struct spot step = {hero->at.x - before.x, hero->at.y - before.y};
            assert_true(step.x * last.x + step.y * last.y >= 0);
            assert_true(hero->at.x % TILE == 0 || hero->at.y % TILE == 0);
            assert_true(gb_open(&world, cell(hero->at.x / TILE, hero->at.y / TILE)));
            assert_true(gb_open(
                &world, cell((hero->at.x + TILE - 1) / TILE, (hero->at.y + TILE - 1) / TILE)));
            last = step;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_walks_3_75_tiles_a_second_from_the_first_tick),
        cmocka_unit_test(the_stick_is_nothing_under_0_18_and_full_speed_above),
        cmocka_unit_test(a_diagonal_is_no_faster),
        cmocka_unit_test(a_diagonal_takes_whichever_way_is_open),
        cmocka_unit_test(a_turn_can_be_asked_for_early),
        cmocka_unit_test(a_player_slides_round_any_corner_but_the_very_middle_of_a_wall),
        cmocka_unit_test(walls_and_bombs_block_but_a_bomb_can_be_walked_off),
        cmocka_unit_test(any_stick_at_any_speed_moves_steadily_or_rests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
