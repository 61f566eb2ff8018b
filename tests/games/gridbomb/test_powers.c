/* What a battle adds: the glove, curses, spills and teams. */
#include "games/gridbomb/fixture.h"
#include "games/gridbomb/report.h"
#include "games/gridbomb/rules/battle.h"
#include "games/gridbomb/rules/curses.h"
#include "games/gridbomb/rules/items.h"
#include "games/gridbomb/rules/players.h"
#include "games/gridbomb/rules/rules.h"

static struct player *const rival = &world.players[1];

TEST(the_glove_throws_a_bomb_over_walls_to_a_free_cell_three_or_more_away)
{
    fixture_bare(MODE_BATTLE);
    fixture_play(PRESS(BUTTON_A), 1);
    fixture_play(PRESS(BUTTON_B), 1);
    assert_at(world.bombs[0].at, 1, 1);
    hero->glove = true;
    fixture_wall(1, 2, WALL_SOFT);
    fixture_wall(1, 4, WALL_SOFT);
    fixture_play(PRESS(BUTTON_B), 1);
    assert_at(world.bombs[0].at, 1, 5);
    fixture_play(STILL, TICKS_OF_MS(1400));
    assert_true(fixture_burning(1, 5));
}

TEST(the_glove_throws_a_rivals_bomb_ahead_but_never_off_the_field)
{
    fixture_bare(MODE_BATTLE);
    hero->glove = true;
    fixture_move(hero, 3, 1);
    *fixture_bomb(2, 1) =
        (struct bomb){1, spot_of(cell(2, 1)), .fuse_left = 999, .rolling = WAY_NONE};
    fixture_play((struct game_command){.buttons = BUTTON_B, .x = -FULL}, 1);
    assert_at(world.bombs[0].at, 1, 1);
    fixture_play((struct game_command){.buttons = BUTTON_B, .x = -FULL}, 50);
    assert_at(world.bombs[0].at, 1, 1);
    assert_int_equal(world.bombs[0].flight_left, 0);
}

static void play_cursed(enum curse curse)
{
    fixture_bare(MODE_BATTLE);
    fixture_move(hero, 7, 1);
    hero->curse = curse;
    hero->curse_left = CURSE_TICKS;
    fixture_play((struct game_command){.buttons = curse == CURSE_WEAK ? BUTTON_A : 0, .x = FULL},
                 16);
}

TEST(each_curse_has_its_effect)
{
    play_cursed(CURSE_REVERSE);
    assert_at(hero->at, 6, 1);
    play_cursed(CURSE_SLOW);
    assert_in_range(hero->at.x, 7 * TILE + 1, 7 * TILE + TILE * 2 / 3);
    play_cursed(CURSE_RUSH);
    assert_true(hero->at.x > 9 * TILE && world.bomb_count == 0);
    play_cursed(CURSE_LEAK);
    assert_int_equal(world.bomb_count, 1);
    play_cursed(CURSE_WEAK);
    assert_int_equal(world.bombs[0].range, 1);
}

TEST(a_skulls_curse_passes_by_touch_is_not_handed_straight_back_and_wears_off)
{
    fixture_bare(MODE_BATTLE);
    world.squares[1][1].item = ITEM_SKULL;
    fixture_play(STILL, 1);
    assert_int_not_equal(hero->curse, CURSE_NONE);
    hero->curse = CURSE_SLOW;
    rival->at = hero->at;
    fixture_play(STILL, TICKS_PER_SECOND);
    assert_true(hero->curse == CURSE_NONE && rival->curse == CURSE_SLOW);
    fixture_move(rival, 9, 9);
    fixture_play(STILL, CURSE_TICKS - TICKS_PER_SECOND);
    assert_int_equal(rival->curse, CURSE_NONE);
}

TEST(the_fallen_spill_their_powers)
{
    fixture_bare(MODE_BATTLE);
    rival->max_bombs = 3;
    rival->range = 3;
    rival->glove = true;
    gb_kill_player(&world, 1);
    assert_int_equal(gb_count_items(&world, ITEM_BOMB), 2);
    assert_int_equal(gb_count_items(&world, ITEM_FIRE), 1);
    assert_int_equal(gb_count_items(&world, ITEM_GLOVE), 1);
    assert_int_equal(gb_count_items(&world, ITEM_NONE), CELLS - 4);
}

static void start_teams(uint8_t first, uint8_t second)
{
    struct game_setup setup = {
        .seed = 1, .mode = MODE_BATTLE, .seats = 1, .teams = {first, second, first, second}};
    gb_start(&world, &setup);
    fixture_wait_for_play();
}

TEST(a_team_is_safe_from_its_own_flames_and_scores_and_wins_together)
{
    start_teams(1, 2);
    fixture_bomb(1, 1)->owner = 2;
    fixture_play(STILL, 1);
    assert_int_equal(hero->life, LIFE_ALIVE);
    for (int round = 1; round <= ROUNDS_TO_WIN; round++) {
        fixture_wait_for_play();
        gb_kill_player(&world, 1);
        gb_kill_player(&world, 3);
        if (round > 1) {
            gb_kill_player(&world, 0);
        }
        fixture_play(STILL, 2);
        assert_true(hero->score == round && world.players[2].score == round && rival->score == 0);
    }
    fixture_play(STILL, ROUND_OVER_TICKS);
    assert_true(gb_summary(&world).decided);
    fixture_play(STILL, CEREMONY_TICKS);
    assert_true(world.result == RESULT_WON && world.winner == 0);
}

TEST(four_in_one_team_still_have_a_fight)
{
    start_teams(1, 1);
    fixture_play(STILL, TICKS_PER_SECOND);
    assert_int_equal(world.phase, PHASE_PLAY);
}

TEST(a_round_among_bots_alone_is_over_within_15_seconds)
{
    fixture_start(MODE_BATTLE, 1, 1);
    fixture_wait_for_play();
    for (int seat = 1; seat < SEATS; seat++) {
        fixture_move(&world.players[seat], 5 + seat, 5);
    }
    gb_kill_player(&world, 0);
    fixture_play(STILL, TICKS_OF_SECONDS(11));
    assert_true(world.phase == PHASE_PLAY && gb_summary(&world).players[0].waiting);
    fixture_play(STILL, TICKS_OF_SECONDS(4));
    assert_int_equal(world.phase, PHASE_OVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_glove_throws_a_bomb_over_walls_to_a_free_cell_three_or_more_away),
        cmocka_unit_test(the_glove_throws_a_rivals_bomb_ahead_but_never_off_the_field),
        cmocka_unit_test(each_curse_has_its_effect),
        cmocka_unit_test(a_skulls_curse_passes_by_touch_is_not_handed_straight_back_and_wears_off),
        cmocka_unit_test(the_fallen_spill_their_powers),
        cmocka_unit_test(a_team_is_safe_from_its_own_flames_and_scores_and_wins_together),
        cmocka_unit_test(four_in_one_team_still_have_a_fight),
        cmocka_unit_test(a_round_among_bots_alone_is_over_within_15_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
