/* Bombs, blasts and items in the classic game. */
#include "games/gridbomb/fixture.h"

static int count_flames(void)
{
    int count = 0;
    for (int number = 0; number < CELLS; number++) {
        count += SQUARE(&world, cell_numbered(number)).flame_left > 0;
    }
    return count;
}

TEST(button_a_drops_one_bomb_on_the_players_tile)
{
    fixture_bare(MODE_CLASSIC);
    fixture_play(STICK(FULL, 0), 10);
    fixture_play(PRESS(BUTTON_A), 1);
    assert_true(fixture_heard(SFX_PLACE));
    assert_at(world.bombs[0].at, 2, 1);
    fixture_play((struct game_command){.buttons = BUTTON_A, .x = FULL}, 60);
    assert_int_equal(world.bomb_count, 1);
}

TEST(a_held_button_drops_at_most_one_in_11_ticks)
{
    fixture_bare(MODE_CLASSIC);
    hero->max_bombs = 5;
    fixture_play(PRESS(BUTTON_A), 1);
    fixture_move(hero, 5, 5);
    fixture_play(PRESS(BUTTON_A), 10);
    assert_int_equal(world.bomb_count, 1);
    fixture_play(PRESS(BUTTON_A), 1);
    assert_int_equal(world.bomb_count, 2);
    fixture_play(PRESS(BUTTON_A), 30);
    assert_int_equal(world.bomb_count, 2);
}

TEST(the_fuse_is_120_ticks_and_the_flames_last_17)
{
    fixture_bare(MODE_CLASSIC);
    fixture_play(PRESS(BUTTON_A), 1);
    fixture_move(hero, 9, 9);
    fixture_play(STILL, 119);
    assert_int_equal(count_flames(), 0);
    fixture_play(STILL, 1);
    assert_int_equal(world.bomb_count, 0);
    assert_true(fixture_heard(SFX_BLAST));
    fixture_play(STILL, 16);
    assert_int_equal(count_flames(), 5);
    fixture_play(STILL, 1);
    assert_int_equal(count_flames(), 0);
}

TEST(a_blast_reaches_2_tiles_four_ways_and_a_solid_wall_stops_it)
{
    fixture_bare(MODE_CLASSIC);
    assert_int_equal(hero->range, 2);
    fixture_bomb(7, 7);
    fixture_play(STILL, 1);
    assert_int_equal(count_flames(), 9);
    assert_true(fixture_burning(5, 7) && fixture_burning(9, 7) && fixture_burning(7, 5) &&
                fixture_burning(7, 9));
    fixture_bare(MODE_CLASSIC);
    fixture_bomb(6, 7);
    fixture_play(STILL, 1);
    assert_int_equal(count_flames(), 5);
    assert_int_equal(world.squares[6][6].wall, WALL_SOLID);
}

TEST(a_soft_wall_is_destroyed_and_stops_even_two_blasts_of_one_tick)
{
    fixture_bare(MODE_CLASSIC);
    fixture_wall(7, 7, WALL_SOFT);
    fixture_wall(8, 7, WALL_SOFT);
    fixture_bomb(6, 7);
    fixture_bomb(5, 7)->range = 5;
    fixture_play(STILL, 1);
    assert_true(fixture_heard(SFX_CRUMBLE));
    assert_int_equal(world.squares[7][7].wall, WALL_NONE);
    assert_int_equal(world.squares[7][8].wall, WALL_SOFT);
    assert_int_equal(hero->score, 0);
}

TEST(a_blast_kills_by_the_centre_and_only_in_its_own_tick)
{
    for (int past = 0; past <= 1; past++) {
        fixture_bare(MODE_CLASSIC);
        fixture_bomb(7, 7);
        hero->at = (struct spot){9 * TILE + TILE / 2 - 1 + past, 7 * TILE};
        fixture_statue(ENEMY_BARON, 7, 9)->at.y += TILE / 2 - 1 + past;
        fixture_play(STILL, 1);
        assert_int_equal(hero->lives, 2 + past);
        assert_int_equal(world.enemy_count, past);
    }
    fixture_play(STICK(-FULL, 0), 16);
    assert_int_equal(hero->lives, 3);
}

static void lay_chain(const int order[4])
{
    static const struct cell PLACES[] = {{5, 5}, {7, 5}, {7, 7}, {5, 7}};
    fixture_bare(MODE_CLASSIC);
    for (int x = 3; x <= 9; x += 6) {
        fixture_wall(x, 5, WALL_SOFT);
        fixture_wall(x, 7, WALL_SOFT);
    }
    fixture_wall(6, 7, WALL_SOFT);
    fixture_statue(ENEMY_ONIEL, 5, 9);
    for (int i = 0; i < 4; i++) {
        fixture_bomb(PLACES[order[i]].x, PLACES[order[i]].y)->fuse_left = order[i] == 0 ? 1 : 99;
    }
    fixture_play(STILL, 1);
}

TEST(a_chain_goes_in_one_tick_with_the_same_result_in_any_order)
{
    static struct world first;
    lay_chain((int[]){0, 1, 2, 3});
    first = world;
    assert_int_equal(world.bomb_count, 0);
    assert_int_equal(hero->score, 300);
    for (int code = 0; code < 256; code++) {
        int order[] = {code & 3, code >> 2 & 3, code >> 4 & 3, code >> 6};
        if ((1 << order[0] | 1 << order[1] | 1 << order[2] | 1 << order[3]) == 15) {
            lay_chain(order);
            assert_int_equal(hero->score, 300);
            assert_int_equal(world.random.state, first.random.state);
            for (int number = 0; number < CELLS; number++) {
                struct cell c = cell_numbered(number);
                assert_int_equal(SQUARE(&world, c).wall, SQUARE(&first, c).wall);
                assert_int_equal(SQUARE(&world, c).item, SQUARE(&first, c).item);
                assert_int_equal(SQUARE(&world, c).flame_left, SQUARE(&first, c).flame_left);
            }
        }
    }
}

TEST(a_wall_leaves_an_item_35_times_in_100_and_the_exits_never)
{
    int found[ITEM_KINDS] = {0};
    fixture_bare(MODE_CLASSIC);
    world.exit = cell(6, 7);
    for (int i = 0; i < 10000; i++) {
        fixture_wall(6, 7, WALL_SOFT);
        fixture_wall(8, 7, WALL_SOFT);
        fixture_bomb(7, 7);
        fixture_play(STILL, 1);
        found[world.squares[7][8].item]++;
        assert_int_equal(world.squares[7][6].item, ITEM_NONE);
    }
    assert_in_range(found[ITEM_NONE], 6380, 6620);
    assert_int_equal(found[ITEM_NONE] + found[ITEM_BOMB] + found[ITEM_FIRE] + found[ITEM_SPEED],
                     10000);
    for (enum item item = ITEM_BOMB; item <= ITEM_SPEED; item++) {
        assert_in_range(found[item], 1050, 1280);
    }
}

static void collect(enum item item)
{
    world.squares[1][1].item = item;
    fixture_play(STILL, 1);
    assert_int_equal(world.squares[1][1].item, ITEM_NONE);
    assert_true(fixture_heard(SFX_ITEM));
}

TEST(items_act_on_touch_up_to_5_bombs_range_5_and_a_top_speed)
{
    fixture_start(MODE_CLASSIC, 1, 1);
    for (int taken = 0; taken < 7; taken++) {
        assert_int_equal(hero->max_bombs, min_int(1 + taken, 5));
        assert_int_equal(hero->range, min_int(2 + taken, 5));
        assert_int_equal(hero->speed, min_int(15 + 2 * taken, 23));
        collect(ITEM_BOMB);
        collect(ITEM_FIRE);
        collect(ITEM_SPEED);
    }
    assert_int_equal(hero->score, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(button_a_drops_one_bomb_on_the_players_tile),
        cmocka_unit_test(a_held_button_drops_at_most_one_in_11_ticks),
        cmocka_unit_test(the_fuse_is_120_ticks_and_the_flames_last_17),
        cmocka_unit_test(a_blast_reaches_2_tiles_four_ways_and_a_solid_wall_stops_it),
        cmocka_unit_test(a_soft_wall_is_destroyed_and_stops_even_two_blasts_of_one_tick),
        cmocka_unit_test(a_blast_kills_by_the_centre_and_only_in_its_own_tick),
        cmocka_unit_test(a_chain_goes_in_one_tick_with_the_same_result_in_any_order),
        cmocka_unit_test(a_wall_leaves_an_item_35_times_in_100_and_the_exits_never),
        cmocka_unit_test(items_act_on_touch_up_to_5_bombs_range_5_and_a_top_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
