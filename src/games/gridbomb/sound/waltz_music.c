/* The glacier and the rink: a skater's waltz in G, on bells. */
#include "games/gridbomb/sound/instruments.h"
#include "games/gridbomb/sound/sound.h"

static const char MELODY[] =
    "B5:4 D6:2 B5:2 G5:4 | F#5:2 G5:2 A5:2 B5:2 D5:4 | G5:4 B5:2 G5:2 E5:4 | "
    "Eb5:2 E5:2 F#5:2 G5:2 B4:4 | E5:2 G5:2 C6:4 E6:4 | D6:6 C6:2 B5:2 A5:2 | "
    "C6:2 B5:2 A5:4 E5:4 | F#5:6 .:2 D5:2 A5:2 | B5:4 D6:2 B5:2 G5:4 | "
    "F#5:2 G5:2 A5:2 B5:2 D6:4 | E6:4 D6:2 B5:2 G5:4 | E5:2 G5:2 C6:6 .:2 | "
    "B5:4 G5:2 B5:2 D6:4 | C6:2 A5:2 F#5:4 A5:4 | G5:8 D5:2 B4:2 | G5:4 .:4 F#5:4 | "
    "E5:6 G5:2 B5:4 | B5 C6 B5:2 A5:4 F#5:4 | G5:6 B5:2 E6:4 | D6 E6 D6:2 B5:4 F#5:4 | "
    "E5:2 G5:2 C6:2 E6:2 D6:2 C6:2 | B5:2 G5:2 D5:4 G5:4 | C#6:4 A5:2 E5:2 G5:4 | "
    "F#5:2 A5:2 D6:2 C6:2 A5:2 F#5:2";

/* clang-format off */
#define CHANGES(bar) \
    G_MAJOR(bar) G_MAJOR(bar) E_MINOR(bar) E_MINOR(bar) \
    C_MAJOR(bar) D_MAJOR(bar) A_MINOR(bar) D_MAJOR(bar) \
    G_MAJOR(bar) G_MAJOR(bar) E_MINOR(bar) C_MAJOR(bar) \
    G_MAJOR(bar) D_MAJOR(bar) G_MAJOR(bar) G_MAJOR(bar) \
    E_MINOR(bar) B_MAJOR(bar) E_MINOR(bar) B_MINOR(bar) \
    C_MAJOR(bar) G_MAJOR(bar) A_MAJOR(bar) D_MAJOR(bar)
#define CHORD_BAR(low, mid, high, root, third, fifth, top) \
    ".:4 " third ":2 " fifth ":2 " top ":2 " fifth ":2 | "
#define PAD_BAR(low, mid, high, root, third, fifth, top) \
    third ":12 | "
#define BASS_BAR(low, mid, high, root, third, fifth, top) \
    low ":4 " mid ":2 .:2 " high ":2 .:2 | "
/* clang-format on */

const struct tune GB_WALTZ_MUSIC = {
    105,
    {
        {&GB_BELL, MELODY, 0},
        {&GB_PLUCK, CHANGES(CHORD_BAR), -0.9f},
        {&GB_STRINGS, CHANGES(PAD_BAR), 0.6f},
        {&GB_BASS, CHANGES(BASS_BAR), 0},
        {&GB_KICK, "A2:12", 0},
        {&GB_HAT, ".:4 C8:2 C8:2 C8:2 C8 C8", 0.8f},
    },
};
