/* How the three kinds move, and what they are worth. */
#include "games/gridbomb/fixture.h"
#include "games/gridbomb/rules/enemies.h"
#include "games/gridbomb/rules/stages.h"

static struct enemy *release(enum enemy_kind kind, int x, int y)
{
    gb_add_enemy(&world, kind, cell(x, y), 0);
    return &world.enemies[world.enemy_count - 1];
}

static void walk_one_tile(const struct enemy *enemy)
{
    do {
        fixture_play(STILL, 1);
    } while (!spot_centred(enemy->at));
}

TEST(they_are_worth_100_200_and_300)
{
    for (enum enemy_kind kind = ENEMY_BARON; kind <= ENEMY_ONIEL; kind++) {
        fixture_bare(MODE_CLASSIC);
        fixture_statue(kind, 7, 7);
        fixture_statue(kind, 9, 7);
        fixture_bomb(8, 7);
        fixture_play(STILL, 1);
        assert_int_equal(hero->score, 2 * 100 * (1 + (int)kind));
        assert_true(fixture_heard(SFX_DEFEAT));
    }
}

TEST(touching_one_costs_a_life_and_a_graze_does_not)
{
    fixture_bare(MODE_CLASSIC);
    struct enemy *baron = fixture_statue(ENEMY_BARON, 1, 1);
    baron->at.x += TILE * 3 / 4;
    fixture_play(STILL, 10);
    assert_int_equal(hero->lives, 3);
    baron->at.x -= TILE / 4;
    fixture_play(STILL, 1);
    assert_int_equal(hero->lives, 2);
}

TEST(a_baron_walks_2_tiles_a_second_mostly_straight_on)
{
    fixture_bare(MODE_CLASSIC);
    hero->safe_left = INT32_MAX;
    const struct enemy *baron = release(ENEMY_BARON, 7, 7);
    int free_steps = 0;
    int turns = 0;
    for (int step = 0; step < 350; step++) {
        enum way facing = baron->facing;
        bool onward = gb_open(&world, cell_next(cell_of(baron->at), facing));
        int before = world.tick;
        walk_one_tile(baron);
        assert_int_equal(world.tick - before, 30);
        assert_true(onward || baron->facing != facing);
        free_steps += onward;
        turns += onward && baron->facing != facing;
    }
    assert_in_range(turns * 100 / free_steps, 4, 15);
}

TEST(a_pontan_steps_in_12_ticks_and_rests_18)
{
    fixture_bare(MODE_CLASSIC);
    hero->safe_left = INT32_MAX;
    const struct enemy *pontan = release(ENEMY_PONTAN, 7, 7);
    unsigned ways = 0;
    for (int step = 0; step < 50; step++) {
        struct cell from = cell_of(pontan->at);
        fixture_play(STILL, 11);
        assert_false(spot_centred(pontan->at));
        fixture_play(STILL, 1);
        struct cell to = cell_next(from, pontan->facing);
        assert_at(pontan->at, to.x, to.y);
        fixture_play(STILL, 18);
        assert_at(pontan->at, to.x, to.y);
        ways |= 1u << pontan->facing;
    }
    assert_int_equal(ways, 15);
}

TEST(a_pontan_keeps_off_walls_bombs_and_enemies)
{
    fixture_bare(MODE_CLASSIC);
    fixture_wall(6, 7, WALL_SOFT);
    fixture_wall(7, 6, WALL_SOFT);
    fixture_bomb(8, 7)->fuse_left = 999;
    fixture_statue(ENEMY_BARON, 7, 8);
    const struct enemy *pontan = release(ENEMY_PONTAN, 7, 7);
    fixture_play(STILL, 100);
    assert_at(pontan->at, 7, 7);
}

static struct cell oniel_step(struct cell prey, struct cell wall)
{
    fixture_bare(MODE_CLASSIC);
    fixture_move(hero, prey.x, prey.y);
    fixture_wall(wall.x, wall.y, WALL_SOFT);
    const struct enemy *oniel = release(ENEMY_ONIEL, 7, 7);
    fixture_play(STILL, 24);
    assert_true(spot_centred(oniel->at));
    return cell_of(oniel->at);
}

TEST(an_oniel_takes_the_longer_axis_x_on_a_tie_or_else_the_other)
{
    struct cell nowhere = cell(13, 11);
    assert_true(cell_equal(oniel_step(cell(1, 5), nowhere), cell(6, 7)));
    assert_true(cell_equal(oniel_step(cell(9, 1), nowhere), cell(7, 6)));
    assert_true(cell_equal(oniel_step(cell(11, 11), nowhere), cell(8, 7)));
    assert_true(cell_equal(oniel_step(cell(11, 11), cell(8, 7)), cell(7, 8)));
    assert_true(cell_equal(oniel_step(cell(11, 7), cell(8, 7)), cell(7, 7)));
}

TEST(a_bomb_dropped_ahead_turns_an_enemy_back)
{
    fixture_bare(MODE_CLASSIC);
    const struct enemy *oniel = release(ENEMY_ONIEL, 7, 1);
    fixture_play(STILL, 5);
    fixture_bomb(6, 1)->fuse_left = 999;
    walk_one_tile(oniel);
    assert_at(oniel->at, 7, 1);
}

TEST(enemies_never_share_a_tile_or_enter_a_wall)
{
    for (int seed = 1; seed <= 40; seed++) {
        fixture_start(seed % 2 ? MODE_CLASSIC : MODE_ARCADE, 1, (uint64_t)seed);
        gb_stages_begin(&world, seed % 2 ? 5 : STAGE_WORKS);
        hero->safe_left = INT32_MAX;
        for (int tick = 0; tick < 1200; tick++) {
            fixture_play((struct game_command){.buttons = BUTTON_A, .x = FULL, .y = FULL}, 1);
            for (int i = 0; i < world.enemy_count; i++) {
                struct cell c = cell_of(world.enemies[i].at);
                assert_int_equal(SQUARE(&world, c).wall, WALL_NONE);
                for (int other = 0; other < world.enemy_count; other++) {
                    assert_true(other == i || !spot_covers(world.enemies[other].at, c));
                }
            }
        }
    }
}

TEST(an_arcade_pontan_keeps_out_of_a_bombs_line_and_a_classic_one_does_not)
{
    for (int wary = 0; wary <= 1; wary++) {
        fixture_bare(wary ? MODE_ARCADE : MODE_CLASSIC);
        hero->safe_left = INT32_MAX;
        struct bomb *bomb = fixture_bomb(7, 7);
        bomb->fuse_left = INT32_MAX;
        bomb->range = 5;
        const struct enemy *pontan = release(ENEMY_PONTAN, 8, 9);
        bool strayed = false;
        for (int tick = 0; tick < 6000; tick++) {
            fixture_play(STILL, 1);
            struct cell c = cell_of(pontan->at);
            strayed |= (c.x == 7 || c.y == 7) && cell_distance(c, cell(7, 7)) <= 5;
        }
        assert_int_equal(strayed, !wary);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_are_worth_100_200_and_300),
        cmocka_unit_test(touching_one_costs_a_life_and_a_graze_does_not),
        cmocka_unit_test(a_baron_walks_2_tiles_a_second_mostly_straight_on),
        cmocka_unit_test(a_pontan_steps_in_12_ticks_and_rests_18),
        cmocka_unit_test(a_pontan_keeps_off_walls_bombs_and_enemies),
        cmocka_unit_test(an_oniel_takes_the_longer_axis_x_on_a_tie_or_else_the_other),
        cmocka_unit_test(a_bomb_dropped_ahead_turns_an_enemy_back),
        cmocka_unit_test(enemies_never_share_a_tile_or_enter_a_wall),
        cmocka_unit_test(an_arcade_pontan_keeps_out_of_a_bombs_line_and_a_classic_one_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
