/* A whole screen that asks for one thing, or says how it went. */
#pragma once

#include "base/words.h"
#include "controls/control.h"
#include "draw/draw.h"

#define INPUT_NAME_BYTES 100

struct wizard_prompt {
    enum word title, headline, note, help;
    enum ramp ramp;
    float time_left;                       /* the share of the wait, 0 to 1 */
    int number;                            /* for a %d in the title or the headline */
    const char *headline_text, *note_text; /* in place of those words, if set */
};

/* Returns the middle of the room that it leaves for a picture of 200 by 80 units. */
struct vec wizard_prompt_draw(struct draw_list *list, const struct wizard_prompt *prompt);

/* A bar that shrinks toward its middle. */
void wizard_prompt_draw_timer(struct draw_list *list, struct vec centre, enum ramp ramp,
                              float time_left);

/* A large tick or cross. */
void wizard_prompt_draw_verdict(struct draw_list *list, struct vec centre, bool good);

/* A press for people to read: "0079:0006 port 1.2/0 abs 0+". */
void wizard_prompt_name_input(int language, const struct raw_input *press,
                              char text[INPUT_NAME_BYTES]);
