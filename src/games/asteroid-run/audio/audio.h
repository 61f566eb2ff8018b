/* What a game sounds like: sounds.c has the sound effects, and each tune has a file. */
#pragma once

#include "games/asteroid-run/state.h"

extern const struct tune AR_SOUND_EFFECTS[AR_SOUNDS];
extern const struct tune AR_MUSIC_WAVES, AR_MUSIC_GOLD, AR_MUSIC_DEEP, AR_MUSIC_FORGE,
    AR_MUSIC_BOSS;

/* Asks for the effects of the tick just played, and for the music that fits. */
void ar_audio_cue(const struct ar_state *game, struct cues *cues);
