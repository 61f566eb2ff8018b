/* Random raw events from the players' own controls gain nothing and break nothing. */
#include <string.h>

#include "support/visitor.h"

#define MINUTES (test_is_long() ? 24 * 60 : 20)

/* The players' wires only: the encoder's ninth button and the I-PAC's coin keys are in the door. */
static const struct {
    const char *id, *description;
    int keys[24];
} DEVICES[] = {
    {"stick",
     "0079:0006 port=1.2/0 keys=288-299 abs=0:0:255:127,1:0:255:127",
     {288, 289, 290, 291, 292, 293, 294, 295, 297, 298, 299}},
    {"pad",
     "045e:028e port=1.3/0 keys=304-318 abs=0:0:255:127,1:0:255:127",
     {304, 305, 307, 308, 310, 311, 314, 315, 316}},
    /* Its player keys, and what start 1 shifts them into: Esc, Tab, Enter, P, the tilde and 5. */
    {"i-pac", "d209:0420 port=1.4/0 keys=1-127", {103, 108, 105, 106, 29, 56, 57, 42, 44, 45, 2, 3,
                                                  19,  33,  32,  34,  30, 31, 1,  15, 28, 25, 41}},
};

static void send_random_event(struct app *app, struct random *dice)
{
    int device = random_below(dice, COUNT_OF(DEVICES));
    struct event event = {.type = EVENT_KEY,
                          .time_ns = app->core.tick * (NS_PER_SECOND / TICKS_PER_SECOND)};
    event.code = DEVICES[device].keys[random_below(dice, COUNT_OF(DEVICES[0].keys))];
    event.value = random_below(dice, 2);
    if (event.code == 0) {
        event.type = EVENT_ABS;
        event.code = random_below(dice, 2);
        event.value = random_below(dice, 3) * 127;
    }
    controls_event(app->core.controls, DEVICES[device].id, event);
    if (random_chance(dice, 10)) {
        int finger = random_below(dice, 2);
        bool down = random_chance(dice, 50);
        float x = random_between(dice, 0, app->core.viewport.canvas.x);
        visit_finger(app, finger, down,
                     vec(x, random_between(dice, 0, app->core.viewport.canvas.y)));
    }
}

static struct app *set_up_cabinet(const char *pin)
{
    struct app *app = visit_new();
    visit_set(app, SETTING_FREE_PLAY, "no");
    visit_set(app, SETTING_PIN, pin);
    for (int i = 0; i < COUNT_OF(DEVICES); i++) {
        struct device device;
        char problem[DEVICE_PROBLEM_BYTES];
        assert_true(device_parse(DEVICES[i].description, &device, problem));
        assert_true(controls_plug(app->core.controls, DEVICES[i].id, &device));
    }
    return app;
}

/* Returns the coins that an honest visitor put in meanwhile, so that there are games to wreck. */
static int rampage(struct app *app, struct random *dice, int ticks)
{
    int coins = 0;
    for (int tick = 0; tick < ticks; tick++) {
        if (tick % TICKS_OF_SECONDS(100) == TICKS_OF_SECONDS(30)) {
            visit_tap(app, CONTROL_COIN1);
            coins++;
        }
        if (random_chance(dice, 40)) {
            send_random_event(app, dice);
        }
        visit_wait(app, 1);
        assert_string_not_equal(app_screen_name(app), "service");
    }
    return coins;
}

static void survive(const char *pin)
{
    struct app *app = set_up_cabinet(pin);
    struct settings before = app->core.records.settings;
    struct random dice = random_stream(strlen(pin), 0);
    int coins = 0;
    for (int minutes = 0; minutes < MINUTES; minutes += 2) {
        coins += rampage(app, &dice, TICKS_OF_SECONDS(120));
        /* They walk off, with whatever was held still held. */
        if (random_chance(&dice, 30)) {
            visit_until(app, "attract", 300);
        }
    }
    const int64_t *audits = app->core.records.audits.lifetime;
    assert_memory_equal(&before, &app->core.records.settings, sizeof before);
    assert_int_equal(app->core.records.money.credits + audits[AUDIT_CREDITS_USED], coins);
    assert_true(audits[AUDIT_PLAYS] > 0);
    app_destroy(app);
}

TEST(with_a_pin)
{
    survive("90210");
}

TEST(without_a_pin)
{
    survive("none");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_a_pin),
        cmocka_unit_test(without_a_pin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
