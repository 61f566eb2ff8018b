/*
 * One switch, debounced. A press counts at its first edge, however short it is. A pulse, which is
 * what money needs, counts once the switch has been closed for CONTACT_PULSE_NS.
 */
#pragma once

#include "base/basics.h"

/* Longer than one 8 ms USB poll, and shorter than the gap between a coin acceptor's pulses. */
#define CONTACT_BOUNCE_NS (12 * NS_PER_MS)
#define CONTACT_PULSE_NS (10 * NS_PER_MS)

struct contact {
    bool down;
    bool used;           /* the times are set */
    bool pulse_counted;  /* and the switch has not been properly open since */
    int presses, pulses; /* since the last tick; the sampler clears them */
    int64_t pressed_ns, released_ns;
    int64_t level_ns;    /* time closed less time open, so that spikes either way have no effect */
    int64_t level_at_ns; /* while it is closed, the moment that level_ns accounts for */
};

void contact_set(struct contact *contact, bool down, int64_t time_ns);

/* The same for a source that does not time its edges: both at one instant are a whole pulse. */
void contact_set_untimed(struct contact *contact, bool down, int64_t time_ns);

/* Counts the pulse of a switch that is still closed, if it has lasted long enough by now. */
void contact_advance(struct contact *contact, int64_t now_ns);

/* Down now, or pressed and let go since the last tick. */
static inline bool contact_held(const struct contact *contact)
{
    return contact->down || contact->presses > 0;
}
