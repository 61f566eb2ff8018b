/* Places one frame's pop-up text inside the field, and off the banner and each other. */
#pragma once

#include "base/geometry.h"

#define LABELS_SHOWN 12

struct label_layout {
    struct rect field; /* labels stay inside it */
    float gap;         /* the least space between two */
    int lines;         /* 1 to 4: a label tries its own line, one up, one down and two up */
    struct rect taken[1 + LABELS_SHOWN];
    int count;
};

/* Moves `area` to a free place near it and reserves that. False if there is none. */
bool label_place(struct label_layout *layout, struct rect *area);
