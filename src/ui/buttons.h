/* A screen's buttons, which work alike by stick and by finger. */
#pragma once

#include "draw/draw.h"
#include "sound/cue.h"
#include "ui/nav.h"

#define BUTTONS_MAX 48
#define BUTTON_LABEL_BYTES 96
#define NO_BUTTON (-1)

struct button {
    struct rect area;
    enum ramp ramp;
    char label[BUTTON_LABEL_BYTES];
};

/* Buttons are known by the order in which they were added. */
struct buttons {
    struct button items[BUTTONS_MAX];
    int count;
};

void buttons_add(struct buttons *buttons, struct rect area, enum ramp ramp, const char *label);

/*
 * Moves the cursor to the nearest button in the direction of a step, going round at the edges, or
 * to the button under a tap. Returns the button that was chosen or tapped, or NO_BUTTON.
 */
int buttons_pick(const struct buttons *buttons, int *cursor, const struct nav *nav,
                 struct cues *cues);

void button_draw(struct draw_list *list, const struct button *button, bool lit, int64_t tick);
void buttons_draw(struct draw_list *list, const struct buttons *buttons, int cursor, int64_t tick);
