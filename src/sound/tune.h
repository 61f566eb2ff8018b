/*
 * Music, jingles and effects, written as source. All three are tunes: music repeats, and the
 * others play once.
 *
 * A track's notes are words with spaces between them:
 *
 *   C4  F#3  Bb5   a note one step long; A4 is 440 Hz
 *   C4:3           a note three steps long
 *   .  .:4         a rest
 *   |              a bar line, for the reader
 *
 * A track plays one note at a time: the next note cuts it short, and a rest or the track's end
 * releases it. A level of 0.15 to 0.3 suits a track of music, and 0.3 to 0.6 an effect.
 *
 * In music each track starts again when it ends, so drums can be one bar under a long melody.
 */
#pragma once

#include "base/basics.h"

#define TUNE_TRACKS 8

enum wave {
    WAVE_PULSE,
    WAVE_TRIANGLE,
    WAVE_SAW,
    WAVE_NOISE
};

struct instrument {
    enum wave wave; /* for noise, the note sets how bright it is: C2 rumbles, C8 hisses */
    float level;    /* 0 to 1 */
    float duty;     /* of a pulse; 0 means a half */
    float attack_ms;
    float decay_ms; /* the time constant of an exponential fall to `sustain` */
    float sustain;  /* 0 to 1 */
    float release_ms;
    float slide;   /* semitones a second */
    float vibrato; /* depth in semitones */
    float vibrato_hz;
    float spread; /* if not 0, it is two voices so many semitones apart, one toward each side */
    float echo;   /* 0 to 1: how loud its echo is. Only music has one. */
};

struct track {
    const struct instrument *instrument; /* NULL ends the list */
    const char *notes;
    float pan; /* -1 left to 1 right */
};

struct tune {
    float step_ms;
    struct track tracks[TUNE_TRACKS];
};
