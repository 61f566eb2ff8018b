#include "games/gridbomb/sound/sound.h"

#include "sound/jingles.h"

static const struct instrument KNOCK = {
    .wave = WAVE_TRIANGLE, .level = 0.5f, .decay_ms = 50, .slide = -120};
static const struct instrument BOOM = {
    .wave = WAVE_TRIANGLE, .level = 0.55f, .decay_ms = 170, .slide = -55};
static const struct instrument ROAR = {
    .wave = WAVE_NOISE, .level = 0.45f, .decay_ms = 190, .slide = -50};
static const struct instrument CRACK = {.wave = WAVE_NOISE, .level = 0.25f, .decay_ms = 28};
static const struct instrument CHIME = {
    .wave = WAVE_PULSE, .level = 0.26f, .duty = 0.25f, .decay_ms = 120, .release_ms = 60};
static const struct instrument GLOW = {
    .wave = WAVE_TRIANGLE, .level = 0.3f, .decay_ms = 200, .release_ms = 120};
static const struct instrument WHOOP = {
    .wave = WAVE_PULSE, .level = 0.22f, .decay_ms = 140, .slide = 90};
static const struct instrument WAIL = {.wave = WAVE_PULSE,
                                       .level = 0.3f,
                                       .duty = 0.25f,
                                       .decay_ms = 400,
                                       .slide = -14,
                                       .vibrato = 0.6f,
                                       .vibrato_hz = 14,
                                       .release_ms = 60};
static const struct instrument GROWL = {.wave = WAVE_SAW,
                                        .level = 0.35f,
                                        .attack_ms = 40,
                                        .decay_ms = 450,
                                        .slide = -6,
                                        .vibrato = 1.5f,
                                        .vibrato_hz = 24,
                                        .release_ms = 100};
static const struct instrument CLANG = {
    .wave = WAVE_SAW, .level = 0.25f, .decay_ms = 130, .release_ms = 80};

static const struct tune EFFECTS[SFX_KINDS] = {
    [SFX_PLACE] = {30, {{&KNOCK, "G4:4", 0}, {&CRACK, "C7", 0}}},
    [SFX_BLAST] = {60, {{&ROAR, "G5:11", 0}, {&BOOM, "A2:8", 0}, {&CRACK, "C8", 0}}},
    [SFX_CRUMBLE] = {45, {{&CRACK, ".:3 G5 C5 E5 . G4 C4", 0}}},
    [SFX_ITEM] = {45, {{&CHIME, "G5 C6 F6 G6:3", 0}, {&GLOW, "C5:2 G5:4", 0}}},
    [SFX_DEFEAT] = {60, {{&WHOOP, ".:2 C5:2 G5:3", 0}, {&CHIME, ".:8 E6 B6:2", 0}}},
    [SFX_DEATH] = {110, {{&WAIL, "B5:2 G5:2 E5:2 Bb4:4", 0}, {&GLOW, "E4:2 C4:2 A3:2 Eb3:4", 0}}},
    [SFX_EXIT_OPEN] = {70, {{&CHIME, ".:8 C6 G5 C6 F6 A6:3", 0}, {&GLOW, ".:8 C5:2 F5:2 F5:3", 0}}},
    [SFX_KICK] = {30, {{&KNOCK, "D5:3", 0}, {&WHOOP, "G3:4", 0}}},
    [SFX_THROW] = {50, {{&WHOOP, "C4:6", 0}}},
    [SFX_WARP] = {35, {{&WHOOP, "C5:2 E5:2 G#5:2 C6:4", 0}}},
    [SFX_THUD] = {40, {{&KNOCK, "E3:3", 0}, {&CRACK, "C4:2", 0}}},
    [SFX_HURRY] = {90, {{&CHIME, "A5 Eb6 A5 Eb6 A5 Eb6 A5 Eb6:2", 0}}},
    [SFX_CHAIN] = {50, {{&CHIME, ".:3 C6 D6 E6 G6 C7:3", 0}}},
    [SFX_ROAR] = {100, {{&GROWL, "E2:7", 0}, {&ROAR, "C4:6", 0}}},
    [SFX_SLAM] = {80, {{&BOOM, "E2:8", 0}, {&ROAR, "C4:8", 0}, {&CLANG, "F2:4", 0}}},
    [SFX_BOSS_HIT] = {70,
                      {{&CLANG, "C5 B4:5", 0}, {&CLANG, "F#5 F5:5", 0}, {&GROWL, ".:2 B2:5", 0}}},
};

static const struct tune *music(const struct world *world)
{
    if (world->phase == PHASE_OVER || world->boss.act == BOSS_DYING) {
        return NULL;
    }
    if (world->mode == MODE_BATTLE) {
        return &GB_BATTLE_MUSIC;
    }
    if (world->area == AREA_LAIR) {
        return &GB_BOSS_MUSIC;
    }
    return world->level % 2 ? &GB_MARCH_MUSIC : &GB_PROWL_MUSIC;
}

static const struct tune *tune_of(int sfx)
{
    return sfx == SFX_CLEAR ? &JINGLE_CLEAR : &EFFECTS[sfx];
}

void gb_cue(const struct world *world, struct cues *cues)
{
    feedback_cue(&world->effects.feedback, tune_of, cues);
    cues->music = music(world);
    cues->hurry = world->clock_left <= HURRY_TICKS;
}
