/* The taught controls in their stored form. */
#include "controls/setup.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "controls/scan.h"

#define NO_CONTROL "none"
#define WORD_BYTES 16

static void format_binding(const struct binding *binding, char text[SETUP_ENTRY_BYTES])
{
    const struct device_address *device = &binding->physical.device;
    struct source source = binding->physical.source;
    snprintf(text, SETUP_ENTRY_BYTES, "bind %04x:%04x %s %s %d %d %s", device->model.vendor,
             device->model.product, device->port, event_type_name(source.type), source.code,
             source.sign,
             binding->control == CONTROL_NONE ? NO_CONTROL : control_name(binding->control));
}

static void format_touch_setup(const struct touch_setup *touchscreen, char text[SETUP_ENTRY_BYTES])
{
    const int *x = touchscreen->calibration.x;
    const int *y = touchscreen->calibration.y;
    snprintf(text, SETUP_ENTRY_BYTES, "touch %04x:%04x %d %d %d %d %d %d",
             touchscreen->model.vendor, touchscreen->model.product, x[0], x[1], x[2], y[0], y[1],
             y[2]);
}

bool control_setup_entry(const struct control_setup *setup, int index, char text[SETUP_ENTRY_BYTES])
{
    if (index >= setup->binding_count + setup->touchscreen_count) {
        return false;
    }
    if (index < setup->binding_count) {
        format_binding(&setup->bindings[index], text);
    } else {
        format_touch_setup(&setup->touchscreens[index - setup->binding_count], text);
    }
    return true;
}

static bool next_word(const char **at, char *word, size_t size)
{
    return scan_blanks(at) && scan_word(at, word, size);
}

static bool next_number(const char **at, int least, int most, int *number)
{
    return scan_blanks(at) && scan_number(at, least, most, number);
}

static bool next_source(const char **at, struct source *source)
{
    char name[WORD_BYTES];
    if (!next_word(at, name, sizeof name)) {
        return false;
    }
    source->type = event_type_find(name);
    return source->type != EVENT_TYPES &&
           next_number(at, 0, event_code_count(source->type) - 1, &source->code) &&
           next_number(at, -1, 1, &source->sign) &&
           (source->sign == 0) == (source->type == EVENT_KEY);
}

static bool next_control(const char **at, enum control *control)
{
    char name[WORD_BYTES];
    if (!next_word(at, name, sizeof name)) {
        return false;
    }
    *control = control_find(name);
    return *control != CONTROL_NONE || strcmp(name, NO_CONTROL) == 0;
}

static bool next_row(const char **at, int row[3])
{
    for (int i = 0; i < 3; i++) {
        if (!next_number(at, -INT_MAX, INT_MAX, &row[i])) {
            return false;
        }
    }
    return true;
}

static bool read_binding(struct control_setup *setup, const char *at)
{
    struct physical_input physical = {0};
    enum control control;
    if (!scan_model(&at, &physical.device.model) ||
        !next_word(&at, physical.device.port, DEVICE_PORT_BYTES) ||
        !next_source(&at, &physical.source) || !next_control(&at, &control) || *at) {
        return false;
    }
    control_setup_bind(setup, &physical, control);
    return true;
}

static bool read_touch_setup(struct control_setup *setup, const char *at)
{
    struct touch_setup touchscreen;
    if (!scan_model(&at, &touchscreen.model) || !next_row(&at, touchscreen.calibration.x) ||
        !next_row(&at, touchscreen.calibration.y) || *at) {
        return false;
    }
    control_setup_calibrate(setup, touchscreen.model, touchscreen.calibration);
    return true;
}

bool control_setup_read_entry(struct control_setup *setup, const char *text)
{
    if (scan_literal(&text, "bind ")) {
        return read_binding(setup, text);
    }
    return scan_literal(&text, "touch ") && read_touch_setup(setup, text);
}
