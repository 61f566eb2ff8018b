/* The enemies that only the arcade game has. */
#include "games/gridbomb/fixture.h"
#include "games/gridbomb/rules/enemies.h"

static struct enemy *release(enum enemy_kind kind, int x, int y)
{
    fixture_bare(MODE_ARCADE);
    gb_add_enemy(&world, kind, cell(x, y), 0);
    return &world.enemies[0];
}

static void blast(const struct enemy *enemy)
{
    fixture_bomb(cell_of(enemy->at).x, cell_of(enemy->at).y);
    fixture_play(STILL, FLAME_TICKS + 1);
}

TEST(a_wisp_comes_through_soft_walls_where_an_oniel_cannot)
{
    for (int wisp = 0; wisp <= 1; wisp++) {
        release(wisp ? ENEMY_WISP : ENEMY_ONIEL, 5, 1);
        fixture_wall(2, 1, WALL_SOFT);
        fixture_wall(1, 2, WALL_SOFT);
        fixture_play(STILL, TICKS_OF_SECONDS(4));
        assert_int_equal(hero->life != LIFE_ALIVE || hero->lives < 3, wisp);
    }
}

TEST(a_skid_winds_up_at_the_sight_of_a_player_charges_to_the_wall_and_is_dazed)
{
    struct enemy *skid = release(ENEMY_SKID, 8, 1);
    fixture_play(STILL, WIND_UP_TICKS);
    assert_int_equal(skid->act, ENEMY_WINDING_UP);
    assert_at(skid->at, 8, 1);
    fixture_move(hero, 1, 3);
    fixture_play(STILL, 2 + 7 * TILE / CHARGE_SPEED);
    assert_at(skid->at, 1, 1);
    assert_int_equal(skid->act, ENEMY_DAZED);
}

TEST(a_skid_does_not_see_through_a_wall)
{
    struct enemy *skid = release(ENEMY_SKID, 8, 1);
    fixture_wall(3, 1, WALL_SOFT);
    fixture_play(STILL, 1);
    assert_int_equal(skid->act, ENEMY_WALKING);
}

TEST(a_chomp_eats_one_bomb_and_is_too_full_to_flee_the_next)
{
    struct enemy *chomp = release(ENEMY_CHOMP, 9, 7);
    fixture_bomb(7, 7)->fuse_left = FUSE_TICKS;
    fixture_play(STILL, 70);
    assert_true(world.bomb_count == 0 && chomp->act == ENEMY_STUFFED);
    fixture_bomb(6, 7)->fuse_left = FUSE_TICKS;
    fixture_play(STILL, FUSE_TICKS);
    assert_int_equal(world.enemy_count, 0);
}

TEST(a_pinch_loses_its_armour_to_one_blast_grows_faster_and_falls_to_the_next)
{
    struct enemy *pinch = release(ENEMY_PINCH, 7, 7);
    int speed = pinch->speed;
    blast(pinch);
    assert_true(world.enemy_count == 1 && !pinch->armoured && pinch->speed > speed);
    fixture_play(STILL, TICKS_PER_SECOND);
    blast(pinch);
    assert_true(world.enemy_count == 0 && hero->score == PINCH_POINTS);
}

TEST(a_gloop_splits_into_two_drips_that_outlive_the_blast_and_part)
{
    blast(release(ENEMY_GLOOP, 7, 7));
    fixture_play(STILL, TICKS_OF_MS(1200));
    assert_int_equal(world.enemy_count, 2);
    assert_true(world.enemies[0].kind == ENEMY_DRIP && world.enemies[1].kind == ENEMY_DRIP);
    assert_false(spot_within(world.enemies[0].at, world.enemies[1].at, TILE));
}

TEST(a_cinder_lays_a_bomb_near_a_player_which_hurts_no_enemy)
{
    release(ENEMY_CINDER, 11, 11);
    fixture_play(STILL, 1);
    assert_int_equal(world.bomb_count, 0);
    struct enemy *cinder = release(ENEMY_CINDER, 4, 1);
    fixture_play(STILL, 1);
    cinder->rest_left = INT32_MAX;
    fixture_play(STILL, FUSE_TICKS);
    assert_true(hero->life == LIFE_DYING && world.enemy_count == 1);
}

TEST(each_maze_brings_exactly_one_new_kind_and_there_are_eight)
{
    unsigned met = 0;
    fixture_start(MODE_ARCADE, 1, 1);
    for (const struct stage *it = gb_rules(&world)->stages;
         it < gb_rules(&world)->stages + STAGE_BOILER; it++) {
        unsigned kinds = 0;
        for (enum enemy_kind kind = 0; kind < ENEMY_KINDS; kind++) {
            kinds |= (unsigned)(it->enemies[kind] > 0) << kind;
        }
        assert_int_equal(kinds & ~met, it->boss == BOSS_NONE ? 1u << it->featured : 0);
        met |= kinds;
    }
    assert_int_equal(__builtin_popcount(met), 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wisp_comes_through_soft_walls_where_an_oniel_cannot),
        cmocka_unit_test(a_skid_winds_up_at_the_sight_of_a_player_charges_to_the_wall_and_is_dazed),
        cmocka_unit_test(a_skid_does_not_see_through_a_wall),
        cmocka_unit_test(a_chomp_eats_one_bomb_and_is_too_full_to_flee_the_next),
        cmocka_unit_test(a_pinch_loses_its_armour_to_one_blast_grows_faster_and_falls_to_the_next),
        cmocka_unit_test(a_gloop_splits_into_two_drips_that_outlive_the_blast_and_part),
        cmocka_unit_test(a_cinder_lays_a_bomb_near_a_player_which_hurts_no_enemy),
        cmocka_unit_test(each_maze_brings_exactly_one_new_kind_and_there_are_eight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
