/* The course of a classic game, and its status. */
#include "games/gridbomb/fixture.h"
#include "games/gridbomb/report.h"
#include "games/gridbomb/rules/stages.h"

static void step_on_exit(void)
{
    SQUARE(&world, world.exit).wall = WALL_NONE;
    hero->at = spot_of(world.exit);
    fixture_play(STILL, 1);
}

TEST(the_clock_is_180_seconds_and_running_out_costs_a_life)
{
    fixture_bare(MODE_CLASSIC);
    assert_int_equal(gb_summary(&world).seconds_left, 180);
    fixture_play(STILL, 180 * 60 - 1);
    assert_int_equal(hero->lives, 3);
    hero->safe_left = 99;
    fixture_play(STILL, 1);
    assert_int_equal(hero->lives, 2);
    assert_int_equal(world.clock_left, 180 * 60);
    assert_int_equal(fixture_effects(EFFECT_TIME_UP), 1);
}

TEST(a_lost_life_returns_the_player_to_1_1_with_powers_map_and_a_full_clock)
{
    fixture_bare(MODE_CLASSIC);
    fixture_wall(11, 11, WALL_SOFT);
    fixture_move(hero, 7, 7);
    hero->range = hero->max_bombs = 4;
    fixture_play(STILL, 600);
    fixture_bomb(7, 7);
    fixture_play(STILL, 1);
    assert_int_equal(hero->lives, 2);
    assert_at(hero->at, 1, 1);
    assert_int_equal(world.clock_left, 180 * 60);
    assert_int_equal(hero->range + hero->max_bombs, 8);
    assert_int_equal(world.squares[11][11].wall, WALL_SOFT);
    assert_true(world.effects.feedback.shake_left > 0 && fixture_effects(EFFECT_PLAYER_DEATH) == 1);
}

TEST(a_returned_player_is_safe_for_150_ticks)
{
    fixture_bare(MODE_CLASSIC);
    fixture_statue(ENEMY_BARON, 1, 1);
    fixture_play(STILL, 150);
    assert_int_equal(hero->lives, 2);
    fixture_play(STILL, 1);
    assert_int_equal(hero->lives, 1);
}

TEST(the_third_death_is_shown_and_then_the_game_is_lost)
{
    fixture_bare(MODE_CLASSIC);
    fixture_statue(ENEMY_BARON, 1, 1);
    fixture_play(STILL, 300 + DYING_TICKS);
    assert_int_equal(hero->lives, 1);
    assert_int_equal(world.result, RESULT_NONE);
    fixture_play(STILL, 1);
    assert_int_equal(hero->lives, 0);
    assert_int_equal(world.result, RESULT_LOST);
    fixture_play(PRESS(BUTTON_JOIN), 1);
    assert_int_equal(world.result, RESULT_LOST);
}

TEST(the_exit_works_only_with_no_enemy_left)
{
    fixture_start(MODE_CLASSIC, 1, 1);
    hero->safe_left = 99;
    step_on_exit();
    assert_int_equal(world.phase, PHASE_PLAY);
    world.enemy_count = 0;
    step_on_exit();
    assert_int_equal(world.phase, PHASE_OVER);
    assert_true(fixture_heard(SFX_CLEAR));
}

TEST(clearing_5_stages_wins_and_powers_last_throughout)
{
    fixture_start(MODE_CLASSIC, 1, 1);
    hero->range = 5;
    for (int level = 1; level <= 5; level++) {
        assert_int_equal(world.level, level);
        assert_int_equal(world.result, RESULT_NONE);
        assert_int_equal(world.clock_left, 180 * 60);
        world.enemy_count = 0;
        step_on_exit();
        fixture_play(STILL, CLEARED_TICKS);
    }
    assert_int_equal(world.result, RESULT_WON);
    assert_int_equal(hero->range, 5);
    assert_int_equal(hero->score, 0);
}

TEST(a_tick_moves_the_player_before_blasts_and_blasts_before_contact)
{
    fixture_bare(MODE_CLASSIC);
    hero->at = (struct spot){9 * TILE + TILE / 2 - 1, 7 * TILE};
    fixture_statue(ENEMY_BARON, 9, 7)->at.x += TILE / 4;
    fixture_bomb(7, 7);
    fixture_play(STICK(FULL, 0), 1);
    assert_int_equal(hero->lives, 3);
    assert_int_equal(world.enemy_count, 0);
}

static void assert_json(const cJSON *object, const char *name, const char *expected)
{
    char *text = cJSON_PrintUnformatted(cJSON_GetObjectItem(object, name));
    assert_non_null(text);
    assert_string_equal(text, expected);
    cJSON_free(text);
}

TEST(the_status_gives_places_in_tiles)
{
    fixture_bare(MODE_CLASSIC);
    world.exit = cell(5, 1);
    fixture_wall(5, 1, WALL_SOFT);
    world.squares[3][1].item = ITEM_FIRE;
    fixture_statue(ENEMY_PONTAN, 9, 9)->at.x += TILE / 2;
    fixture_bomb(3, 5)->fuse_left = 99;
    fixture_play(STILL, 29);
    fixture_bomb(13, 11)->range = 0;
    fixture_play(STILL, 1);
    cJSON *status = cJSON_CreateObject();
    gb_report(&world, status);
    gb_report_player(&world, 0, status);
    const cJSON *map = cJSON_GetObjectItem(status, "map");
    assert_int_equal(cJSON_GetArraySize(map), 13);
    assert_string_equal(cJSON_GetArrayItem(map, 1)->valuestring, "#....+........#");
    assert_json(status, "time_left", "179.5");
    assert_json(status, "exit", "[5,1]");
    assert_json(status, "enemies", "[{\"kind\":\"pontan\",\"x\":9.5,\"y\":9}]");
    assert_json(status, "items", "[{\"kind\":\"fire\",\"x\":1,\"y\":3}]");
    assert_json(status, "bombs", "[{\"x\":3,\"y\":5}]");
    assert_json(status, "flames", "[{\"x\":13,\"y\":11}]");
    assert_json(status, "max_bombs", "1");
    assert_json(status, "range", "2");
    assert_json(status, "speed", "3.75");
    cJSON_Delete(status);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_is_180_seconds_and_running_out_costs_a_life),
        cmocka_unit_test(a_lost_life_returns_the_player_to_1_1_with_powers_map_and_a_full_clock),
        cmocka_unit_test(a_returned_player_is_safe_for_150_ticks),
        cmocka_unit_test(the_third_death_is_shown_and_then_the_game_is_lost),
        cmocka_unit_test(the_exit_works_only_with_no_enemy_left),
        cmocka_unit_test(clearing_5_stages_wins_and_powers_last_throughout),
        cmocka_unit_test(a_tick_moves_the_player_before_blasts_and_blasts_before_contact),
        cmocka_unit_test(the_status_gives_places_in_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
