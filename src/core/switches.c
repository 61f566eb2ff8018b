#include "core/switches.h"

#include <stdio.h>

/* A coin closes its switch for half a second at most; a player may hold fire for a long time. */
#define COIN_STUCK_TICKS TICKS_OF_SECONDS(3)
#define STUCK_TICKS TICKS_OF_SECONDS(60)

/* The test switch may be a toggle, and in a game a player's hand explains a held control. */
static bool is_stuck(const struct core *core, enum control control)
{
    if (control == CONTROL_TEST ||
        (control_in(CONTROLS_OF_SEATS, control) && core->records.unfinished.exists)) {
        return false;
    }
    bool coin = control_in(CONTROLS_OF_COINS, control);
    return core->switches.held_ticks[control] >= (coin ? COIN_STUCK_TICKS : STUCK_TICKS);
}

void switches_tick(struct core *core)
{
    char *problem = core->machine.problems[PROBLEM_SWITCHES];
    *problem = '\0';
    core->switches.stuck = false;
    for (int i = 0; i < CONTROL_COUNT; i++) {
        enum control control = (enum control)i;
        int *ticks = &core->switches.held_ticks[control];
        bool still = control_in(core->input.held, control) && !core_pressed(core, control);
        *ticks = still ? min_int(*ticks + 1, STUCK_TICKS) : 0;
        if (is_stuck(core, control)) {
            core->switches.stuck = true;
            snprintf(problem, MESSAGE_BYTES, "the %s switch is stuck", control_name(control));
        }
    }
}
