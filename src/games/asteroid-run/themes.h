/* The colours and the scenery of each wave. No rule reads them. */
#pragma once

#include "games/asteroid-run/state.h"

enum ar_landmark_kind {
    AR_NO_LANDMARK,
    AR_PLANET,
    AR_RINGED_PLANET,
    AR_BROKEN_MOON,
    AR_GALAXY,
    AR_NEBULA,
    AR_SUN,
    AR_DUST_LANE,
    AR_COMET,
    AR_STATION,
    AR_HONEYCOMB,
    AR_WATCHING_EYE,
};

struct ar_landmark {
    enum ar_landmark_kind kind;
    enum ramp ramp;
    struct vec at; /* as parts of the field */
    float radius, tilt;
};

struct ar_theme {
    enum ramp stones, sky;
    struct ar_landmark landmarks[3]; /* back to front */
};

const struct ar_theme *ar_theme(const struct ar_state *game);

enum ramp ar_rock_ramp(const struct ar_state *game, enum ar_rock_kind kind);
enum ramp ar_kind_ramp(enum ar_rock_kind kind, enum ramp stones);

/* The colour of the seat's team, or its own if it has none. */
enum ramp ar_team_ramp(const struct ar_state *game, int seat);
