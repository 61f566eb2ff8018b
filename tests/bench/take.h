/* What the benchmark's programs are asked to measure. report.py drives them. */
#pragma once

#include "bench/scene.h"

struct take {
    struct scene scene;
    int frames;
    const char *folder; /* for what the programs leave behind */
};

/*
 * Reads FOLDER SEED SCENE BOSS WIDTH HEIGHT ROTATE, or ends the program. With a BOSS above 0 the
 * scene opens as the bots meet that boss, a moment which is kept in the folder for later calls.
 */
struct take take_from(int argc, char **argv);
