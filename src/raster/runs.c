#include "raster/runs.h"

#include <string.h>

void runs_find(struct runs *runs, const uint64_t *shown, const uint64_t *wanted,
               struct run suspects)
{
    uint16_t count = 0;
    int tiles = runs->end = suspects.end;
    memset(runs->before, 0, (suspects.first + 1) * sizeof runs->before[0]);
    for (int tile = suspects.first; tile < tiles;) {
        if (shown[tile] == wanted[tile]) {
            runs->before[++tile] = (struct runs_before){count, count};
            continue;
        }
        int first = tile;
        while (tile < min_int(tiles, first + PATCH_TILES) && shown[tile] != wanted[tile]) {
            runs->before[++tile] = (struct runs_before){count, (uint16_t)(count + 1)};
        }
        runs->of[count++] = (struct run){first, tile};
        runs->before[tile].ended = count;
    }
    runs->count = count;
    runs->span_count = 0;
}

void runs_add(struct runs *runs, struct span span)
{
    unsigned index = (unsigned)runs->span_count++;
    uint64_t *toggles = runs->toggles + index / RUNS_WORD_BITS * (runs->count + 1);
    if (index % RUNS_WORD_BITS == 0) {
        memset(toggles, 0, (runs->count + 1) * sizeof *toggles);
    }
    struct runs_before between = runs_between(runs, span.left, span.right);
    toggles[between.ended] ^= UINT64_C(1) << index % RUNS_WORD_BITS;
    toggles[between.begun] ^= UINT64_C(1) << index % RUNS_WORD_BITS;
    runs->spans[index] = span;
}

/* Each run hands its spans on to the next, which turns that one's toggles into its spans. */
int runs_take(struct runs *runs, int run, struct box area, struct span *found)
{
    int count = 0;
    bool covered = false;
    for (int word = (runs->span_count + RUNS_WORD_BITS - 1) / RUNS_WORD_BITS - 1; word >= 0;
         word--) {
        uint64_t *toggles = runs->toggles + word * (runs->count + 1) + run;
        toggles[1] ^= toggles[0];
        for (uint64_t bits = toggles[0]; bits && !covered;) {
            int highest = RUNS_WORD_BITS - 1 - __builtin_clzll(bits);
            bits ^= UINT64_C(1) << highest;
            found[count] = runs->spans[word * RUNS_WORD_BITS + highest];
            covered = span_covers(found[count++], area);
        }
    }
    return count;
}
