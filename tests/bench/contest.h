/* Times the peers on frames sampled evenly from a take. */
#pragma once

#include "bench/take.h"

/* Painting the whole frame, and only the tiles that the CPU renderer paints. */
struct peer_times {
    double whole_ms, damage_ms;
};

struct contest_figures {
    struct peer_times cairo, sdl;
};

/* What each drew of the middle frame goes to PNG files in the take's folder. */
struct contest_figures contest_run(const struct take *take);
