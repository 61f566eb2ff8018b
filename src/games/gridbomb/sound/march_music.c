/* The garden: a jaunty march in F, with a middle part in D minor. */
#include "games/gridbomb/sound/instruments.h"
#include "games/gridbomb/sound/sound.h"

static const char MELODY[] =
    "A4:2 C5 . F5:2 . C5 . A4 C5:2 D5:2 C5:2 | A4:3 G4 A4:2 F4:2 .:4 C5 D5 E5 F5 | "
    "D5:2 F5 . Bb5:2 . F5 . D5 F5:2 G5:2 F5:2 | E5:3 D5 E5:2 C5:2 .:4 G4:2 Ab4:2 | "
    "A4:2 C5 . F5:2 . C5 . A4 C5:2 F5:2 G5:2 | A5:3 G5 F5:2 D5:2 .:2 D5:2 E5:2 F5:2 | "
    "G5:3 F5 D5:2 Bb4:2 .:2 D5:2 F5:2 D5:2 | C5:2 . C5 E5:2 G5:2 Bb5:4 G5:2 E5:2 | "
    "A4:2 C5 . F5:2 . C5 . A4 C5:2 D5:2 C5:2 | A4:3 G4 A4:2 C5:2 Eb5:4 D5:2 C5:2 | "
    "D5:2 F5 . Bb5:2 . F5 . D5 F5:2 G5:2 A5:2 | Bb5:3 Ab5 F5:2 C#5:2 .:2 F5:2 G5:2 Ab5:2 | "
    "A5:2 . F5 C5:2 F5:2 A5:3 C6:3 A5:2 | G5:2 . E5 C5:2 E5:2 G5:3 Bb5:3 E5:2 | "
    "F5:4 .:2 C5 . F5:4 .:4 | .:4 E5:2 . E5 C#5:2 A4:2 C#5:2 E5:2 | F5:6 E5:2 D5:4 A4:4 | "
    "Bb4:3 D5:3 F5:2 A5:4 G5:4 | E5:6 D5:2 C5:4 G4:4 | A4:3 C5:3 E5:2 G5:4 F5:4 | "
    "D5:6 F5:2 Bb5:4 A5:2 G5:2 | F5:3 D5:3 B4:2 D5:2 F5:2 G5:2 A5:2 | "
    "G5:2 . G5 .:2 G5:2 E5:2 . E5 .:2 E5:2 | C5 D5 E5 F5 G5:2 E5:2 C5:2 .:2 G4:2 Ab4:2";

/* clang-format off */
#define CHANGES(bar) \
    F_MAJOR(bar) F_MAJOR(bar) B_FLAT_MAJOR(bar) C_MAJOR(bar) \
    F_MAJOR(bar) D_MINOR(bar) G_MINOR(bar) C_MAJOR(bar) \
    F_MAJOR(bar) F_MAJOR(bar) B_FLAT_MAJOR(bar) B_FLAT_MINOR(bar) \
    F_MAJOR(bar) C_MAJOR(bar) F_MAJOR(bar) A_MAJOR(bar) \
    D_MINOR(bar) G_MINOR(bar) C_MAJOR(bar) F_MAJOR(bar) \
    B_FLAT_MAJOR(bar) G_MAJOR(bar) C_MAJOR(bar) C_MAJOR(bar)
#define CHORD_BAR(low, mid, high, root, third, fifth, top) \
    ".:2 " third " " fifth " .:2 " third " " top " .:2 " third " " fifth " . " third " " \
    top " . | "
#define BASS_BAR(low, mid, high, root, third, fifth, top) \
    low ":2 . " low " " high " . " mid ":2 . " low " " mid ":2 " high " . " mid ":2 | "
/* clang-format on */

const struct tune GB_MARCH_MUSIC = {
    112,
    {
        {&GB_WHISTLE, MELODY, -0.1f},
        {&GB_PLUCK, CHANGES(CHORD_BAR), 0.9f},
        {&GB_STRINGS, CHANGES(HELD_BAR), -0.6f},
        {&GB_BASS, CHANGES(BASS_BAR), 0},
        {&GB_KICK, "A2:6 A2:2 A2:8", 0},
        {&GB_SNARE, ".:4 C7:8 C7:4 | .:4 C7:8 C7:2 C7 C7", -0.4f},
        {&GB_HAT, ".:2 C8:4 C8:4 C8:4 C8 C8", 0.7f},
    },
};
