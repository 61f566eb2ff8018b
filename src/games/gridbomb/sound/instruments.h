/* The instruments that play the music, and its chords. */
#pragma once

#include "sound/tune.h"

extern const struct instrument GB_WHISTLE, GB_BRASS, GB_PLUCK, GB_BELL, GB_REED, GB_STRINGS,
    GB_BASS, GB_KICK, GB_SNARE, GB_HAT;

/* A chord hands its notes to the pattern of a bar: three for the bass, then four above. */
#define A_MAJOR(bar) bar("A2", "E3", "A3", "A3", "C#4", "E4", "A4")
#define A_MINOR(bar) bar("A2", "E3", "A3", "A3", "C4", "E4", "A4")
#define A_FLAT_MAJOR(bar) bar("Ab2", "Eb3", "Ab3", "Ab3", "C4", "Eb4", "Ab4")
#define B_MAJOR(bar) bar("B2", "F#3", "B3", "B3", "Eb4", "F#4", "B4")
#define B_MINOR(bar) bar("B2", "F#3", "B3", "B3", "D4", "F#4", "B4")
#define B_FLAT_MAJOR(bar) bar("Bb2", "F3", "Bb3", "Bb3", "D4", "F4", "Bb4")
#define B_FLAT_MINOR(bar) bar("Bb2", "F3", "Bb3", "Bb3", "C#4", "F4", "Bb4")
#define C_MAJOR(bar) bar("C3", "G3", "C4", "C4", "E4", "G4", "C5")
#define C_MINOR(bar) bar("C3", "G3", "C4", "C4", "Eb4", "G4", "C5")
#define D_MAJOR(bar) bar("D2", "A2", "D3", "D4", "F#4", "A4", "D5")
#define D_MINOR(bar) bar("D2", "A2", "D3", "D4", "F4", "A4", "D5")
#define E_MAJOR(bar) bar("E2", "B2", "E3", "E4", "Ab4", "B4", "E5")
#define E_MINOR(bar) bar("E2", "B2", "E3", "E4", "G4", "B4", "E5")
#define E_FLAT_MAJOR(bar) bar("Eb2", "Bb2", "Eb3", "Eb4", "G4", "Bb4", "Eb5")
#define F_MAJOR(bar) bar("F2", "C3", "F3", "F4", "A4", "C5", "F5")
#define F_MINOR(bar) bar("F2", "C3", "F3", "F4", "Ab4", "C5", "F5")
#define G_MAJOR(bar) bar("G2", "D3", "G3", "G3", "B3", "D4", "G4")
#define G_MINOR(bar) bar("G2", "D3", "G3", "G3", "Bb3", "D4", "G4")

/* The pattern of a held chord, in a bar of 16 steps. */
#define HELD_BAR(low, mid, high, root, third, fifth, top) third ":8 " fifth ":8 | "
