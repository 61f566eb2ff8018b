/* What the arcade game adds: partners, points, more items, belts and pads. */
#include "games/gridbomb/fixture.h"
#include "games/gridbomb/rules/bombs.h"
#include "games/gridbomb/rules/rules.h"
#include "games/gridbomb/rules/stages.h"

static void join(int seat)
{
    struct game_command commands[SEATS] = {0};
    commands[seat].buttons = BUTTON_JOIN;
    gb_tick(&world, commands);
}

TEST(any_two_seats_play_together_from_opposite_corners)
{
    fixture_start(MODE_ARCADE, 1u << 2, 1);
    join(0);
    join(1);
    assert_at(world.players[2].at, 1, 1);
    assert_at(world.players[0].at, 13, 11);
    assert_true(world.players[0].safe_left > 0);
    assert_int_equal(world.players[1].life, LIFE_ABSENT);
}

TEST(a_partners_flames_do_no_harm_and_ones_own_do)
{
    fixture_bare(MODE_ARCADE);
    fixture_bomb(1, 2)->owner = 1;
    fixture_play(STILL, 1);
    assert_int_equal(hero->life, LIFE_ALIVE);
    hero->kick = true;
    fixture_bomb(1, 2);
    fixture_play(STILL, 1 + DYING_TICKS);
    assert_int_equal(hero->lives, 2);
    assert_false(hero->kick);
    assert_true(world.clock_left < STAGE_TICKS);
}

TEST(running_out_of_time_costs_each_player_one_life)
{
    fixture_bare(MODE_ARCADE);
    join(1);
    fixture_play(STILL, STAGE_TICKS + 2 * DYING_TICKS);
    assert_int_equal(hero->lives, 2);
    assert_int_equal(world.players[1].lives, 2);
    assert_true(world.clock_left > STAGE_TICKS - 2 * DYING_TICKS);
}

TEST(each_further_enemy_in_a_blast_pays_double_and_each_further_bomb_50)
{
    fixture_bare(MODE_ARCADE);
    fixture_bomb(5, 7);
    fixture_bomb(7, 7)->fuse_left = 99;
    for (int x = 3; x <= 9; x += 3) {
        fixture_statue(ENEMY_BARON, x, 7);
    }
    fixture_play(STILL, 1);
    assert_int_equal(hero->score, 100 + 200 + 400 + 50);
}

TEST(a_chain_that_hits_nothing_pays_nothing)
{
    fixture_bare(MODE_ARCADE);
    fixture_bomb(5, 7);
    fixture_bomb(7, 7)->fuse_left = 99;
    fixture_play(STILL, 1);
    assert_int_equal(hero->score, 0);
}

TEST(a_second_left_pays_10)
{
    fixture_bare(MODE_ARCADE);
    world.exit = cell(1, 1);
    world.clock_left = 100 * 60 + 1;
    fixture_play(STILL, 1);
    assert_int_equal(hero->score, 1000);
}

TEST(difficulty_sets_the_number_and_speed_of_arcade_enemies_alone)
{
    int threat[2][3] = {0};
    for (int arcade = 0; arcade <= 1; arcade++) {
        for (enum difficulty level = DIFFICULTY_EASY; level <= DIFFICULTY_HARD; level++) {
            fixture_start(arcade ? MODE_ARCADE : MODE_CLASSIC, 1, 1);
            world.setup.difficulty = level;
            gb_stages_begin(&world, 2);
            for (int i = 0; i < world.enemy_count; i++) {
                threat[arcade][level] += world.enemies[i].speed;
            }
        }
    }
    assert_true(threat[0][0] == threat[0][1] && threat[0][1] == threat[0][2]);
    assert_true(threat[1][0] < threat[1][1] && threat[1][1] < threat[1][2]);
}

TEST(a_kicked_bomb_rolls_until_something_stops_it)
{
    fixture_bare(MODE_ARCADE);
    fixture_bomb(2, 1)->fuse_left = 999;
    fixture_statue(ENEMY_BARON, 9, 1);
    fixture_play(STICK(FULL, 0), 5);
    assert_at(world.bombs[0].at, 2, 1);
    hero->kick = true;
    fixture_play(STICK(FULL, 0), 1);
    fixture_play(STILL, 90);
    assert_at(world.bombs[0].at, 8, 1);
}

TEST(a_piercing_blast_goes_through_soft_walls_only)
{
    fixture_bare(MODE_ARCADE);
    fixture_wall(7, 7, WALL_SOFT);
    fixture_wall(8, 7, WALL_SOFT);
    fixture_bomb(6, 7)->pierce = true;
    fixture_play(STILL, 1);
    assert_true(gb_open(&world, cell(7, 7)) && gb_open(&world, cell(8, 7)));
    assert_false(fixture_burning(6, 5));
}

static void drop_remote(void)
{
    fixture_bare(MODE_ARCADE);
    hero->remote = true;
    fixture_play(PRESS(BUTTON_A), 1);
    fixture_move(hero, 9, 9);
}

TEST(a_remote_bomb_waits_for_b_once_armed_but_not_for_ever)
{
    drop_remote();
    fixture_play(PRESS(BUTTON_B), REMOTE_ARMING_TICKS - 1);
    fixture_play(STILL, FUSE_TICKS);
    assert_int_equal(world.bomb_count, 1);
    fixture_play(PRESS(BUTTON_B), 1);
    assert_true(fixture_burning(1, 1));
    drop_remote();
    fixture_play(STILL, REMOTE_FUSE_TICKS);
    assert_true(fixture_burning(1, 1));
}

TEST(a_belt_carries_players_and_bombs)
{
    fixture_bare(MODE_ARCADE);
    for (int x = 1; x <= 2; x++) {
        world.squares[1][x].belt = world.squares[5][x].belt = WAY_RIGHT;
    }
    fixture_bomb(1, 5)->fuse_left = 999;
    fixture_play(STILL, 100);
    assert_int_equal(cell_of(hero->at).x, 3);
    assert_at(world.bombs[0].at, 3, 5);
}

TEST(a_pad_leads_across_the_field_and_not_straight_back)
{
    fixture_bare(MODE_ARCADE);
    world.squares[2][1].warp = world.squares[10][13].warp = true;
    fixture_play(STICK(0, FULL), 13);
    fixture_play(STILL, 60);
    assert_at(hero->at, 13, 10);
}

TEST(a_flame_burns_for_as_long_as_it_shows_except_in_classic)
{
    for (enum mode mode = MODE_ARCADE; mode <= MODE_CLASSIC; mode++) {
        for (int wait = FLAME_TICKS - 1; wait <= FLAME_TICKS; wait++) {
            fixture_bare(mode);
            fixture_bomb(7, 7);
            fixture_play(STILL, wait);
            fixture_move(hero, 8, 7);
            fixture_statue(ENEMY_BARON, 5, 7);
            fixture_bomb(7, 9)->fuse_left = 99;
            fixture_play(STILL, 1);
            bool burns = wait < FLAME_TICKS && mode != MODE_CLASSIC;
            assert_int_equal(fixture_effects(EFFECT_PLAYER_DEATH), burns);
            assert_int_equal(world.enemy_count, !burns);
            assert_int_equal(fixture_burning(7, 10), burns);
        }
    }
}

TEST(a_player_who_is_safe_cannot_feed_bombs_into_a_flame)
{
    fixture_bare(MODE_ARCADE);
    hero->safe_left = 99;
    fixture_bomb(1, 1);
    fixture_play(STILL, 1);
    fixture_play(PRESS(BUTTON_A), FLAME_TICKS);
    assert_false(fixture_burning(1, 1));
}

TEST(a_kill_stops_play_for_a_moment_and_a_tap_meanwhile_is_kept)
{
    fixture_bare(MODE_ARCADE);
    fixture_statue(ENEMY_BARON, 8, 7);
    fixture_bomb(7, 7);
    gb_tick(&world, (struct game_command[SEATS]){0});
    int clock = world.clock_left;
    assert_in_range(world.freeze_left, 3, 6);
    gb_tick(&world, (struct game_command[SEATS]){PRESS(BUTTON_A)});
    fixture_play(STILL, 1);
    assert_true(world.clock_left == clock && world.bomb_count == 0);
    fixture_play(STILL, 1);
    assert_int_equal(world.bomb_count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_two_seats_play_together_from_opposite_corners),
        cmocka_unit_test(a_partners_flames_do_no_harm_and_ones_own_do),
        cmocka_unit_test(running_out_of_time_costs_each_player_one_life),
        cmocka_unit_test(each_further_enemy_in_a_blast_pays_double_and_each_further_bomb_50),
        cmocka_unit_test(a_chain_that_hits_nothing_pays_nothing),
        cmocka_unit_test(a_second_left_pays_10),
        cmocka_unit_test(difficulty_sets_the_number_and_speed_of_arcade_enemies_alone),
        cmocka_unit_test(a_kicked_bomb_rolls_until_something_stops_it),
        cmocka_unit_test(a_piercing_blast_goes_through_soft_walls_only),
        cmocka_unit_test(a_remote_bomb_waits_for_b_once_armed_but_not_for_ever),
        cmocka_unit_test(a_belt_carries_players_and_bombs),
        cmocka_unit_test(a_pad_leads_across_the_field_and_not_straight_back),
        cmocka_unit_test(a_flame_burns_for_as_long_as_it_shows_except_in_classic),
        cmocka_unit_test(a_player_who_is_safe_cannot_feed_bombs_into_a_flame),
        cmocka_unit_test(a_kill_stops_play_for_a_moment_and_a_tap_meanwhile_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
