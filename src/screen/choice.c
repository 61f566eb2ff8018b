#include "screen/choice.h"

#include <stdlib.h>

#define IDEAL_MILLIHERTZ 60000
#define NEAR_MILLIHERTZ 2000
#define FAIR_MILLIHERTZ 15500
#define MOST_PIXELS (1920 * 1200)
#define SHARP_PIXELS (1280 * 720)
#define SAME_SHAPE_PERCENT 2
#define PENALTIES 8

/* Modes are compared by these in order, and the lower wins. */
struct penalties {
    int of[PENALTIES];
};

enum connector_rank choice_of_connector(struct connector_facts connector)
{
    if (connector.named && connector.drivable) {
        return CONNECTOR_NAMED;
    }
    if (connector.disconnected || !connector.drivable) {
        return CONNECTOR_UNUSABLE;
    }
    if (!connector.connected) {
        return CONNECTOR_UNKNOWN;
    }
    return connector.built_in ? CONNECTOR_BUILT_IN : CONNECTOR_EXTERNAL;
}

static int pixels(struct mode mode)
{
    return mode.width * mode.height;
}

static bool same_size(struct mode a, struct mode b)
{
    return a.width == b.width && a.height == b.height;
}

static int rate_penalty(struct mode mode)
{
    int distance = abs(mode.millihertz - IDEAL_MILLIHERTZ);
    if (distance <= FAIR_MILLIHERTZ) {
        return distance > NEAR_MILLIHERTZ;
    }
    return mode.millihertz > IDEAL_MILLIHERTZ ? 2 : 3;
}

/* The screen would scale it without stretching or much blur. */
static bool scales_well(struct mode mode, struct mode native)
{
    int wide = mode.width * native.height;
    int tall = mode.height * native.width;
    return abs(wide - tall) <= tall / 100 * SAME_SHAPE_PERCENT && pixels(mode) >= SHARP_PIXELS;
}

static int size_penalty(struct mode mode, struct mode native)
{
    return same_size(mode, native) ? 0 : pixels(mode) > pixels(native) ? 2 : 1;
}

static int distance_from_wanted(struct mode mode, struct mode wanted)
{
    return mode_matches(mode, wanted) ? abs(mode.millihertz - wanted.millihertz) : INT32_MAX;
}

static struct penalties penalties_of(struct mode mode, struct mode native, struct mode wanted)
{
    bool too_large = pixels(mode) > MOST_PIXELS;
    return (struct penalties){{
        distance_from_wanted(mode, wanted),
        mode.interlaced,
        rate_penalty(mode),
        !same_size(mode, native) && !scales_well(mode, native),
        too_large ? pixels(mode) : 0,
        size_penalty(mode, native),
        pixels(mode) > pixels(native) ? pixels(mode) : -pixels(mode),
        abs(mode.millihertz - IDEAL_MILLIHERTZ),
    }};
}

static bool is_lower(struct penalties a, struct penalties b)
{
    for (int i = 0; i < PENALTIES; i++) {
        if (a.of[i] != b.of[i]) {
            return a.of[i] < b.of[i];
        }
    }
    return false;
}

int choice_of_mode(const struct mode *offered, int count, struct mode native, struct mode wanted)
{
    int best = -1;
    for (int i = 0; i < count; i++) {
        if (offered[i].width == 0) {
            continue;
        }
        if (best < 0) {
            native = native.width > 0 ? native : offered[i];
            best = i;
        } else if (is_lower(penalties_of(offered[i], native, wanted),
                            penalties_of(offered[best], native, wanted))) {
            best = i;
        }
    }
    return best;
}
