#include "support/operator.h"

#define COIN2 ((enum control)(CONTROL_COIN1 + 1))

static struct app *paid_cabinet(int coins)
{
    struct app *app = visit_new();
    visit_set(app, SETTING_FREE_PLAY, "no");
    for (int coin = 0; coin < coins; coin++) {
        visit_tap(app, CONTROL_COIN1);
    }
    return app;
}

static int64_t audit(const struct app *app, int which)
{
    return app->core.records.audits.lifetime[which];
}

static int credits(const struct app *app)
{
    return app->core.records.money.credits;
}

TEST(coins_become_credits_at_the_price_and_part_credits_survive_a_cut)
{
    struct app *app = paid_cabinet(0);
    visit_set(app, SETTING_COINS_PER_CREDIT, "3");
    visit_set(app, SETTING_CREDITS_PER_COIN, "2");
    visit_set(app, SETTING_SLOT2, "5");
    visit_tap(app, COIN2);
    assert_true(visit_reads(app, "CREDITS 2 2/3"));
    app = visit_restart(app);
    visit_tap(app, CONTROL_COIN1);
    assert_int_equal(credits(app), 4);
    assert_int_equal(audit(app, AUDIT_COINS), 2);
    assert_int_equal(audit(app, AUDIT_COINS_BY_SLOT + 1), 1);
    app_destroy(app);
}

TEST(only_start_spends_a_credit_and_only_if_there_is_one)
{
    struct app *app = paid_cabinet(0);
    visit_set(app, SETTING_COIN_INPUTS, "standard");
    visit_wait(app, 1);
    assert_true(visit_reads(app, "INSERT COIN"));
    assert_false(visit_reads(app, "TO SET UP"));
    visit_tap(app, P1(START));
    visit_tap(app, P1(START));
    visit_tap(app, CONTROL_SERVICE);
    visit_tap(app, P1(A));
    assert_screen(app, "menu");
    visit_tap(app, P2(START));
    visit_tap(app, P1(START));
    assert_int_equal(match_people(&session_of(app)->match), 1 << 1);
    assert_int_equal(credits(app), 0);
    assert_int_equal(audit(app, AUDIT_SERVICE_CREDITS), 1);
    assert_int_equal(audit(app, AUDIT_COINS), 0);
    app_destroy(app);
}

TEST(a_battle_costs_one_credit_for_each_person_when_it_begins)
{
    struct app *app = paid_cabinet(2);
    const enum control presses[] = {P1(RIGHT), P1(START), P2(START), P3(START)};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        visit_tap(app, presses[i]);
    }
    assert_int_equal(credits(app), 2);
    visit_tap(app, P2(START));
    assert_int_equal(match_people(&session_of(app)->match), 3);
    assert_int_equal(credits(app), 0);
    app_destroy(app);
}

TEST(a_game_that_is_cut_off_is_refunded_once_and_a_finished_one_never)
{
    struct app *app = paid_cabinet(2);
    visit_tap(app, P1(START));
    visit_tap(app, P2(START));
    app = visit_restart(visit_restart(app));
    assert_int_equal(credits(app), 2);
    assert_int_equal(audit(app, AUDIT_REFUNDS), 2);
    visit_tap(app, P1(START));
    visit_tap(app, P1(START));
    visit_lose(app);
    app = visit_restart(app);
    assert_int_equal(credits(app), 1);
    app_destroy(app);
}

TEST(a_coin_restarts_the_countdown_and_a_continue_spends_it)
{
    struct app *app = paid_cabinet(1);
    visit_tap(app, P1(START));
    visit_lose(app);
    visit_wait(app, TICKS_OF_SECONDS(8));
    visit_tap(app, P1(START));
    assert_true(visit_reads(app, "INSERT COIN"));
    visit_tap(app, CONTROL_COIN1);
    visit_wait(app, TICKS_OF_SECONDS(8));
    visit_tap(app, P1(START));
    assert_screen(app, "play");
    assert_int_equal(audit(app, AUDIT_CREDITS_USED), 2);
    assert_int_equal(audit(app, AUDIT_CONTINUES_BY_GAME), 1);
    app_destroy(app);
}

TEST(free_play_banks_no_credits_for_later)
{
    struct app *app = visit_new();
    visit_tap(app, CONTROL_COIN1);
    visit_tap(app, CONTROL_SERVICE);
    visit_set(app, SETTING_FREE_PLAY, "no");
    visit_wait(app, 1);
    assert_int_equal(credits(app), 0);
    app_destroy(app);
}

TEST(tilt_ends_a_paid_game_but_takes_no_credit)
{
    struct app *app = paid_cabinet(2);
    visit_tap(app, P1(START));
    visit_tap(app, CONTROL_TILT);
    assert_screen(app, "game_over");
    assert_true(visit_reads(app, "TILT"));
    assert_int_equal(credits(app), 1);
    assert_int_equal(audit(app, AUDIT_TILTS), 1);
    app_destroy(app);
}

TEST(the_lockout_opens_only_while_coins_can_be_stored)
{
    struct app *app = paid_cabinet(1);
    assert_true(app->core.outputs.accept_coins);
    app->core.machine.storage.writable = false;
    visit_wait(app, 1);
    assert_false(app->core.outputs.accept_coins);
    visit_until(app, "attract", 31);
    assert_true(visit_reads(app, "CANNOT SAVE"));
    app_destroy(app);
}

TEST(the_meter_gets_a_whole_pulse_for_each_coin_of_a_burst)
{
    struct app *app = paid_cabinet(0);
    int pulses = 0;
    int run = TICKS_PER_SECOND;
    bool on = false;
    for (int tick = 0; tick < TICKS_OF_SECONDS(5); tick++, run++) {
        visit_hold(app, CONTROL_COIN1, tick < 80 && tick % 4 < 2);
        visit_wait(app, 1);
        if (app->core.outputs.meter != on) {
            assert_true(run * 1000 >= 60 * TICKS_PER_SECOND);
            on = !on;
            pulses += on;
            run = 0;
        }
    }
    assert_int_equal(pulses, 20);
    app_destroy(app);
}

TEST(meter_pulses_that_are_owed_survive_a_cut)
{
    struct app *app = paid_cabinet(0);
    visit_set(app, SETTING_SLOT1, "20");
    visit_hold(app, CONTROL_COIN1, true);
    int pulses = 0;
    for (int tick = 1; tick < TICKS_OF_SECONDS(6); tick++) {
        app = tick % 37 == 0 ? visit_restart(app) : app;
        bool was_on = app->core.outputs.meter;
        visit_wait(app, 1);
        pulses += app->core.outputs.meter && !was_on;
    }
    assert_int_equal(pulses, 20);
    app_destroy(app);
}

TEST(credits_stop_at_their_limit_and_the_books_still_balance)
{
    struct app *app = paid_cabinet(0);
    visit_set(app, SETTING_SLOT1, "99");
    visit_set(app, SETTING_CREDITS_PER_COIN, "99");
    for (int coin = 0; coin < 200; coin++) {
        visit_tap(app, CONTROL_COIN1);
    }
    assert_int_equal(credits(app), 999999);
    assert_int_equal(audit(app, AUDIT_CREDITS_CLEARED), 200 * 99 * 99 - 999999);
    app_destroy(app);
}

static void start_paid_game(struct app *app)
{
    for (int press = 0; press < 2 && app->cabinet.id != SCREEN_PLAY; press++) {
        visit_tap(app, P1(START));
    }
}

TEST(pulling_the_plug_gives_two_games_on_a_coin_and_no_more)
{
    struct app *app = paid_cabinet(3);
    for (int attempt = 0; attempt < 20; attempt++) {
        start_paid_game(app);
        app = visit_restart(app);
    }
    assert_int_equal(audit(app, AUDIT_PLAYS), 6);
    assert_int_equal(credits(app), 0);
    app_destroy(app);
}

TEST(only_the_first_minute_of_a_credit_is_refunded)
{
    for (int seconds = 59; seconds <= 60; seconds++) {
        struct app *app = paid_cabinet(1);
        visit_set(app, SETTING_LIVES, "9");
        start_paid_game(app);
        app_use_bot(app, true);
        visit_wait(app, TICKS_OF_SECONDS(seconds));
        assert_screen(app, "play");
        app = visit_restart(app);
        assert_int_equal(credits(app), seconds < 60);
        app_destroy(app);
    }
}

TEST(credits_wait_while_they_cannot_be_saved)
{
    struct app *app = paid_cabinet(2);
    app->core.machine.storage.writable = false;
    start_paid_game(app);
    assert_screen(app, "menu");
    assert_true(visit_reads(app, "SLOT CLOSED"));
    app->core.machine.storage.writable = true;
    start_paid_game(app);
    assert_int_equal(credits(app), 1);
    app_destroy(app);
}

TEST(a_game_goes_on_through_a_storage_fault_only_if_its_credit_was_saved)
{
    for (int saved = 0; saved <= 1; saved++) {
        struct app *app = paid_cabinet(1);
        start_paid_game(app);
        app->core.machine.storage.saved_revision = saved ? app->core.records.revision : 0;
        app->core.machine.storage.writable = false;
        visit_wait(app, 2);
        assert_screen(app, saved ? "play" : "attract");
        assert_int_equal(credits(app), !saved);
        app_destroy(app);
    }
}

TEST(coins_buy_nothing_until_an_unknown_price_is_confirmed)
{
    struct app *app = paid_cabinet(0);
    app->core.records.price_unknown = true;
    visit_tap(app, CONTROL_COIN1);
    visit_until(app, "attract", 31);
    assert_true(visit_reads(app, "PRICE IS NOT SET"));
    assert_false(app->core.outputs.accept_coins || credits(app));
    visit_tap(app, CONTROL_TEST);
    operator_choose(app, "PRICING");
    operator_choose(app, "USE THIS PRICE");
    visit_tap(app, CONTROL_TEST);
    assert_true(app->core.outputs.accept_coins && credits(app) == 1);
    app_destroy(app);
}

TEST(a_factory_reset_applies_the_file_and_leaves_no_game_to_refund)
{
    struct app *app = paid_cabinet(1);
    app->core.machine.storage.factory = app->core.records.settings;
    start_paid_game(app);
    visit_tap(app, CONTROL_TEST);
    operator_choose(app, "SCORES");
    operator_choose(app, "FACTORY RESET");
    operator_agree(app);
    visit_tap(app, CONTROL_TEST);
    assert_screen(app, "attract");
    app = visit_restart(app);
    assert_false(core_setting(&app->core, SETTING_FREE_PLAY) || credits(app));
    app_destroy(app);
}

TEST(a_chattering_switch_is_saved_once_a_minute)
{
    for (int paid = 0; paid <= 1; paid++) {
        struct app *app = paid ? paid_cabinet(0) : visit_new();
        while (app->core.tick <= TICKS_OF_SECONDS(185)) {
            visit_tap(app, paid ? CONTROL_TILT : CONTROL_COIN1);
        }
        assert_int_equal(app->core.records.revision, 4);
        assert_true(audit(app, paid ? AUDIT_TILTS : AUDIT_COINS) > 1000);
        app_destroy(app);
    }
}

/* 2 coins buy 3 credits, and slot 2 is worth 3. */
static void assert_balance(const struct app *app, int coins, int service_credits)
{
    assert_int_equal(audit(app, AUDIT_CREDITS_BOUGHT), coins / 2 * 3);
    assert_int_equal(app->core.records.money.coins, coins % 2);
    assert_int_equal(audit(app, AUDIT_SERVICE_CREDITS), service_credits);
    assert_int_equal(coins / 2 * 3 + service_credits + audit(app, AUDIT_REFUNDS),
                     audit(app, AUDIT_CREDITS_USED) + credits(app));
    assert_int_equal(audit(app, AUDIT_CREDITS_USED),
                     audit(app, AUDIT_PLAYS) + audit(app, AUDIT_CONTINUES));
    assert_true(credits(app) >= 0);
}

TEST(money_balances_under_random_coins_starts_continues_and_restarts)
{
    struct random dice = random_stream(5, 0);
    struct app *app = paid_cabinet(0);
    visit_set(app, SETTING_COINS_PER_CREDIT, "2");
    visit_set(app, SETTING_CREDITS_PER_COIN, "3");
    visit_set(app, SETTING_SLOT2, "3");
    visit_set(app, SETTING_LIVES, "1");
    int coins = 0;
    int service_credits = 0;
    for (int step = 0; step < 6000; step++) {
        int roll = random_below(&dice, 200);
        if (roll < 5) {
            visit_tap(app, roll < 4 ? CONTROL_COIN1 : COIN2);
            coins += roll < 4 ? 1 : 3;
        } else if (roll == 5) {
            visit_tap(app, CONTROL_SERVICE);
            service_credits++;
        } else if (roll == 6) {
            app = visit_restart(app);
        } else {
            visit_tap(app, (enum control)random_below(&dice, SEATS * SEAT_KEYS));
            visit_wait(app, roll % 20);
        }
        assert_balance(app, coins, service_credits);
    }
    assert_true(audit(app, AUDIT_REFUNDS) >= 10 && audit(app, AUDIT_CONTINUES) >= 10);
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coins_become_credits_at_the_price_and_part_credits_survive_a_cut),
        cmocka_unit_test(only_start_spends_a_credit_and_only_if_there_is_one),
        cmocka_unit_test(a_battle_costs_one_credit_for_each_person_when_it_begins),
        cmocka_unit_test(a_game_that_is_cut_off_is_refunded_once_and_a_finished_one_never),
        cmocka_unit_test(a_coin_restarts_the_countdown_and_a_continue_spends_it),
        cmocka_unit_test(free_play_banks_no_credits_for_later),
        cmocka_unit_test(tilt_ends_a_paid_game_but_takes_no_credit),
        cmocka_unit_test(the_lockout_opens_only_while_coins_can_be_stored),
        cmocka_unit_test(the_meter_gets_a_whole_pulse_for_each_coin_of_a_burst),
        cmocka_unit_test(meter_pulses_that_are_owed_survive_a_cut),
        cmocka_unit_test(credits_stop_at_their_limit_and_the_books_still_balance),
        cmocka_unit_test(pulling_the_plug_gives_two_games_on_a_coin_and_no_more),
        cmocka_unit_test(only_the_first_minute_of_a_credit_is_refunded),
        cmocka_unit_test(credits_wait_while_they_cannot_be_saved),
        cmocka_unit_test(a_game_goes_on_through_a_storage_fault_only_if_its_credit_was_saved),
        cmocka_unit_test(coins_buy_nothing_until_an_unknown_price_is_confirmed),
        cmocka_unit_test(a_factory_reset_applies_the_file_and_leaves_no_game_to_refund),
        cmocka_unit_test(a_chattering_switch_is_saved_once_a_minute),
        cmocka_unit_test(money_balances_under_random_coins_starts_continues_and_restarts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
