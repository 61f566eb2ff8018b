/* The bosses: a heavy tread in D minor, which leans on the half step above. */
#include "games/gridbomb/sound/instruments.h"
#include "games/gridbomb/sound/sound.h"

static const char MELODY[] =
    "D4:3 D4:3 F4:2 Ab4:4 A4:4 | .:2 D5:2 C#5:2 D5:2 A4:2 F4:2 Ab4:2 A4:2 | "
    "Eb4:3 Eb4:3 G4:2 A4:4 Bb4:4 | .:2 Eb5:2 D5:2 Eb5:2 Bb4:2 G4:2 F4:2 Eb4:2 | "
    "D5:3 D5:3 F5:2 Ab5:4 A5:4 | .:2 D6:2 C#6:2 D6:2 A5:2 F5:2 Ab5:2 A5:2 | "
    "Bb5:3 A5:3 F5:2 D5:3 F5:3 Bb5:2 | A5:4 E5:2 C#5:2 A4 . A4 . C#5:2 E5:2 | "
    "G5:8 Bb5:4 A5:2 G5:2 | F5:6 E5:2 D5:8 | Eb5:6 G5:2 Bb5:4 G5:4 | A5:12 F5:2 A5:2 | "
    "Bb5:8 D6:4 C6:2 Bb5:2 | A5:6 F5:2 D5:4 F5:4 | E5:3 Ab5:3 B5:2 D6:4 B5:4 | C#6:8 A5:4 E5:4 | "
    "D5 . D5 . F5 . D5 . Ab5:2 G5:2 F5:2 D5:2 | Eb5 . Eb5 . G5 . Eb5 . A5:2 G5:2 F5:2 Eb5:2 | "
    "F5 . F5 . Bb5 . F5 . D6:2 C6:2 Bb5:2 F5:2 | "
    "A5 Ab5 G5 F#5 F5 E5 Eb5 D5 C#5:2 A4:2 E4:2 C#4:2";

/* clang-format off */
#define CHANGES(bar) \
    D_MINOR(bar) D_MINOR(bar) E_FLAT_MAJOR(bar) E_FLAT_MAJOR(bar) \
    D_MINOR(bar) D_MINOR(bar) B_FLAT_MAJOR(bar) A_MAJOR(bar) \
    G_MINOR(bar) D_MINOR(bar) E_FLAT_MAJOR(bar) D_MINOR(bar) \
    G_MINOR(bar) D_MINOR(bar) E_MAJOR(bar) A_MAJOR(bar) \
    D_MINOR(bar) E_FLAT_MAJOR(bar) B_FLAT_MAJOR(bar) A_MAJOR(bar)
#define CHORD_BAR(low, mid, high, root, third, fifth, top) \
    top " . " fifth " " third " . " fifth " " top " . " fifth " " third " . " fifth " " top " " \
    fifth " " third " " root " | "
#define BASS_BAR(low, mid, high, root, third, fifth, top) \
    low " " low " . " low " " high " . " low " " low " . " low " " high " . " low ":2 " mid ":2 | "
/* clang-format on */

const struct tune GB_BOSS_MUSIC = {
    100,
    {
        {&GB_BRASS, MELODY, -0.1f},
        {&GB_PLUCK, CHANGES(CHORD_BAR), 0.9f},
        {&GB_STRINGS, CHANGES(HELD_BAR), -0.6f},
        {&GB_BASS, CHANGES(BASS_BAR), 0},
        {&GB_KICK, "A2:3 A2:3 A2:2 A2:3 A2:5", 0},
        {&GB_SNARE, ".:4 G6:8 G6:4 | .:4 G6:6 G6 G6 G6:2 G6:2", -0.4f},
        {&GB_HAT, "C8:2 C8:2 C8:2 C8:2 C8:2 C8:2 C8:2 C8 C8", 0.7f},
    },
};
