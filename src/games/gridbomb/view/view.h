/* Draws the field, and the scenes that take its place. */
#pragma once

#include "games/gridbomb/rules/world.h"
#include "games/gridbomb/view/paint.h"

void gb_view(const void *state, bool banners, struct draw_list *list);

/* A page of the story, as game.h describes. */
void gb_illustrate(int page, int tick, struct draw_list *list);
