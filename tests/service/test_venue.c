/* The settings that have pages of their own, changed by stick and by touch. */
#include "support/operator.h"

static struct app *at_page(const char *label)
{
    struct app *app = visit_new();
    visit_monitor(app, 320, 240);
    visit_tap(app, CONTROL_TEST);
    operator_choose(app, label);
    return app;
}

static void assert_stored(const struct app *app, enum setting setting, const char *text)
{
    assert_string_equal(settings_text(&app->core.records.settings, setting), text);
}

/* Touches the arrow for more or for less in that row of the first screenful. */
static void touch_arrow(struct app *app, int row, int step)
{
    struct vec canvas = app->core.viewport.canvas;
    struct rect body = page_body(canvas);
    visit_touch(app, vec(body.x + body.w * (step > 0 ? 0.95f : 0.55f),
                         body.y + ((float)row + 0.5f) * touch_target(canvas)));
}

TEST(hours_are_set_for_every_day_and_then_for_one)
{
    struct app *app = at_page("CLOCK");
    visit_touch_text(app, "OPENING HOURS");
    visit_touch_text(app, "EVERY DAY");
    touch_arrow(app, 0, 1);
    touch_arrow(app, 1, -1);
    for (int step = 0; step < 8; step++) {
        touch_arrow(app, 2, 1);
    }
    assert_stored(app, SETTING_OPEN_HOURS, "09:30-02:00");
    visit_tap(app, P1(B));
    operator_choose(app, "MONDAY");
    visit_tap(app, P1(LEFT));
    visit_tap(app, P1(LEFT));
    assert_stored(app, SETTING_OPEN_HOURS, "tue-sun 09:30-02:00");
    app_destroy(app);
}

TEST(money_is_typed)
{
    struct app *app = at_page("PRICING");
    operator_choose(app, "CURRENCY");
    operator_type(app, "EUR");
    operator_choose(app, "COIN VALUE");
    visit_tap(app, P1(B));
    operator_type(app, ".5");
    operator_choose(app, "BONUS");
    operator_type(app, "4:5");
    assert_stored(app, SETTING_CURRENCY, "EUR");
    assert_stored(app, SETTING_COIN_VALUE, "0.50");
    assert_stored(app, SETTING_BONUS, "4:5");
    app_destroy(app);
}

TEST(a_mode_is_hidden_and_its_game_with_the_last_of_them)
{
    struct app *app = at_page("GAMES");
    operator_choose(app, "HIDDEN GAMES");
    for (int mode = 0; mode < games_at(0)->mode_count; mode++) {
        assert_true(core_shows_game(&app->core, 0) && core_shows_mode(&app->core, 0, mode));
        touch_arrow(app, 1 + mode, 1);
        assert_false(core_shows_mode(&app->core, 0, mode));
    }
    assert_stored(app, SETTING_HIDDEN_GAMES, games_at(0)->id);
    assert_false(core_shows_game(&app->core, 0));
    touch_arrow(app, 0, 1);
    assert_stored(app, SETTING_HIDDEN_GAMES, "none");
    app_destroy(app);
}

TEST(languages_are_added_and_the_first_is_changed_without_losing_one)
{
    struct app *app = at_page("CABINET");
    operator_choose(app, "LANGUAGE");
    touch_arrow(app, 1, 1);
    touch_arrow(app, 2, 1);
    assert_stored(app, SETTING_LANGUAGE, "en ja de");
    touch_arrow(app, 0, 1);
    assert_stored(app, SETTING_LANGUAGE, "ja en de");
    app_destroy(app);
}

TEST(a_contest_is_started_and_ended_and_its_result_is_seen)
{
    struct app *app = at_page("CONTEST");
    struct records *records = &app->core.records;
    operator_choose(app, "START");
    operator_choose(app, "GRID BOMB ARCADE");
    operator_agree(app);
    assert_stored(app, SETTING_CONTEST_MODE, "gridbomb/arcade");
    scores_enter(&records->scores, scores_table(&records->scores, records->contest.table),
                 (struct score){.initials = "ABC", .points = 4711});
    operator_choose(app, "END THE");
    operator_agree(app);
    assert_true(records->results.announce && !records->contest.running);
    operator_choose(app, "PAST RESULTS");
    operator_choose(app, "CONTEST");
    assert_true(visit_reads(app, "4711"));
    operator_choose(app, "FORGET");
    operator_agree(app);
    assert_false(records->results.announce || records->results.count);
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hours_are_set_for_every_day_and_then_for_one),
        cmocka_unit_test(money_is_typed),
        cmocka_unit_test(a_mode_is_hidden_and_its_game_with_the_last_of_them),
        cmocka_unit_test(languages_are_added_and_the_first_is_changed_without_losing_one),
        cmocka_unit_test(a_contest_is_started_and_ended_and_its_result_is_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
