#include "support/operator.h"

#define COIN2 ((enum control)(CONTROL_COIN1 + 1))

static struct cabinet *paid_cabinet(int coins)
{
    struct cabinet *cabinet = visit_new();
    visit_set(cabinet, SETTING_FREE_PLAY, "no");
    for (int coin = 0; coin < coins; coin++) {
        visit_tap(cabinet, CONTROL_COIN1);
    }
    return cabinet;
}

static int64_t audit(const struct cabinet *cabinet, int which)
{
    return cabinet->records.audits.lifetime[which];
}

static int credits(const struct cabinet *cabinet)
{
    return cabinet->records.money.credits;
}

TEST(coins_become_credits_at_the_price_and_part_credits_survive_a_cut)
{
    struct cabinet *cabinet = paid_cabinet(0);
    visit_set(cabinet, SETTING_COINS_PER_CREDIT, "3");
    visit_set(cabinet, SETTING_CREDITS_PER_COIN, "2");
    visit_set(cabinet, SETTING_SLOT2, "5");
    visit_tap(cabinet, COIN2);
    assert_true(visit_reads(cabinet, "CREDITS 2 2/3"));
    cabinet = visit_restart(cabinet);
    visit_tap(cabinet, CONTROL_COIN1);
    assert_int_equal(credits(cabinet), 4);
    assert_int_equal(audit(cabinet, AUDIT_COINS), 2);
    assert_int_equal(audit(cabinet, AUDIT_COINS_BY_SLOT + 1), 1);
    cabinet_destroy(cabinet);
}

TEST(only_start_spends_a_credit_and_only_if_there_is_one)
{
    struct cabinet *cabinet = paid_cabinet(0);
    visit_set(cabinet, SETTING_COIN_INPUTS, "standard");
    visit_wait(cabinet, 1);
    assert_true(visit_reads(cabinet, "INSERT COIN"));
    assert_false(visit_reads(cabinet, "TO SET UP"));
    visit_tap(cabinet, P1(START));
    visit_tap(cabinet, P1(START));
    visit_tap(cabinet, CONTROL_SERVICE);
    visit_tap(cabinet, P1(A));
    assert_screen(cabinet, "menu");
    visit_tap(cabinet, P2(START));
    visit_tap(cabinet, P1(START));
    assert_int_equal(match_people(&cabinet->turn.match), 1 << 1);
    assert_int_equal(credits(cabinet), 0);
    assert_int_equal(audit(cabinet, AUDIT_SERVICE_CREDITS), 1);
    assert_int_equal(audit(cabinet, AUDIT_COINS), 0);
    cabinet_destroy(cabinet);
}

TEST(a_battle_costs_one_credit_for_each_person_when_it_begins)
{
    struct cabinet *cabinet = paid_cabinet(2);
    const enum control presses[] = {P1(RIGHT), P1(START), P2(START), P3(START)};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        visit_tap(cabinet, presses[i]);
    }
    assert_int_equal(credits(cabinet), 2);
    visit_tap(cabinet, P2(START));
    assert_int_equal(match_people(&cabinet->turn.match), 3);
    assert_int_equal(credits(cabinet), 0);
    cabinet_destroy(cabinet);
}

TEST(a_game_that_is_cut_off_is_refunded_once_and_a_finished_one_never)
{
    struct cabinet *cabinet = paid_cabinet(2);
    visit_tap(cabinet, P1(START));
    visit_tap(cabinet, P2(START));
    cabinet = visit_restart(visit_restart(cabinet));
    assert_int_equal(credits(cabinet), 2);
    assert_int_equal(audit(cabinet, AUDIT_REFUNDS), 2);
    visit_tap(cabinet, P1(START));
    visit_tap(cabinet, P1(START));
    visit_lose(cabinet);
    cabinet = visit_restart(cabinet);
    assert_int_equal(credits(cabinet), 1);
    cabinet_destroy(cabinet);
}

TEST(a_coin_restarts_the_countdown_and_a_continue_spends_it)
{
    struct cabinet *cabinet = paid_cabinet(1);
    visit_tap(cabinet, P1(START));
    visit_lose(cabinet);
    visit_wait(cabinet, TICKS_OF_SECONDS(8));
    visit_tap(cabinet, P1(START));
    assert_true(visit_reads(cabinet, "INSERT COIN"));
    visit_tap(cabinet, CONTROL_COIN1);
    visit_wait(cabinet, TICKS_OF_SECONDS(8));
    visit_tap(cabinet, P1(START));
    assert_screen(cabinet, "play");
    assert_int_equal(audit(cabinet, AUDIT_CREDITS_USED), 2);
    assert_int_equal(audit(cabinet, AUDIT_CONTINUES_BY_GAME), 1);
    cabinet_destroy(cabinet);
}

TEST(free_play_banks_no_credits_for_later)
{
    struct cabinet *cabinet = visit_new();
    visit_tap(cabinet, CONTROL_COIN1);
    visit_tap(cabinet, CONTROL_SERVICE);
    visit_set(cabinet, SETTING_FREE_PLAY, "no");
    visit_wait(cabinet, 1);
    assert_int_equal(credits(cabinet), 0);
    cabinet_destroy(cabinet);
}

TEST(tilt_ends_a_paid_game_but_takes_no_credit)
{
    struct cabinet *cabinet = paid_cabinet(2);
    visit_tap(cabinet, P1(START));
    visit_tap(cabinet, CONTROL_TILT);
    assert_screen(cabinet, "game_over");
    assert_true(visit_reads(cabinet, "TILT"));
    assert_int_equal(credits(cabinet), 1);
    assert_int_equal(audit(cabinet, AUDIT_TILTS), 1);
    cabinet_destroy(cabinet);
}

TEST(the_lockout_opens_only_while_coins_can_be_stored)
{
    struct cabinet *cabinet = paid_cabinet(1);
    assert_true(cabinet->outputs.accept_coins);
    cabinet->machine.storage.writable = false;
    visit_wait(cabinet, 1);
    assert_false(cabinet->outputs.accept_coins);
    visit_until(cabinet, "attract", 31);
    assert_true(visit_reads(cabinet, "CANNOT SAVE"));
    cabinet_destroy(cabinet);
}

TEST(the_meter_gets_a_whole_pulse_for_each_coin_of_a_burst)
{
    struct cabinet *cabinet = paid_cabinet(0);
    int pulses = 0;
    int run = TICKS_PER_SECOND;
    bool on = false;
    for (int tick = 0; tick < TICKS_OF_SECONDS(5); tick++, run++) {
        visit_hold(cabinet, CONTROL_COIN1, tick < 80 && tick % 4 < 2);
        visit_wait(cabinet, 1);
        if (cabinet->outputs.meter != on) {
            assert_true(run * 1000 >= 60 * TICKS_PER_SECOND);
            on = !on;
            pulses += on;
            run = 0;
        }
    }
    assert_int_equal(pulses, 20);
    cabinet_destroy(cabinet);
}

TEST(meter_pulses_that_are_owed_survive_a_cut)
{
    struct cabinet *cabinet = paid_cabinet(0);
    visit_set(cabinet, SETTING_SLOT1, "20");
    visit_hold(cabinet, CONTROL_COIN1, true);
    int pulses = 0;
    for (int tick = 1; tick < TICKS_OF_SECONDS(6); tick++) {
        cabinet = tick % 37 == 0 ? visit_restart(cabinet) : cabinet;
        bool was_on = cabinet->outputs.meter;
        visit_wait(cabinet, 1);
        pulses += cabinet->outputs.meter && !was_on;
    }
    assert_int_equal(pulses, 20);
    cabinet_destroy(cabinet);
}

TEST(credits_stop_at_their_limit_and_the_books_still_balance)
{
    struct cabinet *cabinet = paid_cabinet(0);
    visit_set(cabinet, SETTING_SLOT1, "99");
    visit_set(cabinet, SETTING_CREDITS_PER_COIN, "99");
    for (int coin = 0; coin < 200; coin++) {
        visit_tap(cabinet, CONTROL_COIN1);
    }
    assert_int_equal(credits(cabinet), 999999);
    assert_int_equal(audit(cabinet, AUDIT_CREDITS_CLEARED), 200 * 99 * 99 - 999999);
    cabinet_destroy(cabinet);
}

static void start_paid_game(struct cabinet *cabinet)
{
    for (int press = 0; press < 2 && cabinet->screen != &SCREEN_PLAY; press++) {
        visit_tap(cabinet, P1(START));
    }
}

TEST(pulling_the_plug_gives_two_games_on_a_coin_and_no_more)
{
    struct cabinet *cabinet = paid_cabinet(3);
    for (int attempt = 0; attempt < 20; attempt++) {
        start_paid_game(cabinet);
        cabinet = visit_restart(cabinet);
    }
    assert_int_equal(audit(cabinet, AUDIT_PLAYS), 6);
    assert_int_equal(credits(cabinet), 0);
    cabinet_destroy(cabinet);
}

TEST(only_the_first_minute_of_a_credit_is_refunded)
{
    for (int seconds = 59; seconds <= 60; seconds++) {
        struct cabinet *cabinet = paid_cabinet(1);
        start_paid_game(cabinet);
        cabinet_use_bot(cabinet, true);
        visit_wait(cabinet, TICKS_OF_SECONDS(seconds));
        assert_screen(cabinet, "play");
        cabinet = visit_restart(cabinet);
        assert_int_equal(credits(cabinet), seconds < 60);
        cabinet_destroy(cabinet);
    }
}

TEST(credits_wait_while_they_cannot_be_saved)
{
    struct cabinet *cabinet = paid_cabinet(2);
    cabinet->machine.storage.writable = false;
    start_paid_game(cabinet);
    assert_screen(cabinet, "menu");
    assert_true(visit_reads(cabinet, "SLOT CLOSED"));
    cabinet->machine.storage.writable = true;
    start_paid_game(cabinet);
    assert_int_equal(credits(cabinet), 1);
    cabinet_destroy(cabinet);
}

TEST(a_game_goes_on_through_a_storage_fault_only_if_its_credit_was_saved)
{
    for (int saved = 0; saved <= 1; saved++) {
        struct cabinet *cabinet = paid_cabinet(1);
        start_paid_game(cabinet);
        cabinet->machine.storage.saved_revision = saved ? cabinet->records.revision : 0;
        cabinet->machine.storage.writable = false;
        visit_wait(cabinet, 2);
        assert_screen(cabinet, saved ? "play" : "attract");
        assert_int_equal(credits(cabinet), !saved);
        cabinet_destroy(cabinet);
    }
}

TEST(coins_buy_nothing_until_an_unknown_price_is_confirmed)
{
    struct cabinet *cabinet = paid_cabinet(0);
    cabinet->records.price_unknown = true;
    visit_tap(cabinet, CONTROL_COIN1);
    visit_until(cabinet, "attract", 31);
    assert_true(visit_reads(cabinet, "PRICE IS NOT SET"));
    assert_false(cabinet->outputs.accept_coins || credits(cabinet));
    visit_tap(cabinet, CONTROL_TEST);
    operator_choose(cabinet, "PRICING");
    operator_choose(cabinet, "USE THIS PRICE");
    visit_tap(cabinet, CONTROL_TEST);
    assert_true(cabinet->outputs.accept_coins && credits(cabinet) == 1);
    cabinet_destroy(cabinet);
}

TEST(a_factory_reset_applies_the_file_and_leaves_no_game_to_refund)
{
    struct cabinet *cabinet = paid_cabinet(1);
    cabinet->machine.storage.factory = cabinet->records.settings;
    start_paid_game(cabinet);
    visit_tap(cabinet, CONTROL_TEST);
    operator_choose(cabinet, "SCORES");
    operator_choose(cabinet, "FACTORY RESET");
    operator_agree(cabinet);
    visit_tap(cabinet, CONTROL_TEST);
    assert_screen(cabinet, "attract");
    cabinet = visit_restart(cabinet);
    assert_false(setting(cabinet, SETTING_FREE_PLAY) || credits(cabinet));
    cabinet_destroy(cabinet);
}

TEST(a_chattering_switch_is_saved_once_a_minute)
{
    for (int paid = 0; paid <= 1; paid++) {
        struct cabinet *cabinet = paid ? paid_cabinet(0) : visit_new();
        while (cabinet->tick <= TICKS_OF_SECONDS(185)) {
            visit_tap(cabinet, paid ? CONTROL_TILT : CONTROL_COIN1);
        }
        assert_int_equal(cabinet->records.revision, 3);
        assert_true(audit(cabinet, paid ? AUDIT_TILTS : AUDIT_COINS) > 1000);
        cabinet_destroy(cabinet);
    }
}

/* 2 coins buy 3 credits, and slot 2 is worth 3. */
static void assert_balance(const struct cabinet *cabinet, int coins, int service_credits)
{
    assert_int_equal(audit(cabinet, AUDIT_CREDITS_BOUGHT), coins / 2 * 3);
    assert_int_equal(cabinet->records.money.coins, coins % 2);
    assert_int_equal(audit(cabinet, AUDIT_SERVICE_CREDITS), service_credits);
    assert_int_equal(coins / 2 * 3 + service_credits + audit(cabinet, AUDIT_REFUNDS),
                     audit(cabinet, AUDIT_CREDITS_USED) + credits(cabinet));
    assert_int_equal(audit(cabinet, AUDIT_CREDITS_USED),
                     audit(cabinet, AUDIT_PLAYS) + audit(cabinet, AUDIT_CONTINUES));
    assert_true(credits(cabinet) >= 0);
}

TEST(money_balances_under_random_coins_starts_continues_and_restarts)
{
    struct random dice = random_stream(5, 0);
    struct cabinet *cabinet = paid_cabinet(0);
    visit_set(cabinet, SETTING_COINS_PER_CREDIT, "2");
    visit_set(cabinet, SETTING_CREDITS_PER_COIN, "3");
    visit_set(cabinet, SETTING_SLOT2, "3");
    visit_set(cabinet, SETTING_LIVES, "1");
    int coins = 0;
    int service_credits = 0;
    for (int step = 0; step < 6000; step++) {
        int roll = random_below(&dice, 200);
        if (roll < 5) {
            visit_tap(cabinet, roll < 4 ? CONTROL_COIN1 : COIN2);
            coins += roll < 4 ? 1 : 3;
        } else if (roll == 5) {
            visit_tap(cabinet, CONTROL_SERVICE);
            service_credits++;
        } else if (roll == 6) {
            cabinet = visit_restart(cabinet);
        } else {
            visit_tap(cabinet, (enum control)random_below(&dice, SEATS * SEAT_KEYS));
            visit_wait(cabinet, roll % 20);
        }
        assert_balance(cabinet, coins, service_credits);
    }
    assert_true(audit(cabinet, AUDIT_REFUNDS) >= 10 && audit(cabinet, AUDIT_CONTINUES) >= 10);
    cabinet_destroy(cabinet);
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
