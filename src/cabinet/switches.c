#include "cabinet/switches.h"

#include <stdio.h>

/* A coin closes its switch for half a second at most; a player may hold fire for a long time. */
#define COIN_STUCK_TICKS TICKS_OF_SECONDS(3)
#define STUCK_TICKS TICKS_OF_SECONDS(60)
#define FINGER_JITTER 2

static bool finger_stirred(const struct finger *before, const struct finger *now)
{
    return now->began || now->down != before->down ||
           (now->down && vec_length(vec_sub(now->at, before->at)) > FINGER_JITTER);
}

bool switches_stirred(const struct input *before, const struct input *now)
{
    bool stirred = now->stirred || now->pressed || now->held != before->held;
    for (int i = 0; i < FINGERS; i++) {
        stirred |= finger_stirred(&before->fingers[i], &now->fingers[i]);
    }
    return stirred;
}

/* The test switch may be a toggle, and in a game a player's hand explains a held control. */
static bool is_stuck(const struct cabinet *cabinet, enum control control)
{
    if (control == CONTROL_TEST ||
        (control_in(CONTROLS_OF_SEATS, control) && cabinet->turn.under_way)) {
        return false;
    }
    bool coin = control_in(CONTROLS_OF_COINS, control);
    return cabinet->switches.held_ticks[control] >= (coin ? COIN_STUCK_TICKS : STUCK_TICKS);
}

void switches_watch(struct cabinet *cabinet)
{
    char *problem = cabinet->machine.problems[PROBLEM_SWITCHES];
    *problem = '\0';
    cabinet->switches.stuck = false;
    for (int i = 0; i < CONTROL_COUNT; i++) {
        enum control control = (enum control)i;
        int *ticks = &cabinet->switches.held_ticks[control];
        bool still = control_in(cabinet->input.held, control) && !pressed(cabinet, control);
        *ticks = still ? min_int(*ticks + 1, STUCK_TICKS) : 0;
        if (is_stuck(cabinet, control)) {
            cabinet->switches.stuck = true;
            snprintf(problem, MESSAGE_BYTES, "the %s switch is stuck", control_name(control));
        }
    }
}

bool switches_any_held(const struct cabinet *cabinet)
{
    return (cabinet->input.held & CONTROLS_OF_SEATS) || input_finger_down(&cabinet->input);
}
