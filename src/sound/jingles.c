/* All are in D, so that one leads into another and the blips suit the menu's tune. */
#include "sound/jingles.h"

static const struct instrument LEAD = {
    .wave = WAVE_PULSE,
    .level = 0.22f,
    .duty = 0.25f,
    .attack_ms = 4,
    .decay_ms = 260,
    .sustain = 0.55f,
    .release_ms = 120,
    .vibrato = 0.12f,
    .vibrato_hz = 5.5f,
    .spread = 0.12f,
};
static const struct instrument SECOND = {
    .wave = WAVE_SAW,
    .level = 0.17f,
    .attack_ms = 6,
    .decay_ms = 260,
    .sustain = 0.5f,
    .release_ms = 120,
};
static const struct instrument FLUTE = {
    .wave = WAVE_PULSE,
    .level = 0.12f,
    .attack_ms = 12,
    .decay_ms = 320,
    .sustain = 0.45f,
    .release_ms = 140,
    .vibrato = 0.1f,
    .vibrato_hz = 5,
    .spread = 0.1f,
    .echo = 0.35f,
};
static const struct instrument HARP = {
    .wave = WAVE_PULSE,
    .level = 0.09f,
    .duty = 0.125f,
    .decay_ms = 110,
    .release_ms = 60,
    .echo = 0.5f,
};
static const struct instrument BELL = {
    .wave = WAVE_PULSE,
    .level = 0.24f,
    .decay_ms = 150,
    .release_ms = 80,
};
static const struct instrument GLINT = {
    .wave = WAVE_TRIANGLE,
    .level = 0.22f,
    .decay_ms = 160,
    .release_ms = 120,
};
static const struct instrument BASS = {
    .wave = WAVE_TRIANGLE,
    .level = 0.3f,
    .decay_ms = 300,
    .sustain = 0.6f,
    .release_ms = 60,
};
static const struct instrument KICK = {
    .wave = WAVE_TRIANGLE,
    .level = 0.42f,
    .decay_ms = 55,
    .slide = -190,
};
static const struct instrument SNARE = {.wave = WAVE_NOISE, .level = 0.2f, .decay_ms = 55};
static const struct instrument BRUSH = {.wave = WAVE_NOISE, .level = 0.09f, .decay_ms = 30};
static const struct instrument CYMBAL = {
    .wave = WAVE_NOISE,
    .level = 0.12f,
    .decay_ms = 260,
    .release_ms = 200,
};
static const struct instrument PIP = {
    .wave = WAVE_PULSE,
    .level = 0.24f,
    .decay_ms = 60,
    .sustain = 0.2f,
    .release_ms = 25,
};
static const struct instrument BUZZ = {
    .wave = WAVE_SAW,
    .level = 0.26f,
    .sustain = 1,
    .release_ms = 15,
    .slide = -8,
};

const struct tune JINGLE_COIN = {
    .step_ms = 45,
    .tracks = {{&BELL, "A5 D6 F#6 A6:8", -0.15f}, {&GLINT, ".:3 D6:2 D7:7", 0.15f}},
};

const struct tune JINGLE_START = {
    .step_ms = 70,
    .tracks = {{&LEAD, "D5 . D5 A4 D5 E5 A5:6", -0.2f},
               {&SECOND, "A4 . A4 F#4 A4 C#5 F#5:6", 0.3f},
               {&BASS, "D3:3 A2:3 D3:6", 0},
               {&SNARE, "A6:2 A6 A6 A6 A6 D7:6", 0}},
};

const struct tune JINGLE_CLEAR = {
    .step_ms = 75,
    .tracks = {{&LEAD, "B4 D5 G5 B5:3 C#5 E5 A5 C#6:3 | A5 C#6 D6:8", -0.2f},
               {&SECOND, "G4 B4 D5 G5:3 A4 C#5 E5 A5:3 | E5 G5 F#5:8", 0.3f},
               {&BASS, "G2:3 G3:3 A2:3 A3:3 | A2:2 D3:8", 0},
               {&SNARE, "A6:3 A6:3 A6:3 A6:3 | A6 A6", 0},
               {&CYMBAL, ".:14 C8:8", 0.2f}},
};

const struct tune JINGLE_VICTORY = {
    .step_ms = 95,
    .tracks =
        {{&LEAD,
          "D5:2 F#5 A5:3 F#5:2 A5 D6:3 | B5:2 A5 G5:3 B5:2 C#6 D6:3 |"
          "F6:2 D6 Bb5:3 G6:2 E6 C6:2 E6 | F#6:12",
          -0.2f},
         {&SECOND,
          "A4:2 D5 F#5:3 D5:2 F#5 A5:3 | G5:2 F#5 D5:3 G5:2 A5 B5:3 |"
          "D5:2 Bb4 F5:3 E5:2 C5 G5:3 | A5:12",
          0.3f},
         {&HARP, ".:36 | D5 F#5 A5 D6 F#6 A6 D7:6", 0.5f},
         {&BASS, "D3:3 A2:3 D3:3 F#3:3 | G3:3 D3:3 G2:3 A2:3 | Bb2:3 F3:3 C3:3 G3:3 | D3:12", 0},
         {&SNARE,
          "A6:2 A6 A6:3 A6:2 A6 A6:3 | A6:2 A6 A6:3 A6:2 A6 A6:3 | A6:3 A6:3 A6 A6 A6 A6 A6 A6", 0},
         {&CYMBAL, "C8:12 | .:24 | C8:12", 0.2f}},
};

const struct tune JINGLE_GAME_OVER = {
    .step_ms = 130,
    .tracks = {{&LEAD, "A5:2 F5 D5 G5:2 D5 Bb4 | E5:2 F5 C#5 D5:7", -0.2f},
               {&SECOND, "F4:4 G4:4 | G4:2 A4:2 F4:7", 0.3f},
               {&BASS, "D3:4 Bb2:4 | A2:4 D2:7", 0}},
};

const struct tune JINGLE_HIGH_SCORE = {
    .step_ms = 65,
    .tracks = {{&BELL, "D5 F#5 A5 D6:3 E5 G#5 B5 E6:3 | G5 B5 D6 G6:2 E6 F#6:2 A6:10", -0.3f},
               {&GLINT, ".:2 D6 F#6 A6 D7:3 E6 G#6 B6 E7:3 | G6 B6 D7:2 A6:2 D7:10", 0.4f},
               {&SECOND, "F#4:6 G#4:6 | B4:6 A4:12", 0.2f},
               {&BASS, "D3:6 E3:6 | G3:3 A3:3 D3:12", 0},
               {&CYMBAL, ".:18 C8:12", 0}},
};

const struct tune JINGLE_TITLE = {
    .step_ms = 100,
    .tracks = {{&LEAD, "D5:3 A5:3 F#5:2 G5:2 A5:2 D6:4 | C6:3 G5:3 E5:2 B5:3 G5:3 C#6:2 | D6:12",
                -0.2f},
               {&SECOND, "A4:3 F#5:3 D5:2 E5:2 F#5:2 A5:4 | G5:3 E5:3 C5:2 G5:3 D5:3 E5:2 | F#5:12",
                0.3f},
               {&HARP,
                "D4 A4 D5 A4 F#5 A4 D5 A4 D4 A4 D5 A4 F#5 A4 D5 A4 |"
                "C4 G4 C5 G4 E5 G4 C5 G4 D4 G4 B4 G4 D5 G4 A4 C#5 | D5 F#5 A5 D6 F#6 A6 D7:6",
                0.6f},
               {&BASS, "D2:3 D3:3 D2:2 A2:2 D3:2 D2:4 | C2:3 C3:3 C2:2 G2:3 G2:3 A2:2 | D2:12", 0},
               {&KICK, "A3:3 A3:5 A3:8 | A3:3 A3:5 A3:3 A3:5 | A3:4", 0},
               {&SNARE, ".:4 A6:8 A6:4 | .:4 A6:8 A6 A6 A6 A6 | D7:4", 0}},
};

const struct tune BLIP_MOVE = {40, {{&PIP, "A5", 0}}};
const struct tune BLIP_CHOOSE = {45, {{&PIP, "A5 D6:2", 0}}};
const struct tune BLIP_BACK = {45, {{&PIP, "A5 D5:2", 0}}};
const struct tune BLIP_REFUSE = {40, {{&BUZZ, "D3:2 . D3:4", 0}, {&BUZZ, "G#3:2 . G#3:4", 0}}};
const struct tune BLIP_COUNT = {90, {{&PIP, "E6", 0}}};
const struct tune BLIP_PAUSE = {60, {{&BELL, "D6 A5 F#5 A5:4", 0}}};

/* Sixteen bars: D Bm G A, D Bm Em-A D; then G A F#m Bm, G F#m Em A. */
const struct tune MUSIC_MENU = {
    .step_ms = 134,
    .tracks =
        {{&FLUTE,
          "D5:3 A5:3 F#5:2 G5:2 A5:2 D6:3 . | B5:3 F#5:3 D5:2 F#5:6 .:2 |"
          "G5:3 B5:3 G5:2 F#5:2 E5:2 D5:2 B4:2 | C#5:3 D5:3 E5:8 .:2 |"
          "D5:3 A5:3 F#5:2 G5:2 A5:2 D6:3 . | B5:3 D6:3 B5:2 F#5:6 .:2 |"
          "G5:3 E5:3 B4:2 C#5:2 E5:2 G5:2 E5:2 | D5:10 .:2 E5:2 F#5:2 |"
          "B5:6 A5:2 G5:4 D5:3 . | C#6:6 B5:2 A5:4 E5:3 . |"
          "A5:3 F#5:3 A5:2 C#6:4 A5:4 | D6:3 C#6:3 B5:8 .:2 |"
          "B5:6 A5:2 G5:4 B5:4 | A5:6 F#5:2 C#5:4 F#5:4 |"
          "G5:3 F#5:3 E5:2 B5:4 G5:4 | E5:3 G5:3 A5:6 .:4",
          -0.2f},
         {&HARP,
          "D4:2 F#4:2 A4:2 F#4:2 D5:2 A4:2 F#4:2 A4:2 | D4:2 F#4:2 B4:2 F#4:2 D5:2 B4:2 F#4:2 B4:2 "
          "|"
          "D4:2 G4:2 B4:2 G4:2 D5:2 B4:2 G4:2 D4:2 | E4:2 A4:2 E4:2 A4:2 C#5:2 A4:2 E4:2 C#4:2 |"
          "D4:2 F#4:2 A4:2 F#4:2 D5:2 A4:2 F#4:2 A4:2 | D4:2 F#4:2 B4:2 F#4:2 D5:2 B4:2 F#4:2 B4:2 "
          "|"
          "E4:2 G4:2 B4:2 G4:2 E4:2 A4:2 C#5:2 A4:2 | D4:2 F#4:2 A4:2 F#4:2 D4 F#4 A4 D5 A4:2 D4:2 "
          "|"
          "G4 B4 D5:2 G4 B4 D5:2 G4 B4 D5:2 B4:2 G4:2 | A4 C#5 E5:2 A4 C#5 E5:2 A4 C#5 E5:2 C#5:2 "
          "A4:2 |"
          "F#4 A4 C#5:2 F#4 A4 C#5:2 F#4 A4 C#5:2 A4:2 F#4:2 | F#4 B4 D5:2 F#4 B4 D5:2 F#4 B4 D5:2 "
          "B4:2 F#4:2 |"
          "G4 B4 D5:2 G4 B4 D5:2 G4 B4 D5:2 B4:2 G4:2 | F#4 A4 C#5:2 F#4 A4 C#5:2 F#4 A4 C#5:2 "
          "A4:2 "
          "F#4:2 |"
          "E4 G4 B4:2 E4 G4 B4:2 E4 G4 B4:2 G4:2 E4:2 | E4 A4 C#5:2 E4 A4 C#5:2 E5 C#5 A4 G4 E4:2 "
          "C#4:2",
          0.5f},
         {&BASS,
          "D3:3 .:3 D3:2 A2:3 . D3:2 C#3:2 | B2:3 .:3 B2:2 F#2:3 . B2:2 A2:2 |"
          "G2:3 .:3 G2:2 D3:3 . B2:2 G2:2 | A2:3 .:3 A2:2 E3:3 . A2:2 C#3:2 |"
          "D3:3 .:3 D3:2 A2:3 . D3:2 C#3:2 | B2:3 .:3 B2:2 F#2:3 . B2:2 D3:2 |"
          "E3:3 .:3 E3:2 A2:3 . A2:2 C#3:2 | D3:3 .:3 A2:2 D3:3 . A2:2 F#2:2 |"
          "G2:5 . G2:2 D3:4 G2:4 | A2:5 . A2:2 E3:4 A2:4 | F#2:5 . F#2:2 C#3:4 F#2:4 |"
          "B2:5 . B2:2 F#2:4 A2:4 | G2:5 . G2:2 D3:4 G2:4 | F#2:5 . F#2:2 C#3:4 F#2:4 |"
          "E2:5 . E2:2 B2:4 G2:4 | A2:5 . A2:2 A2:2 . A2 B2:2 C#3:2",
          0},
         {&KICK, "G3:6 G3:2 G3:8", 0},
         {&BRUSH, "C8:2 C8:2 A6:2 C8:2 C8:2 C8:2 A6:2 C8 C8", -0.3f}},
};

bool jingles_is_fanfare(const struct tune *tune)
{
    return tune == &JINGLE_START || tune == &JINGLE_CLEAR || tune == &JINGLE_VICTORY ||
           tune == &JINGLE_GAME_OVER || tune == &JINGLE_HIGH_SCORE || tune == &JINGLE_TITLE;
}
