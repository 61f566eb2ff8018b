#include "games/gridbomb/sound/sound.h"

#include "games/gridbomb/rules/editions.h"
#include "sound/jingles.h"

#define SUNRISE_TICKS TICKS_OF_SECONDS(4) /* before the march comes in */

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
    [SFX_READY] = {250, {{&CHIME, ".:2 G4 . G4", 0}, {&GLOW, ".:2 G3 . G3", 0}}},
    [SFX_GO] = {60, {{&CHIME, "G5:4", 0}, {&GLOW, "G4:4", 0}}},
    [SFX_MAP] = {125,
                 {{&CHIME, "C5:2 F5 G5 A5:2 F5:2 Bb5 A5 G5 E5 F5:2 C6:4", -0.4f},
                  {&GLOW, "F3:2 C4:2 F3:2 A3:2 Bb3:2 C4:2 F3:2 F4:4", 0.4f}}},
    [SFX_COIN] = {40, {{&CHIME, "D6 A6:3", 0}}},
    [SFX_GEM] = {35, {{&CHIME, "E6 G#6 B6 E7:4", 0}, {&GLOW, "E5:3 B5:4", 0}}},
    [SFX_GEM_LOST] = {70, {{&GLOW, "B4 G4 Eb4:2", 0}}},
    [SFX_SECRET] = {80,
                    {{&CHIME, ".:3 D5 A5 E6 F5 C6 G6 A6:5", -0.4f},
                     {&GLOW, ".:3 D4:3 F4:3 A4:5", 0.4f}}},
    [SFX_CURSE] = {90, {{&WAIL, "F4 B4 F4 B3:3", 0}, {&GROWL, "B1:6", 0}}},
    [SFX_SQUAWK] = {60, {{&WHOOP, "A5 . A5:3", 0}}},
    [SFX_GULP] = {70, {{&CRACK, "C6 . C6", 0}, {&KNOCK, ".:4 C4:2 G3:3", 0}}},
    [SFX_CLANG] = {50, {{&CLANG, "A5:4", 0}, {&CLANG, "Eb6:4", 0}, {&CRACK, "C8", 0}}},
    [SFX_SPLASH] = {70, {{&ROAR, "C7:7", 0}, {&WHOOP, "C3 . G3 . E3", 0}}},
    [SFX_FLARE] = {60, {{&ROAR, "C5:7", 0}}},
    [SFX_SUNRISE] = {125,
                     {{&CHIME, "F4 A4 C5 F5 G4 Bb4 D5 G5 A4 C5 F5 A5 C6:4 A5:2 C6:2 F6:8", -0.5f},
                      {&GLOW, "F3:4 G3:4 A3:4 C4:4 C3:4 F3:8", 0.5f},
                      {&BOOM, ".:12 A2:8", 0}}},
    [SFX_SOB] = {170, {{&WAIL, ".:2 A4:2 G#4:2 G4:2 F#4:5", 0}, {&GROWL, ".:3 E2 . E2 . E2", 0}}},
};

static const struct tune *const MUSIC[AREA_COUNT] = {
    [AREA_GARDEN] = &GB_MARCH_MUSIC,    [AREA_STADIUM] = &GB_BATTLE_MUSIC,
    [AREA_TOMB] = &GB_PROWL_MUSIC,      [AREA_DOCKS] = &GB_PROWL_MUSIC,
    [AREA_GLACIER] = &GB_WALTZ_MUSIC,   [AREA_RINK] = &GB_WALTZ_MUSIC,
    [AREA_WORKS] = &GB_CLOCKWORK_MUSIC, [AREA_ORBIT] = &GB_CLOCKWORK_MUSIC,
    [AREA_VOLCANO] = &GB_GALLOP_MUSIC,  [AREA_VAULT] = &GB_BATTLE_MUSIC,
};

/* A battle has its own tune in every other round, and the area's between. */
static const struct tune *music(const struct world *world)
{
    if (world->phase == PHASE_ENDING && world->phase_ticks > SUNRISE_TICKS) {
        return world->result == RESULT_NONE ? &GB_MARCH_MUSIC : NULL;
    }
    if (world->phase != PHASE_PLAY || world->boss.act == BOSS_DYING) {
        return NULL;
    }
    if (world->mode == MODE_BATTLE && world->level % 2) {
        return &GB_BATTLE_MUSIC;
    }
    return gb_stage(world)->boss != BOSS_NONE ? &GB_BOSS_MUSIC : MUSIC[gb_stage(world)->area];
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
