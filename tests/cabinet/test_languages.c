/* Who speaks which language when, and the owner's name and logo. */
#include <stdio.h>
#include <string.h>

#include "records/audits.h"
#include "support/lettering.h"
#include "support/operator.h"

static struct app *cabinet_in(const char *languages)
{
    struct app *app = visit_new();
    visit_set(app, SETTING_LANGUAGE, languages);
    visit_wait(app, 1);
    return app;
}

static const char *spoken(struct app *app)
{
    return language_code(app_draw(app)->language);
}

TEST(a_player_switches_by_stick_until_the_attract_mode_returns)
{
    struct app *app = cabinet_in("ja, de");
    visit_tap(app, P1(START));
    assert_true(visit_reads(app, "アーケード"));
    visit_tap(app, P1(UP));
    assert_true(visit_reads(app, "AUF DEUTSCH SPIELEN"));
    visit_tap(app, P1(A));
    assert_true(visit_reads(app, "KAMPF"));
    visit_tap(app, P1(START));
    assert_screen(app, "play");
    visit_tap(app, CONTROL_PAUSE);
    assert_true(visit_reads(app, "BEENDEN"));
    visit_until(app, "attract", 600);
    assert_string_equal(spoken(app), "ja");
    app_destroy(app);
}

TEST(one_touch_switches_at_every_size)
{
    for (int i = 0; i < 2 * SCREEN_SIZES; i++) {
        struct app *app = cabinet_in("en ja de es fr");
        visit_set(app, SETTING_TOUCH_LOW, i % 2 ? "yes" : "no");
        visit_set(app, SETTING_CONTEST_MODE, i % 2 ? "gridbomb/arcade" : "none");
        visit_monitor(app, SCREEN_SIZE[i / 2].width, SCREEN_SIZE[i / 2].height);
        visit_touch(app, vec(1, 1));
        lettering_check(app);
        visit_touch_text(app, "日本語");
        assert_string_equal(spoken(app), "ja");
        lettering_check(app);
        app_destroy(app);
    }
}

TEST(the_attract_mode_shows_every_page_in_every_language_and_the_menu_opens_in_the_first)
{
    struct app *app = cabinet_in("fr ja");
    unsigned heard[2] = {0};
    assert_string_equal(spoken(app), "fr");
    while (attract_of(app)->cycle < 2) {
        heard[strcmp(spoken(app), "ja") == 0] |= 1u << attract_of(app)->page;
        visit_wait(app, TICKS_OF_SECONDS(2));
    }
    assert_int_equal(heard[0], heard[1]);
    visit_wait(app, TICKS_OF_SECONDS(10));
    assert_string_equal(spoken(app), "ja");
    visit_tap(app, P1(START));
    assert_string_equal(spoken(app), "fr");
    app_destroy(app);
}

TEST(the_service_menu_is_in_the_cabinets_language_or_else_in_english)
{
    static const char *const CASES[][2] = {{"ja en", "ja"}, {"de ja", "en"}, {"en ja", "en"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct app *app = cabinet_in(CASES[i][0]);
        app->core.language_choice = 1;
        visit_tap(app, CONTROL_TEST);
        assert_string_equal(spoken(app), CASES[i][1]);
        app_destroy(app);
    }
}

static void assert_translated(const char *text)
{
    if (strcmp(message_translate(language_find("ja"), text).text, text) == 0) {
        fail_msg("po/messages lacks \"%s\"", text);
    }
}

/* A value with a digit, and the two renderers' names, are the same in every language. */
TEST(every_audit_and_every_choice_of_a_setting_has_a_japanese_name)
{
    for (int audit = 0; audit < AUDIT_COUNT; audit++) {
        char name[AUDIT_NAME_BYTES];
        if (audit_name(audit, name)) {
            assert_translated(name);
        }
    }
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        for (const char *const *it = setting_info(setting)->choices; it && *it; it++) {
            if (!strpbrk(*it, "0123456789") && !strstr("cpu gpu", *it)) {
                assert_translated(*it);
            }
        }
    }
}

TEST(the_longest_japanese_name_and_message_fit_beside_the_largest_logo)
{
    static uint32_t pixel;
    struct app *app = cabinet_in("ja");
    const enum setting texts[] = {SETTING_NAME, SETTING_MESSAGE};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        char text[SETTING_TEXT_BYTES] = "";
        for (int count = 0; count < setting_info(texts[i])->most; count++) {
            memcpy(text + count * strlen("館"), "館", sizeof "館");
        }
        visit_set(app, texts[i], text);
    }
    app->core.machine.logo.picture =
        (struct bitmap){OWNER_LOGO_WIDTH, OWNER_LOGO_HEIGHT, 1, 1, true, &pixel};
    for (int size = 0; size < SCREEN_SIZES; size++) {
        visit_monitor(app, SCREEN_SIZE[size].width, SCREEN_SIZE[size].height);
        visit_wait(app, TICKS_PER_SECOND / 4);
        lettering_check(app);
        assert_true(visit_reads(app, settings_text(&app->core.records.settings, SETTING_NAME)));
    }
    app_destroy(app);
}

TEST(a_logo_that_is_refused_late_still_gets_the_notice_page_once)
{
    struct app *app = cabinet_in("ja");
    visit_wait(app, TICKS_OF_SECONDS(3));
    snprintf(app->core.machine.problems[PROBLEM_LOGO], MESSAGE_BYTES, "logo.png is damaged (x).");
    visit_wait(app, 1);
    assert_true(visit_reads(app, "logo.pngが壊れています(x)。"));
    visit_wait(app, TICKS_OF_SECONDS(14));
    assert_int_equal(attract_of(app)->page, ATTRACT_TITLE);
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_switches_by_stick_until_the_attract_mode_returns),
        cmocka_unit_test(one_touch_switches_at_every_size),
        cmocka_unit_test(
            the_attract_mode_shows_every_page_in_every_language_and_the_menu_opens_in_the_first),
        cmocka_unit_test(the_service_menu_is_in_the_cabinets_language_or_else_in_english),
        cmocka_unit_test(every_audit_and_every_choice_of_a_setting_has_a_japanese_name),
        cmocka_unit_test(the_longest_japanese_name_and_message_fit_beside_the_largest_logo),
        cmocka_unit_test(a_logo_that_is_refused_late_still_gets_the_notice_page_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
