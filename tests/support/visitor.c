#include "support/visitor.h"

#include <string.h>

#define TAP_TICKS 3

static int64_t now_ns(const struct cabinet *cabinet)
{
    return cabinet->tick * (NS_PER_SECOND / TICKS_PER_SECOND);
}

static struct cabinet *switch_on(const struct records *records)
{
    struct cabinet *cabinet = cabinet_create(records, 1 + records->revision);
    assert_non_null(cabinet);
    cabinet->machine.storage.writable = true;
    settings_init(&cabinet->machine.storage.factory);
    visit_monitor(cabinet, 1920, 1080);
    return cabinet;
}

struct cabinet *visit_new(void)
{
    static struct records blank;
    records_init(&blank);
    struct cabinet *cabinet = switch_on(&blank);
    cabinet->machine.storage.is_new = true;
    return cabinet;
}

struct cabinet *visit_restart(struct cabinet *cabinet)
{
    struct cabinet *next = switch_on(cabinet_records(cabinet));
    cabinet_destroy(cabinet);
    return next;
}

void visit_set(struct cabinet *cabinet, enum setting setting, const char *value)
{
    char problem[SETTING_PROBLEM_BYTES];
    assert_true(settings_set(&cabinet->records.settings, setting, value, problem));
}

void visit_monitor(struct cabinet *cabinet, int width, int height)
{
    cabinet->machine.display.mode =
        (struct mode){.width = width, .height = height, .millihertz = 60000};
    cabinet_draw(cabinet);
}

void visit_start(struct cabinet *cabinet, const char *game, const char *mode, int players)
{
    int index = games_find(game);
    cabinet_start_game(cabinet, index, games_find_mode(games_at(index), mode), players);
}

void visit_wait(struct cabinet *cabinet, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        cabinet_tick(cabinet, now_ns(cabinet) + NS_PER_SECOND / TICKS_PER_SECOND);
    }
}

int visit_until(struct cabinet *cabinet, const char *screen, int seconds)
{
    int ticks = 0;
    for (; ticks < TICKS_OF_SECONDS(seconds) && strcmp(cabinet_screen_name(cabinet), screen) != 0;
         ticks++) {
        visit_wait(cabinet, 1);
    }
    assert_screen(cabinet, screen);
    return ticks;
}

void visit_hold(struct cabinet *cabinet, enum control control, bool down)
{
    controls_set(cabinet->controls, control, down, now_ns(cabinet));
}

void visit_tap(struct cabinet *cabinet, enum control control)
{
    visit_hold(cabinet, control, true);
    visit_wait(cabinet, TAP_TICKS);
    visit_hold(cabinet, control, false);
    visit_wait(cabinet, TAP_TICKS);
}

void visit_finger(struct cabinet *cabinet, int finger, bool down, struct vec at)
{
    controls_touch(cabinet->controls, finger, down, viewport_to_pixels(&cabinet->viewport, at));
}

void visit_touch(struct cabinet *cabinet, struct vec at)
{
    visit_finger(cabinet, 0, true, at);
    visit_wait(cabinet, TAP_TICKS);
    visit_finger(cabinet, 0, false, at);
    visit_wait(cabinet, TAP_TICKS);
}

void visit_touch_text(struct cabinet *cabinet, const char *text)
{
    const struct draw_list *list = cabinet_draw(cabinet);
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
    visit_touch(cabinet, rect_centre(found));
}

bool visit_reads(struct cabinet *cabinet, const char *text)
{
    const struct draw_list *list = cabinet_draw(cabinet);
    struct rect bounds;
    for (int i = 0; draw_string(list, i, &bounds); i++) {
        if (strstr(draw_string(list, i, &bounds), text)) {
            return true;
        }
    }
    return false;
}

void visit_lose(struct cabinet *cabinet)
{
    int before = match_points(&cabinet->turn.match);
    cabinet_use_bot(cabinet, true);
    while (cabinet->screen == &SCREEN_PLAY && match_points(&cabinet->turn.match) == before) {
        visit_wait(cabinet, 1);
    }
    cabinet_use_bot(cabinet, false);
    for (int tick = 0; cabinet->screen == &SCREEN_PLAY; tick++) {
        assert_true(tick < TICKS_OF_SECONDS(600));
        for (int seat = 0; seat < SEATS; seat++) {
            visit_hold(cabinet, control_of_seat(seat, KEY_OF_A), tick % 20 < 10);
        }
        visit_wait(cabinet, 1);
    }
    for (int seat = 0; seat < SEATS; seat++) {
        visit_hold(cabinet, control_of_seat(seat, KEY_OF_A), false);
    }
}
