#include "support/visitor.h"

#include <string.h>

#define TAP_TICKS 3

static int64_t now_ns(const struct app *app)
{
    return app->core.tick * (NS_PER_SECOND / TICKS_PER_SECOND);
}

static struct app *switch_on(const struct records *records)
{
    struct app *app = app_create(records, 1 + records->revision);
    assert_non_null(app);
    app->core.machine.storage.writable = true;
    settings_init(&app->core.machine.storage.factory);
    visit_monitor(app, 1920, 1080);
    return app;
}

struct app *visit_new(void)
{
    static struct records blank;
    records_init(&blank);
    struct app *app = switch_on(&blank);
    app->core.machine.storage.is_new = true;
    return app;
}

struct app *visit_restart(struct app *app)
{
    struct app *next = switch_on(&app_core(app)->records);
    app_destroy(app);
    return next;
}

void visit_set(struct app *app, enum setting setting, const char *value)
{
    char problem[SETTING_PROBLEM_BYTES];
    assert_true(settings_set(&app->core.records.settings, setting, value, problem));
}

void visit_monitor(struct app *app, int width, int height)
{
    app->core.machine.display.mode =
        (struct mode){.width = width, .height = height, .millihertz = 60000};
    app_draw(app);
}

void visit_start(struct app *app, const char *game, const char *mode, int players)
{
    int index = games_find(game);
    app_start_game(app, index, games_find_mode(games_at(index), mode), players);
}

void visit_wait(struct app *app, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        app_tick(app, now_ns(app) + NS_PER_SECOND / TICKS_PER_SECOND);
    }
}

int visit_until(struct app *app, const char *screen, int seconds)
{
    int ticks = 0;
    for (; ticks < TICKS_OF_SECONDS(seconds) && strcmp(app_screen_name(app), screen) != 0;
         ticks++) {
        visit_wait(app, 1);
    }
    assert_screen(app, screen);
    return ticks;
}

void visit_hold(struct app *app, enum control control, bool down)
{
    controls_set(app->core.controls, control, down, now_ns(app));
}

void visit_tap(struct app *app, enum control control)
{
    visit_hold(app, control, true);
    visit_wait(app, TAP_TICKS);
    visit_hold(app, control, false);
    visit_wait(app, TAP_TICKS);
}

void visit_finger(struct app *app, int finger, bool down, struct vec at)
{
    controls_touch(app->core.controls, finger, down, viewport_to_pixels(&app->core.viewport, at));
}

void visit_touch(struct app *app, struct vec at)
{
    visit_finger(app, 0, true, at);
    visit_wait(app, TAP_TICKS);
    visit_finger(app, 0, false, at);
    visit_wait(app, TAP_TICKS);
}

void visit_touch_text(struct app *app, const char *text)
{
    const struct draw_list *list = app_draw(app);
    struct rect bounds;
    struct rect found = {0};
    for (int i = 0; draw_string(list, i, &bounds); i++) {
        if (strcmp(draw_string(list, i, &bounds), text) == 0) {
            found = bounds;
        }
    }
    if (found.w == 0) {
        fail_msg("\"%s\" is not on the screen", text);
    }
    visit_touch(app, rect_centre(found));
}

bool visit_reads(struct app *app, const char *text)
{
    const struct draw_list *list = app_draw(app);
    struct rect bounds;
    for (int i = 0; draw_string(list, i, &bounds); i++) {
        if (strstr(draw_string(list, i, &bounds), text)) {
            return true;
        }
    }
    return false;
}

void visit_lose(struct app *app)
{
    int before = match_points(&session_of(app)->match);
    app_use_bot(app, true);
    while (app->cabinet.id == SCREEN_PLAY && match_points(&session_of(app)->match) == before) {
        visit_wait(app, 1);
    }
    app_use_bot(app, false);
    for (int tick = 0; app->cabinet.id == SCREEN_PLAY; tick++) {
        assert_true(tick < TICKS_OF_SECONDS(600));
        for (int seat = 0; seat < SEATS; seat++) {
            visit_hold(app, control_of_seat(seat, KEY_OF_A), tick % 20 < 10);
        }
        visit_wait(app, 1);
    }
    for (int seat = 0; seat < SEATS; seat++) {
        visit_hold(app, control_of_seat(seat, KEY_OF_A), false);
    }
}
