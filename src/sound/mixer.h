/* Turns cues into samples: 48 kHz, stereo, 16 bits. With nothing playing they are exactly zero. */
#pragma once

#include "sound/echo.h"
#include "sound/limiter.h"
#include "sound/sequencer.h"

#define SOUND_CHANNELS 2
#define SOUND_FRAMES_PER_TICK (SOUND_RATE / TICKS_PER_SECOND)
#define MIXER_EFFECTS 12

struct sound_frame {
    int16_t left, right;
};

/* A zeroed one is ready, and silent. */
struct mixer {
    struct cues wanted; /* as last cued */
    struct sequencer music, effects[MIXER_EFFECTS];
    struct sequencer fanfare; /* one at a time, and the music waits for it */
    float music_gain, gain;
    uint32_t effects_started;
    struct echo echo;
    struct limiter limiter;
    struct sound_frame ready[BLOCK_FRAMES];
    int ready_count; /* the last so many of `ready` are still to be handed out */
};

/* Starts the effects, and takes the music and the volume as they are to be from now on. */
void mixer_cue(struct mixer *mixer, const struct cues *cues);

/* The next frames. How they are split between calls makes no difference to them. */
void mixer_render(struct mixer *mixer, struct sound_frame *frames, int count);

/* After a break in the output: drops the effects, which are stale, and fades the rest back in. */
void mixer_resume(struct mixer *mixer);

/* Whether no effect and no music is being played. */
bool mixer_is_silent(const struct mixer *mixer);
