/* Typing by stick or finger: a grid of characters, then an erase key and an OK key. */
#pragma once

#include "ui/buttons.h"

#define KEYPAD_TEXT_BYTES 208
#define KEYPAD_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
#define KEYPAD_SHIFT "\t" /* a key that types nothing, and counts in `shifts` */

struct keypad {
    const char *keys; /* ASCII */
    int columns;
    int longest; /* the cursor jumps to OK when the text has this many bytes */
    int cursor;
    int shifts;
    char text[KEYPAD_TEXT_BYTES];
};

/* The keys stand in the middle of the canvas's width, from `top` down. True if OK was chosen. */
bool keypad_tick(struct keypad *keypad, struct vec canvas, float top, const struct nav *nav,
                 struct cues *cues);
void keypad_draw(const struct keypad *keypad, float top, enum ramp ramp, int64_t tick,
                 struct draw_list *list);

float keypad_height(const struct keypad *keypad, struct vec canvas);
