/* Tusk, the Kraken and the Boiler. */
#include "games/gridbomb/fixture.h"
#include "games/gridbomb/rules/bombs.h"
#include "games/gridbomb/rules/boss.h"
#include "games/gridbomb/rules/hazards.h"
#include "games/gridbomb/rules/stages.h"

static const int LEVELS[] = {STAGE_TUSK, STAGE_KRAKEN, STAGE_BOILER};

static void bomb_the_boss(int owner)
{
    struct cell c = cell_of(world.boss.at);
    fixture_bomb(c.x, c.y)->owner = owner;
    fixture_play(STILL, 1);
}

static void wait_for(enum boss_act act)
{
    for (int tick = 0; world.boss.act != act; tick++) {
        assert_true(tick < TICKS_OF_SECONDS(20));
        fixture_play(STILL, 1);
    }
}

static int count_warnings(enum harm harm)
{
    int count = 0;
    for (int number = 0; number < CELLS; number++) {
        const struct square *square = &SQUARE(&world, cell_numbered(number));
        count += square->strike_in > 0 && square->strike == harm;
    }
    return count;
}

TEST(a_boss_is_hurt_once_by_a_players_blast_and_never_by_its_own)
{
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        fixture_stage(LEVELS[i]);
        bomb_the_boss(OWNER_BOSS);
        assert_int_equal(world.boss.health, world.boss.full_health);
        fixture_stage(LEVELS[i]);
        bomb_the_boss(0);
        bomb_the_boss(0);
        fixture_play(STILL, FLAME_TICKS);
        assert_int_equal(world.boss.health, world.boss.full_health - 1);
        assert_int_equal(hero->score, 500);
    }
}

static bool stands_in_fire(void)
{
    bool burning = false;
    for (int number = 0; number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        burning |= fixture_burning(c.x, c.y) && SQUARE(&world, c).flame == HARM_FIRE &&
                   spot_within(world.boss.at, spot_of(c), TILE);
    }
    return burning && world.boss.act != BOSS_LEAP;
}

TEST(no_boss_sits_in_anyones_fire_for_more_than_the_tick_in_which_it_lands)
{
    struct random random = random_stream(1, 0);
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        fixture_stage(LEVELS[i]);
        hero->safe_left = INT32_MAX;
        world.boss.full_health = world.boss.health = 999;
        for (int tick = 0, sat = 0; tick < TICKS_OF_SECONDS(60); tick++) {
            if (tick % 30 == 0) {
                int x = 3 + random_below(&random, 9);
                fixture_bomb(x, 3 + random_below(&random, 7))->owner = tick % 60 ? 0 : OWNER_BOSS;
            }
            fixture_play(STILL, 1);
            sat = stands_in_fire() ? sat + 1 : 0;
            assert_true(sat <= 1);
        }
        assert_true(world.boss.health < 990);
    }
}

TEST(no_boss_touches_a_home_but_each_gets_a_player_who_stays_there)
{
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        fixture_stage(LEVELS[i]);
        while (hero->life == LIFE_ALIVE) {
            fixture_play(STILL, 1);
            assert_false(spot_within(world.boss.at, hero->at, BOSS_TOUCH_STEPS));
            assert_true(world.level_ticks < TICKS_OF_SECONDS(40));
        }
    }
}

TEST(tusk_shows_his_lane_slides_down_it_and_shakes_icicles_down)
{
    fixture_stage(STAGE_TUSK);
    fixture_move(hero, 1, 6);
    wait_for(BOSS_CROUCH);
    assert_int_equal(world.boss.facing, WAY_LEFT);
    struct spot end = world.boss.leap_to;
    wait_for(BOSS_REST);
    assert_true(world.boss.at.x == end.x && end.x < 3 * TILE);
    assert_int_equal(hero->life, LIFE_DYING);
    fixture_stage(STAGE_TUSK);
    wait_for(BOSS_SLIDE);
    wait_for(BOSS_REST);
    assert_true(count_warnings(HARM_ICICLE) > 1 && world.squares[1][1].strike_in > 0);
}

TEST(tusk_sets_off_a_bomb_in_his_path)
{
    fixture_stage(STAGE_TUSK);
    fixture_move(hero, 2, 6);
    wait_for(BOSS_SLIDE);
    fixture_move(hero, 1, 1);
    fixture_bomb(3, 6)->fuse_left = 999;
    wait_for(BOSS_LEAP);
    assert_int_equal(world.boss.health, world.boss.full_health - 1);
}

TEST(the_kraken_lashes_a_row_then_a_column_and_dives_to_another_hatch)
{
    fixture_stage(STAGE_KRAKEN);
    hero->safe_left = INT32_MAX;
    fixture_move(hero, 3, 3);
    wait_for(BOSS_ATTACK);
    assert_int_equal(count_warnings(HARM_TENTACLE), COLUMNS - 2);
    fixture_play(STILL, STRIKE_WARNING_TICKS);
    assert_true(fixture_burning(13, 3));
    fixture_play(STILL, world.boss.act_left);
    assert_int_equal(count_warnings(HARM_TENTACLE), ROWS - 2);
    wait_for(BOSS_LEAP);
    wait_for(BOSS_REST);
    assert_false(spot_within(world.boss.at, world.boss.leap_from, 3 * TILE));
    assert_true(world.enemy_count == 1 && world.enemies[0].kind == ENEMY_PINCH);
}

TEST(the_krakens_crabs_run_out)
{
    int crabs = 0;
    fixture_stage(STAGE_KRAKEN);
    hero->safe_left = INT32_MAX;
    for (int tick = 0; tick < TICKS_OF_SECONDS(100); tick++) {
        fixture_play(STILL, 1);
        crabs += world.enemy_count;
        world.enemy_count = 0;
    }
    assert_int_equal(crabs, 4);
}

TEST(the_boiler_spits_and_leaps_and_opens_vents_once_it_is_enraged)
{
    fixture_stage(STAGE_BOILER);
    hero->safe_left = INT32_MAX;
    wait_for(BOSS_ATTACK);
    wait_for(BOSS_REST);
    assert_true(gb_bombs_of(&world, OWNER_BOSS) > 0);
    for (int enraged = 0; enraged <= 1; enraged++) {
        wait_for(BOSS_LEAP);
        world.boss.health = enraged ? 1 : world.boss.health;
        fixture_play(STILL, world.boss.act_left);
        assert_int_equal(count_warnings(HARM_FIRE) > 0, enraged);
    }
}

TEST(a_mid_boss_leads_on_and_the_boiler_ends_the_game_once_that_has_been_shown)
{
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        fixture_stage(LEVELS[i]);
        world.boss.health = 1;
        fixture_bomb(1, 1);
        bomb_the_boss(0);
        fixture_play(STILL, TICKS_OF_SECONDS(5));
        assert_int_equal(world.phase, LEVELS[i] == STAGE_BOILER ? PHASE_ENDING : PHASE_MAP);
        assert_true(world.result == RESULT_NONE && hero->lives == 3);
    }
    fixture_play(STILL, ENDING_TICKS);
    assert_int_equal(world.result, RESULT_WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_boss_is_hurt_once_by_a_players_blast_and_never_by_its_own),
        cmocka_unit_test(no_boss_sits_in_anyones_fire_for_more_than_the_tick_in_which_it_lands),
        cmocka_unit_test(no_boss_touches_a_home_but_each_gets_a_player_who_stays_there),
        cmocka_unit_test(tusk_shows_his_lane_slides_down_it_and_shakes_icicles_down),
        cmocka_unit_test(tusk_sets_off_a_bomb_in_his_path),
        cmocka_unit_test(the_kraken_lashes_a_row_then_a_column_and_dives_to_another_hatch),
        cmocka_unit_test(the_krakens_crabs_run_out),
        cmocka_unit_test(the_boiler_spits_and_leaps_and_opens_vents_once_it_is_enraged),
        cmocka_unit_test(a_mid_boss_leads_on_and_the_boiler_ends_the_game_once_that_has_been_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
