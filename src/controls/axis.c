#include "controls/axis.h"

#include <linux/input-event-codes.h>

#include "base/geometry.h"

/* In parts of the way from the centre to an end. */
#define CENTRED 0.02f
#define DEAD_ZONE 0.3f
#define RELEASE_AT 0.4f
#define PRESS_AT 0.5f
#define FULL_AT 0.9f

#define HUMAN_PUSH_NS (100 * NS_PER_MS)
#define LONGEST_BACKLOG_NS NS_PER_SECOND
#define STEADY_NS (35 * NS_PER_MS)

static float position_of(struct device_axis range, int value)
{
    double span = (double)range.most - range.least;
    if (span <= 0) {
        return 0;
    }
    return clamp_float((float)(2 * ((double)value - range.least) / span - 1), -1, 1);
}

static bool may_be_trigger(int code)
{
    return code != ABS_X && code != ABS_Y && (code < ABS_HAT0X || code > ABS_HAT3Y);
}

void axis_init(struct axis *axis, int code, struct device_axis range)
{
    float first = position_of(range, range.now);
    *axis = (struct axis){.valid = fabsf(first) < DEAD_ZONE};
    if (may_be_trigger(code) && fabsf(first) > FULL_AT) {
        axis->resting_sign = first < 0 ? -1 : 1;
    }
}

/*
 * The kernel shows an axis as 0 until the device first reports it, and an unwired axis jitters at
 * one end. A reading is valid once it has moved well away, or if the first is exactly that value.
 */
static bool is_valid(const struct axis *axis, struct device_axis range, int value)
{
    float moved = fabsf(position_of(range, value) - position_of(range, range.now));
    return axis->valid || moved > DEAD_ZONE || (!axis->has_reported && value == range.now);
}

/* Counts a push, and says whether the last ones came at a pace that a hand could keep. */
static bool is_at_human_rate(struct axis *axis, int64_t time_ns)
{
    int64_t backlog_ns = axis->busy_until_ns > time_ns ? axis->busy_until_ns - time_ns : 0;
    if (backlog_ns < LONGEST_BACKLOG_NS) {
        axis->busy_until_ns = time_ns + backlog_ns + HUMAN_PUSH_NS;
    }
    return backlog_ns < 2 * HUMAN_PUSH_NS;
}

static void update_direction(struct axis *axis, int sign, int64_t time_ns)
{
    struct axis_direction *direction = axis_direction(axis, sign);
    struct contact *contact = &direction->contact;
    bool down = axis->position * (float)sign > (contact->down ? RELEASE_AT : PRESS_AT);
    if (down && !contact->down) {
        direction->deliberate = is_at_human_rate(axis, time_ns);
    }
    contact_set(contact, down, time_ns);
}

void axis_move(struct axis *axis, struct device_axis range, int value, int64_t time_ns)
{
    float position = position_of(range, value);
    if (fabsf(position) < CENTRED && (!axis->has_reported || fabsf(axis->position) == 1)) {
        axis->resting_sign = 0; /* a trigger would not jump from its end to the centre */
    }
    axis->valid = is_valid(axis, range, value);
    axis->has_reported = true;
    if (axis->valid) {
        axis->position = position;
        update_direction(axis, -1, time_ns);
        update_direction(axis, 1, time_ns);
    }
}

float axis_strength(const struct axis *axis, int sign)
{
    const struct contact *contact = &axis->directions[sign > 0].contact;
    if (contact_held(contact) && !contact->down) {
        return 1;
    }
    return clamp_float((axis->position * (float)sign - DEAD_ZONE) / (FULL_AT - DEAD_ZONE), 0, 1);
}

bool axis_take_push(struct axis *axis, int sign, int64_t now_ns)
{
    struct axis_direction *direction = axis_direction(axis, sign);
    const struct contact *contact = &direction->contact;
    int64_t held_ns = (contact->down ? now_ns : contact->released_ns) - contact->pressed_ns;
    if (!direction->deliberate || held_ns < STEADY_NS) {
        return false;
    }
    direction->deliberate = false;
    return sign != axis->resting_sign;
}
