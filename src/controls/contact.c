#include "controls/contact.h"

#define MOST_PRESSES 10000

/* No switch opens and closes at one instant: that is a script, which means two presses. */
static bool is_bounce(const struct contact *contact, int64_t time_ns)
{
    int64_t open_ns = time_ns - contact->released_ns;
    return contact->used && open_ns > 0 && open_ns < CONTACT_BOUNCE_NS;
}

void contact_advance(struct contact *contact, int64_t now_ns)
{
    if (!contact->down || now_ns <= contact->level_at_ns) {
        return;
    }
    contact->level_ns += now_ns - contact->level_at_ns;
    contact->level_at_ns = now_ns;
    if (contact->level_ns >= CONTACT_PULSE_NS) {
        contact->pulses = min_int(contact->pulses + !contact->pulse_counted, MOST_PRESSES);
        contact->pulse_counted = true;
        contact->level_ns = CONTACT_BOUNCE_NS;
    }
}

static void close_contact(struct contact *contact, int64_t time_ns)
{
    int64_t open_ns = time_ns - contact->released_ns;
    bool was_open = open_ns <= 0 || open_ns >= contact->level_ns;
    contact->level_ns = was_open ? 0 : contact->level_ns - open_ns;
    contact->level_at_ns = time_ns;
    contact->pulse_counted &= !was_open;
    if (!is_bounce(contact, time_ns)) {
        contact->presses = min_int(contact->presses + 1, MOST_PRESSES);
        contact->pressed_ns = time_ns;
    }
}

void contact_set(struct contact *contact, bool down, int64_t time_ns)
{
    if (down == contact->down) {
        return;
    }
    if (down) {
        close_contact(contact, time_ns);
    } else {
        contact_advance(contact, time_ns);
        contact->released_ns = time_ns;
    }
    contact->down = down;
    contact->used = true;
}

void contact_set_untimed(struct contact *contact, bool down, int64_t time_ns)
{
    if (!down && contact->level_at_ns == time_ns && contact->pressed_ns == time_ns) {
        contact_advance(contact, time_ns + CONTACT_PULSE_NS);
    }
    contact_set(contact, down, time_ns);
}
