/* The players' mutes of music and effects, and the owner's settings for both. */
#pragma once

#include "core/core.h"

void mutes_toggle(struct core *core, bool music, bool effects);

/* Follows the mute controls and sets the volume. With `filter`, drops the cues that are muted. */
void mutes_tick(struct core *core, bool filter);
