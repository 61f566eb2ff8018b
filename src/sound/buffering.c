#include "sound/buffering.h"

#define REPEAT_NS (30 * NS_PER_SECOND)
#define CALM_NS (60 * NS_PER_SECOND)
#define MOST_DOUBLINGS 10

static const int SIZES_MS[] = {BUFFERING_LEAST_MS, 32, 48, 80, 120, 200};

int buffering_ms(const struct buffering *buffering)
{
    return SIZES_MS[buffering->growth];
}

void buffering_underrun(struct buffering *buffering, int64_t now_ns)
{
    if (buffering->had_underrun && now_ns - buffering->last_event_ns < REPEAT_NS) {
        buffering->growth = min_int(buffering->growth + 1, COUNT_OF(SIZES_MS) - 1);
        buffering->failed_shrinks =
            min_int(buffering->failed_shrinks + buffering->just_shrunk, MOST_DOUBLINGS);
        buffering->just_shrunk = false;
    }
    buffering->had_underrun = true;
    buffering->last_event_ns = now_ns;
}

bool buffering_shrink(struct buffering *buffering, int64_t now_ns)
{
    int64_t calm_ns = CALM_NS << buffering->failed_shrinks;
    if (buffering->growth == 0 || now_ns - buffering->last_event_ns < calm_ns) {
        return false;
    }
    buffering->growth--;
    buffering->just_shrunk = true;
    buffering->last_event_ns = now_ns;
    return true;
}
