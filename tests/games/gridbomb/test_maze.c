/* The stages as they are made. */
#include "games/gridbomb/fixture.h"
#include "games/gridbomb/rules/maze.h"
#include "games/gridbomb/rules/stages.h"

#define SEEDS (test_is_long() ? 10000 : 100)

static int count_walls(enum wall wall)
{
    int count = 0;
    for (int number = 0; number < CELLS; number++) {
        count += SQUARE(&world, cell_numbered(number)).wall == wall;
    }
    return count;
}

static void assert_exit_is_hidden_and_in_reach(void)
{
    int steps[ROWS][COLUMNS];
    fixture_distances(cell(1, 1), steps);
    bool beside = false;
    for (enum way way = 0; way < WAYS; way++) {
        struct cell c = cell_next(world.exit, way);
        beside |= steps[c.y][c.x] >= 0;
    }
    assert_true(beside);
    assert_int_equal(SQUARE(&world, world.exit).wall, WALL_SOFT);
}

/* Two cells that share no row and no column: whichever is in a bomb's line, by a corner. */
static void assert_first_bomb_can_be_escaped(struct cell home)
{
    int steps[ROWS][COLUMNS];
    fixture_distances(home, steps);
    for (int mirror = 0; mirror < 2; mirror++) {
        struct cell nook = cell_mirrored(cell(2 + mirror, 3 - mirror), home.x > 1, home.y > 1);
        assert_int_equal(steps[nook.y][nook.x], 3);
    }
}

static void assert_enemies_are_far_and_apart(struct cell home)
{
    for (int i = 0; i < world.enemy_count; i++) {
        struct cell c = cell_of(world.enemies[i].at);
        assert_true(cell_distance(c, home) > 5);
        assert_int_equal(SQUARE(&world, c).wall, WALL_NONE);
        for (int other = 0; other < i; other++) {
            assert_false(spot_covers(world.enemies[other].at, c));
        }
    }
}

/* With the soft walls gone, so every enemy can be bombed. */
static void assert_all_floor_can_be_reached(void)
{
    struct world before = world;
    int steps[ROWS][COLUMNS];
    for (int number = 0; number < CELLS; number++) {
        enum wall *wall = &SQUARE(&world, cell_numbered(number)).wall;
        *wall = *wall == WALL_SOFT ? WALL_NONE : *wall;
    }
    fixture_distances(cell(1, 1), steps);
    for (int number = 0; number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        assert_int_equal(steps[c.y][c.x] >= 0, SQUARE(&world, c).wall == WALL_NONE);
    }
    world = before;
}

TEST(every_classic_stage_can_be_won)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        fixture_start(MODE_CLASSIC, 1, (uint64_t)seed);
        for (int level = 1; level <= 5; level++) {
            if (level > 1) {
                gb_stages_begin(&world, level);
            }
            assert_at(hero->at, 1, 1);
            assert_exit_is_hidden_and_in_reach();
            assert_first_bomb_can_be_escaped(cell(1, 1));
            assert_enemies_are_far_and_apart(cell(1, 1));
        }
    }
}

TEST(every_arcade_stage_can_be_won_from_both_homes)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        fixture_start(MODE_ARCADE, 3, (uint64_t)seed);
        world.setup.difficulty = DIFFICULTY_HARD;
        for (int level = 1; level <= STAGE_BOILER; level++) {
            gb_stages_begin(&world, level);
            assert_all_floor_can_be_reached();
            if (gb_stage(&world)->boss == BOSS_NONE) {
                assert_in_range(world.enemy_count + gb_stage(&world)->enemies[ENEMY_GLOOP] + 3, 4,
                                ENEMY_POOL);
                assert_exit_is_hidden_and_in_reach();
            }
            assert_int_equal(cell_depth(world.secret) > 0,
                             (gb_stage(&world)->twists & TWIST_SECRET) != 0);
            for (int seat = 0; seat < 2; seat++) {
                assert_first_bomb_can_be_escaped(world.players[seat].home);
                assert_enemies_are_far_and_apart(world.players[seat].home);
            }
        }
    }
}

TEST(the_field_is_15_by_13_with_a_solid_border_and_pillars)
{
    assert_int_equal(COUNT_OF(world.squares), 13);
    assert_int_equal(COUNT_OF(world.squares[0]), 15);
    fixture_start(MODE_CLASSIC, 1, 5);
    for (int number = 0; number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        bool solid = c.x % 14 == 0 || c.y % 12 == 0 || (c.x % 2 == 0 && c.y % 2 == 0);
        assert_int_equal(SQUARE(&world, c).wall == WALL_SOLID, solid);
    }
}

TEST(about_45_percent_of_the_rest_is_soft)
{
    int soft = 0;
    int rest = 0;
    for (int seed = 1; seed <= 200; seed++) {
        fixture_start(MODE_CLASSIC, 1, (uint64_t)seed);
        soft += count_walls(WALL_SOFT);
        rest += CELLS - count_walls(WALL_SOLID);
    }
    assert_in_range(soft * 100 / rest, 43, 46);
}

TEST(the_way_to_the_exit_opens_the_fewest_walls)
{
    fixture_bare(MODE_CLASSIC);
    for (int y = 1; y < ROWS - 1; y += 2) {
        fixture_wall(4, y, WALL_SOFT);
        fixture_wall(6, y, y == 11 ? WALL_NONE : WALL_SOFT);
    }
    world.exit = cell(9, 1);
    fixture_wall(9, 1, WALL_SOFT);
    int before = count_walls(WALL_SOFT);
    gb_maze_open_way(&world, cell(1, 1));
    assert_int_equal(count_walls(WALL_SOFT), before - 1);
    assert_exit_is_hidden_and_in_reach();
    gb_maze_open_way(&world, cell(1, 1));
    assert_int_equal(count_walls(WALL_SOFT), before - 1);
}

TEST(enemies_rise_from_3_to_8_and_all_kinds_come_by_stage_2)
{
    static const int COUNTS[] = {3, 4, 5, 7, 8};
    fixture_start(MODE_CLASSIC, 1, 1);
    for (int level = 1; level <= COUNT_OF(COUNTS); level++) {
        gb_stages_begin(&world, level);
        unsigned kinds = 0;
        for (int i = 0; i < world.enemy_count; i++) {
            kinds |= 1u << world.enemies[i].kind;
        }
        assert_int_equal(world.enemy_count, COUNTS[level - 1]);
        assert_true(level == 1 || kinds == 7);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_classic_stage_can_be_won),
        cmocka_unit_test(every_arcade_stage_can_be_won_from_both_homes),
        cmocka_unit_test(the_field_is_15_by_13_with_a_solid_border_and_pillars),
        cmocka_unit_test(about_45_percent_of_the_rest_is_soft),
        cmocka_unit_test(the_way_to_the_exit_opens_the_fewest_walls),
        cmocka_unit_test(enemies_rise_from_3_to_8_and_all_kinds_come_by_stage_2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
