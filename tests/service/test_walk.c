/* Walks to every page of the service menu and back, by stick alone and by touch alone. */
#include <string.h>

#include "service/controls/pages.h"
#include "service/pages.h"
#include "support/lettering.h"
#include "support/operator.h"

/* Every page and question that some row leads to, each time that one does. */
#define LEAST_VISITS 90
#define LONGEST_BARE_SECONDS 120

struct way {
    void (*point_at)(struct app *app, int row);
    void (*open)(struct app *app, const struct row *row);
    void (*leave)(struct app *app);
};

static void stick_point_at(struct app *app, int row)
{
    while (page_top(&app->service)->cursor != row) {
        visit_tap(app, P2(DOWN));
    }
}

static void stick_open(struct app *app, const struct row *row)
{
    (void)row;
    visit_tap(app, P2(RIGHT));
}

/* Keypads need the stick's one button, on OK: the last key, so up and left from the first. */
static void stick_leave(struct app *app)
{
    const struct page *page = operator_page(app);
    if (page->rows) {
        stick_point_at(app, operator_rows(app)->count);
        visit_tap(app, P2(RIGHT));
    } else if (page == &PAGE_TYPING || page == &PAGE_NEW_PIN) {
        visit_tap(app, P2(UP));
        visit_tap(app, P2(LEFT));
        visit_tap(app, P2(A));
    } else {
        visit_hold(app, P2(LEFT), true);
        for (int tick = 0; tick < TICKS_OF_SECONDS(3) && operator_page(app) == page; tick++) {
            visit_wait(app, 1);
        }
        visit_hold(app, P2(LEFT), false);
        visit_wait(app, 3);
    }
}

static void finger_point_at(struct app *app, int row)
{
    struct rect body = page_body(app->core.viewport.canvas);
    for (int sheet = 0; !visit_reads(app, operator_rows(app)->items[row].label); sheet++) {
        assert_true(sheet < 10);
        visit_touch(app, vec(body.x + body.w - 4, 4));
    }
}

static void finger_open(struct app *app, const struct row *row)
{
    visit_touch_text(app, row->label);
}

static void finger_leave(struct app *app)
{
    visit_touch(app, vec(page_body(app->core.viewport.canvas).x + 4, 4));
}

static const struct way BY_STICK = {stick_point_at, stick_open, stick_leave};
static const struct way BY_FINGER = {finger_point_at, finger_open, finger_leave};

static void leave(struct app *app, const struct way *way)
{
    int depth = app->service.depth;
    const struct page *page = operator_page(app);
    for (int second = 0; page->bare && app->service.depth >= depth; second++) {
        assert_true(second < LONGEST_BARE_SECONDS);
        lettering_check(app);
        if (page == &PAGE_PATTERNS) {
            way->leave(app);
        }
        visit_wait(app, TICKS_PER_SECOND);
    }
    if (!page->bare) {
        way->leave(app);
    }
    assert_int_equal(app->service.depth, depth - 1);
}

static int walk(struct app *app, const struct way *way)
{
    int visits = 1;
    lettering_check(app);
    for (int i = 0; operator_page(app)->rows && i < operator_rows(app)->count; i++) {
        struct row row = operator_rows(app)->items[i];
        int depth = app->service.depth;
        way->point_at(app, i);
        lettering_check(app);
        if (row.opens || row.confirmed) {
            way->open(app, &row);
            assert_int_equal(app->service.depth, depth + 1);
            visits += walk(app, way);
        }
    }
    leave(app, way);
    return visits;
}

/* So that the pages of the past have something long to show. */
static void furnish(struct app *app)
{
    static const char *const ZONES[] = {"America/Argentina/Rio_Gallegos", "America/Lima", "UTC"};
    struct records *records = &app->core.records;
    struct local_time now = {.year = 2027, .month = 12, .day = 31, .hour = 23};
    app->core.machine.clock = (struct machine_clock){now, ZONES, COUNT_OF(ZONES)};
    app->core.machine.logo.only_kept = true;
    visit_set(app, SETTING_CURRENCY, "CHF");
    for (int period = 0; period < 2; period++) {
        ledger_collect(&records->ledger, &records->audits, now);
        ledger_add_coin(&records->ledger, amount_of("CHF", 99999990), now);
    }
    records->results = (struct contest_results){
        .items = {{.ended = 20271231, .name = "CUP", .scores = {{{.initials = "WWW"}}, 1}}},
        .count = 1};
}

static void walk_at_every_size(const struct way *way)
{
    for (int size = 0; size < SCREEN_SIZES; size++) {
        struct app *app = visit_new();
        struct scores *scores = &app->core.records.scores;
        scores_enter(scores, &scores->tables[1][0][CLASS_TEAM_CONTINUED],
                     (struct score){.initials = "WWW", .points = 9999999});
        furnish(app);
        visit_set(app, SETTING_LANGUAGE, size % 2 == (way == &BY_STICK) ? "en" : "ja");
        visit_monitor(app, SCREEN_SIZE[size].width, SCREEN_SIZE[size].height);
        visit_tap(app, CONTROL_TEST);
        struct settings settings = app->core.records.settings;
        assert_in_range(walk(app, way), LEAST_VISITS, 2 * LEAST_VISITS);
        assert_screen(app, "attract");
        assert_memory_equal(&settings, &app->core.records.settings, sizeof settings);
        assert_int_equal(scores->tables[1][0][CLASS_TEAM_CONTINUED].count, 1);
        app_destroy(app);
    }
}

TEST(by_stick_alone)
{
    walk_at_every_size(&BY_STICK);
}

TEST(by_touch_alone)
{
    walk_at_every_size(&BY_FINGER);
}

TEST(every_page_returns_to_attract_mode_when_left_alone)
{
    const struct page *const pages[] = {
        &PAGE_MAIN,
        &PAGE_SETUP,
        &PAGE_PIN,
        &PAGE_NEW_PIN,
        &PAGE_TYPING,
        &PAGE_DISPLAY,
        &PAGE_PATTERNS,
        &PAGE_CONTROL_SETUP,
        &PAGE_COIN_TEACHING,
        &PAGE_SHIFT_CHECK,
        &PAGE_SYSTEM,
        &PAGE_INPUT_TEST,
        &PAGE_TOUCH_CALIBRATION,
    };
    for (int i = 0; i < COUNT_OF(pages); i++) {
        struct app *app = visit_new();
        visit_tap(app, CONTROL_TEST);
        page_open(&app->service, pages[i], 0);
        assert_true(visit_until(app, "attract", 240) > TICKS_OF_SECONDS(100));
        app_destroy(app);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_stick_alone),
        cmocka_unit_test(by_touch_alone),
        cmocka_unit_test(every_page_returns_to_attract_mode_when_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
