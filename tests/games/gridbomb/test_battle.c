/* Rounds, the closing walls, the border and the arenas. */
#include "games/gridbomb/fixture.h"
#include "games/gridbomb/report.h"
#include "games/gridbomb/rules/battle.h"
#include "games/gridbomb/rules/players.h"
#include "games/gridbomb/rules/throws.h"

static void leave_standing(unsigned seats)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (!(seats >> seat & 1)) {
            gb_kill_player(&world, seat);
        }
    }
}

static void finish_round(unsigned standing)
{
    fixture_wait_for_play();
    leave_standing(standing);
    world.freeze_left = 0;
    fixture_play(STILL, 1 + ROUND_OVER_TICKS);
}

TEST(bots_fill_the_empty_places_and_each_seat_has_a_corner)
{
    fixture_start(MODE_BATTLE, 5, 1);
    struct game_summary summary = gb_summary(&world);
    for (int seat = 0; seat < SEATS; seat++) {
        assert_true(summary.players[seat].in_game);
        assert_int_equal(summary.players[seat].computer, seat % 2);
    }
    assert_at(world.players[0].at, 1, 1);
    assert_at(world.players[1].at, 13, 11);
    assert_at(world.players[2].at, 13, 1);
    assert_at(world.players[3].at, 1, 11);
    assert_int_equal(summary.seconds_left, 120);
}

TEST(the_first_to_three_rounds_wins_and_a_draw_counts_for_nobody)
{
    for (int winner = 0; winner < 2; winner++) {
        fixture_start(MODE_BATTLE, 1, 1);
        finish_round(1u << winner);
        finish_round(0);
        finish_round(1u << 2);
        finish_round(1u << winner);
        assert_int_equal(world.result, RESULT_NONE);
        finish_round(1u << winner);
        fixture_play(STILL, CEREMONY_TICKS);
        struct game_summary summary = gb_summary(&world);
        assert_int_equal(summary.result, winner == 0 ? RESULT_WON : RESULT_LOST);
        assert_int_equal(summary.winner, winner);
        assert_int_equal(summary.players[winner].score, 3);
        assert_int_equal(summary.level, 5);
    }
}

TEST(eight_rounds_visit_eight_arenas_that_differ_and_powers_do_not_carry_over)
{
    int belts = 0;
    int pads = 0;
    int kicks = 0;
    unsigned areas = 0;
    fixture_start(MODE_BATTLE, 1, 1);
    for (int round = 0; round < 8; round++) {
        areas |= 1u << gb_stage(&world)->area;
        belts += world.squares[3][5].belt != WAY_NONE;
        pads += world.squares[1][7].warp;
        kicks += hero->kick;
        assert_int_equal(hero->range, 2);
        hero->range = 5;
        finish_round(0);
    }
    assert_int_equal(__builtin_popcount(areas), 8);
    assert_true(belts == 1 && pads == 1 && kicks == 1);
}

TEST(walls_spiral_in_through_the_last_30_seconds_and_fill_the_field)
{
    struct cell falls[(ROWS - 2) * (COLUMNS - 2)] = {0};
    fixture_bare(MODE_BATTLE);
    fixture_play(STILL, TICKS_OF_SECONDS(90));
    for (int number = 0; number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        if (cell_depth(c) > 0) {
            assert_in_range(gb_battle_fall_in(&world, c), TICKS_PER_SECOND, TICKS_OF_SECONDS(30));
            falls[(TICKS_OF_SECONDS(30) - gb_battle_fall_in(&world, c)) / 12] = c;
        }
    }
    for (int i = 1; i < COUNT_OF(falls); i++) {
        assert_int_equal(cell_distance(falls[i - 1], falls[i]), 1);
        assert_true(cell_depth(falls[i]) <= cell_depth(falls[i - 1]));
    }
}

TEST(a_falling_wall_crushes_a_player_and_smothers_a_bomb)
{
    fixture_bare(MODE_BATTLE);
    for (int seat = 1; seat < SEATS; seat++) {
        fixture_move(&world.players[seat], 7, 5);
    }
    fixture_bomb(1, 1)->fuse_left = INT32_MAX;
    fixture_play(STILL, gb_battle_fall_in(&world, cell(1, 1)) - 1);
    assert_int_equal(hero->life, LIFE_ALIVE);
    fixture_play(STILL, 1);
    assert_int_equal(hero->life, LIFE_DYING);
    assert_int_equal(world.squares[1][1].wall, WALL_FALLEN);
    assert_int_equal(world.bomb_count, 0);
}

TEST(the_last_square_goes_to_whoever_was_there_first)
{
    fixture_bare(MODE_BATTLE);
    fixture_move(&world.players[1], 7, 6);
    fixture_move(hero, 7, 5);
    fixture_play(STICK(0, FULL), 16);
    fixture_play(STILL, gb_battle_fall_in(&world, cell(7, 6)));
    assert_int_equal(world.phase, PHASE_OVER);
    assert_int_equal(world.winner, 1);
}

TEST(a_player_who_is_out_rides_the_border_and_throws_near_or_far)
{
    fixture_bare(MODE_BATTLE);
    fixture_move(hero, 5, 1);
    leave_standing(14);
    world.freeze_left = 0;
    fixture_play(STILL, DYING_TICKS);
    assert_at(hero->at, 5, 0);
    fixture_play(STICK(FULL, FULL), 20);
    assert_at(hero->at, 7, 0);
    fixture_play(PRESS(BUTTON_A), FLIGHT_TICKS + 1);
    assert_int_equal(world.bomb_count, 1);
    assert_int_not_equal(gb_bomb_at(&world, cell(7, 2)), NOBODY);
    fixture_move(&world.players[1], 7, 3);
    fixture_play(STILL, TICKS_OF_SECONDS(3));
    assert_int_not_equal(world.players[1].life, LIFE_ALIVE);
    fixture_wall(7, 5, WALL_SOFT);
    fixture_play(PRESS(BUTTON_B), 1);
    assert_at(world.bombs[0].at, 7, 6);
}

TEST(a_later_blast_burns_an_item_in_a_battle_alone)
{
    for (enum mode mode = MODE_ARCADE; mode <= MODE_CLASSIC; mode++) {
        fixture_bare(mode);
        world.squares[7][8].item = ITEM_KICK;
        fixture_bomb(7, 7);
        fixture_play(STILL, 1);
        assert_int_equal(world.squares[7][8].item, mode == MODE_BATTLE ? ITEM_NONE : ITEM_KICK);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_fill_the_empty_places_and_each_seat_has_a_corner),
        cmocka_unit_test(the_first_to_three_rounds_wins_and_a_draw_counts_for_nobody),
        cmocka_unit_test(eight_rounds_visit_eight_arenas_that_differ_and_powers_do_not_carry_over),
        cmocka_unit_test(walls_spiral_in_through_the_last_30_seconds_and_fill_the_field),
        cmocka_unit_test(a_falling_wall_crushes_a_player_and_smothers_a_bomb),
        cmocka_unit_test(the_last_square_goes_to_whoever_was_there_first),
        cmocka_unit_test(a_player_who_is_out_rides_the_border_and_throws_near_or_far),
        cmocka_unit_test(a_later_blast_burns_an_item_in_a_battle_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
