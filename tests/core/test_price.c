/* What a price says, and where the money goes. */
#include "base/random.h"
#include "core/coins.h"
#include "core/price.h"
#include "sound/jingles.h"
#include "support/visitor.h"

static struct app *paid_cabinet(const char *currency, const char *value, const char *price)
{
    struct app *app = visit_new();
    visit_set(app, SETTING_FREE_PLAY, "no");
    visit_set(app, SETTING_CURRENCY, currency);
    visit_set(app, SETTING_COIN_VALUE, value);
    visit_set(app, SETTING_COINS_PER_CREDIT, price);
    return app;
}

TEST(a_price_has_its_currency_s_sign_and_decimals)
{
    const char *const cases[][4] = {
        {"none", "1", "2 COINS 1 CREDIT", "4 COINS 3 CREDITS"},
        {"EUR", "0.5", "€1.00 1 CREDIT", "€2.00 3 CREDITS"},
        {"USD", "0.25", "$0.50 1 CREDIT", "$1.00 3 CREDITS"},
        {"KRW", "500", "1000 KRW 1 CREDIT", "2000 KRW 3 CREDITS"},
        {"KWD", "0.05", "0.100 KWD 1 CREDIT", "0.200 KWD 3 CREDITS"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[PRICE_TEXT_BYTES];
        struct app *app = paid_cabinet(cases[i][0], cases[i][1], "2");
        assert_string_equal(price_text(&app->core, text), cases[i][2]);
        assert_string_equal(price_bonus_text(&app->core, text), "");
        visit_set(app, SETTING_BONUS, "4:3");
        assert_string_equal(price_bonus_text(&app->core, text), cases[i][3]);
        app_destroy(app);
    }
}

TEST(what_games_were_paid_and_what_is_unspent_add_up_to_the_takings_in_whole_cents)
{
    struct app *app = paid_cabinet("EUR", "0.1", "3");
    visit_set(app, SETTING_BONUS, "10:7");
    struct random random = random_stream(1, 0);
    int coins = 0;
    for (int step = 0; step < 1000; step++) {
        if (random_chance(&random, 30) && coins_cover(&app->core, 1)) {
            app->core.records.unfinished.table.game = random_below(&random, 2);
            coins_charge(&app->core, 1, 0);
        } else {
            visit_tap(app, step % 50 ? CONTROL_COIN1 : CONTROL_SERVICE);
            coins += step % 50 != 0;
        }
        struct takings takings = ledger_takings(&app->core.records.ledger, "EUR");
        assert_int_equal(takings.period, 100 * coins);
        assert_int_equal(takings.by_game[0] + takings.by_game[1] + takings.unspent, takings.period);
        assert_int_equal(takings.by_game[0] % 10, 0);
    }
    assert_true(ledger_takings(&app->core.records.ledger, "EUR").by_game[1] > 0);
    app_destroy(app);
}

TEST(a_hundred_fast_pulses_have_one_jingle_and_few_saves)
{
    struct app *app = paid_cabinet("EUR", "0.1", "10");
    const struct core *core = &app->core;
    int jingles = 0, saves = 0;
    uint64_t saved = core->records.revision;
    for (int tick = 0; tick < TICKS_OF_SECONDS(30); tick++) {
        visit_hold(app, CONTROL_COIN1, tick < 400 && tick % 4 < 2);
        visit_wait(app, 1);
        for (int i = 0; i < core->cues.count; i++) {
            jingles += core->cues.effects[i].tune == &JINGLE_COIN;
        }
        if (core->records.revision != saved && !coins_save_can_wait(core)) {
            saved = core->records.revision;
            saves++;
        }
    }
    assert_int_equal(core->records.money.credits, 10);
    assert_int_equal(core->records.money.meter_pulses, 0);
    assert_int_equal(saved, core->records.revision);
    assert_int_equal(jingles, 1);
    assert_in_range(saves, 13, 30);
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_price_has_its_currency_s_sign_and_decimals),
        cmocka_unit_test(
            what_games_were_paid_and_what_is_unspent_add_up_to_the_takings_in_whole_cents),
        cmocka_unit_test(a_hundred_fast_pulses_have_one_jingle_and_few_saves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
