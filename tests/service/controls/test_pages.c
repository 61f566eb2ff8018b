/* The pages about controls, worked by raw events. Every frame's text is checked on the way. */
#include "controls/rig.h"
#include "service/controls/pages.h"
#include "service/controls/remap_wizard.h"
#include "service/service.h"

#define PANEL "0eef:0001 port=4/0 keys=272-273 abs=0:0:999:0,1:0:999:0"

static struct core core = {.machine.storage.writable = true};
static struct service service;
static struct draw_list list;

static void sample(const struct rig *rig)
{
    core.context = rig->context;
    core.viewport = *rig->context.viewport;
    core.input = rig->input;
}

/* Opens a page over the list of controls. */
static void open_page(struct rig *rig, const struct page *page, int subject)
{
    records_init(&core.records);
    core.records.controls = rig->setup;
    rig->context.setup = &core.records.controls;
    core.controls = rig->controls;
    service = (struct service){.core = &core};
    sample(rig);
    page_open(&service, &PAGE_CONTROLS, 0);
    if (page) {
        page_open(&service, page, subject);
    }
}

static void draw_and_check(void)
{
    draw_begin(&list, core.viewport.canvas);
    service_draw(&service, &list);
    struct rect bounds;
    struct rect other;
    const char *text;
    for (int i = 0; (text = draw_string(&list, i, &bounds)); i++) {
        assert_true(bounds.x >= 0 && bounds.x + bounds.w <= list.canvas.x);
        assert_true(bounds.y >= 0 && bounds.y + bounds.h <= list.canvas.y);
        assert_null(strstr(text, ".."));
        for (int j = 0; j < i; j++) {
            draw_string(&list, j, &other);
            assert_false(rect_overlaps(bounds, other));
        }
    }
}

static void run_ms(struct rig *rig, int ms)
{
    for (int i = 0; i < TICKS_OF_MS(ms) && service.depth > 0; i++) {
        core.nav = nav_read(&core.nav_repeat, tick(rig));
        sample(rig);
        core.outputs = (struct outputs){0};
        service_tick(&service);
        if (service.depth > 0) {
            draw_and_check();
        }
    }
}

static bool shows(const char *part)
{
    struct rect bounds;
    const char *text;
    for (int i = 0; (text = draw_string(&list, i, &bounds)); i++) {
        if (strstr(text, part)) {
            return true;
        }
    }
    return false;
}

static bool is_on(const struct page *page)
{
    return page_top(&service)->page == page;
}

static void work(struct rig *rig, const char *id, enum event_type type, int code, int value)
{
    run_ms(rig, 100);
    send(rig, id, type, code, value);
    run_ms(rig, 100);
    send(rig, id, type, code, type == EVENT_ABS ? 127 : 0);
    run_ms(rig, 50);
}

static void press(struct rig *rig, const char *id, int code)
{
    work(rig, id, EVENT_KEY, code, 1);
}

RIG_TEST(a_sideways_stick_with_mixed_up_buttons_is_learnt)
{
    plug(rig, "low", ZERO_DELAY("1.2/0"));
    plug(rig, "z", ZERO_DELAY("1.3/0"));
    open_page(rig, &PAGE_CONTROL_SETUP, REMAP_WHOLE);
    run_ms(rig, 50);
    assert_true(shows("PRESS UP FOR PLAYER 1"));
    work(rig, "z", EVENT_ABS, ABS_X, 255);
    work(rig, "z", EVENT_ABS, ABS_X, 255);
    assert_true(shows("THAT IS UP FOR PLAYER 1") && shows("PRESS DOWN"));
    work(rig, "z", EVENT_ABS, ABS_X, 0);
    work(rig, "z", EVENT_ABS, ABS_Y, 0);
    work(rig, "z", EVENT_ABS, ABS_Y, 255);
    press(rig, "z", 297);
    run_ms(rig, 5000);
    press(rig, "z", 296);
    assert_true(shows("PRESS UP FOR PLAYER 2"));
    run_ms(rig, 5000);
    press(rig, "z", 288);
    press(rig, "z", 296);
    assert_true(shows("PRESS TEST") && core.records.controls.binding_count == 0);
    press(rig, "z", 299);
    run_ms(rig, 2000);
    assert_true(is_on(&PAGE_CONTROLS));
    assert_string_equal(key_gives(rig, "z", 297), "p1.a");
    assert_string_equal(key_gives(rig, "z", 289), "p1.b");
    assert_string_equal(key_gives(rig, "z", 296), "p1.start");
    assert_string_equal(key_gives(rig, "z", 288), "coin1");
    assert_string_equal(key_gives(rig, "z", 299), "test");
    assert_string_equal(key_gives(rig, "low", 288), "p2.a");
    assert_string_equal(axis_gives(rig, "z", ABS_X, 255), "p1.up");
}

RIG_TEST(the_push_that_opens_the_set_up_is_not_learnt)
{
    plug(rig, "z", ZERO_DELAY("1.2/0"));
    open_page(rig, NULL, 0);
    work(rig, "z", EVENT_ABS, ABS_X, 255);
    assert_true(shows("PRESS UP FOR PLAYER 1"));
}

RIG_TEST(a_spinner_is_learnt_with_its_sense)
{
    plug(rig, "s", "d209:15a1 port=1/0 keys=272 rel=0");
    open_page(rig, &PAGE_CONTROL_SETUP, REMAP_SEAT1 + 1);
    work(rig, "s", EVENT_REL, REL_X, 30);
    run_ms(rig, 35000);
    assert_true(shows("SPINNER"));
    work(rig, "s", EVENT_REL, REL_X, -30);
    send(rig, "s", EVENT_REL, REL_X, -4);
    assert_int_equal(tick(rig)->spin[1], 4);
}

RIG_TEST(the_test_switch_ends_the_wizard_with_no_change)
{
    plug(rig, "k", KEYBOARD);
    open_page(rig, &PAGE_CONTROL_SETUP, REMAP_SEAT1);
    press(rig, "k", KEY_Z);
    press(rig, "k", KEY_F2);
    assert_true(shows("NOTHING HAS CHANGED") && core.records.controls.binding_count == 0);
}

RIG_TEST(every_page_fits_each_screen_and_ends_by_itself)
{
    const int sizes[][2] = {{1920, 1080}, {1080, 1920}, {800, 480}, {320, 240}, {240, 320}};
    const struct page_frame pages[] = {{.page = &PAGE_CONTROL_SETUP},
                                       {.page = &PAGE_CONTROL_SETUP, .subject = REMAP_SWITCHES},
                                       {.page = &PAGE_COIN_TEACHING},
                                       {.page = &PAGE_SHIFT_CHECK},
                                       {.page = &PAGE_TOUCH_CALIBRATION}};
    for (int i = 0; i < COUNT_OF(sizes) * COUNT_OF(pages); i++) {
        const int *size = sizes[i / COUNT_OF(pages)];
        struct page_frame place = pages[i % COUNT_OF(pages)];
        rig->viewport = viewport_fit(size[0], size[1], 0, 0, 0);
        open_page(rig, place.page, place.subject);
        uint64_t revision = core.records.revision;
        for (int seconds = 0; is_on(place.page); seconds++) {
            assert_in_range(seconds, 0, 60);
            run_ms(rig, 1000);
        }
        assert_true(core.records.revision == revision);
    }
}

RIG_TEST(only_the_slots_that_got_a_coin_count)
{
    rig->context.paid = true;
    teach(rig, "bind 046d:c31c 1.5/0 key 8 0 coin3");
    plug(rig, "k", KEYBOARD);
    plug(rig, "pad", XBOX_PAD);
    open_page(rig, &PAGE_COIN_TEACHING, 0);
    press(rig, "k", KEY_UP);
    press(rig, "k", KEY_6);
    press(rig, "k", KEY_6);
    assert_true(shows("PUT A COIN IN SLOT 2") && core.outputs.accept_coins);
    press(rig, "pad", BTN_SELECT);
    press(rig, "k", KEY_1);
    run_ms(rig, 2000);
    assert_true(is_on(&PAGE_CONTROLS) && shows("2 TAUGHT"));
    assert_string_equal(key_gives(rig, "k", KEY_6), "coin1");
    assert_string_equal(key_gives(rig, "pad", BTN_SELECT), "coin2");
    assert_string_equal(key_gives(rig, "k", KEY_5), "");
    assert_string_equal(key_gives(rig, "k", KEY_7), "");
    assert_string_equal(key_gives(rig, "k", KEY_UP), "p1.up");
}

static void teach_ipac_coin(struct rig *rig, int code)
{
    rig->context.paid = true;
    rig->viewport = viewport_fit(240, 320, 0, 0, 0);
    plug(rig, "i", IPAC);
    open_page(rig, &PAGE_COIN_TEACHING, 0);
    press(rig, "i", code);
    run_ms(rig, 12500);
    assert_true(is_on(&PAGE_SHIFT_CHECK));
}

RIG_TEST(the_shifted_coin_of_a_factory_ipac_is_caught)
{
    teach_ipac_coin(rig, KEY_5);
    press(rig, "i", KEY_5);
    assert_true(shows("FREE COINS") && shows("again."));
    assert_string_equal(key_gives(rig, "i", KEY_5), "");
    assert_non_null(strstr(controls_coin_problem(rig->controls, &rig->context), "COIN 2"));
}

RIG_TEST(an_ipac_with_its_slot_on_coin_2_is_safe)
{
    teach_ipac_coin(rig, KEY_6);
    press(rig, "i", KEY_5);
    assert_true(shows("SAFE"));
    assert_string_equal(key_gives(rig, "i", KEY_6), "coin1");
}

RIG_TEST(an_unchecked_ipac_coin_1_stays_off)
{
    teach_ipac_coin(rig, KEY_5);
    run_ms(rig, 16000);
    assert_true(shows("NOT CHECKED"));
    assert_string_equal(key_gives(rig, "i", KEY_5), "");
}

RIG_TEST(an_ipac_with_no_shift_is_safe)
{
    teach_ipac_coin(rig, KEY_5);
    send(rig, "i", EVENT_KEY, KEY_1, 1);
    press(rig, "i", KEY_LEFTCTRL);
    assert_true(shows("SAFE"));
    send(rig, "i", EVENT_KEY, KEY_1, 0);
    assert_string_equal(key_gives(rig, "i", KEY_5), "coin1");
}

/* Puts a finger on a share of the canvas, through a panel that is turned, mirrored and offset. */
static void put_finger(struct rig *rig, struct vec share)
{
    struct vec canvas = rig->viewport.canvas;
    struct vec pixel =
        viewport_to_pixels(&rig->viewport, vec(share.x * canvas.x, share.y * canvas.y));
    send(rig, "t", EVENT_ABS, ABS_X, (int)(80 + 850 * pixel.y / (float)rig->viewport.height));
    send(rig, "t", EVENT_ABS, ABS_Y, (int)(940 - 900 * pixel.x / (float)rig->viewport.width));
}

static void touch_targets(struct rig *rig, struct vec check)
{
    const struct vec shares[] = {{0.12f, 0.12f}, {0.12f, 0.12f}, {0.88f, 0.12f},
                                 {0.88f, 0.88f}, {0.12f, 0.88f}, check};
    for (int i = 0; i < COUNT_OF(shares); i++) {
        put_finger(rig, shares[i]);
        press(rig, "t", BTN_LEFT);
    }
}

RIG_TEST(a_calibration_is_kept_only_when_its_check_hits)
{
    rig->viewport = viewport_fit(480, 320, 90, 5, 0);
    plug(rig, "t", PANEL);
    open_page(rig, &PAGE_TOUCH_CALIBRATION, 0);
    touch_targets(rig, vec(0.6f, 0.5f));
    assert_true(shows("MISSED") && core.records.controls.touchscreen_count == 0);
    touch_targets(rig, vec(0.35f, 0.72f));
    assert_true(shows("TOUCH IS CALIBRATED"));
    rig->viewport = viewport_fit(1920, 1080, 0, 0, 0);
    put_finger(rig, vec(0.5f, 0.25f));
    send(rig, "t", EVENT_KEY, BTN_LEFT, 1);
    assert_float_equal(tick(rig)->fingers[0].at.x, rig->viewport.canvas.x / 2, 2);
    assert_float_equal(rig->input.fingers[0].at.y, rig->viewport.canvas.y / 4, 2);
}

RIG_TEST(a_button_or_three_misses_end_the_calibration)
{
    plug(rig, "t", PANEL);
    plug(rig, "k", KEYBOARD);
    open_page(rig, &PAGE_TOUCH_CALIBRATION, 0);
    press(rig, "k", KEY_SPACE);
    assert_true(shows("NOTHING HAS CHANGED"));
    open_page(rig, &PAGE_TOUCH_CALIBRATION, 0);
    for (int attempt = 0; attempt < 3; attempt++) {
        touch_targets(rig, vec(0.6f, 0.5f));
    }
    assert_true(shows("NOTHING HAS CHANGED"));
}

/* The page that six seconds with that key down lead to. */
static const struct page *after_holding(struct rig *rig, const char *id, int code)
{
    int held_ticks = 0;
    open_page(rig, NULL, 0);
    send(rig, id, EVENT_KEY, code, 1);
    for (int i = 0; i < TICKS_OF_SECONDS(6) && service.depth == 1; i++) {
        core.nav = nav_read(&core.nav_repeat, tick(rig));
        sample(rig);
        controls_open_by_holding(&service, &held_ticks);
    }
    send(rig, id, EVENT_KEY, code, 0);
    tick(rig);
    return page_top(&service)->page;
}

RIG_TEST(holding_reaches_both_pages_but_a_latched_switch_or_an_arrow_does_not)
{
    plug(rig, "t", PANEL);
    plug(rig, "k", KEYBOARD);
    assert_ptr_equal(after_holding(rig, "t", BTN_LEFT), &PAGE_TOUCH_CALIBRATION);
    assert_ptr_equal(after_holding(rig, "k", KEY_Z), &PAGE_CONTROL_SETUP);
    assert_ptr_equal(after_holding(rig, "k", KEY_F2), &PAGE_CONTROLS);
    assert_ptr_equal(after_holding(rig, "k", KEY_DOWN), &PAGE_CONTROLS);
}

RIG_TEST(the_input_test_counts_pulses_names_the_wire_and_is_left_by_holding)
{
    rig->viewport = viewport_fit(240, 320, 0, 0, 0);
    plug(rig, "z", ZERO_DELAY("0000:00:14.0-1.2/0"));
    open_page(rig, &PAGE_INPUT_TEST, 0);
    press(rig, "z", 296);
    press(rig, "z", 296);
    press(rig, "z", 289);
    assert_true(shows("COIN1" SIGN_TIMES "2") && shows("0079:0006 port 1.2/0 key 289"));
    send(rig, "z", EVENT_ABS, ABS_X, 0);
    run_ms(rig, 2200);
    assert_true(is_on(&PAGE_CONTROLS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_RIG(a_sideways_stick_with_mixed_up_buttons_is_learnt),
        ON_RIG(the_push_that_opens_the_set_up_is_not_learnt),
        ON_RIG(a_spinner_is_learnt_with_its_sense),
        ON_RIG(the_test_switch_ends_the_wizard_with_no_change),
        ON_RIG(every_page_fits_each_screen_and_ends_by_itself),
        ON_RIG(only_the_slots_that_got_a_coin_count),
        ON_RIG(the_shifted_coin_of_a_factory_ipac_is_caught),
        ON_RIG(an_ipac_with_its_slot_on_coin_2_is_safe),
        ON_RIG(an_unchecked_ipac_coin_1_stays_off),
        ON_RIG(an_ipac_with_no_shift_is_safe),
        ON_RIG(a_calibration_is_kept_only_when_its_check_hits),
        ON_RIG(a_button_or_three_misses_end_the_calibration),
        ON_RIG(holding_reaches_both_pages_but_a_latched_switch_or_an_arrow_does_not),
        ON_RIG(the_input_test_counts_pulses_names_the_wire_and_is_left_by_holding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
