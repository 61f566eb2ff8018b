/* Each world's own rule. */
#include "games/gridbomb/fixture.h"
#include "games/gridbomb/rules/enemies.h"
#include "games/gridbomb/rules/hazards.h"
#include "games/gridbomb/view/layers.h"

static void enter_empty(int level)
{
    fixture_stage(level);
    world.enemy_count = 0;
    fixture_statue(ENEMY_BARON, 13, 11);
}

TEST(no_enemy_reaches_a_player_on_the_gardens_flowers)
{
    fixture_bare(MODE_ARCADE);
    world.squares[1][1].floor = FLOOR_FLOWERS;
    gb_add_enemy(&world, ENEMY_ONIEL, cell(5, 1), 0);
    fixture_play(STILL, TICKS_OF_SECONDS(30));
    assert_int_equal(hero->lives, 3);
    fixture_stage(STAGE_GARDEN);
    assert_int_equal(world.squares[1][1].floor, FLOOR_FLOWERS);
}

TEST(the_tomb_is_dark_but_near_a_player_and_where_fire_has_been)
{
    enter_empty(STAGE_TOMB);
    assert_true(gb_is_dark(&world, cell(12, 1)) && !gb_is_dark(&world, cell(3, 1)));
    fixture_bomb(13, 1);
    fixture_play(STILL, TICKS_OF_SECONDS(5));
    assert_true(!gb_is_dark(&world, cell(12, 1)) && gb_is_dark(&world, cell(1, 11)));
}

TEST(a_player_slides_on_to_the_end_of_the_glaciers_ice)
{
    enter_empty(STAGE_GLACIER);
    fixture_wall(11, 3, WALL_NONE);
    fixture_move(hero, 4, 3);
    fixture_play(STILL, 30);
    assert_at(hero->at, 4, 3);
    fixture_play(STICK(FULL, 0), 1);
    fixture_play(STILL, 200);
    assert_true(cell_equal(cell_of(hero->at), cell(11, 3)) && hero->stride == 0);
}

TEST(the_rink_gives_everyone_the_kick)
{
    fixture_stage(STAGE_TUSK);
    assert_true(hero->kick);
}

TEST(the_stadiums_crowd_throws_bombs_until_the_last_enemy_is_gone)
{
    for (int enemies = 0; enemies <= 1; enemies++) {
        enter_empty(STAGE_STADIUM);
        world.enemy_count = enemies;
        hero->safe_left = INT32_MAX;
        bool thrown = false;
        for (int tick = 0; tick < TICKS_OF_SECONDS(20); tick++) {
            fixture_play(STILL, 1);
            thrown |= gb_bombs_of(&world, OWNER_BOSS) > 0;
        }
        assert_int_equal(thrown, enemies);
    }
}

TEST(a_keg_on_the_docks_blows_up_a_moment_after_it_is_hit_and_lights_the_next)
{
    enter_empty(STAGE_DOCKS);
    for (int x = 4; x <= 7; x++) {
        fixture_wall(x, 3, x % 2 ? WALL_SOFT : WALL_NONE);
    }
    fixture_bomb(4, 3);
    fixture_play(STILL, FLAME_TICKS + 2);
    assert_true(world.bomb_count == 1 && !fixture_burning(6, 3));
    fixture_play(STILL, 20);
    assert_true(fixture_burning(6, 3));
    assert_int_equal(gb_bomb_at(&world, cell(7, 3)), 0);
}

TEST(the_volcanos_lava_warns_and_then_burns_one_half_at_a_time)
{
    enter_empty(STAGE_VOLCANO);
    fixture_move(hero, 7, 3);
    while (world.squares[3][7].strike_in == 0) {
        fixture_play(STILL, 1);
        assert_true(world.level_ticks < TICKS_OF_SECONDS(7));
    }
    fixture_play(STILL, STRIKE_WARNING_TICKS - 1);
    assert_int_equal(hero->life, LIFE_ALIVE);
    fixture_play(STILL, 1);
    assert_true(hero->life == LIFE_DYING && !fixture_burning(7, 9));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_enemy_reaches_a_player_on_the_gardens_flowers),
        cmocka_unit_test(the_tomb_is_dark_but_near_a_player_and_where_fire_has_been),
        cmocka_unit_test(a_player_slides_on_to_the_end_of_the_glaciers_ice),
        cmocka_unit_test(the_rink_gives_everyone_the_kick),
        cmocka_unit_test(the_stadiums_crowd_throws_bombs_until_the_last_enemy_is_gone),
        cmocka_unit_test(a_keg_on_the_docks_blows_up_a_moment_after_it_is_hit_and_lights_the_next),
        cmocka_unit_test(the_volcanos_lava_warns_and_then_burns_one_half_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
