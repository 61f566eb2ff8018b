/* Draws the field. */
#pragma once

#include "games/gridbomb/rules/world.h"
#include "games/gridbomb/view/paint.h"

void gb_view(const void *state, bool banners, struct draw_list *list);
