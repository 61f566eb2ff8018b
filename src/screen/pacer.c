#include "screen/pacer.h"

/*
 * A driver that flips at once would echo our own 60 Hz timer and pass for a real screen. So until
 * the vblank clock is steady, every other frame starts this much later, which only a real screen
 * evens out.
 */
#define STAGGER_NS (3 * NS_PER_MS / 2)

#define RECENT_SAMPLES 64

static void add_sample(struct recent_mean *mean, int64_t ns)
{
    mean->samples = min_int(mean->samples + 1, RECENT_SAMPLES);
    mean->value += ((float)ns / NS_PER_MS - mean->value) / (float)mean->samples;
}

void pacer_init(struct pacer *pacer, int64_t now_ns)
{
    *pacer = (struct pacer){0};
    ticker_init(&pacer->ticker, now_ns);
    pacer_set_screen(pacer, 0);
}

void pacer_set_screen(struct pacer *pacer, int64_t period_ns)
{
    vblank_init(&pacer->vblank, period_ns);
    deadline_init(&pacer->deadline);
    pacer->frame.under_way = false;
    pacer->undrawn = false;
    pacer->input_ns = 0;
}

static bool has_screen(const struct pacer *pacer)
{
    return pacer->vblank.nominal_ns > 0;
}

static bool can_draw(const struct pacer *pacer)
{
    return has_screen(pacer) && !pacer->frame.under_way;
}

static int64_t advance_in_force_ns(const struct pacer *pacer)
{
    int64_t most_ns = vblank_matches_ticks(&pacer->vblank) ? pacer->vblank.period_ns : TICK_NS;
    int64_t wanted_ns = deadline_advance_ns(&pacer->deadline);
    return pacer->early || wanted_ns > most_ns ? most_ns : wanted_ns;
}

/* The next frame: for the first refresh that can show a tick not yet shown. */
static struct pacer_frame plan(const struct pacer *pacer)
{
    int64_t ready_ns = pacer->undrawn ? pacer->undrawn_ns : ticker_next_ns(&pacer->ticker);
    if (!vblank_is_steady(&pacer->vblank)) {
        int64_t free_ns = pacer->vblank.last_ns > ready_ns ? pacer->vblank.last_ns : ready_ns;
        int64_t start_ns = free_ns + (pacer->flips % 2 ? STAGGER_NS : 0);
        return (struct pacer_frame){.planned_ns = start_ns,
                                    .target_ns = start_ns + TICK_NS + pacer->vblank.period_ns};
    }
    int64_t ahead_ns = advance_in_force_ns(pacer);
    int64_t target_ns = vblank_next_ns(&pacer->vblank, ready_ns + ahead_ns);
    return (struct pacer_frame){.planned_ns = target_ns - ahead_ns, .target_ns = target_ns};
}

/* A tick waits for its frame, so as to see the freshest input, but only until the next is due. */
static int64_t overdue_ns(const struct pacer *pacer)
{
    return ticker_next_ns(&pacer->ticker) + (has_screen(pacer) ? TICK_NS : 0);
}

int64_t pacer_wake_ns(const struct pacer *pacer)
{
    int64_t latest_ns = overdue_ns(pacer);
    int64_t frame_ns = can_draw(pacer) ? plan(pacer).planned_ns : latest_ns;
    return frame_ns < latest_ns ? frame_ns : latest_ns;
}

void pacer_note_input(struct pacer *pacer, int64_t event_ns)
{
    if (pacer->input_ns == 0) {
        pacer->input_ns = event_ns;
    }
}

static bool begin_frame(struct pacer *pacer, int64_t now_ns)
{
    struct pacer_frame next = plan(pacer);
    if (now_ns < next.planned_ns) {
        return false;
    }
    pacer->frame = next;
    pacer->frame.under_way = true;
    pacer->frame.began_ns = now_ns;
    pacer->frame.input_ns = pacer->input_ns;
    pacer->input_ns = 0;
    pacer->undrawn = false;
    return true;
}

struct pacer_step pacer_step(struct pacer *pacer, int64_t now_ns)
{
    bool draw = can_draw(pacer) && begin_frame(pacer, now_ns);
    if (!draw && now_ns < overdue_ns(pacer)) {
        return (struct pacer_step){0};
    }
    if (!draw && !pacer->undrawn) {
        pacer->undrawn = true;
        pacer->undrawn_ns = ticker_next_ns(&pacer->ticker);
    }
    return (struct pacer_step){ticker_take(&pacer->ticker, now_ns), draw};
}

void pacer_submitted(struct pacer *pacer, int64_t now_ns)
{
    add_sample(&pacer->frame_ms, now_ns - pacer->frame.began_ns);
    pacer->frame.ready_ns = now_ns;
}

void pacer_rendered(struct pacer *pacer, int64_t finished_ns)
{
    if (finished_ns > pacer->frame.ready_ns) {
        pacer->frame.ready_ns = finished_ns;
    }
}

static void end_frame(struct pacer *pacer, bool missed)
{
    if (pacer->frame.ready_ns != 0) {
        deadline_note_cost(&pacer->deadline, pacer->frame.ready_ns - pacer->frame.planned_ns);
    }
    pacer->frame.under_way = false;
    pacer->missed += missed;
    governor_note_frame(&pacer->governor, missed);
}

void pacer_flipped(struct pacer *pacer, int64_t flip_ns)
{
    bool missed = flip_ns > pacer->frame.target_ns + pacer->vblank.period_ns / 2;
    deadline_note_flip(&pacer->deadline, missed && pacer->frame.ready_ns < pacer->frame.target_ns);
    end_frame(pacer, missed);
    pacer->flips++;
    if (pacer->frame.input_ns != 0) {
        add_sample(&pacer->input_to_flip_ms, flip_ns - pacer->frame.input_ns);
    }
    vblank_note_flip(&pacer->vblank, flip_ns);
    if (vblank_matches_ticks(&pacer->vblank)) {
        ticker_align(&pacer->ticker, flip_ns);
    }
}

void pacer_dropped(struct pacer *pacer)
{
    end_frame(pacer, true);
}
