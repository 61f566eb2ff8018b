#include "screen/deadline.h"

#include "screen/ticker.h"

#define MARGIN_NS (2 * NS_PER_MS)
/* Each frame takes one part in this many off the peak's excess over that frame's time. */
#define PEAK_FADE 8
#define BACK_OFF_STEP_NS (2 * NS_PER_MS)
#define RECOVERY_NS 20000 /* a frame */
#define LEAST_HOLD_FRAMES TICKS_OF_SECONDS(1)
#define MOST_HOLD_FRAMES TICKS_OF_SECONDS(120)

static int64_t within_a_tick(int64_t ns)
{
    return ns < 0 ? 0 : ns > TICK_NS ? TICK_NS : ns;
}

void deadline_init(struct render_deadline *deadline)
{
    *deadline = (struct render_deadline){.peak_ns = TICK_NS, .hold_frames = LEAST_HOLD_FRAMES};
}

void deadline_note_cost(struct render_deadline *deadline, int64_t cost_ns)
{
    int64_t excess_ns = deadline->peak_ns - cost_ns;
    deadline->peak_ns =
        within_a_tick(excess_ns > 0 ? deadline->peak_ns - excess_ns / PEAK_FADE : cost_ns);
}

/* A miss while backed off shows that the back-off is needed, so it is kept for longer. */
static void back_off(struct render_deadline *deadline)
{
    deadline->hold_frames = deadline->back_off_ns > 0
                                ? min_int(2 * deadline->hold_frames, MOST_HOLD_FRAMES)
                                : LEAST_HOLD_FRAMES;
    deadline->back_off_ns = within_a_tick(deadline->back_off_ns + BACK_OFF_STEP_NS);
    deadline->clean_frames = 0;
}

void deadline_note_flip(struct render_deadline *deadline, bool missed)
{
    if (missed) {
        back_off(deadline);
    } else if (deadline->clean_frames < deadline->hold_frames) {
        deadline->clean_frames++;
    } else {
        deadline->back_off_ns = within_a_tick(deadline->back_off_ns - RECOVERY_NS);
    }
}

int64_t deadline_advance_ns(const struct render_deadline *deadline)
{
    return within_a_tick(deadline->peak_ns + MARGIN_NS + deadline->back_off_ns);
}
