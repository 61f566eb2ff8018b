/* The arcade game's course: the map, power, gems and secrets. */
#include "games/gridbomb/fixture.h"
#include "games/gridbomb/report.h"
#include "games/gridbomb/rules/burn.h"
#include "games/gridbomb/rules/items.h"
#include "games/gridbomb/rules/rules.h"
#include "games/gridbomb/rules/stages.h"

static void step_on_exit(void)
{
    world.enemy_count = 0;
    SQUARE(&world, world.exit).wall = WALL_NONE;
    hero->at = spot_of(world.exit);
    fixture_play(STILL, 1 + CLEARED_TICKS);
}

TEST(a_stage_or_round_starts_with_more_than_a_second_in_which_nothing_moves)
{
    for (enum mode mode = MODE_ARCADE; mode <= MODE_BATTLE; mode++) {
        fixture_start(mode, 1, 1);
        struct world before = world;
        fixture_play((struct game_command){.buttons = BUTTON_A, .x = FULL}, TICKS_OF_MS(1400));
        assert_memory_equal(world.enemies, before.enemies, sizeof world.enemies);
        assert_true(world.clock_left == before.clock_left && world.bomb_count == 0);
        assert_at(hero->at, 1, 1);
        assert_true(gb_summary(&world).players[0].waiting);
        fixture_play(STICK(FULL, 0), TICKS_OF_MS(200));
        assert_true(hero->at.x > TILE && !gb_summary(&world).players[0].waiting);
    }
}

TEST(the_map_comes_between_stages_and_a_button_cuts_it_short)
{
    for (int pressed = 0; pressed <= 1; pressed++) {
        fixture_stage(STAGE_GARDEN);
        step_on_exit();
        assert_true(world.phase == PHASE_MAP && world.level == STAGE_STADIUM);
        fixture_play(PRESS(pressed ? BUTTON_A : 0), TICKS_OF_MS(1500));
        assert_int_equal(world.phase, pressed ? PHASE_READY : PHASE_MAP);
    }
}

TEST(a_defeat_is_shown_before_it_counts_and_a_continue_starts_still)
{
    fixture_bare(MODE_ARCADE);
    hero->lives = 1;
    fixture_bomb(1, 1);
    fixture_play(STILL, DYING_TICKS + DEFEAT_TICKS);
    assert_true(world.phase == PHASE_DEFEAT && world.result == RESULT_NONE);
    fixture_play(STILL, 1);
    assert_int_equal(world.result, RESULT_LOST);
    fixture_play(PRESS(BUTTON_JOIN), 1);
    assert_true(world.phase == PHASE_READY && world.result == RESULT_NONE);
    fixture_wait_for_play();
    assert_true(hero->safe_left > TICKS_OF_SECONDS(2));
}

static int take_all_powers(void)
{
    for (int wall = 0; wall < 100; wall++) {
        SQUARE(&world, hero->home).item = gb_random_item(&world);
        gb_collect_item(&world, hero);
    }
    int held = 0;
    for (enum item power = ITEM_BOMB; power < ITEM_SKULL; power++) {
        held += gb_power_held(hero, power);
    }
    return held;
}

TEST(every_stage_brings_one_or_two_powers_and_only_the_last_brings_them_all)
{
    fixture_start(MODE_ARCADE, 1, 1);
    for (int level = 1, held = 0; level <= STAGE_BOILER; level++) {
        gb_stages_begin(&world, level);
        int now = take_all_powers();
        assert_in_range(now - held, 1, 2);
        held = now;
    }
    assert_true(hero->max_bombs == MOST_BOMBS && hero->range == MOST_RANGE &&
                hero->speed == MOST_SPEED);
}

TEST(a_latecomer_catches_up_and_a_power_beyond_the_ration_is_a_coin)
{
    fixture_stage(STAGE_WORKS);
    assert_int_equal(take_all_powers(), 7);
    int score = hero->score;
    world.squares[1][1].item = ITEM_FIRE;
    gb_collect_item(&world, hero);
    assert_true(hero->range == 4 && hero->score == score + COIN_POINTS);
}

static void kill_baron(void)
{
    fixture_move(hero, 1, 1);
    fixture_statue(ENEMY_BARON, 7, 7);
    fixture_bomb(7, 7);
    fixture_play(STILL, 1 + FLAME_TICKS);
}

TEST(each_gem_taken_in_time_multiplies_points_up_to_five_and_a_missed_one_ends_that)
{
    fixture_bare(MODE_ARCADE);
    for (int gems = 0; gems < 6; gems++) {
        int score = hero->score;
        kill_baron();
        assert_int_equal(hero->score - score, 100 * min_int(1 + gems, 5));
        fixture_move(hero, 7, 7);
        fixture_play(STILL, 1);
    }
    kill_baron();
    assert_int_equal(gb_summary(&world).players[0].multiplier, 5);
    fixture_play(STILL, GEM_TICKS);
    assert_int_equal(gb_summary(&world).players[0].multiplier, 1);
}

TEST(three_bombs_beside_the_cracked_pillar_open_the_way_to_the_vault)
{
    fixture_stage(STAGE_TOMB);
    world.enemy_count = 0;
    hero->safe_left = INT32_MAX;
    for (int hits = 0; hits < SECRET_HITS; hits++) {
        assert_int_equal(SQUARE(&world, world.secret).wall, WALL_SOLID);
        fixture_wall(world.secret.x - 1, world.secret.y, WALL_NONE);
        fixture_bomb(world.secret.x - 1, world.secret.y);
        fixture_play(STILL, FLAME_TICKS + 1);
    }
    hero->at = spot_of(world.secret);
    fixture_play(STILL, 1 + CLEARED_TICKS);
    assert_true(world.in_vault && world.level == STAGE_TOMB);
    assert_true(gb_count_items(&world, ITEM_COIN) > 40);
    world.enemy_count = 0;
    fixture_play(STILL, READY_TICKS + VAULT_TICKS + CLEARED_TICKS);
    assert_true(!world.in_vault && world.level == STAGE_WORKS && hero->lives == 3);
}

static enum item break_last_wall(void)
{
    fixture_wall(9, 11, WALL_SOFT);
    fixture_bomb(10, 11);
    fixture_play(STILL, 1 + FLAME_TICKS);
    return world.squares[11][9].item;
}

TEST(breaking_every_wall_before_any_kill_leaves_a_life_once_a_game)
{
    fixture_bare(MODE_ARCADE);
    world.exit = cell(13, 1);
    kill_baron();
    assert_int_not_equal(break_last_wall(), ITEM_HEART);
    fixture_bare(MODE_ARCADE);
    world.exit = cell(13, 1);
    assert_int_equal(break_last_wall(), ITEM_HEART);
    fixture_move(hero, 9, 11);
    fixture_play(STILL, 1);
    assert_int_equal(hero->lives, 4);
    fixture_move(hero, 1, 1);
    assert_int_not_equal(break_last_wall(), ITEM_HEART);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stage_or_round_starts_with_more_than_a_second_in_which_nothing_moves),
        cmocka_unit_test(the_map_comes_between_stages_and_a_button_cuts_it_short),
        cmocka_unit_test(a_defeat_is_shown_before_it_counts_and_a_continue_starts_still),
        cmocka_unit_test(every_stage_brings_one_or_two_powers_and_only_the_last_brings_them_all),
        cmocka_unit_test(a_latecomer_catches_up_and_a_power_beyond_the_ration_is_a_coin),
        cmocka_unit_test(
            each_gem_taken_in_time_multiplies_points_up_to_five_and_a_missed_one_ends_that),
        cmocka_unit_test(three_bombs_beside_the_cracked_pillar_open_the_way_to_the_vault),
        cmocka_unit_test(breaking_every_wall_before_any_kill_leaves_a_life_once_a_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
