/* Oscillators with an exponential decay. The pitched effects are in E minor, as the music is. */
#include "games/asteroid-run/audio/audio.h"

static const struct instrument LASER = {
    .wave = WAVE_PULSE,
    .level = 0.32f,
    .duty = 0.25f,
    .decay_ms = 45,
    .release_ms = 20,
    .slide = -190,
};
static const struct instrument BEAM = {
    .wave = WAVE_SAW,
    .level = 0.42f,
    .decay_ms = 110,
    .release_ms = 40,
    .slide = -90,
    .vibrato = 1.5f,
    .vibrato_hz = 45,
};
static const struct instrument SPIT = {
    .wave = WAVE_PULSE,
    .level = 0.34f,
    .decay_ms = 70,
    .release_ms = 30,
    .slide = 90,
    .vibrato = 2,
    .vibrato_hz = 38,
};
static const struct instrument CRACK = {
    .wave = WAVE_NOISE, .level = 0.36f, .decay_ms = 60, .release_ms = 40, .slide = -70};
static const struct instrument CRUMBLE = {
    .wave = WAVE_NOISE, .level = 0.48f, .decay_ms = 140, .release_ms = 80, .slide = -45};
static const struct instrument ROAR = {
    .wave = WAVE_NOISE, .level = 0.6f, .decay_ms = 480, .release_ms = 250, .slide = -24};
static const struct instrument THUD = {
    .wave = WAVE_TRIANGLE, .level = 0.45f, .decay_ms = 90, .release_ms = 40, .slide = -80};
static const struct instrument FALL = {
    .wave = WAVE_SAW,
    .level = 0.26f,
    .decay_ms = 330,
    .release_ms = 120,
    .slide = -42,
    .vibrato = 1.2f,
    .vibrato_hz = 16,
};
static const struct instrument RISE = {
    .wave = WAVE_SAW,
    .level = 0.24f,
    .attack_ms = 20,
    .decay_ms = 200,
    .release_ms = 80,
    .slide = 110,
    .vibrato = 0.8f,
    .vibrato_hz = 24,
};
static const struct instrument JET = {
    .wave = WAVE_NOISE, .level = 0.17f, .attack_ms = 35, .decay_ms = 300, .release_ms = 70};
static const struct instrument METAL = {
    .wave = WAVE_PULSE, .level = 0.2f, .duty = 0.125f, .decay_ms = 35, .release_ms = 20};
static const struct instrument CHIME = {
    .wave = WAVE_PULSE, .level = 0.24f, .decay_ms = 150, .release_ms = 90};
static const struct instrument GLASS = {
    .wave = WAVE_TRIANGLE, .level = 0.3f, .decay_ms = 190, .release_ms = 120};
static const struct instrument WARBLE = {
    .wave = WAVE_TRIANGLE,
    .level = 0.15f,
    .attack_ms = 40,
    .decay_ms = 500,
    .release_ms = 60,
    .vibrato = 2,
    .vibrato_hz = 8,
};
static const struct instrument ALARM = {
    .wave = WAVE_PULSE, .level = 0.22f, .duty = 0.25f, .decay_ms = 200, .release_ms = 15};
static const struct instrument BUZZ = {.wave = WAVE_SAW,
                                       .level = 0.14f,
                                       .attack_ms = 40,
                                       .decay_ms = 600,
                                       .release_ms = 40,
                                       .vibrato = 0.7f,
                                       .vibrato_hz = 23};
static const struct instrument SIREN = {
    .wave = WAVE_SAW,
    .level = 0.28f,
    .attack_ms = 40,
    .decay_ms = 900,
    .release_ms = 120,
    .slide = 11,
};

const struct tune AR_SOUND_EFFECTS[AR_SOUNDS] = {
    [AR_SOUND_WRECK] = {100, {{&ROAR, "C6:14", 0}, {&FALL, "E4:10", 0}, {&THUD, "E3:3", 0}}},
    [AR_SOUND_BOSS_DOWN] = {100,
                            {{&ROAR, "C6:3 G5:3 C5:18", 0},
                             {&FALL, "B4:3 E4:12", 0},
                             {&THUD, "E3:3 D3:3 B2:4", 0}}},
    [AR_SOUND_WAVE] = {70, {{&CHIME, "E5 B5 E6 B5 F#6:5", 0}, {&GLASS, "E4:2 B4:2 E5:5", 0}}},
    [AR_SOUND_WARNING] = {100,
                          {{&SIREN, "E4:7 .:2 E4:7 .:2 E4:9", -0.3f},
                           {&SIREN, "Bb3:7 .:2 Bb3:7 .:2 Bb3:9", 0.3f}}},
    [AR_SOUND_EXTRA_SHIP] = {65,
                             {{&CHIME, "B5 E6 B6 . B5 F#6 B6 . E7:5", 0},
                              {&GLASS, "E5:4 F#5:4 B5:5", 0}}},
    [AR_SOUND_PICKUP] = {45, {{&CHIME, "E5 A5 B5 E6 B6:4", 0}}},
    [AR_SOUND_MULTIPLIER] = {55, {{&GLASS, "B5 E6 F#6:4", 0}}},
    [AR_SOUND_SHIELD_LOST] = {45, {{&GLASS, "B6 F#6 D6 B5 F#5 B4:4", 0}, {&CRUMBLE, "C8:7", 0}}},
    [AR_SOUND_JUMP] = {100, {{&RISE, "E3:4", 0}, {&JET, "C7:3", 0}}},
    [AR_SOUND_ARRIVE] = {50, {{&GLASS, "E4 B4 E5:5", 0}}},
    [AR_SOUND_GO] = {60, {{&CHIME, "E6:4", 0}, {&GLASS, "B5:4", 0}}},
    [AR_SOUND_LOCK] = {70, {{&ALARM, "Bb5 . Bb5 . Bb5 . E6:3", 0}}},
    [AR_SOUND_BLAST] = {100, {{&ROAR, "G5:5", 0}, {&THUD, "A2:3", 0}}},
    [AR_SOUND_DEFEAT] = {170,
                         {{&FALL, "B3:2 Bb3:2 A3:2 E3:6", -0.4f},
                          {&FALL, "F3:2 E3:2 Eb3:2 Bb2:6", 0.4f}}},
    [AR_SOUND_DASH] = {100, {{&CRUMBLE, "C7:4", 0}, {&RISE, "E2:4", 0}}},
    [AR_SOUND_ARMED] = {60, {{&ALARM, "E6 .:4 E6 .:3 E6 .:2 E6 . E6 . E6", 0}}},
    [AR_SOUND_NUGGET] = {45, {{&CHIME, "B6 E7:3", 0}}},
    [AR_SOUND_SHATTER] = {30, {{&CRACK, "C8:5", 0}, {&GLASS, "E7 B6 G7 D7 A6:2", 0}}},
    [AR_SOUND_BUZZ] = {250, {{&BUZZ, "E3 F3", 0}}},
    [AR_SOUND_DRONE] = {450, {{&WARBLE, "E3", 0}}},
    [AR_SOUND_SAUCER_DOWN] = {100, {{&CRUMBLE, "G6:5", 0}, {&FALL, "B5:5", 0}, {&THUD, "G3:2", 0}}},
    [AR_SOUND_SPLIT_SMALL] = {100, {{&CRACK, "C7:2", 0}, {&THUD, "E4", 0}}},
    [AR_SOUND_SPLIT_MEDIUM] = {100, {{&CRUMBLE, "C6:3", 0}, {&THUD, "G3:2", 0}}},
    [AR_SOUND_SPLIT_LARGE] = {100, {{&CRUMBLE, "C5:5", 0}, {&THUD, "B2:3", 0}}},
    [AR_SOUND_SHOT] = {120, {{&LASER, "E6", 0}}},
    [AR_SOUND_LANCE] = {260, {{&BEAM, "B5", 0}}},
    [AR_SOUND_BOLT] = {160, {{&SPIT, "B3", 0}}},
    [AR_SOUND_CLANG] = {80, {{&METAL, "F#5", 0}, {&METAL, "C6", 0}}},
    [AR_SOUND_DRIFTER] = {220, {{&WARBLE, "E4 B3", 0}}},
    [AR_SOUND_HUNTER] = {110, {{&WARBLE, "B5 E6 B5 G5", 0}}},
    [AR_SOUND_THRUST] = {110, {{&JET, "G3", 0}}},
};
