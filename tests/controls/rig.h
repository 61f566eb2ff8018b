/* The controls on a bench: real devices' descriptions, a clock, and ticks at 60 Hz. */
#pragma once

#include <linux/input-event-codes.h>
#include <stdio.h>
#include <string.h>

#include "controls/controls.h"
#include "support/test.h"

#define KEYBOARD "046d:c31c port=1.5/0 keys=1-127"
#define IPAC "d209:0410 port=1.4/0 keys=1-127"
#define ZERO_DELAY_PARTS                                                                           \
    " keys=288-299 abs=0:0:255:127,1:0:255:127,2:0:255:127,3:0:255:127,5:0:255:127,"               \
    "16:-1:1:0,17:-1:1:0"
#define ZERO_DELAY(port) "0079:0006 port=" port ZERO_DELAY_PARTS
#define XBOX_PAD                                                                                   \
    "045e:028e port=2/0 keys=304-305,307-308,310-311,314-318 "                                     \
    "abs=0:-32768:32767:0,1:-32768:32767:0,2:0:255:0,5:0:255:0,16:-1:1:0,17:-1:1:0"

struct rig {
    struct controls *controls;
    struct control_setup setup;
    struct viewport viewport;
    struct controls_context context;
    int64_t now_ns;
    struct input input; /* of the last tick */
};

static inline int rig_set_up(void **fixture)
{
    struct rig *rig = test_calloc(1, sizeof *rig);
    rig->controls = controls_create();
    rig->viewport = viewport_fit(480, 320, 0, 0, 0);
    rig->context = (struct controls_context){
        .setup = &rig->setup, .viewport = &rig->viewport, .spinner_speed = 100};
    *fixture = rig;
    return 0;
}

static inline int rig_tear_down(void **fixture)
{
    struct rig *rig = *fixture;
    controls_destroy(rig->controls);
    test_free(rig);
    return 0;
}

/* Opens a test that has `rig`. */
#define RIG_TEST(name)                                                                             \
    static void name##_on(struct rig *rig);                                                        \
    static void name(void **fixture)                                                               \
    {                                                                                              \
        name##_on(*fixture);                                                                       \
    }                                                                                              \
    static void name##_on(struct rig *rig)

#define ON_RIG(name) cmocka_unit_test_setup_teardown(name, rig_set_up, rig_tear_down)

static inline void plug(struct rig *rig, const char *id, const char *text)
{
    struct device device;
    char problem[DEVICE_PROBLEM_BYTES];
    assert_true(device_parse(text, &device, problem));
    assert_true(controls_plug(rig->controls, id, &device));
}

static inline void unplug(struct rig *rig, const char *id)
{
    assert_true(controls_unplug(rig->controls, id));
}

static inline void send(struct rig *rig, const char *id, enum event_type type, int code, int value)
{
    assert_true(controls_event(rig->controls, id, (struct event){type, code, value, rig->now_ns}));
}

static inline void pass_ms(struct rig *rig, int ms)
{
    rig->now_ns += ms * NS_PER_MS;
}

static inline const struct input *tick(struct rig *rig)
{
    rig->now_ns += NS_PER_SECOND / TICKS_PER_SECOND;
    rig->input = controls_sample(rig->controls, &rig->context, rig->now_ns);
    return &rig->input;
}

/* The names of what the next tick holds, with spaces between. */
static inline const char *held(struct rig *rig)
{
    static char names[CONTROL_COUNT * 16];
    size_t length = 0;
    names[0] = '\0';
    tick(rig);
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (control_in(rig->input.held, control)) {
            length += snprintf(names + length, sizeof names - length, "%s%s", length ? " " : "",
                               control_name(control));
        }
    }
    return names;
}

/* What is held while the key is down. */
static inline const char *key_gives(struct rig *rig, const char *id, int code)
{
    pass_ms(rig, 50);
    send(rig, id, EVENT_KEY, code, 1);
    const char *names = held(rig);
    send(rig, id, EVENT_KEY, code, 0);
    return names;
}

/* What is held once the axis has that value. */
static inline const char *axis_gives(struct rig *rig, const char *id, int code, int value)
{
    send(rig, id, EVENT_ABS, code, value);
    return held(rig);
}

static inline void teach(struct rig *rig, const char *entry)
{
    assert_true(control_setup_read_entry(&rig->setup, entry));
}

static inline void begin_game(struct rig *rig, unsigned seats)
{
    rig->context.playing = true;
    rig->context.seats_in_game = seats;
}
