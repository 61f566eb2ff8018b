/* Screens with no KMS driver. */
#include <linux/kd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "rig.h"

#define WIDTH 320
#define HEIGHT 240
#define PADDING_BYTES 24

struct layout {
    int bytes;
    struct fb_bitfield red, green, blue;
};

static const struct layout XRGB8888 = {4, {16, 8, 0}, {8, 8, 0}, {0, 8, 0}};

static void add_fbdev(const char *id, struct layout layout)
{
    uint32_t pitch = WIDTH * layout.bytes + PADDING_BYTES;
    fake.fbdev = (struct fake_fbdev){
        .inode = rig_make_device("fb0", pitch * HEIGHT),
        .fixed = {.smem_len = pitch * HEIGHT, .visual = FB_VISUAL_TRUECOLOR, .line_length = pitch},
        .format = {.xres = WIDTH,
                   .yres = HEIGHT,
                   .bits_per_pixel = 8 * layout.bytes,
                   .red = layout.red,
                   .green = layout.green,
                   .blue = layout.blue},
    };
    memcpy(fake.fbdev.fixed.id, id, strlen(id));
}

static bool same_channel(uint32_t shown, struct fb_bitfield field, uint32_t expected)
{
    return (shown >> field.offset) % (1U << field.length) == expected % 256 >> (8 - field.length);
}

static void assert_drawn(struct layout layout)
{
    static uint8_t memory[(WIDTH * 4 + PADDING_BYTES) * HEIGHT];
    uint32_t *expected = rig_expected_pixels();
    rig_read_device("fb0", 0, memory, fake.fbdev.fixed.smem_len);
    int wrong = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        uint32_t shown = 0;
        memcpy(&shown, memory + i * layout.bytes + i / WIDTH * PADDING_BYTES, layout.bytes);
        wrong += !same_channel(shown, layout.red, expected[i] >> 16) ||
                 !same_channel(shown, layout.green, expected[i] >> 8) ||
                 !same_channel(shown, layout.blue, expected[i]);
    }
    free(expected);
    assert_int_equal(wrong, 0);
    assert_string_equal(rig_problem(), "");
}

TEST(every_true_colour_format_gets_the_picture)
{
    const struct layout layouts[] = {XRGB8888,
                                     {4, {0, 8, 0}, {8, 8, 0}, {16, 8, 0}},
                                     {3, {16, 8, 0}, {8, 8, 0}, {0, 8, 0}},
                                     {2, {11, 5, 0}, {5, 6, 0}, {0, 5, 0}}};
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        add_fbdev("EFI VGA", layouts[i]);
        rig_run(500);
        assert_drawn(layouts[i]);
        rig_stop();
        rig_remove_device("fb0");
    }
    assert_in_range(rig.host.pacer.flips, 120, 125);
}

TEST(the_picture_moves_to_kms_when_its_driver_comes)
{
    add_fbdev("EFI VGA", XRGB8888);
    rig_run(2000);
    assert_in_range(rig.ticks, 119, 121);
    fake.fbdev.gone = true;
    rig_run(1100);
    assert_no_picture("no display device");
    struct fake_card *card = rig_add_card(0, "400x300@60");
    rig_run(1100);
    assert_showing(card, 0, "400x300@60");
}

TEST(one_that_has_gone_is_not_written_to_again)
{
    static uint8_t before[(WIDTH * 4 + PADDING_BYTES) * HEIGHT];
    static uint8_t after[sizeof before];
    add_fbdev("EFI VGA", XRGB8888);
    rig_run(100);
    fake.fbdev.gone = true;
    rig_read_device("fb0", 0, before, sizeof before);
    rig_run(2000);
    rig_read_device("fb0", 0, after, sizeof after);
    assert_true(memcmp(before, after, sizeof before) == 0);
}

TEST(what_the_kernel_writes_over_the_picture_does_not_stay)
{
    const struct layout rgb565 = {2, {11, 5, 0}, {5, 6, 0}, {0, 5, 0}};
    char path[PATH_MAX];
    add_fbdev("fb_ili9341", rgb565);
    controls_set(app_core(rig.host.app)->controls, CONTROL_TEST, true, fake.now_ns);
    rig_run(1000);
    snprintf(path, sizeof path, "%s/fb0", fake.folder);
    assert_true(truncate(path, 0) == 0 && truncate(path, fake.fbdev.fixed.smem_len) == 0);
    rig_run(10000);
    assert_drawn(rgb565);
}

TEST(a_panel_of_its_own_serves_until_a_screen_is_connected)
{
    struct fake_card *card = rig_add_card(0, NULL);
    rig_connect(&card->ports[1], "720x480i@59.94");
    card->ports[1].real.connection = DRM_MODE_UNKNOWNCONNECTION;
    add_fbdev("fb_ili9341", XRGB8888);
    rig_run(100);
    assert_drawn(XRGB8888);
    rig_connect(&card->ports[0], "400x300@60");
    rig_run(1100);
    assert_showing(card, 0, "400x300@60");
}

TEST(a_cards_emulated_framebuffer_is_no_screen)
{
    rig_add_card(0, NULL);
    add_fbdev("virtio_gpudrmfb", XRGB8888);
    rig_run(100);
    assert_no_picture(DISPLAY_NO_SCREEN);
}

TEST(one_that_describes_more_than_it_has_is_left_alone)
{
    add_fbdev("EFI VGA", XRGB8888);
    fake.fbdev.format.yoffset = 1;
    rig_run(100);
    assert_no_picture(DISPLAY_NO_SCREEN);
}

TEST(the_console_is_hidden_and_given_back)
{
    fake.console = rig_make_device("tty", 0);
    add_fbdev("EFI VGA", XRGB8888);
    rig_run(100);
    assert_int_equal(fake.console_mode, KD_GRAPHICS);
    rig_stop();
    assert_int_equal(fake.console_mode, KD_TEXT);
}

TEST(it_sleeps_and_wakes)
{
    add_fbdev("EFI VGA", XRGB8888);
    rig_set(SETTING_SLEEP_MINUTES, "1");
    rig_run(62000);
    assert_int_equal(fake.fbdev.blank, FB_BLANK_POWERDOWN);
    controls_set(app_core(rig.host.app)->controls, CONTROL_COIN1, true, fake.now_ns);
    rig_run(100);
    assert_int_equal(fake.fbdev.blank, FB_BLANK_UNBLANK);
    assert_drawn(XRGB8888);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_true_colour_format_gets_the_picture),
        RIG_TEST(the_picture_moves_to_kms_when_its_driver_comes),
        RIG_TEST(one_that_has_gone_is_not_written_to_again),
        RIG_TEST(what_the_kernel_writes_over_the_picture_does_not_stay),
        RIG_TEST(a_panel_of_its_own_serves_until_a_screen_is_connected),
        RIG_TEST(a_cards_emulated_framebuffer_is_no_screen),
        RIG_TEST(one_that_describes_more_than_it_has_is_left_alone),
        RIG_TEST(the_console_is_hidden_and_given_back),
        RIG_TEST(it_sleeps_and_wakes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
