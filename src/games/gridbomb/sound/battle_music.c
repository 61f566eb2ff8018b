/* A battle, and the stadium: a fast riff in A minor that opens out into C major. */
#include "games/gridbomb/sound/instruments.h"
#include "games/gridbomb/sound/sound.h"

static const char MELODY[] =
    "A4:2 . A4 C5:2 E5:2 . D5:2 C5 D5:2 E5:2 | A5:3 G5:3 E5:2 .:2 D5 E5 G5:2 E5:2 | "
    "F5:2 . F5 E5:2 C5:2 . A4:2 C5 D5:2 C5:2 | D5:3 B4:3 G4:2 .:2 G4 A4 B4:2 D5:2 | "
    "A4:2 . A4 C5:2 E5:2 . D5:2 C5 D5:2 E5:2 | A5:3 B5:3 C6:2 .:2 B5 A5 G5:2 E5:2 | "
    "F5:3 A5:3 F5:2 D5:3 F5:3 A5:2 | Ab5:4 E5:2 B4:2 E5 . E5 . Ab5:2 B5:2 | "
    "C6:6 A5:2 F5:4 A5:4 | B5:6 G5:2 D5:4 G5:4 | E5:3 G5:3 C6:2 B5:2 C6:2 D6:2 B5:2 | "
    "A5:8 .:2 E5:2 A5:2 B5:2 | C6:6 A5:2 F5:4 C6:4 | D6:6 B5:2 G5:4 A5:2 B5:2 | "
    "B5:3 Ab5:3 E5:2 B5:3 Ab5:3 E5:2 | E6:2 D6:2 B5:2 Ab5:2 E5:2 D5:2 B4:2 Ab4:2 | "
    "A4 . A5 . A4 . G5 . A4 . E5 . G5:2 A5:2 | .:4 C6:2 A5:2 G5 A5:3 .:4 | "
    "G4 . G5 . G4 . F5 . G4 . D5 . F5:2 G5:2 | .:4 B5:2 G5:2 F5 G5:3 .:4 | "
    "F4 . F5 . F4 . E5 . F4 . C5 . E5:2 F5:2 | D5:2 F5:2 A5:2 D6:2 C6:2 A5:2 F5:2 A5:2 | "
    "B5:3 B5:3 B5:2 Ab5:3 Ab5:3 Ab5:2 | E5 . E5 . E5:2 .:2 E5 D5 C5 B4 C5 B4 Ab4:2";

/* clang-format off */
#define CHANGES(bar) \
    A_MINOR(bar) A_MINOR(bar) F_MAJOR(bar) G_MAJOR(bar) \
    A_MINOR(bar) A_MINOR(bar) D_MINOR(bar) E_MAJOR(bar) \
    F_MAJOR(bar) G_MAJOR(bar) C_MAJOR(bar) A_MINOR(bar) \
    F_MAJOR(bar) G_MAJOR(bar) E_MAJOR(bar) E_MAJOR(bar) \
    A_MINOR(bar) A_MINOR(bar) G_MAJOR(bar) G_MAJOR(bar) \
    F_MAJOR(bar) D_MINOR(bar) E_MAJOR(bar) E_MAJOR(bar)
#define CHORD_BAR(low, mid, high, root, third, fifth, top) \
    root " " fifth " " top " " fifth " " third " " fifth " " top " " fifth " " root " " \
    fifth " " top " " fifth " " third " " fifth " " top " " fifth " | "
#define BASS_BAR(low, mid, high, root, third, fifth, top) \
    low ":2 " low " " high " " low ":2 " high " " low " " low ":2 " low " " high " " mid ":2 " \
    high ":2 | "
/* clang-format on */

const struct tune GB_BATTLE_MUSIC = {
    94,
    {
        {&GB_BRASS, MELODY, -0.1f},
        {&GB_PLUCK, CHANGES(CHORD_BAR), 0.9f},
        {&GB_STRINGS, CHANGES(HELD_BAR), -0.6f},
        {&GB_BASS, CHANGES(BASS_BAR), 0},
        {&GB_KICK, "A2:4 A2:4 A2:4 A2:4", 0},
        {&GB_SNARE, ".:4 C7:8 C7:4 | .:4 C7:5 C7:3 C7:2 C7 C7", -0.4f},
        {&GB_HAT, ".:2 C8 C8 .:2 C8 C8 .:2 C8 C8 .:2 C8:2", 0.7f},
    },
};
