#include "games/asteroid-run/audio/audio.h"
#include "games/asteroid-run/audio/instruments.h"

/* "Slag Heap": a hammering riff in B minor, for the last sector and for versus. */
static const char MELODY[] =
    "B4:3 B4:3 F#5:2 E5 F#5 . D5 . B4:3 | B4:3 B4:3 F#5:2 A5:2 F#5:2 E5:2 D5:2 | "
    "G4:3 G4:3 D5:2 B4 D5 . G5 . F#5:3 | E5:3 C#5:3 A4:2 C#5:2 E5:2 A5:4 | "
    "B5:3 B5:3 F#5:2 A5 B5 . D6 . B5:3 | F#5:2 A5:2 B5:2 D6:2 C#6:2 A5:2 F#5:4 | "
    "G5:3 B5:3 D6:2 E6:2 D6:2 B5:4 | C#6:6 A5:2 E5:6 .:2 | "
    "E5:6 G5:2 B5:8 | A5:2 G5:2 F#5:2 G5:2 E5:6 .:2 | D5:6 F#5:2 B5:8 | C#6:2 D6:2 C#6:2 A5:2 B5:6 "
    ".:2 | "
    "D6:3 B5:3 G5:2 D6:3 B5:3 G5:2 | E6:3 C#6:3 A5:2 E6:3 C#6:3 A5:2 | F#6:8 E6:2 D6:2 A5:4 | "
    "F#5:2 A5:2 D6:4 E6:4 F#6:4 | "
    "G6:4 F#6:2 D6:4 B5:2 G5:4 | E6:4 D6:2 B5:4 G5:2 E5:4 | A5 . A5 A5 . A5 C#6:2 E6 . E6 E6 . E6 "
    "C#6:2 | A5:2 G5:2 F#5:2 E5:2 C#5:2 A4:4 .:2";

#define A_MAJOR CHORD("A3", "C#4", "E4", "A4")
#define RIDE_A_MAJOR GALLOP("A1", "E2")

/* clang-format off */
static const char BASS[] =
    RIDE_B RIDE_B RIDE_G RIDE_A_MAJOR RIDE_B RIDE_B RIDE_G RIDE_A_MAJOR
    RIDE_E RIDE_E RIDE_B RIDE_B RIDE_G RIDE_A_MAJOR RIDE_D RIDE_D
    RIDE_G RIDE_E RIDE_A_MAJOR RIDE_A_MAJOR;

static const char CHORDS[] =
    B_MINOR B_MINOR G_MAJOR A_MAJOR B_MINOR B_MINOR G_MAJOR A_MAJOR
    E_MINOR E_MINOR B_MINOR B_MINOR G_MAJOR A_MAJOR D_MAJOR D_MAJOR
    G_MAJOR E_MINOR A_MAJOR A_MAJOR;
/* clang-format on */

const struct tune AR_MUSIC_FORGE = {
    102,
    {
        {&AR_LEAD, MELODY, 0},
        {&AR_GROWL, BASS, 0},
        {&AR_RIPPLE, CHORDS, 0.85f},
        {&AR_BELL, ".:6 B6 .:7 B6 B6", -0.9f},
        {&AR_KICK, "A2 .:2 A2 .:2 A2 . A2 .:2 A2 .:4", 0},
        {&AR_SNARE, BACKBEAT BACKBEAT BACKBEAT ".:4 G6:4 G6 G6 E6 E6 C6 C6 A5 A5", 0},
        {&AR_HAT, "C8 . C8 C8", -0.85f},
    },
};
