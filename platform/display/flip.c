#include "display/flip.h"

#include <xf86drm.h>

#define TIMEOUT_NS (250 * NS_PER_MS)
#define MOST_LOST_EVENTS 2 /* then this driver sends no events, and waiting only costs frames */
#define NS_PER_US 1000

void *flip_next_tag(struct flip *flip)
{
    struct flip_tag *tag = &flip->tags[(flip->current + 1) % FLIP_TAGS];
    tag->owner = flip;
    return tag;
}

void flip_begin(struct flip *flip, int64_t now_ns, bool at_once)
{
    flip->current = (flip->current + 1) % FLIP_TAGS;
    flip->waiting = true;
    flip->arrived = at_once;
    flip->asked_ns = flip->shown_ns = now_ns;
}

static void on_flip(int fd, unsigned sequence, unsigned seconds, unsigned us, void *data)
{
    (void)fd, (void)sequence;
    const struct flip_tag *tag = data;
    struct flip *flip = tag->owner;
    flip->lost_in_a_row = 0;
    if (tag == &flip->tags[flip->current]) {
        flip->arrived = true;
        flip->shown_ns = seconds * NS_PER_SECOND + (int64_t)us * NS_PER_US;
    }
}

/*
 * The stamp is of the first visible line, so it may lie a little ahead. One that is further off
 * comes from a driver that keeps no count of its refreshes.
 */
static bool has_plausible_time(const struct flip *flip, int64_t period_ns, int64_t now_ns)
{
    return flip->shown_ns >= flip->asked_ns - period_ns / 4 &&
           flip->shown_ns <= now_ns + period_ns / 4;
}

enum flip_outcome flip_dispatch(struct flip *flip, int fd, int64_t period_ns, int64_t now_ns)
{
    drmEventContext handlers = {.version = 2, .page_flip_handler = on_flip};
    drmHandleEvent(fd, &handlers);
    int64_t timeout_ns =
        flip->lost_in_a_row < MOST_LOST_EVENTS ? period_ns + TIMEOUT_NS : period_ns / 2;
    if (!flip->waiting || (!flip->arrived && now_ns < flip->asked_ns + timeout_ns)) {
        return FLIP_PENDING;
    }
    flip->waiting = false;
    if (!flip->arrived) {
        flip->lost_in_a_row = min_int(flip->lost_in_a_row + 1, MOST_LOST_EVENTS);
        return FLIP_LOST;
    }
    flip->shown_ns = has_plausible_time(flip, period_ns, now_ns) ? flip->shown_ns : now_ns;
    return FLIP_DONE;
}
