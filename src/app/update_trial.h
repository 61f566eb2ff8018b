/*
 * A new system's first minute. The cabinet takes no coin and offers no game until it has run for
 * that long with a picture, a control and storage, and the platform has agreed to keep the system.
 */
#pragma once

#include "core/core.h"

#define UPDATE_TRIAL_TICKS TICKS_OF_SECONDS(60)

struct update_trial {
    int good_ticks;
};

/* Only while machine.system.on_trial, which it clears. */
void update_trial_tick(struct update_trial *trial, struct core *core);

void update_trial_draw(const struct update_trial *trial, const struct core *core,
                       struct draw_list *list);
