/*
 * When to tick and when to draw. Ticks follow the clock, screen or no screen; on a screen that
 * really flips at about 60 Hz they lock to it, one to a flip. Whoever drives it does this:
 *
 *     sleep until pacer_wake_ns, or until a flip, which goes to pacer_flipped
 *     step = pacer_step; read the controls and play step.ticks
 *     if step.draw: draw, ask for a flip, then pacer_submitted
 */
#pragma once

#include "screen/deadline.h"
#include "screen/governor.h"
#include "screen/ticker.h"
#include "screen/vblank.h"

struct pacer_step {
    int ticks;
    bool draw;
};

struct recent_mean {
    float value;
    int samples;
};

/* The frame that is being drawn, or waits for its flip. */
struct pacer_frame {
    bool under_way;
    int64_t planned_ns, began_ns;
    int64_t ready_ns;  /* when it was handed over, or the GPU finished it; 0 before */
    int64_t target_ns; /* the refresh that it is meant for */
    int64_t input_ns;  /* the first input event that it answers; 0 for none */
};

struct pacer {
    struct ticker ticker;
    struct vblank_clock vblank;
    struct render_deadline deadline;
    struct governor governor;
    struct pacer_frame frame;
    bool early;         /* begin each frame just after the last flip, to compare with */
    bool undrawn;       /* ticks have been played that no frame shows */
    int64_t undrawn_ns; /* when the first of them was due */
    int64_t input_ns;   /* the first input event that no frame answers yet; 0 for none */
    uint64_t flips, missed;
    struct recent_mean frame_ms; /* from the start of a frame to handing it over */
    struct recent_mean input_to_flip_ms;
};

/* It starts with no screen. */
void pacer_init(struct pacer *pacer, int64_t now_ns);

/* A screen with that refresh period has been lit; 0 says that there is none. */
void pacer_set_screen(struct pacer *pacer, int64_t period_ns);

int64_t pacer_wake_ns(const struct pacer *pacer);

/* An input event of that time has been read. 0 is no event. */
void pacer_note_input(struct pacer *pacer, int64_t event_ns);

/* What is due. Nothing is, before pacer_wake_ns. */
struct pacer_step pacer_step(struct pacer *pacer, int64_t now_ns);

void pacer_submitted(struct pacer *pacer, int64_t now_ns);

/* Before the flip is told: the GPU finished the frame at that time. 0 is unknown. */
void pacer_rendered(struct pacer *pacer, int64_t finished_ns);

void pacer_flipped(struct pacer *pacer, int64_t flip_ns);

/* The frame's flip was refused, or has been given up on. */
void pacer_dropped(struct pacer *pacer);
