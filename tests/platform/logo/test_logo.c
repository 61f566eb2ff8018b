#include "support/test.h"

#include <png.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "logo/logo.h"

static char folder[] = "/tmp/upright-logo-XXXXXX";
static struct machine machine;
static struct logo logo;

struct kind {
    int type, depth, interlace;
    bool clear_key; /* its first palette entry is transparent */
};

static const struct kind RGB = {PNG_COLOR_TYPE_RGB, 8, 0, false};
static const struct kind RGBA = {PNG_COLOR_TYPE_RGBA, 8, 0, false};

/* Every byte of a row's left half is 0, and of its right half `right`. */
static void write_png(struct kind kind, int width, int height, uint8_t right)
{
    FILE *file = fopen("logo.png", "wb");
    png_struct *png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_info *info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_compression_level(png, 1);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_IHDR(png, info, width, height, kind.depth, kind.type, kind.interlace, 0, 0);
    if (kind.type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, (png_color[]){{0, 0, 0}, {0x10, 0x80, 0xf0}, {0, 0, 0}},
                     kind.depth == 1 ? 2 : 3);
    }
    if (kind.clear_key) {
        png_set_tRNS(png, info, (png_byte[]){0}, 1, NULL);
    }
    png_write_info(png, info);
    size_t bytes = png_get_rowbytes(png, info);
    uint8_t *row = calloc(1, bytes);
    memset(row + bytes / 2, right, bytes / 2);
    for (int rows = png_set_interlace_handling(png) * height; rows > 0; rows--) {
        png_write_row(png, row);
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    free(row);
    assert_int_equal(fclose(file), 0);
}

static void switch_on(bool live, float pixels_a_unit)
{
    logo_finish(&logo, &machine);
    machine = (struct machine){0};
    logo_init(&logo, "upright.ini", NULL, live);
    do {
        logo_poll(&logo, &machine, pixels_a_unit);
    } while (logo.stale || logo.worker.threaded);
}

static void assert_halves(uint32_t left, uint32_t right)
{
    assert_string_equal(machine.problems[PROBLEM_LOGO], "");
    assert_int_equal(machine.logo.picture.pixels[0], left);
    assert_int_equal(
        machine.logo.picture.pixels[machine.logo.picture.width * machine.logo.picture.height - 1],
        right);
}

static void assert_refused(const char *cause)
{
    switch_on(false, 1);
    assert_null(machine.logo.picture.pixels);
    assert_non_null(strstr(machine.problems[PROBLEM_LOGO], "logo.png"));
    assert_non_null(strstr(machine.problems[PROBLEM_LOGO], cause));
}

TEST(every_kind_of_png_gives_its_colours)
{
    static const struct {
        struct kind kind;
        uint8_t byte;
        uint32_t left, right;
    } CASES[] = {
        {{PNG_COLOR_TYPE_PALETTE, 1, 0, false}, 0xff, 0xff000000, 0xff1080f0},
        {{PNG_COLOR_TYPE_PALETTE, 8, 0, true}, 1, 0, 0xff1080f0},
        {{PNG_COLOR_TYPE_GRAY, 1, 0, false}, 0xff, 0xff000000, 0xffffffff},
        {{PNG_COLOR_TYPE_GRAY, 8, 0, false}, 0x80, 0xff000000, 0xff808080},
        {{PNG_COLOR_TYPE_GRAY, 16, 0, false}, 0x80, 0xff000000, 0xff808080},
        {{PNG_COLOR_TYPE_GA, 8, 0, false}, 0x80, 0, 0x80404040},
        {{PNG_COLOR_TYPE_RGB, 16, 0, false}, 0x80, 0xff000000, 0xff808080},
        {{PNG_COLOR_TYPE_RGB, 8, PNG_INTERLACE_ADAM7, false}, 0x80, 0xff000000, 0xff808080},
        {{PNG_COLOR_TYPE_RGBA, 16, 0, false}, 0x80, 0, 0x80404040},
        {{PNG_COLOR_TYPE_RGBA, 16, PNG_INTERLACE_ADAM7, false}, 0x80, 0, 0x80404040},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        write_png(CASES[i].kind, 48, 32, CASES[i].byte);
        switch_on(false, 1);
        assert_halves(CASES[i].left, CASES[i].right);
    }
}

TEST(it_keeps_its_shape_and_follows_the_screen)
{
    write_png(RGB, 4000, test_is_long() ? 3000 : 250, 0xff);
    switch_on(true, 9);
    assert_halves(0xff000000, 0xffffffff);
    assert_int_equal(machine.logo.picture.width, 4 * (test_is_long() ? 85 : 160));
    assert_int_equal(machine.logo.picture.height, 4 * (test_is_long() ? 64 : 10));
    write_png(RGB, 2, 8000, 0xff);
    switch_on(false, 2);
    logo_poll(&logo, &machine, 1);
    assert_int_equal(machine.logo.picture.revision, 2);
    assert_int_equal(machine.logo.picture.width * machine.logo.picture.height, 64);
    assert_halves(0xff808080, 0xff808080);
}

TEST(only_what_is_dark_and_has_clear_parts_asks_for_a_light_ground)
{
    write_png((struct kind){PNG_COLOR_TYPE_PALETTE, 8, 0, true}, 48, 32, 2); /* black */
    switch_on(false, 1);
    assert_true(machine.logo.picture.dark);
    write_png(RGBA, 48, 32, 0xff);
    switch_on(false, 1);
    assert_false(machine.logo.picture.dark);
    write_png(RGB, 48, 32, 0);
    switch_on(false, 1);
    assert_false(machine.logo.picture.dark);
}

TEST(a_bad_file_is_refused_by_name_and_none_is_no_problem)
{
    const struct kind bits = {PNG_COLOR_TYPE_GRAY, 1, 0, false};
    write_png(bits, 8208, 1, 0);
    assert_refused("8208x1 pixels");
    write_png(bits, 5008, 5000, 0);
    assert_refused("5008x5000 pixels");
    write_png(RGB, 48, 32, 0x80);
    assert_int_equal(truncate("logo.png", 100000001), 0);
    assert_refused("larger than 100 MB");
    for (int bytes = 60; bytes > 0; bytes -= 40) {
        assert_int_equal(truncate("logo.png", bytes), 0);
        assert_refused("damaged");
    }
    FILE *file = fopen("logo.png", "wb");
    assert_true(fputs("\xff\xd8\xff\xe0  JFIF  ", file) >= 0 && fclose(file) == 0);
    assert_refused("JPEG");
    assert_int_equal(unlink("logo.png"), 0);
    switch_on(false, 1);
    assert_null(machine.logo.picture.pixels);
    assert_string_equal(machine.problems[PROBLEM_LOGO], "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_png_gives_its_colours),
        cmocka_unit_test(it_keeps_its_shape_and_follows_the_screen),
        cmocka_unit_test(only_what_is_dark_and_has_clear_parts_asks_for_a_light_ground),
        cmocka_unit_test(a_bad_file_is_refused_by_name_and_none_is_no_problem),
    };
    if (!mkdtemp(folder) || chdir(folder) != 0) {
        return 1;
    }
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    logo_finish(&logo, &machine);
    return failures + (rmdir(folder) != 0);
}
