/* The saucers and bosses of the arcade mode. */
#include "games/asteroid-run/arena.h"

/* A drifter and a hunter on their way in. */
static void call_saucers(void)
{
    arena_empty(AR_ARCADE);
    game->rocks[0].body.at = vec(400, 20);
    ar_saucer_send(game, AR_DRIFTER, false);
    ar_saucer_send(game, AR_HUNTER, false);
    arena_hold_safely(40);
}

static void meet_boss(int wave)
{
    arena_start(AR_ARCADE, 1);
    arena_skip_to(wave);
    arena_hold_safely(TICKS_OF_SECONDS(3));
    assert_true(ar_boss_fights(game));
}

static void destroy_core(void)
{
    const struct ar_shot shot = {0};
    for (int i = ar_boss_is_guarded(game) ? AR_BOSS_LIMBS : 0; i >= 0; i--) {
        while (game->boss.parts[i].health > 0) {
            ar_boss_hit(game, &game->boss.parts[i], &shot);
        }
    }
}

TEST(a_drifter_pays_200_and_a_hunter_500_and_a_pick_up)
{
    call_saucers();
    assert_int_equal(game->saucers[0].kind, AR_DRIFTER);
    arena_shoot(game->saucers[0].body.at);
    assert_int_equal(ship->score, 200);
    assert_int_equal(game->saucers[0].kind, AR_HUNTER);
    arena_shoot(game->saucers[0].body.at);
    assert_int_equal(ship->score, 700);
    assert_int_equal(game->pickup_count, 1);
}

TEST(a_hunter_wrecks_a_ship_that_sits_still)
{
    call_saucers();
    game->saucers[0].body.gone = true;
    ar_pools_sweep(game);
    arena_hold(IDLE, TICKS_OF_SECONDS(5));
    assert_int_equal(ship->lives, 2);
}

TEST(a_saucer_does_not_fire_at_point_blank)
{
    call_saucers();
    game->saucer_count = 1;
    for (int tick = 0; tick < TICKS_OF_SECONDS(4); tick++) {
        ship->body.at = vec_add(game->saucers[0].body.at, vec(0, 50));
        arena_hold_safely(1);
        assert_int_equal(game->bolt_count, 0);
    }
}

TEST(a_saucer_that_pays_holds_the_wave_open_until_it_leaves)
{
    call_saucers();
    arena_shoot(game->rocks[0].body.at);
    assert_int_equal(game->phase, AR_FIGHTING);
    arena_hold_safely(TICKS_OF_SECONDS(14));
    assert_int_equal(table.summary.level, 2);
}

TEST(four_wasps_run_down_a_ship_that_sits_still)
{
    arena_empty(AR_ARCADE);
    ar_saucer_send(game, AR_WASP, false);
    assert_int_equal(game->saucer_count, 4);
    arena_hold(IDLE, TICKS_OF_SECONDS(6));
    assert_true(ship->lives < 3);
}

TEST(a_rammer_holds_its_aim_so_that_a_ship_can_leave_its_line)
{
    for (int dodges = 0; dodges <= 1; dodges++) {
        arena_empty(AR_ARCADE);
        const struct ar_saucer *rammer = arena_saucer(AR_RAMMER, vec(100, 300));
        arena_hold(IDLE, rammer->reload_ticks - AR_RAM_AIM_TICKS + TICKS_OF_MS(400));
        arena_hold(dodges ? STICK(0, -127) : IDLE, TICKS_OF_MS(1800));
        assert_true(rammer->body.at.x > 350);
        assert_int_equal(ship->lives, 2 + dodges);
    }
}

TEST(what_a_sower_lays_and_a_carrier_launches_pays_nothing_and_is_limited)
{
    for (enum ar_saucer_kind kind = AR_SOWER; kind <= AR_CARRIER; kind += AR_CARRIER - AR_SOWER) {
        arena_empty(AR_ARCADE);
        arena_saucer(kind, vec(700, 100));
        arena_hold_safely(TICKS_OF_SECONDS(28));
        assert_int_equal(game->saucer_count, 11);
        assert_int_equal(game->saucers[1].kind, kind == AR_SOWER ? AR_MINE : AR_WASP);
        ar_saucer_destroy(game, &game->saucers[1], 0);
        assert_int_equal(ship->score, 0);
    }
}

TEST(a_mine_follows_a_near_ship_and_explodes_and_one_that_is_shot_sets_off_the_next)
{
    arena_empty(AR_ARCADE);
    for (int i = 0; i < 3; i++) {
        arena_saucer(AR_MINE, vec(500 + 70 * (float)i, 100));
    }
    arena_shoot(vec(500, 100));
    arena_hold(IDLE, TICKS_PER_SECOND);
    assert_int_equal(ship->score, 3 * 50);
    arena_saucer(AR_MINE, vec(510, 300));
    arena_hold(IDLE, TICKS_OF_SECONDS(2));
    assert_int_equal(ship->lives, 2);
}

TEST(a_bulwark_is_hurt_from_behind_or_as_it_fires_but_not_through_its_shield)
{
    arena_empty(AR_ARCADE);
    struct ar_saucer *bulwark = arena_saucer(AR_BULWARK, vec(150, 300));
    arena_shoot(vec(170, 300));
    assert_int_equal(bulwark->damage, 0);
    arena_shoot(vec(130, 300));
    assert_int_equal(bulwark->damage, 1);
    bulwark->reload_ticks = AR_AIM_TICKS;
    arena_shoot(vec(170, 300));
    assert_int_equal(bulwark->damage, 2);
}

static void await_step(enum ar_boss_step step)
{
    for (int ticks = 0; game->boss.step != step; ticks++) {
        assert_true(ticks < TICKS_OF_SECONDS(6));
        arena_hold_safely(1);
    }
}

TEST(the_pincer_lunges_to_where_it_marked_the_ship)
{
    meet_boss(4);
    await_step(AR_BOSS_WINDING_UP);
    struct vec marked = ship->body.at;
    ship->body.at = vec(100, 100);
    await_step(AR_BOSS_STUNNED);
    assert_true(ar_distance(game->boss.parts[0].body.at, marked) < 1);
}

TEST(the_serpent_comes_for_a_ship_anywhere_and_its_tail_guards_its_head)
{
    for (int corner = 0; corner < 4; corner++) {
        meet_boss(8);
        ship->body.at = vec(corner % 2 ? 60 : 740, corner / 2 ? 60 : 540);
        float nearest = INFINITY;
        for (int tick = 0; tick < TICKS_OF_SECONDS(20); tick++) {
            arena_hold_safely(1);
            nearest = fminf(nearest, ar_distance(ship->body.at, game->boss.parts[0].body.at));
        }
        assert_true(nearest < 90);
    }
    ar_boss_hit(game, &game->boss.parts[0], &(struct ar_shot){0});
    assert_int_equal(game->boss.parts[0].health, game->boss.full_health);
}

TEST(the_overseer_hangs_still_marks_a_place_and_is_there)
{
    meet_boss(12);
    struct vec before = game->boss.parts[0].body.at;
    await_step(AR_BOSS_WINDING_UP);
    assert_near(ar_distance(game->boss.parts[0].body.at, before), 0);
    assert_true(game->bolt_count > 20 && game->blast_count == 3);
    struct vec marked = game->boss.goal;
    await_step(AR_BOSS_ATTACKING);
    assert_near(ar_distance(game->boss.parts[0].body.at, marked), 0);
    assert_true(ar_distance(before, marked) > 100);
}

TEST(every_fourth_wave_is_another_boss)
{
    for (int wave = 1; wave <= 12; wave++) {
        arena_start(AR_ARCADE, 1);
        arena_skip_to(wave);
        assert_int_equal(game->boss.part_count > 0, wave % 4 == 0);
        assert_int_equal(game->boss.kind, wave % 4 == 0 ? wave / 4 - 1 : 0);
    }
}

TEST(a_boss_neither_hurts_nor_is_hurt_while_it_arrives)
{
    arena_start(AR_ARCADE, 1);
    arena_skip_to(4);
    const struct ar_boss_part *core = &game->boss.parts[0];
    for (int tick = 0; tick < TICKS_OF_SECONDS(3); tick++) {
        ship->safe_ticks = 0;
        ship->body.at = core->body.at;
        game->shot_count = 0;
        arena_shoot(core->body.at);
    }
    assert_int_equal(ship->lives, 3);
    assert_int_equal(core->health, game->boss.full_health);
    game->shot_count = 0;
    arena_shoot(core->body.at);
    assert_int_equal(ship->lives, 2);
    assert_int_equal(core->health, game->boss.full_health - 1);
}

TEST(a_boss_pays_for_its_core_and_every_limb_and_its_end_clears_the_wave)
{
    const int points[] = {2000 + 2 * 250, 4000 + 8 * 250, 6000 + 8 * 250};
    for (int i = 0; i < COUNT_OF(points); i++) {
        meet_boss(4 + 4 * i);
        arena_hold_safely(TICKS_OF_SECONDS(6));
        destroy_core();
        assert_int_equal(ship->score, points[i]);
        arena_hold_safely(TICKS_OF_SECONDS(2));
        assert_int_equal(game->phase, i == 2 ? AR_VICTORY : AR_CLEARED);
        assert_int_equal(game->bolt_count, 0);
    }
}

TEST(the_rocks_that_a_boss_throws_pay_nothing)
{
    meet_boss(4);
    arena_hold_safely(TICKS_OF_SECONDS(4));
    assert_int_equal(game->rock_count, 1);
    ar_rock_split(game, &game->rocks[0], 0);
    ar_rock_split(game, &game->rocks[1], 0);
    assert_int_equal(ship->score, 0);
    assert_int_equal(ship->streak, 0);
}

TEST(a_boss_is_tougher_against_more_ships)
{
    meet_boss(8);
    int alone = game->boss.full_health;
    table_start(&table, &ASTEROID_RUN, arena_setup(AR_ARCADE, 3, 1), HANDS_BOT);
    arena_skip_to(8);
    assert_int_equal(game->boss.full_health, 2 * alone);
}

TEST(a_boss_left_alone_keeps_to_a_wide_or_tall_field_and_fills_no_pool)
{
    for (int i = 0; i < 6; i++) {
        struct game_setup setup = arena_setup(AR_ARCADE, 1, 1);
        setup.height = i % 2 ? 100 : 700;
        setup.difficulty = DIFFICULTY_HARD;
        table_start(&table, &ASTEROID_RUN, setup, HANDS_BOT);
        arena_skip_to(4 + i / 2 * 4);
        game->boss.parts[0].health = 1;
        for (int second = 0; second < 180; second++) {
            arena_hold_safely(TICKS_PER_SECOND);
            assert_true(ar_field_holds(game, game->boss.parts[0].body.at));
        }
        assert_int_equal(game->overflows, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drifter_pays_200_and_a_hunter_500_and_a_pick_up),
        cmocka_unit_test(a_hunter_wrecks_a_ship_that_sits_still),
        cmocka_unit_test(a_saucer_does_not_fire_at_point_blank),
        cmocka_unit_test(a_saucer_that_pays_holds_the_wave_open_until_it_leaves),
        cmocka_unit_test(four_wasps_run_down_a_ship_that_sits_still),
        cmocka_unit_test(a_rammer_holds_its_aim_so_that_a_ship_can_leave_its_line),
        cmocka_unit_test(what_a_sower_lays_and_a_carrier_launches_pays_nothing_and_is_limited),
        cmocka_unit_test(
            a_mine_follows_a_near_ship_and_explodes_and_one_that_is_shot_sets_off_the_next),
        cmocka_unit_test(a_bulwark_is_hurt_from_behind_or_as_it_fires_but_not_through_its_shield),
        cmocka_unit_test(the_pincer_lunges_to_where_it_marked_the_ship),
        cmocka_unit_test(the_serpent_comes_for_a_ship_anywhere_and_its_tail_guards_its_head),
        cmocka_unit_test(the_overseer_hangs_still_marks_a_place_and_is_there),
        cmocka_unit_test(every_fourth_wave_is_another_boss),
        cmocka_unit_test(a_boss_neither_hurts_nor_is_hurt_while_it_arrives),
        cmocka_unit_test(a_boss_pays_for_its_core_and_every_limb_and_its_end_clears_the_wave),
        cmocka_unit_test(the_rocks_that_a_boss_throws_pay_nothing),
        cmocka_unit_test(a_boss_is_tougher_against_more_ships),
        cmocka_unit_test(a_boss_left_alone_keeps_to_a_wide_or_tall_field_and_fills_no_pool),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
