/* A device as the rest of a script's plug line, read and written. */
#include "controls/device.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "controls/scan.h"

static bool scan_codes(const char **at, bool codes[], int count)
{
    do {
        int first;
        if (!scan_number(at, 0, count - 1, &first)) {
            return false;
        }
        int last = first;
        if (scan_literal(at, "-") && !scan_number(at, first, count - 1, &last)) {
            return false;
        }
        for (int code = first; code <= last; code++) {
            codes[code] = true;
        }
    } while (scan_literal(at, ","));
    return true;
}

static bool scan_field(const char **at, int least, int *number)
{
    return scan_literal(at, ":") && scan_number(at, least, INT_MAX, number);
}

static bool scan_axes(const char **at, struct device_axis axes[DEVICE_AXES])
{
    do {
        int code;
        struct device_axis axis = {.present = true};
        if (!scan_number(at, 0, DEVICE_AXES - 1, &code) || !scan_field(at, INT_MIN, &axis.least) ||
            !scan_field(at, axis.least, &axis.most) || !scan_field(at, INT_MIN, &axis.now)) {
            return false;
        }
        axes[code] = axis;
    } while (scan_literal(at, ","));
    return true;
}

static const char *expect_end(const char **at, bool scanned, const char *expected)
{
    return scanned && (scan_blanks(at) || **at == '\0') ? NULL : expected;
}

/* NULL if the next part is good, else what was expected. */
static const char *scan_part(const char **at, struct device *device)
{
    if (scan_literal(at, "port=")) {
        return expect_end(at, scan_word(at, device->address.port, DEVICE_PORT_BYTES),
                          "a port of up to 63 characters, such as port=1.2/0");
    }
    if (scan_literal(at, "keys=")) {
        return expect_end(at, scan_codes(at, device->keys, DEVICE_KEYS),
                          "codes from 0 to 767, such as keys=288-299,315");
    }
    if (scan_literal(at, "abs=")) {
        return expect_end(at, scan_axes(at, device->axes),
                          "CODE:MIN:MAX:NOW with a code from 0 to 63, such as abs=0:0:255:127");
    }
    if (scan_literal(at, "rel=")) {
        return expect_end(at, scan_codes(at, device->rel_axes, DEVICE_REL_AXES),
                          "codes from 0 to 15, such as rel=0,8");
    }
    if (scan_literal(at, "version=")) {
        return expect_end(at, scan_id(at, &device->version),
                          "up to four hexadecimal digits, such as version=0111");
    }
    if (scan_literal(at, "props=")) {
        return expect_end(at, scan_codes(at, device->properties, DEVICE_PROPERTIES),
                          "codes from 0 to 31, such as props=0,1");
    }
    return "port=, keys=, abs=, rel=, version= or props=";
}

bool device_parse(const char *text, struct device *device, char problem[DEVICE_PROBLEM_BYTES])
{
    *device = (struct device){0};
    scan_blanks(&text);
    const char *part = text;
    const char *expected = expect_end(&text, scan_model(&text, &device->address.model),
                                      "VID:PID in hexadecimal, such as 0079:0006");
    while (!expected && *text) {
        part = text;
        expected = scan_part(&text, device);
    }
    if (expected) {
        int shown = min_int((int)strcspn(part, " \t\r\n"), 40);
        snprintf(problem, DEVICE_PROBLEM_BYTES, "expected %s, not '%.*s'", expected, shown, part);
    }
    return !expected;
}

__attribute__((format(printf, 2, 3))) static void append(char *text, const char *format, ...)
{
    size_t length = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + length, DEVICE_TEXT_BYTES - length, format, arguments);
    va_end(arguments);
}

static void append_codes(char *text, const char *before, const bool codes[], int count)
{
    for (int code = 0; code < count; code++) {
        if (!codes[code]) {
            continue;
        }
        if (code == 0 || !codes[code - 1]) {
            append(text, "%s%d", before, code);
            before = ",";
        } else if (code == count - 1 || !codes[code + 1]) {
            append(text, "-%d", code);
        }
    }
}

static void append_axes(char *text, const struct device_axis axes[DEVICE_AXES])
{
    const char *before = " abs=";
    for (int code = 0; code < DEVICE_AXES; code++) {
        const struct device_axis *axis = &axes[code];
        if (axis->present) {
            append(text, "%s%d:%d:%d:%d", before, code, axis->least, axis->most, axis->now);
            before = ",";
        }
    }
}

void device_format_plug(const struct device *device, const char *id, char text[DEVICE_TEXT_BYTES])
{
    const struct device_address *address = &device->address;
    snprintf(text, DEVICE_TEXT_BYTES, "plug %s %04x:%04x", id, address->model.vendor,
             address->model.product);
    if (address->port[0]) {
        append(text, " port=%s", address->port);
    }
    append_codes(text, " keys=", device->keys, DEVICE_KEYS);
    append_axes(text, device->axes);
    append_codes(text, " rel=", device->rel_axes, DEVICE_REL_AXES);
    if (device->version) {
        append(text, " version=%04x", device->version);
    }
    append_codes(text, " props=", device->properties, DEVICE_PROPERTIES);
    if (device->name[0]) {
        append(text, " # %s", device->name);
    }
}
