/* The owner's logo.png, as the title shows it. */
#pragma once

#include "draw/draw.h"

/* The room that it takes, with any plate under it; zero if there is no logo. */
struct vec owner_logo_size(const struct bitmap *logo);

/* `at` is the middle of that room's top edge. */
void owner_logo_draw(struct draw_list *list, const struct bitmap *logo, struct vec at);
