/* A pacer driven as the loop drives it, against a screen and a renderer that are only numbers. */
#pragma once

#include "base/random.h"
#include "screen/pacer.h"

#define NO_FLIP INT64_MAX
#define HERTZ(rate) ((int64_t)(NS_PER_SECOND / (double)(rate)))
#define DAY_NS (NS_PER_SECOND * 24 * 60 * 60)

struct tally {
    int64_t ticks, frames, wakes, missed;
    int64_t uneven_frames; /* that did not bring exactly one tick */
    int64_t lag_ns;        /* summed from reading the controls to the flip */
};

struct rig {
    struct pacer pacer;
    int64_t period_ns; /* the real one; 0 completes flips at once */
    int64_t cost_ns;   /* of drawing a frame */
    int64_t unseen_ns; /* that the GPU needs after the frame is handed over */
    bool has_fence;    /* which tells of that */
    int jitter_ns;     /* of time stamps */
    int64_t now_ns, flip_ns, read_ns;
    struct random random;
};

/* A screen whose mode claims `nominal_ns`. */
static inline struct rig rig_make(int64_t nominal_ns, int64_t period_ns, int64_t now_ns)
{
    struct rig rig = {.period_ns = period_ns, .cost_ns = NS_PER_MS, .now_ns = now_ns};
    rig.flip_ns = NO_FLIP;
    pacer_init(&rig.pacer, now_ns);
    pacer_set_screen(&rig.pacer, nominal_ns);
    return rig;
}

static inline void rig_draw(struct rig *rig)
{
    rig->read_ns = rig->now_ns;
    rig->now_ns += rig->cost_ns;
    pacer_submitted(&rig->pacer, rig->now_ns);
    rig->flip_ns = rig->now_ns + rig->unseen_ns;
    pacer_rendered(&rig->pacer, rig->has_fence ? rig->flip_ns : 0);
    if (rig->period_ns > 0) {
        rig->flip_ns += rig->period_ns - rig->flip_ns % rig->period_ns;
    }
}

static inline void rig_wake(struct rig *rig, struct tally *tally)
{
    tally->wakes++;
    if (rig->now_ns >= rig->flip_ns) {
        int jitter_ns = rig->jitter_ns > 0 ? random_below(&rig->random, rig->jitter_ns) : 0;
        pacer_flipped(&rig->pacer, rig->flip_ns + jitter_ns);
        tally->lag_ns += rig->flip_ns - rig->read_ns;
        rig->flip_ns = NO_FLIP;
    }
    struct pacer_step step = pacer_step(&rig->pacer, rig->now_ns);
    tally->ticks += step.ticks;
    tally->frames += step.draw;
    tally->uneven_frames += step.draw && step.ticks != 1;
    if (step.draw) {
        rig_draw(rig);
    }
}

static inline struct tally rig_run(struct rig *rig, int64_t ns)
{
    struct tally tally = {.missed = -(int64_t)rig->pacer.missed};
    for (int64_t end_ns = rig->now_ns + ns; rig->now_ns < end_ns;) {
        int64_t next_ns = pacer_wake_ns(&rig->pacer);
        next_ns = next_ns < rig->flip_ns ? next_ns : rig->flip_ns;
        if (next_ns >= end_ns) {
            rig->now_ns = end_ns;
        } else {
            rig->now_ns = next_ns > rig->now_ns ? next_ns : rig->now_ns;
            rig_wake(rig, &tally);
        }
    }
    tally.missed += (int64_t)rig->pacer.missed;
    return tally;
}
