/* Someone standing at a cabinet in memory, who presses, touches, waits and reads the screen. */
#pragma once

#include "app/app.h"
#include "app/state.h"
#include "cabinet/attract.h"
#include "support/test.h"

#define P1(key) control_of_seat(0, KEY_OF_##key)
#define P2(key) control_of_seat(1, KEY_OF_##key)
#define P3(key) control_of_seat(2, KEY_OF_##key)

/* A new cabinet on a 1920x1080 screen, with storage that works. */
struct app *visit_new(void);

/* Cuts the power and switches on again, with all that was stored. */
struct app *visit_restart(struct app *app);

void visit_set(struct app *app, enum setting setting, const char *value);
void visit_monitor(struct app *app, int width, int height);
void visit_start(struct app *app, const char *game, const char *mode, int players);

void visit_wait(struct app *app, int ticks);

/* Fails if the status does not name that screen within `seconds`. Returns the ticks it took. */
int visit_until(struct app *app, const char *screen, int seconds);

void visit_hold(struct app *app, enum control control, bool down);
void visit_tap(struct app *app, enum control control);

/* `at` is in canvas units. */
void visit_finger(struct app *app, int finger, bool down, struct vec at);
void visit_touch(struct app *app, struct vec at);

/* Touches the middle of the last string on the screen that is exactly `text`. */
void visit_touch_text(struct app *app, const char *text);

/* Whether some string on the screen contains `text`. */
bool visit_reads(struct app *app, const char *text);

/* Lets the bot score in a game of Grid Bomb, then bombs the players' own feet until all are out. */
void visit_lose(struct app *app);

#define assert_screen(app, name) assert_string_equal(app_screen_name(app), name)

static inline struct session *session_of(struct app *app)
{
    return &app->cabinet.shared.session;
}

static inline struct attract *attract_of(const struct app *app)
{
    return app->cabinet.states[SCREEN_ATTRACT];
}
