#include "screen/vblank.h"

#include <stdlib.h>

#include "screen/ticker.h"

#define STEADY_FLIPS 8
#define JITTER_NS 250000 /* of a time stamp taken in an interrupt */
#define LONGEST_GAP_NS (70 * NS_PER_MS)
#define SMOOTHING 8

void vblank_init(struct vblank_clock *vblank, int64_t nominal_ns)
{
    *vblank = (struct vblank_clock){.nominal_ns = nominal_ns, .period_ns = nominal_ns};
}

/* How many refreshes the gap is, or 0 if it is no whole number of them. */
static int64_t refreshes_in(const struct vblank_clock *vblank, int64_t gap_ns)
{
    if (vblank->nominal_ns == 0 || gap_ns <= 0 || gap_ns > LONGEST_GAP_NS) {
        return 0;
    }
    int64_t count = (gap_ns + vblank->nominal_ns / 2) / vblank->nominal_ns;
    int64_t expected_ns = count * vblank->nominal_ns;
    return llabs(gap_ns - expected_ns) <= JITTER_NS + expected_ns / 100 ? count : 0;
}

void vblank_note_flip(struct vblank_clock *vblank, int64_t flip_ns)
{
    int64_t gap_ns = flip_ns - vblank->last_ns;
    int64_t refreshes = refreshes_in(vblank, gap_ns);
    vblank->last_ns = flip_ns;
    if (refreshes == 0) {
        vblank->regular = 0;
        return;
    }
    vblank->regular = min_int(vblank->regular + 1, STEADY_FLIPS);
    vblank->period_ns += (gap_ns / refreshes - vblank->period_ns) / SMOOTHING;
}

bool vblank_is_steady(const struct vblank_clock *vblank)
{
    return vblank->regular == STEADY_FLIPS;
}

bool vblank_matches_ticks(const struct vblank_clock *vblank)
{
    return vblank_is_steady(vblank) && llabs(vblank->period_ns - TICK_NS) <= TICK_NS / 100;
}

int64_t vblank_next_ns(const struct vblank_clock *vblank, int64_t from_ns)
{
    int64_t refreshes = (from_ns - vblank->last_ns + vblank->period_ns - 1) / vblank->period_ns;
    return vblank->last_ns + (refreshes > 1 ? refreshes : 1) * vblank->period_ns;
}
