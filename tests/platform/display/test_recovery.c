/* Screens, cards and flips that fail, go and come back. */
#include <dirent.h>
#include <errno.h>
#include <malloc.h>
#include <stdio.h>
#include <string.h>

#include "log.h"
#include "rig.h"

#define PLUG_CYCLES 500

TEST(a_card_that_is_replaced_is_followed_and_the_game_goes_on)
{
    rig_add_card(0, SMALL);
    app_start_game(rig.host.app, 0, 0, 1);
    rig_run(2000);
    rig_remove_card(0);
    rig_run(1000);
    assert_no_picture("no display device");
    rig_add_card(1, "400x300@60");
    rig_run(1100);
    assert_showing(&fake.cards[1], 0, "400x300@60");
    assert_string_equal(app_screen_name(rig.host.app), "play");
    assert_in_range(rig.ticks, 245, 249);
}

TEST(a_tv_that_is_off_at_boot_is_found_without_a_uevent)
{
    struct fake_card *card = rig_add_card(0, NULL);
    rig_show_console(card, 0, 0);
    rig_run(60000);
    assert_no_picture(DISPLAY_NO_SCREEN);
    assert_in_range(rig.ticks, 3599, 3601);
    rig_connect(&card->ports[0], SMALL);
    rig_run(1100);
    assert_showing(card, 0, SMALL);
}

TEST(a_uevent_brings_the_picture_at_once)
{
    struct fake_card *card = rig_add_card(0, "");
    rig_run(60500);
    assert_no_picture(DISPLAY_NO_SCREEN);
    rig_connect(&card->ports[0], SMALL);
    fake.uevent = true;
    rig_run(50);
    assert_showing(card, 0, SMALL);
}

static void switch_tv(struct fake_card *card, const char *modes, bool uevent)
{
    rig_connect(&card->ports[0], modes);
    rig_notice(&card->ports[0]);
    fake.uevent = uevent;
    rig_run(uevent ? 40 : 1100);
}

TEST(a_tv_that_is_power_cycled_gets_a_full_modeset)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    rig_run(100);
    for (int uevent = 0; uevent < 2; uevent++) {
        switch_tv(card, NULL, uevent);
        rig_run(3000);
        assert_no_picture(DISPLAY_NO_SCREEN);
        switch_tv(card, SMALL, uevent);
        assert_showing(card, 0, SMALL);
    }
}

TEST(another_tv_on_the_same_port_gets_its_own_mode)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    rig_run(100);
    switch_tv(card, "400x300@60", true);
    assert_showing(card, 0, "400x300@60");
}

TEST(a_bad_link_is_mended_by_a_full_modeset)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    rig_run(100);
    card->state.ports[0][PROP_LINK_STATUS] = DRM_MODE_LINK_STATUS_BAD;
    card->ports[0].in_sync = false;
    rig_run(3000);
    assert_showing(card, 0, SMALL);
    assert_int_equal(card->state.ports[0][PROP_LINK_STATUS], DRM_MODE_LINK_STATUS_GOOD);
    assert_int_equal(card->modesets, 2);
}

TEST(a_screen_that_another_program_holds_is_waited_for)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    for (int time = 0; time < 2; time++) {
        card->held = true;
        rig_run(5000);
        assert_no_picture("another program holds the screen");
        card->held = false;
        rig_run(1100);
        assert_showing(card, 0, SMALL);
    }
}

TEST(so_is_one_whose_modeset_says_so)
{
    static const int ERRORS[] = {EBUSY, EACCES};
    struct fake_card *card = rig_add_card(0, SMALL);
    for (int i = 0; i < COUNT_OF(ERRORS); i++) {
        card->modeset_error = ERRORS[i];
        rig_run(5000);
        assert_no_picture("another program holds the screen");
    }
    card->modeset_error = 0;
    rig_run(1100);
    assert_showing(card, 0, SMALL);
}

TEST(a_refused_flip_costs_one_frame)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    card->refused_flip = 100;
    rig_run(3000);
    assert_showing(card, 0, SMALL);
    assert_int_equal(rig.host.machine->display.missed, 1);
    assert_in_range(rig.host.machine->display.flips, 178, 181);
    assert_int_equal(card->modesets, 1);
}

TEST(flips_that_stay_refused_bring_a_new_modeset_and_no_busy_loop)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    rig_run(100);
    card->flip_error = EINVAL;
    rig.wakes = 0;
    rig_run(2000);
    assert_int_equal(card->modesets, 2);
    assert_in_range(rig.wakes, 100, 250);
    card->flip_error = 0;
    rig_run(100);
    assert_showing(card, 0, SMALL);
}

TEST(an_event_that_never_comes_is_given_up_on)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    rig_run(1000);
    card->lost_flips = 1;
    rig_run(1000);
    assert_showing(card, 0, SMALL);
    assert_in_range(rig.host.machine->display.flips, 100, 106);
    assert_in_range(rig.ticks, 120, 122);
}

TEST(a_driver_that_sends_no_events_still_shows_a_moving_picture)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    card->lost_flips = INT32_MAX;
    rig_run(3000);
    assert_showing(card, 0, SMALL);
    assert_in_range(card->flips, 70, 180);
}

TEST(an_event_that_comes_late_is_not_taken_for_the_next)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    do {
        rig_run(1);
    } while (card->flips < 30 || card->flip_ns == 0);
    card->flip_ns += 600 * NS_PER_MS;
    rig_run(1000);
    assert_showing(card, 0, SMALL);
    assert_int_equal(card->modesets, 1);
}

static void start_with_one_failing_call(int call)
{
    rig_remove_card(0);
    struct fake_card *card = rig_add_card(0, SMALL);
    fake.calls = 0;
    fake.failing_call = call;
    rig_run(40);
    if (rig_problem()[0] != '\0') {
        rig_run(1100);
    }
    assert_active(card, 0, SMALL);
    rig_stop();
}

TEST(whichever_call_to_the_driver_fails_the_picture_comes)
{
    log_limit(clock_now_ns);
    start_with_one_failing_call(0);
    int calls = fake.calls;
    assert_true(calls > 100);
    for (int call = 1; call <= calls; call++) {
        start_with_one_failing_call(call);
    }
}

static int count_descriptors(void)
{
    int count = 0;
    DIR *folder = opendir("/proc/self/fd");
    for (; folder != NULL && readdir(folder) != NULL; count++) {
    }
    assert_true(folder != NULL && closedir(folder) == 0);
    return count;
}

static int count_mapped_buffers(void)
{
    char line[PATH_MAX];
    int count = 0;
    FILE *maps = fopen("/proc/self/maps", "r");
    while (maps != NULL && fgets(line, sizeof line, maps) != NULL) {
        count += strstr(line, fake.folder) != NULL;
    }
    assert_true(maps != NULL && fclose(maps) == 0);
    return count;
}

static void cycle_tv_and_card(int cycle)
{
    struct fake_card *card = &fake.cards[cycle % FAKE_CARDS];
    switch_tv(card, NULL, true);
    fake.now_ns += 3 * NS_PER_SECOND;
    switch_tv(card, NULL, true);
    assert_no_picture(DISPLAY_NO_SCREEN);
    switch_tv(card, SMALL, true);
    rig_remove_card(cycle % FAKE_CARDS);
    card = rig_add_card((cycle + 1) % FAKE_CARDS, SMALL);
    fake.uevent = true;
    rig_run(40);
    assert_active(card, 0, SMALL);
}

/* Under AddressSanitizer the heap's figure is 0, and its own leak check stands in. */
TEST(plug_cycles_leak_no_descriptor_mapping_or_memory)
{
    const int warm_up = 10;
    int descriptors = 0;
    size_t heap = 0;
    log_limit(clock_now_ns);
    rig_add_card(0, SMALL);
    for (int cycle = 0; cycle < warm_up + PLUG_CYCLES; cycle++) {
        if (cycle == warm_up) {
            descriptors = count_descriptors();
            heap = mallinfo2().uordblks + mallinfo2().hblkhd;
        }
        cycle_tv_and_card(cycle);
    }
    assert_in_range(mallinfo2().uordblks + mallinfo2().hblkhd, 0, heap + PLUG_CYCLES * 8);
    assert_int_equal(count_descriptors(), descriptors);
    assert_in_range(count_mapped_buffers(), 1, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_card_that_is_replaced_is_followed_and_the_game_goes_on),
        RIG_TEST(a_tv_that_is_off_at_boot_is_found_without_a_uevent),
        RIG_TEST(a_uevent_brings_the_picture_at_once),
        RIG_TEST(a_tv_that_is_power_cycled_gets_a_full_modeset),
        RIG_TEST(another_tv_on_the_same_port_gets_its_own_mode),
        RIG_TEST(a_bad_link_is_mended_by_a_full_modeset),
        RIG_TEST(a_screen_that_another_program_holds_is_waited_for),
        RIG_TEST(so_is_one_whose_modeset_says_so),
        RIG_TEST(a_refused_flip_costs_one_frame),
        RIG_TEST(flips_that_stay_refused_bring_a_new_modeset_and_no_busy_loop),
        RIG_TEST(an_event_that_never_comes_is_given_up_on),
        RIG_TEST(a_driver_that_sends_no_events_still_shows_a_moving_picture),
        RIG_TEST(an_event_that_comes_late_is_not_taken_for_the_next),
        RIG_TEST(whichever_call_to_the_driver_fails_the_picture_comes),
        RIG_TEST(plug_cycles_leak_no_descriptor_mapping_or_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
