#include "games/asteroid-run/audio/audio.h"
#include "games/asteroid-run/audio/instruments.h"

/* "Red Giant": it leans on the semitone above its key note, then climbs. */
static const char BOSS_MELODY[] =
    "E5:2 . E5 F5:2 E5:2 .:2 B4:2 Bb4:2 B4:2 | E5:2 . E5 G5:2 F5:2 E5:6 .:2 | "
    "F5:2 . F5 A5:2 F5:2 .:2 C5:2 B4:2 C5:2 | B5:3 Bb5:3 G5:2 E5:6 .:2 | "
    "E5:2 . E5 F5:2 E5:2 .:2 B5:2 Bb5:2 B5:2 | E6:3 D6:3 B5:2 G5:4 E5:4 | "
    "C6:3 A5:3 F5:2 C6:3 A5:3 F5:2 | D#5:2 F#5:2 A5:2 C6:2 B5:6 .:2 | "
    "A4:6 C5:2 E5:8 | F5:6 E5:2 C5:8 | B4:6 E5:2 G5:8 | B5:6 G5:2 E5:6 .:2 | "
    "A5:6 B5:2 C6:8 | F6:6 E6:2 C6:4 A5:4 | B5:4 C6:4 B5:4 A5:4 | F#5:4 D#5:4 B4:6 .:2 | "
    "E5 E5 . E5 . E5 G5:2 E5 E5 . E5 B5:4 | F5 F5 . F5 . F5 A5:2 F5 F5 . F5 C6:4 | "
    "G5 G5 . G5 . G5 B5:2 G5 G5 . G5 D6:4 | C6:2 A5:2 F5:2 A5:2 C6:2 F6:6 | "
    "E6:3 B5:3 G5:2 E6:3 B5:3 G5:2 | E6:3 C6:3 G5:2 E6:3 C6:3 G5:2 | "
    "D#6:4 B5:4 A5:4 F#5:4 | B5 A5 G5 F#5 F5 E5 D#5 C5 B4:6 .:2";

/* clang-format off */
static const char BOSS_BASS[] =
    RIDE_E RIDE_E RIDE_F RIDE_E RIDE_E RIDE_E RIDE_F RIDE_B
    RIDE_A RIDE_F RIDE_E RIDE_E RIDE_A RIDE_F RIDE_B RIDE_B
    RIDE_E RIDE_F RIDE_G RIDE_F RIDE_E RIDE_C RIDE_B RIDE_B;

static const char BOSS_CHORDS[] =
    E_MINOR E_MINOR F_MAJOR E_MINOR E_MINOR E_MINOR F_MAJOR B_MAJOR
    A_MINOR F_MAJOR E_MINOR E_MINOR A_MINOR F_MAJOR B_MAJOR B_MAJOR
    E_MINOR F_MAJOR G_MAJOR F_MAJOR E_MINOR C_MAJOR B_MAJOR B_MAJOR;
/* clang-format on */

const struct tune AR_MUSIC_BOSS = {
    96,
    {
        {&AR_SNARL, BOSS_MELODY, -0.1f},
        {&AR_GROWL, BOSS_BASS, 0},
        {&AR_RIPPLE, BOSS_CHORDS, 0.85f},
        {&AR_KICK, "A2 .:2 A2 .:2 A2 . A2 . A2 .:3 A2 .", 0},
        {&AR_SNARE, BACKBEAT ".:4 G6:4 .:4 G6:2 G6 G6", 0},
        {&AR_HAT, "C8:2 C8 C8", -0.85f},
    },
};
