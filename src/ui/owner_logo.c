#include "ui/owner_logo.h"

#include "ui/panel.h"

#define PLATE_MARGIN 4

static float margin_of(const struct bitmap *logo)
{
    return logo->dark ? PLATE_MARGIN : 0;
}

struct vec owner_logo_size(const struct bitmap *logo)
{
    float margins = 2 * margin_of(logo);
    return logo->pixels ? vec_add(bitmap_size(logo), vec(margins, margins)) : vec(0, 0);
}

void owner_logo_draw(struct draw_list *list, const struct bitmap *logo, struct vec at)
{
    struct vec size = owner_logo_size(logo);
    struct rect room = rect(floorf(at.x - size.x / 2), floorf(at.y), size.x, size.y);
    if (logo->pixels && logo->dark) {
        panel_plate(list, room, WHITE);
    }
    if (logo->pixels) {
        draw_bitmap(list, logo, rect_inset(room, margin_of(logo)));
    }
}
