/* The tomb and the docks: a tiptoe in G minor, which gathers its courage in B flat. */
#include "games/gridbomb/sound/instruments.h"
#include "games/gridbomb/sound/sound.h"

static const char MELODY[] =
    "G4 . Bb4 . D5 . C#5 D5 .:2 G5:2 F#5:2 D5:2 | Eb5:3 D5 .:2 Bb4:2 C5 D5:3 .:4 | "
    "C5 . Eb5 . G5 . F#5 G5 .:2 C6:2 Bb5:2 G5:2 | A5:3 F#5 .:2 D5:2 Eb5 D5 C5:2 Bb4:2 A4:2 | "
    "G4 . Bb4 . D5 . C#5 D5 .:2 G5:2 A5:2 Bb5:2 | Bb5:3 G5 .:2 Eb5:2 F5 G5:3 .:2 Eb5:2 | "
    "D5:2 F#5:2 A5:2 C6:2 Bb5:2 A5:2 Eb5:2 F#5:2 | G5:4 D5:2 Bb4:2 G4:2 .:2 G5:2 A5:2 | "
    "Bb5:6 F5:2 D5:4 F5:4 | A5:6 F5:2 C5:4 F5:2 A5:2 | G5:3 A5:3 Bb5:2 D6:4 Bb5:4 | "
    "A5:8 F#5:4 D5:4 | Eb5:3 G5:3 Bb5:2 Eb6:4 D6:2 C6:2 | D6:6 Bb5:2 F5:4 Bb5:4 | "
    "C6:3 G5:3 Eb5:2 C5:2 Eb5:2 G5:2 C6:2 | A5 . A5 . F#5 . D5 . Eb5 D5 C#5 D5 A4:2 F#4:2";

/* clang-format off */
#define CHANGES(bar) \
    G_MINOR(bar) G_MINOR(bar) C_MINOR(bar) D_MAJOR(bar) \
    G_MINOR(bar) E_FLAT_MAJOR(bar) D_MAJOR(bar) G_MINOR(bar) \
    B_FLAT_MAJOR(bar) F_MAJOR(bar) G_MINOR(bar) D_MAJOR(bar) \
    E_FLAT_MAJOR(bar) B_FLAT_MAJOR(bar) C_MINOR(bar) D_MAJOR(bar)
#define CHORD_BAR(low, mid, high, root, third, fifth, top) \
    ".:2 " top " " fifth " .:2 " third " . " root " " third " " fifth " . " top " . " fifth " " \
    third " | "
#define BASS_BAR(low, mid, high, root, third, fifth, top) \
    low ":2 . " low ":2 . " mid ":2 " high ":2 .:2 " mid ":2 " low ":2 | "
/* clang-format on */

const struct tune GB_PROWL_MUSIC = {
    125,
    {
        {&GB_WHISTLE, MELODY, -0.1f},
        {&GB_PLUCK, CHANGES(CHORD_BAR), 0.9f},
        {&GB_STRINGS, CHANGES(HELD_BAR), -0.6f},
        {&GB_BASS, CHANGES(BASS_BAR), 0},
        {&GB_KICK, "A2:3 A2:5 A2:8", 0},
        {&GB_SNARE, ".:6 C7:6 C7:4 | .:6 C7:6 C7:2 C7:2", -0.4f},
        {&GB_HAT, "C8:2 C8 C8 C8:2 C8:2 C8:2 C8 C8 C8:2 C8:2", 0.7f},
    },
};
