/* Taught bindings, the raw input that they are learnt from, and the texts that store them. */
#include "base/random.h"
#include "controls/rig.h"

/* The last thing that was announced in a tenth of a second, as "abs 0 -1"; else "". */
static const char *announced(struct rig *rig)
{
    static char text[32];
    text[0] = '\0';
    for (int i = 0; i < TICKS_OF_MS(100); i++) {
        if (tick(rig)->raw.pressed) {
            struct source source = rig->input.raw.physical.source;
            snprintf(text, sizeof text, "%s %d %d", event_type_name(source.type), source.code,
                     source.sign);
        }
    }
    return text;
}

static const char *axis_announces(struct rig *rig, int code, int value)
{
    send(rig, "d", EVENT_ABS, code, value);
    return announced(rig);
}

RIG_TEST(a_sideways_stick_plays_as_taught_on_axes_and_hat)
{
    teach(rig, "bind 0079:0006 1.2/0 abs 0 1 p1.up");
    teach(rig, "bind 0079:0006 1.2/0 abs 0 -1 p1.down");
    teach(rig, "bind 0079:0006 1.2/0 abs 1 -1 p1.left");
    teach(rig, "bind 0079:0006 1.2/0 abs 1 1 p1.right");
    plug(rig, "other", ZERO_DELAY("1.3/0"));
    plug(rig, "z", ZERO_DELAY("1.2/0"));
    assert_string_equal(key_gives(rig, "z", 288), "p1.a");
    assert_string_equal(axis_gives(rig, "z", ABS_X, 255), "p1.up");
    assert_true(rig->input.stick[0].x == 0 && rig->input.stick[0].y == -1);
    assert_string_equal(axis_gives(rig, "z", ABS_HAT0Y, -1), "p1.up p1.left");
    assert_string_equal(axis_gives(rig, "other", ABS_X, 255), "p1.up p1.left p2.right");
}

RIG_TEST(a_taught_control_replaces_its_default_on_that_device_alone)
{
    teach(rig, "bind 0079:0006 1.2/0 key 297 0 p1.a");
    teach(rig, "bind 0079:0006 1.2/0 key 299 0 test");
    teach(rig, "bind 0079:0006 1.2/0 key 289 0 none");
    plug(rig, "z", ZERO_DELAY("1.2/0"));
    plug(rig, "k", KEYBOARD);
    assert_string_equal(key_gives(rig, "z", 297), "p1.a");
    assert_string_equal(key_gives(rig, "z", 288), "");
    assert_string_equal(key_gives(rig, "z", 289), "");
    assert_string_equal(key_gives(rig, "z", 299), "test");
    assert_string_equal(key_gives(rig, "k", KEY_SPACE), "p1.a");
}

RIG_TEST(a_taught_spinner_has_its_seat_and_sense)
{
    teach(rig, "bind d209:15a1 1/0 rel 1 1 p1.right");
    teach(rig, "bind d209:15a1 1/0 rel 1 -1 p2.right");
    plug(rig, "s", "d209:15a1 port=1/0 keys=272 rel=0,1");
    send(rig, "s", EVENT_REL, REL_Y, -7);
    assert_int_equal(tick(rig)->spin[1], 7);
    assert_int_equal(rig->setup.binding_count, 1);
    assert_int_equal(control_setup_taught(&rig->setup, NULL), 0);
}

RIG_TEST(keys_pushes_and_turns_are_announced_once)
{
    plug(rig, "d", ZERO_DELAY("1.2/0") " rel=0");
    send(rig, "d", EVENT_KEY, 293, 1);
    assert_string_equal(announced(rig), "key 293 0");
    send(rig, "d", EVENT_KEY, 293, 0);
    assert_string_equal(axis_announces(rig, ABS_RZ, 0), "abs 5 -1");
    assert_string_equal(announced(rig), "");
    assert_string_equal(axis_announces(rig, ABS_RZ, 127), "");
    send(rig, "d", EVENT_REL, REL_X, -9);
    assert_string_equal(announced(rig), "rel 0 -1");
}

RIG_TEST(an_axis_that_mirrors_another_or_slips_is_not_announced)
{
    plug(rig, "d", ZERO_DELAY("1.2/0"));
    send(rig, "d", EVENT_ABS, ABS_Z, 255);
    assert_string_equal(axis_announces(rig, ABS_X, 255), "abs 0 1");
    assert_string_equal(axis_announces(rig, ABS_Y, 0), "");
}

RIG_TEST(a_trigger_is_announced_when_pulled_and_not_when_let_go)
{
    plug(rig, "d", XBOX_PAD);
    assert_string_equal(axis_announces(rig, ABS_Z, 20), "");
    assert_string_equal(axis_announces(rig, ABS_Z, 255), "abs 2 1");
    assert_string_equal(axis_announces(rig, ABS_Z, 0), "");
}

RIG_TEST(an_axis_that_only_read_0_is_no_trigger)
{
    plug(rig, "d", "0079:0006 keys=288 abs=3:0:255:0");
    assert_string_equal(axis_announces(rig, ABS_RX, 127), "");
    assert_string_equal(axis_announces(rig, ABS_RX, 0), "abs 3 -1");
}

RIG_TEST(a_minute_of_noise_is_never_announced)
{
    struct random random = random_stream(3, 0);
    plug(rig, "d", ZERO_DELAY("1.2/0"));
    for (int i = 0; i < TICKS_OF_SECONDS(60); i++) {
        for (int report = 0; report < 2; report++) {
            struct event event = {EVENT_ABS, ABS_Z, random_below(&random, 256),
                                  rig->now_ns + report * 8 * NS_PER_MS};
            controls_event(rig->controls, "d", event);
        }
        assert_false(tick(rig)->raw.pressed);
    }
}

RIG_TEST(stored_entries_read_back_the_same)
{
    const char *const entries[] = {
        "bind 0079:0006 0000:00:14.0-1.2/0 abs 0 1 p1.up",
        "bind d209:0410 1.4/0 key 6 0 none",
        "bind d209:15a1 1/2 rel 8 -1 p4.right",
        "touch 0eef:0001 0 -1100000 1050000 1200000 0 -7",
    };
    char text[SETUP_ENTRY_BYTES];
    for (int i = 0; i < COUNT_OF(entries); i++) {
        teach(rig, entries[i]);
    }
    for (int i = 0; i < COUNT_OF(entries); i++) {
        assert_true(control_setup_entry(&rig->setup, i, text));
        assert_string_equal(text, entries[i]);
    }
    assert_false(control_setup_entry(&rig->setup, COUNT_OF(entries), text));
}

RIG_TEST(a_bad_entry_changes_nothing)
{
    const char *const entries[] = {
        "",
        "bind",
        "bind 0079:0006 1/0 key 768 0 p1.a",
        "bind 0079:0006 1/0 key 1 1 p1.a",
        "bind 0079:0006 1/0 abs 1 0 p1.a",
        "bind 0079:0006 1/0 led 1 0 p1.a",
        "bind 0079:0006 1/0 key 1 0 p5.a",
        "bind 0079:0006 1/0 key 1 0 p1.a x",
        "touch 0eef:0001 1 2 3 4 5",
        "touch 0eef:0001 1 2 3 4 5 99999999999",
    };
    for (int i = 0; i < COUNT_OF(entries); i++) {
        assert_false(control_setup_read_entry(&rig->setup, entries[i]));
    }
    assert_int_equal(rig->setup.binding_count + rig->setup.touchscreen_count, 0);
}

RIG_TEST(a_full_setup_keeps_its_coins_and_its_newest_panels)
{
    teach(rig, "bind d209:0410 1.4/0 key 7 0 coin1");
    struct physical_input physical = {.device.port = "1/0"};
    for (; physical.source.code < 2 * SETUP_BINDINGS; physical.source.code++) {
        control_setup_bind(&rig->setup, &physical, CONTROL_FIRST);
    }
    assert_int_equal(rig->setup.binding_count, SETUP_BINDINGS);
    control_setup_forget(&rig->setup, CONTROLS_OF_SEATS);
    assert_int_equal(control_setup_taught(&rig->setup, NULL), control_bit(CONTROL_COIN1));
    for (uint16_t id = 0; id <= SETUP_TOUCHSCREENS; id++) {
        control_setup_calibrate(&rig->setup, (struct device_model){id, id},
                                (struct calibration){.x = {id}});
    }
    assert_int_equal(control_setup_calibration(&rig->setup, (struct device_model){1, 1}).x[0], 1);
    assert_int_equal(control_setup_calibration(&rig->setup, (struct device_model){0}).x[0],
                     CALIBRATION_UNIT);
}

TEST(a_device_is_written_as_it_is_read)
{
    const char *const lines[] = {KEYBOARD,    ZERO_DELAY("1.2/0"),
                                 XBOX_PAD,    "0000:0000 keys=0,766-767 rel=0-1,8,15",
                                 "ffff:0001", "05ac:030d keys=272 version=011f props=0,2-3,31"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        struct device device;
        char text[DEVICE_TEXT_BYTES];
        assert_true(device_parse(lines[i], &device, text));
        device_format_plug(&device, "x", text);
        assert_string_equal(text + strlen("plug x "), lines[i]);
    }
}

TEST(the_longest_description_fits)
{
    struct device device = {0};
    memset(device.address.port, 'p', DEVICE_PORT_BYTES - 1);
    for (int code = 0; code < DEVICE_KEYS; code++) {
        device.keys[code] = device.rel_axes[code % DEVICE_REL_AXES] = code % 3 != 0;
        device.axes[code % DEVICE_AXES] =
            (struct device_axis){true, INT32_MIN, INT32_MIN, INT32_MIN};
    }
    char text[DEVICE_TEXT_BYTES];
    memset(device.name, 'n', DEVICE_NAME_BYTES - 1);
    device_format_plug(&device, "the longest id has 31 letters..", text);
    assert_in_range(strlen(text), 1, DEVICE_TEXT_BYTES - 2);
}

TEST(a_bad_description_names_its_part)
{
    const char *const cases[][2] = {
        {"", "VID:PID"},
        {"0079", "not '0079'"},
        {"10079:0006", "VID:PID"},
        {"0079:0006 keys=768", "not 'keys=768'"},
        {"0079:0006 keys=9-3", "0 to 767"},
        {"0079:0006 keys=1,", "0 to 767"},
        {"0079:0006 abs=0:0:255", "CODE:MIN:MAX:NOW"},
        {"0079:0006 abs=0:9:1:0", "CODE:MIN:MAX:NOW"},
        {"0079:0006 rel=16", "0 to 15"},
        {"0079:0006 port= keys=1", "port=1.2/0"},
        {"0079:0006 version=1.1", "version=0111"},
        {"0079:0006 props=32", "0 to 31"},
        {"0079:0006 leds=1", "not 'leds=1'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct device device;
        char problem[DEVICE_PROBLEM_BYTES];
        assert_false(device_parse(cases[i][0], &device, problem));
        assert_non_null(strstr(problem, cases[i][1]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_RIG(a_sideways_stick_plays_as_taught_on_axes_and_hat),
        ON_RIG(a_taught_control_replaces_its_default_on_that_device_alone),
        ON_RIG(a_taught_spinner_has_its_seat_and_sense),
        ON_RIG(keys_pushes_and_turns_are_announced_once),
        ON_RIG(an_axis_that_mirrors_another_or_slips_is_not_announced),
        ON_RIG(a_trigger_is_announced_when_pulled_and_not_when_let_go),
        ON_RIG(an_axis_that_only_read_0_is_no_trigger),
        ON_RIG(a_minute_of_noise_is_never_announced),
        ON_RIG(stored_entries_read_back_the_same),
        ON_RIG(a_bad_entry_changes_nothing),
        ON_RIG(a_full_setup_keeps_its_coins_and_its_newest_panels),
        cmocka_unit_test(a_device_is_written_as_it_is_read),
        cmocka_unit_test(the_longest_description_fits),
        cmocka_unit_test(a_bad_description_names_its_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
