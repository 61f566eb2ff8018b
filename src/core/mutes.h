/* The players' mutes of music and effects, and the owner's settings for both. */
#pragma once

#include "core/core.h"

void mutes_toggle_music(struct core *core);
void mutes_toggle_effects(struct core *core);

/* Follows the mute controls and sets the volume. With `filter`, drops the cues that are muted. */
void mutes_tick(struct core *core, bool filter);
