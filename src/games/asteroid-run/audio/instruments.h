/* The instruments and the patterns that the tunes share. A step is a sixteenth note. */
#pragma once

#include "sound/tune.h"

extern const struct instrument AR_LEAD, AR_SNARL, AR_FLUTE, AR_RIPPLE, AR_BELL, AR_BASS, AR_GROWL,
    AR_KICK, AR_SNARE, AR_HAT;

/* One bar of a chord, for the bass and for the arpeggio. */
#define PUMP(low, high)                                                                            \
    low ":2 " low " " high " " low ":2 " high ":2 " low ":2 " low " " high " " low ":2 " high      \
        ":2 | "
#define GALLOP(low, turn)                                                                          \
    low ":2 " low " " low " " low ":2 " low " " low " " low ":2 " low " " low " " turn ":2 " turn  \
        ":2 | "
#define ROLL(a, b, c, d) a " " b " " c " " d " " c " " b " " c " " d " "
#define CHORD(a, b, c, d) ROLL(a, b, c, d) ROLL(a, b, c, d) "| "

#define BASS_A PUMP("A1", "A2")
#define BASS_B PUMP("B1", "B2")
#define BASS_C PUMP("C2", "C3")
#define BASS_D PUMP("D2", "D3")
#define BASS_E PUMP("E2", "E3")
#define BASS_G PUMP("G2", "G3")
#define A_MINOR CHORD("A3", "C4", "E4", "A4")
#define B_MAJOR CHORD("B3", "D#4", "F#4", "B4")
#define B_MINOR CHORD("B3", "D4", "F#4", "B4")
#define C_MAJOR CHORD("C4", "E4", "G4", "B4")
#define D_MAJOR CHORD("A3", "D4", "F#4", "A4")
#define E_MINOR CHORD("B3", "E4", "G4", "B4")
#define F_MAJOR CHORD("C4", "F4", "A4", "C5")
#define G_MAJOR CHORD("B3", "D4", "G4", "B4")

#define BACKBEAT ".:4 G6:4 .:4 G6:4 | "
#define RIDE_A GALLOP("A1", "C2")
#define RIDE_B GALLOP("B1", "F#2")
#define RIDE_C GALLOP("C2", "G2")
#define RIDE_E GALLOP("E2", "G2")
#define RIDE_F GALLOP("F2", "C2")
#define RIDE_G GALLOP("G2", "D2")
#define RIDE_D GALLOP("D2", "A1")
