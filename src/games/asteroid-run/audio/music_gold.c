#include "games/asteroid-run/audio/audio.h"
#include "games/asteroid-run/audio/instruments.h"

/* "Pay Dirt": a romp in G major, for the bonus round and the homecoming. */
static const char MELODY[] =
    "G5:2 B5 D6 . D6 B5:2 G5:2 A5 B5 D5:4 | C5:2 E5 G5 . G5 E5:2 A5:3 G5:3 E5:2 | "
    "D5:2 G5 B5 . B5 A5:2 G5:2 B5 C6 D6:4 | A5:3 F#5:3 D5:2 E5 F#5 A5:4 .:2 | "
    "G5:2 B5 D6 . D6 B5:2 E6:3 D6:3 B5:2 | C6:2 G5 E5 . G5 C6:2 E6:6 C6:2 | "
    "D6:2 A5 F#5 . A5 D6:2 C6:2 B5:2 A5:2 F#5:2 | G5:3 B5:3 D6:2 G6:4 .:4 | "
    "E5:4 G5:2 B5:4 A5:2 G5:2 B5:2 | F#5:4 B5:2 D6:6 B5:2 F#5:2 | "
    "G5 A5 G5 E5 C5:2 E5:2 G5 A5 G5 E5 C6:4 | B5 C6 B5 G5 D5:2 G5:2 B5 C6 B5 G5 D6:4 | "
    "E6:3 C6:3 A5:2 C6:2 B5:2 A5:4 | G5:2 A5:2 C6:2 E6:4 D6:2 C6:4 | "
    "A5 . A5 . B5 . C6 . D6:3 E6:3 F#6:2 | D6:2 C6 B5 A5:2 F#5:2 D5:4 .:4";

/* clang-format off */
static const char BASS[] =
    BASS_G BASS_C BASS_G BASS_D BASS_E BASS_C BASS_D BASS_G
    BASS_E BASS_B BASS_C BASS_G BASS_A BASS_C BASS_D BASS_D;

static const char CHORDS[] =
    G_MAJOR C_MAJOR G_MAJOR D_MAJOR E_MINOR C_MAJOR D_MAJOR G_MAJOR
    E_MINOR B_MINOR C_MAJOR G_MAJOR A_MINOR C_MAJOR D_MAJOR D_MAJOR;
/* clang-format on */

const struct tune AR_MUSIC_GOLD = {
    118,
    {
        {&AR_SNARL, MELODY, 0},
        {&AR_BASS, BASS, 0},
        {&AR_BELL, CHORDS, 0.85f},
        {&AR_KICK, "A2 .:3 A2 .:3 A2 .:3 A2 . A2 .", 0},
        {&AR_SNARE, BACKBEAT ".:4 G6:3 G6 .:4 G6:2 G6:2", -0.3f},
        {&AR_HAT, ".:2 C8:2", -0.85f},
    },
};
