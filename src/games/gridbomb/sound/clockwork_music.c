/* The works and the orbit: a clockwork toy in E minor, which takes off in G. */
#include "games/gridbomb/sound/instruments.h"
#include "games/gridbomb/sound/sound.h"

static const char MELODY[] =
    "E5 . B4 . E5 G5 . E5 .:2 D5 E5 . B4:2 . | E5 . B4 . E5 G5 . A5 .:2 Bb5 A5 G5 E5:2 . | "
    "C5 . G4 . C5 E5 . C5 .:2 B4 C5 . G5:2 . | D5 . A4 . D5 F#5 . A5 . A5 G5 F#5 E5 D5:2 . | "
    "E5 . B4 . E5 G5 . E5 .:2 D5 E5 . B5:2 . | B5 A5 G5 . B5 A5 G5 . E6:3 D6:3 B5:2 | "
    "C6 . A5 . E5 . A5 C6 . A5 . E5 A5:2 C6:2 | B5:3 F#5:3 Eb5:2 B4 Eb5 F#5 A5 B5:2 .:2 | "
    "G5:6 D6:6 B5:4 | A5:6 F#5:2 D5:4 A5:4 | G5:3 A5:3 B5:2 E6:6 D6:2 | E6:4 C6:4 G5:6 .:2 | "
    "G5:6 D6:6 E6:2 D6:2 | A5:6 D6:2 F#6:4 D6:4 | E6:3 C6:3 G5:2 E6:3 C6:3 G5:2 | "
    "F#5 . B5 . Eb6 . B5 . A5 . F#5 . Eb5 . B4 .";

/* clang-format off */
#define CHANGES(bar) \
    E_MINOR(bar) E_MINOR(bar) C_MAJOR(bar) D_MAJOR(bar) \
    E_MINOR(bar) E_MINOR(bar) A_MINOR(bar) B_MAJOR(bar) \
    G_MAJOR(bar) D_MAJOR(bar) E_MINOR(bar) C_MAJOR(bar) \
    G_MAJOR(bar) D_MAJOR(bar) C_MAJOR(bar) B_MAJOR(bar)
#define CHORD_BAR(low, mid, high, root, third, fifth, top) \
    root " " top " " fifth " " third " " root " " top " " fifth " " third " " top " " fifth \
    " " third " " root " " third " " fifth " " top " " fifth " | "
#define BASS_BAR(low, mid, high, root, third, fifth, top) \
    low " . " high " . " low " . " high " " high " " low " . " high " . " low " " mid " " high \
    " . | "
/* clang-format on */

const struct tune GB_CLOCKWORK_MUSIC = {
    118,
    {
        {&GB_REED, MELODY, 0.1f},
        {&GB_PLUCK, CHANGES(CHORD_BAR), -0.9f},
        {&GB_STRINGS, CHANGES(HELD_BAR), 0.6f},
        {&GB_BASS, CHANGES(BASS_BAR), 0},
        {&GB_KICK, "A2:4 A2:4 A2:4 A2:4", 0},
        {&GB_SNARE, ".:4 C7:8 C7:4 | .:4 C7:8 C7 . C7 C7", 0.4f},
        {&GB_HAT, ".:2 C8:4 C8:4 C8:4 C8 C8", -0.7f},
    },
};
