/* The volcano: a gallop in C minor, with the end in sight. */
#include "games/gridbomb/sound/instruments.h"
#include "games/gridbomb/sound/sound.h"

static const char MELODY[] =
    "C5:3 C5 G5:4 F5:2 Eb5:2 D5:2 Eb5:2 | C5:6 G4:2 C5:2 D5:2 Eb5:2 F5:2 | "
    "Eb5:3 Eb5 Ab5:4 G5:2 F5:2 Eb5:2 C5:2 | D5:6 Bb4:2 F5:6 .:2 | "
    "C5:3 C5 G5:4 F5:2 Eb5:2 F5:2 G5:2 | C6:6 Bb5:2 G5:4 Eb5:4 | "
    "F5:3 Ab5:3 C6:2 Bb5:2 Ab5:2 G5:2 F5:2 | G5:8 D5:2 G5:2 B5:2 D6:2 | Eb6:6 C6:2 Ab5:4 C6:4 | "
    "D6:6 Bb5:2 F5:4 Bb5:4 | G5:3 Bb5:3 Eb6:2 D6:2 Eb6:2 Bb5:4 | C6:8 G5:4 Eb5:4 | "
    "F5:3 G5:3 Ab5:2 C6:4 Ab5:4 | G5:3 Eb5:3 C5:2 Eb5:4 G5:4 | F#5:3 A5:3 C6:2 D6:4 A5:4 | "
    "B5:8 G5:4 D5:4 | C5 . C5 C5 Eb5:2 C5:2 G5:2 F#5:2 G5:4 | "
    "Ab5 . Ab5 Ab5 G5:2 F5:2 Eb5:2 C5:2 Eb5:4 | F5 . F5 F5 Ab5:2 F5:2 C6:2 B5:2 C6:4 | "
    "D6:2 B5:2 G5:2 F5:2 D5:2 B4:2 G4:2 B4:2";

/* clang-format off */
#define CHANGES(bar) \
    C_MINOR(bar) C_MINOR(bar) A_FLAT_MAJOR(bar) B_FLAT_MAJOR(bar) \
    C_MINOR(bar) C_MINOR(bar) F_MINOR(bar) G_MAJOR(bar) \
    A_FLAT_MAJOR(bar) B_FLAT_MAJOR(bar) E_FLAT_MAJOR(bar) C_MINOR(bar) \
    F_MINOR(bar) C_MINOR(bar) D_MAJOR(bar) G_MAJOR(bar) \
    C_MINOR(bar) A_FLAT_MAJOR(bar) F_MINOR(bar) G_MAJOR(bar)
#define CHORD_BAR(low, mid, high, root, third, fifth, top) \
    ".:2 " fifth " " top " .:2 " third " " fifth " .:2 " fifth " " top " .:2 " third " " root \
    " | "
#define BASS_BAR(low, mid, high, root, third, fifth, top) \
    low ":2 " low " " low " " high ":2 " low " " low " " low ":2 " low " " low " " mid ":2 " \
    high " " high " | "
/* clang-format on */

const struct tune GB_GALLOP_MUSIC = {
    96,
    {
        {&GB_BRASS, MELODY, 0},
        {&GB_PLUCK, CHANGES(CHORD_BAR), 0.9f},
        {&GB_STRINGS, CHANGES(HELD_BAR), -0.6f},
        {&GB_BASS, CHANGES(BASS_BAR), 0},
        {&GB_KICK, "A2:6 A2:2 A2:6 A2:2", 0},
        {&GB_SNARE, ".:4 G6:8 G6:4 | .:4 G6:6 G6 G6 G6:2 G6 G6", -0.4f},
        {&GB_HAT, "C8:2 C8 C8 C8:2 C8 C8 C8:2 C8 C8 C8:2 C8 C8", 0.7f},
    },
};
