#include "games/asteroid-run/audio/audio.h"
#include "games/asteroid-run/audio/instruments.h"

/* "Long Way Out": a verse, its answer and a chorus, eight bars each. */
static const char WAVES_MELODY[] =
    "E4:3 B4:3 E5:4 F#5:2 G5:2 F#5:2 | E5:3 D5:3 B4:8 .:2 | "
    "C5:3 E5:3 G5:4 A5:2 G5:2 E5:2 | F#5:6 D5:2 A4:6 .:2 | "
    "E4:3 B4:3 E5:4 F#5:2 G5:2 A5:2 | B5:6 A5:2 G5:3 D5:3 G5:2 | "
    "A5:3 G5:3 E5:2 C5:3 E5:3 G5:2 | F#5:8 D#5:4 B4:2 .:2 | "
    ".:2 E5 E5 G5:2 E5:2 B5:3 A5:3 G5:2 | E5:10 .:2 D5:2 E5:2 | "
    ".:2 E5 E5 G5:2 E5:2 C6:3 B5:3 G5:2 | A5:10 .:2 F#5:2 A5:2 | "
    "B5:3 G5:3 E5:2 B5:3 G5:3 E5:2 | D6:3 B5:3 G5:2 D5:4 G5:2 B5:2 | "
    "C6:4 B5:2 A5:4 G5:2 E5:4 | F#5:3 G5:3 A5:2 B5:6 .:2 | "
    "E6:6 D6:2 C6:4 G5:4 | A5:6 B5:2 D6:8 | "
    "D6:6 B5:2 A5:4 F#5:4 | G5:3 A5:3 B5:2 E5:6 .:2 | "
    "C5:2 E5:2 A5:2 B5:2 C6:6 A5:2 | G5:2 C6:2 E6:8 D6:2 C6:2 | "
    "D6:3 A5:3 F#5:2 D5:3 F#5:3 A5:2 | B5:8 F#5:2 D#5:2 B4:2 .:2";

/* clang-format off */
static const char WAVES_BASS[] =
    BASS_E BASS_E BASS_C BASS_D BASS_E BASS_G BASS_A BASS_B
    BASS_E BASS_E BASS_C BASS_D BASS_E BASS_G BASS_A BASS_B
    BASS_C BASS_D BASS_B BASS_E BASS_A BASS_C BASS_D BASS_B;

static const char WAVES_CHORDS[] =
    E_MINOR E_MINOR C_MAJOR D_MAJOR E_MINOR G_MAJOR A_MINOR B_MAJOR
    E_MINOR E_MINOR C_MAJOR D_MAJOR E_MINOR G_MAJOR A_MINOR B_MAJOR
    C_MAJOR D_MAJOR B_MINOR E_MINOR A_MINOR C_MAJOR D_MAJOR B_MAJOR;
/* clang-format on */

const struct tune AR_MUSIC_WAVES = {
    114,
    {
        {&AR_LEAD, WAVES_MELODY, 0.1f},
        {&AR_BASS, WAVES_BASS, 0},
        {&AR_RIPPLE, WAVES_CHORDS, -0.85f},
        {&AR_KICK, "A2 .:3 A2 .:3 A2 .:3 A2 .:3", 0},
        {&AR_SNARE, BACKBEAT BACKBEAT BACKBEAT ".:4 G6:4 .:2 G6:2 G6 G6 E6 C6", 0},
        {&AR_HAT, ".:2 C8:2 .:2 C8 C8", 0.85f},
    },
};
