#include "games/asteroid-run/arena.h"

static void start_round(int people, const uint8_t teams[SEATS])
{
    struct game_setup setup = arena_setup(AR_VERSUS, people, 1);
    for (int seat = 0; seat < SEATS && teams; seat++) {
        setup.teams[seat] = teams[seat];
    }
    table_start(&table, &ASTEROID_RUN, setup, HANDS_BOT);
    arena_await_fight();
    game->rock_count = 0;
}

/* Seat 0 shoots it, at a moment when it is not safe. */
static void shoot_at(int seat)
{
    game->ships[seat].safe_ticks = 0;
    arena_shoot(game->ships[seat].body.at);
    game->shot_count = 0;
}

static void knock_out(int seat)
{
    ar_ship_hit(game, seat);
    ar_ship_hit(game, seat);
}

TEST(bots_take_the_empty_places)
{
    start_round(2, NULL);
    for (int seat = 0; seat < SEATS; seat++) {
        assert_true(table.summary.players[seat].in_game);
        assert_int_equal(table.summary.players[seat].computer, seat >= 2);
    }
}

TEST(one_shot_takes_a_shield_and_the_next_the_ship_whose_player_then_waits)
{
    start_round(4, NULL);
    shoot_at(1);
    assert_true(!game->ships[1].shielded && game->ships[1].lives == 1);
    shoot_at(1);
    assert_true(game->ships[1].lives == 0 && table.summary.players[1].waiting);
    shoot_at(0);
    assert_true(ship->shielded);
}

TEST(the_last_ship_wins_the_round_and_three_rounds_the_match)
{
    start_round(4, NULL);
    for (int round = 1; round <= ROUNDS_TO_WIN; round++) {
        assert_int_equal(table.summary.level, round);
        knock_out(0);
        knock_out(1);
        knock_out(3);
        arena_hold(IDLE, TICKS_OF_SECONDS(5));
        assert_int_equal(table.summary.players[2].score, round);
    }
    assert_true(table.summary.result == RESULT_WON && table.summary.winner == 2);
}

TEST(ships_that_fall_together_draw)
{
    start_round(4, NULL);
    for (int seat = 0; seat < SEATS; seat++) {
        knock_out(seat);
    }
    arena_hold(IDLE, TICKS_OF_SECONDS(4));
    assert_int_equal(table.summary.level, 2);
    for (int seat = 0; seat < SEATS; seat++) {
        assert_true(game->ships[seat].score == 0 && game->ships[seat].lives == 1);
    }
}

TEST(a_team_cannot_shoot_itself_and_wins_together_even_through_its_bot)
{
    start_round(1, (uint8_t[SEATS]){1, 2, 1, 2});
    shoot_at(2);
    assert_true(game->ships[2].shielded);
    ship->score = game->ships[2].score = ROUNDS_TO_WIN - 1;
    knock_out(0);
    knock_out(1);
    knock_out(3);
    arena_hold(IDLE, TICKS_OF_SECONDS(5));
    assert_true(table.summary.result == RESULT_WON && table.summary.winner == 0);
    assert_true(ship->score == ROUNDS_TO_WIN && game->ships[2].score == ROUNDS_TO_WIN);
}

TEST(overtime_begins_at_once_when_only_bots_are_left)
{
    start_round(1, NULL);
    assert_int_equal(table.summary.seconds_left, 25);
    knock_out(0);
    arena_hold(IDLE, 1);
    assert_true(table.summary.seconds_left == 0 && game->blast_count == 1);
}

static int wins_against(enum difficulty bots, int matches)
{
    int wins = 0;
    for (int i = 0; i < matches; i++) {
        struct game_setup setup = table_setup(&ASTEROID_RUN, AR_VERSUS, 1, (uint64_t)i);
        setup.difficulty = bots;
        table_start(&table, &ASTEROID_RUN, setup, HANDS_HUMAN);
        table_play(&table, TICKS_OF_SECONDS(5 * 60));
        assert_true(game->result != RESULT_NONE && game->overflows == 0);
        wins += game->result == RESULT_WON;
    }
    return wins;
}

TEST(a_match_ends_within_five_minutes_and_easy_bots_are_beaten_more_often_than_hard)
{
    int matches = test_is_long() ? 100 : 4;
    assert_true(wins_against(DIFFICULTY_EASY, matches) > wins_against(DIFFICULTY_HARD, matches));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_take_the_empty_places),
        cmocka_unit_test(one_shot_takes_a_shield_and_the_next_the_ship_whose_player_then_waits),
        cmocka_unit_test(the_last_ship_wins_the_round_and_three_rounds_the_match),
        cmocka_unit_test(ships_that_fall_together_draw),
        cmocka_unit_test(a_team_cannot_shoot_itself_and_wins_together_even_through_its_bot),
        cmocka_unit_test(overtime_begins_at_once_when_only_bots_are_left),
        cmocka_unit_test(
            a_match_ends_within_five_minutes_and_easy_bots_are_beaten_more_often_than_hard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
