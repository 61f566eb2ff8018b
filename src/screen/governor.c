#include "screen/governor.h"

#define WINDOW_FRAMES 180
#define OVERLOAD_MISSES (WINDOW_FRAMES / 6)
#define CLEAN_MISSES 1
#define CLEAN_WINDOWS 5
#define MOST_DOWNGRADES 8

static void lower_quality(struct governor *governor)
{
    if (governor->quality < QUALITY_HALF_RESOLUTION) {
        governor->quality++;
        governor->downgrades = min_int(governor->downgrades + 1, MOST_DOWNGRADES);
    }
}

static void end_window(struct governor *governor)
{
    governor->clean_windows = governor->missed <= CLEAN_MISSES ? governor->clean_windows + 1 : 0;
    if (governor->missed >= OVERLOAD_MISSES) {
        lower_quality(governor);
    } else if (governor->clean_windows >= CLEAN_WINDOWS << governor->downgrades) {
        governor->clean_windows = 0;
        if (governor->quality > QUALITY_FULL) {
            governor->quality--;
        } else {
            governor->downgrades = 0;
        }
    }
}

void governor_note_frame(struct governor *governor, bool missed)
{
    governor->missed += missed;
    if (++governor->frames == WINDOW_FRAMES) {
        end_window(governor);
        governor->frames = governor->missed = 0;
    }
}
