/* What follows from the time of day, and from the contest that the settings name. */
#pragma once

#include "core/core.h"

/* Every tick: sets `closed`, `slot_closed` and `quiet`. While the time is unknown none holds. */
void schedule_follow_hours(struct core *core);

/*
 * Ends the contest that the settings no longer name, and begins the one that they do. An entry that
 * is under way ends with it, and counts as it was last saved.
 */
void schedule_follow_contest(struct core *core);
