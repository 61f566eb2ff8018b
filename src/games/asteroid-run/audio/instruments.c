#include "games/asteroid-run/audio/instruments.h"

const struct instrument AR_LEAD = {
    .wave = WAVE_SAW,
    .level = 0.17f,
    .attack_ms = 8,
    .decay_ms = 380,
    .sustain = 0.55f,
    .release_ms = 140,
    .vibrato = 0.14f,
    .vibrato_hz = 5.5f,
    .spread = 0.12f,
    .echo = 0.35f,
};
const struct instrument AR_SNARL = {
    .wave = WAVE_PULSE,
    .level = 0.15f,
    .duty = 0.25f,
    .attack_ms = 4,
    .decay_ms = 240,
    .sustain = 0.55f,
    .release_ms = 70,
    .vibrato = 0.22f,
    .vibrato_hz = 7,
    .spread = 0.14f,
    .echo = 0.25f,
};
const struct instrument AR_RIPPLE = {.wave = WAVE_PULSE,
                                     .level = 0.08f,
                                     .duty = 0.125f,
                                     .decay_ms = 90,
                                     .release_ms = 50,
                                     .echo = 0.45f};
const struct instrument AR_BASS = {.wave = WAVE_PULSE,
                                   .level = 0.15f,
                                   .duty = 0.3f,
                                   .decay_ms = 160,
                                   .sustain = 0.45f,
                                   .release_ms = 30};
const struct instrument AR_GROWL = {
    .wave = WAVE_SAW, .level = 0.2f, .decay_ms = 110, .sustain = 0.3f, .release_ms = 25};
const struct instrument AR_KICK = {
    .wave = WAVE_TRIANGLE, .level = 0.3f, .decay_ms = 60, .release_ms = 20, .slide = -150};
const struct instrument AR_SNARE = {
    .wave = WAVE_NOISE, .level = 0.16f, .decay_ms = 60, .release_ms = 40};
const struct instrument AR_HAT = {
    .wave = WAVE_NOISE, .level = 0.055f, .decay_ms = 20, .release_ms = 15};

const struct instrument AR_FLUTE = {.wave = WAVE_TRIANGLE,
                                    .level = 0.17f,
                                    .attack_ms = 45,
                                    .decay_ms = 600,
                                    .sustain = 0.6f,
                                    .release_ms = 260,
                                    .vibrato = 0.2f,
                                    .vibrato_hz = 4.5f,
                                    .spread = 0.1f,
                                    .echo = 0.5f};
const struct instrument AR_BELL = {
    .wave = WAVE_PULSE, .level = 0.08f, .decay_ms = 170, .release_ms = 120, .echo = 0.4f};
