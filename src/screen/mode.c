#include "screen/mode.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MILLI 1000
#define TOO_LARGE 100000
#define SAME_RATE_MILLIHERTZ 500

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Steps over the next character if it is one of `any`. */
static bool skip(const char **text, const char *any)
{
    bool found = **text != '\0' && strchr(any, **text) != NULL;
    *text += found;
    return found;
}

/* 0 if there are no digits. */
static int read_whole(const char **text)
{
    int value = 0;
    for (; is_digit(**text); ++*text) {
        value = min_int(value * 10 + (**text - '0'), TOO_LARGE);
    }
    return value;
}

static int read_millihertz(const char **text)
{
    int value = read_whole(text) * MILLI;
    if (skip(text, ".,")) {
        for (int unit = MILLI / 10; is_digit(**text); ++*text, unit /= 10) {
            value += (**text - '0') * unit;
        }
    }
    return skip(text, "hH") && !skip(text, "zZ") ? 0 : value;
}

static bool within_limits(struct mode mode)
{
    return min_int(mode.width, mode.height) >= MODE_LEAST_PIXELS &&
           max_int(mode.width, mode.height) <= MODE_MOST_PIXELS && mode.millihertz >= MILLI &&
           mode.millihertz <= MODE_MOST_HERTZ * MILLI;
}

bool mode_parse(const char *text, struct mode *mode)
{
    struct mode read = {.width = read_whole(&text)};
    read.height = skip(&text, "xX") ? read_whole(&text) : 0;
    read.interlaced = !skip(&text, "pP") && skip(&text, "iI");
    read.millihertz = skip(&text, "@") ? read_millihertz(&text) : MODE_USUAL_MILLIHERTZ;
    if (*text != '\0' || !within_limits(read)) {
        return false;
    }
    *mode = read;
    return true;
}

void mode_format(struct mode mode, char name[MODE_NAME_BYTES])
{
    snprintf(name, MODE_NAME_BYTES, "%dx%d%s@%.7g", mode.width, mode.height,
             mode.interlaced ? "i" : "", (double)mode.millihertz / MILLI);
}

bool mode_equal(struct mode a, struct mode b)
{
    return a.width == b.width && a.height == b.height && a.millihertz == b.millihertz &&
           a.interlaced == b.interlaced;
}

bool mode_matches(struct mode mode, struct mode named)
{
    return mode.width == named.width && mode.height == named.height &&
           mode.interlaced == named.interlaced &&
           abs(mode.millihertz - named.millihertz) < SAME_RATE_MILLIHERTZ;
}

int mode_copy_distinct(struct mode *to, int room, const struct mode *from, int count)
{
    int copied = 0;
    for (int i = 0; i < count && copied < room; i++) {
        bool wanted = from[i].width > 0;
        for (int k = 0; k < copied; k++) {
            wanted &= !mode_equal(to[k], from[i]);
        }
        to[copied] = from[i];
        copied += wanted;
    }
    return copied;
}

int64_t mode_period_ns(struct mode mode)
{
    return mode.millihertz > 0 ? NS_PER_SECOND * MILLI / mode.millihertz : 0;
}
