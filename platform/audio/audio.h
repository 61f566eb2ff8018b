/* The cabinet's sound on an ALSA device, from a thread of its own that finds and keeps one. */
#pragma once

#include "core/machine.h"
#include "sound/cue.h"

struct audio;

/* NULL if there is no memory or no thread; a machine with no sound card is no failure. */
struct audio *audio_create(void);
void audio_destroy(struct audio *audio);

/*
 * Call after every tick; it never waits. `device` is the setting `sound.device`. Brings the
 * machine's `audio` and its sound problem up to date.
 */
void audio_tick(struct audio *audio, const struct cues *cues, const char *device,
                struct machine *machine);
