#include "games/asteroid-run/audio/audio.h"
#include "games/asteroid-run/audio/instruments.h"

/* "Slow Orbit": a waltz in A minor, twelve steps to the bar. */
static const char MELODY[] =
    "E5:8 A5:4 | B5:6 C6:2 B5:4 | A5:8 F5:4 | C5:10 .:2 | "
    "E5:4 G5:4 C6:4 | E6:6 D6:2 C6:4 | B5:6 G#5:2 E5:4 | B4:10 .:2 | "
    "E5:8 A5:4 | C6:6 D6:2 E6:4 | F6:8 C6:4 | A5:10 .:2 | "
    "B5:4 D6:4 G5:4 | B5:6 A5:2 G5:4 | G#5:4 B5:4 E5:4 | A5:10 .:2 | "
    "C6:2 A5:2 F5:4 A5:4 | D6:2 B5:2 G5:4 B5:4 | E6:6 C6:2 G5:4 | A5:6 B5:2 C6:4 | "
    "C6:4 A5:4 F5:4 | A5:4 F5:4 D5:4 | E5:6 G#5:2 B5:4 | D6:4 B5:4 G#5:2 .:2";

#define SWAY(low, fifth) low ":6 " low ":2 " fifth ":4 | "
#define LOW_A SWAY("A1", "E2")
#define LOW_C SWAY("C2", "G2")
#define LOW_D SWAY("D2", "A2")
#define LOW_E SWAY("E2", "B1")
#define LOW_F SWAY("F2", "C2")
#define LOW_G SWAY("G2", "D2")
#define RISE(a, b, c, d) a ":2 " b ":2 " c ":2 " d ":2 " c ":2 " b ":2 | "
#define HIGH_A RISE("A3", "E4", "A4", "C5")
#define HIGH_C RISE("C4", "G4", "C5", "E5")
#define HIGH_D RISE("D4", "F4", "A4", "D5")
#define HIGH_E RISE("B3", "E4", "G#4", "B4")
#define HIGH_F RISE("C4", "F4", "A4", "C5")
#define HIGH_G RISE("B3", "D4", "G4", "B4")

/* clang-format off */
static const char BASS[] =
    LOW_A LOW_A LOW_F LOW_F LOW_C LOW_C LOW_E LOW_E
    LOW_A LOW_A LOW_F LOW_F LOW_G LOW_G LOW_E LOW_A
    LOW_F LOW_G LOW_C LOW_A LOW_F LOW_D LOW_E LOW_E;

static const char CHORDS[] =
    HIGH_A HIGH_A HIGH_F HIGH_F HIGH_C HIGH_C HIGH_E HIGH_E
    HIGH_A HIGH_A HIGH_F HIGH_F HIGH_G HIGH_G HIGH_E HIGH_A
    HIGH_F HIGH_G HIGH_C HIGH_A HIGH_F HIGH_D HIGH_E HIGH_E;
/* clang-format on */

const struct tune AR_MUSIC_DEEP = {
    110,
    {
        {&AR_FLUTE, MELODY, 0},
        {&AR_BASS, BASS, 0},
        {&AR_BELL, CHORDS, -0.85f},
        {&AR_KICK, "A2 .:5 A2 .:5", 0},
        {&AR_SNARE, ".:8 E6:4 | .:8 E6:2 C6:2", 0.4f},
        {&AR_HAT, ".:4 C8:2 C8:2 C8:4", 0.85f},
    },
};
