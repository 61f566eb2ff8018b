#include "gpu/batches.h"

#include <math.h>

#include "base/basics.h"

/* What one more batch must save at first, in the units below. */
#define LEAST_TOLL 1e5f
#define TOLL_GROWTH 2

/* A Pi 3's instructions a pixel, by what the quad needs and the brush that draws it. */
static const float COSTS[BRUSHES][BRUSHES] = {
    [BRUSH_SOLID] = {12, 18, 30, 44, 57},
    [BRUSH_PAINT] = {INFINITY, 18, 30, 44, 57},
    [BRUSH_ART] = {INFINITY, INFINITY, 30, INFINITY, 57},
    [BRUSH_STROKE] = {INFINITY, INFINITY, INFINITY, 44, 57},
    [BRUSH_ANY] = {INFINITY, INFINITY, INFINITY, INFINITY, 57},
};

void batches_clear(struct batches *batches)
{
    batches->count = batches->stretch_count = 0;
}

void batches_add(struct batches *batches, enum brush brush, float pixels)
{
    struct stretch *next = &batches->stretches[batches->stretch_count];
    if (batches->stretch_count == 0 || next[-1].batch.brush != brush) {
        int first = batches->stretch_count++ > 0 ? next[-1].batch.end : 0;
        *next++ = (struct stretch){.batch = {brush, first}};
    }
    next[-1].batch.end++;
    next[-1].pixels += pixels + 1;
}

/* Finds the cheapest brushes when each change costs the toll, and returns the last of them. */
static enum brush plan(struct batches *batches, float toll)
{
    float totals[BRUSHES] = {0}; /* so far, by the brush in hand */
    enum brush best = BRUSH_ANY;
    for (struct stretch *it = batches->stretches; it < batches->stretches + batches->stretch_count;
         it++) {
        enum brush from = best;
        float changed = totals[from] + toll;
        for (enum brush brush = 0; brush < BRUSHES; brush++) {
            bool keep = totals[brush] <= changed;
            it->earlier[brush] = (uint8_t)(keep ? brush : from);
            totals[brush] =
                (keep ? totals[brush] : changed) + it->pixels * COSTS[it->batch.brush][brush];
            best = brush == 0 || totals[brush] < totals[best] ? brush : best;
        }
    }
    return best;
}

/* False if the plan has more than `most` batches. */
static bool follow(struct batches *batches, enum brush brush, int most)
{
    struct batch backward[MOST_BATCHES];
    int count = 0;
    for (int i = batches->stretch_count - 1; i >= 0;
         brush = batches->stretches[i--].earlier[brush]) {
        if (count == 0 || backward[count - 1].brush != brush) {
            if (count == most) {
                return false;
            }
            backward[count++] = (struct batch){brush, batches->stretches[i].batch.end};
        }
    }
    for (batches->count = 0; count > 0;) {
        batches->of[batches->count++] = backward[--count];
    }
    return true;
}

void batches_cut(struct batches *batches, int most)
{
    float toll = LEAST_TOLL;
    while (!follow(batches, plan(batches, toll), most)) {
        toll *= TOLL_GROWTH;
    }
}
