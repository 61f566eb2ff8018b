/* The lines that say what to do next, and what there is to play with. */
#pragma once

#include "core/core.h"

/* What it takes for that many players to be in: a press of start, or a coin if one is taken. */
enum word prompt_invitation(const struct core *core, int players);

/* The same for one player, or TOUCH TO PLAY. */
enum word prompt_next_step(const struct core *core);

/* Pulsing, in the middle of `area`. */
void prompt_draw_call(const struct core *core, enum word call, struct rect area, int size,
                      struct draw_list *list);

/* FREE PLAY, or the credits with any part of one. */
void prompt_draw_credits(const struct core *core, struct rect area, enum align align,
                         enum ramp ramp, struct draw_list *list);

/* The foot of an attract page: any word for the owner, the next step, the price and the credits. */
float prompt_footer_height(const struct core *core);
void prompt_draw_footer(const struct core *core, float top, enum ramp ramp, struct draw_list *list);

/* How soon a game will be given up as abandoned. */
void prompt_draw_warning(int ticks_left, struct rect area, struct draw_list *list);
