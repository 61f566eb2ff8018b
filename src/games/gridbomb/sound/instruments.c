#include "games/gridbomb/sound/instruments.h"

const struct instrument GB_WHISTLE = {
    .wave = WAVE_PULSE,
    .level = 0.15f,
    .duty = 0.25f,
    .attack_ms = 4,
    .decay_ms = 220,
    .sustain = 0.55f,
    .release_ms = 50,
    .vibrato = 0.12f,
    .vibrato_hz = 6,
    .spread = 0.1f,
    .echo = 0.3f,
};
const struct instrument GB_BRASS = {
    .wave = WAVE_SAW,
    .level = 0.2f,
    .attack_ms = 8,
    .decay_ms = 260,
    .sustain = 0.6f,
    .release_ms = 45,
    .vibrato = 0.15f,
    .vibrato_hz = 6.5f,
    .spread = 0.14f,
    .echo = 0.25f,
};
const struct instrument GB_PLUCK = {
    .wave = WAVE_PULSE,
    .level = 0.08f,
    .duty = 0.125f,
    .decay_ms = 90,
    .release_ms = 40,
    .echo = 0.5f,
};
const struct instrument GB_BELL = {
    .wave = WAVE_TRIANGLE,
    .level = 0.3f,
    .decay_ms = 280,
    .sustain = 0.15f,
    .release_ms = 150,
    .spread = 0.08f,
    .echo = 0.4f,
};
const struct instrument GB_REED = {
    .wave = WAVE_PULSE,
    .level = 0.12f,
    .attack_ms = 3,
    .decay_ms = 140,
    .sustain = 0.45f,
    .release_ms = 30,
    .spread = 0.16f,
    .echo = 0.4f,
};
const struct instrument GB_STRINGS = {
    .wave = WAVE_SAW,
    .level = 0.05f,
    .attack_ms = 120,
    .decay_ms = 900,
    .sustain = 0.6f,
    .release_ms = 200,
    .spread = 0.18f,
};
const struct instrument GB_BASS = {
    .wave = WAVE_TRIANGLE,
    .level = 0.27f,
    .decay_ms = 200,
    .sustain = 0.55f,
    .release_ms = 30,
};
const struct instrument GB_KICK = {
    .wave = WAVE_TRIANGLE, .level = 0.3f, .decay_ms = 50, .slide = -170};
const struct instrument GB_SNARE = {.wave = WAVE_NOISE, .level = 0.15f, .decay_ms = 50};
const struct instrument GB_HAT = {.wave = WAVE_NOISE, .level = 0.06f, .decay_ms = 18};
