/* The cabinet's sound on the desktop's own output, beside that of other programs. */
#pragma once

#include <SDL.h>

#include "core/machine.h"
#include "sound/mixer.h"

struct sdl_audio {
    SDL_AudioDeviceID device; /* 0 for none */
    struct mixer mixer;       /* SDL's thread uses it, under the device's lock */
};

/* With no output it stays silent, and says why in the machine's problems. */
void sdl_audio_open(struct sdl_audio *sound, struct machine *machine);
void sdl_audio_close(struct sdl_audio *sound);

void sdl_audio_cue(struct sdl_audio *sound, const struct cues *cues);
