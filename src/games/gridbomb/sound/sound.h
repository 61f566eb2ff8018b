/* The sound effects and the choice of music. */
#pragma once

#include "games/gridbomb/rules/world.h"

extern const struct tune GB_MARCH_MUSIC, GB_PROWL_MUSIC, GB_WALTZ_MUSIC, GB_CLOCKWORK_MUSIC,
    GB_GALLOP_MUSIC, GB_BATTLE_MUSIC, GB_BOSS_MUSIC;

/* Asks for the sounds of the last tick, and for the music. */
void gb_cue(const struct world *world, struct cues *cues);
