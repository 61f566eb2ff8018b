/* A picture of one player's stick and buttons, or of a spinner. */
#pragma once

#include "controls/control.h"
#include "draw/draw.h"

#define DIAGRAM_WIDTH 100.0f
#define DIAGRAM_HEIGHT 42.0f

struct diagram {
    int seat;
    control_set lit, done; /* shown in white, and in the seat's colour */
    struct vec lean;       /* of the stick, each axis -1 to 1 */
};

void diagram_draw(struct draw_list *list, const struct diagram *diagram, struct vec centre,
                  float scale);

void diagram_draw_spinner(struct draw_list *list, struct vec centre, enum ramp ramp, float angle);
