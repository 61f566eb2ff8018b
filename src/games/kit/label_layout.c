#include "games/kit/label_layout.h"

#include "games/kit/pool.h"

#define LINE_UNITS 10

static bool is_free(const struct label_layout *layout, struct rect area)
{
    for (int i = 0; i < layout->count; i++) {
        if (rect_overlaps(rect_inset(area, -layout->gap), layout->taken[i])) {
            return false;
        }
    }
    return true;
}

bool label_place(struct label_layout *layout, struct rect *area)
{
    static const float LINES[] = {0, -1, 1, -2};
    struct rect field = layout->field;
    float y = area->y;
    area->x = clamp_float(area->x, field.x, field.x + field.w - area->w);
    for (int i = 0; i < min_int(layout->lines, COUNT_OF(LINES)); i++) {
        area->y = clamp_float(y + LINES[i] * LINE_UNITS, field.y, field.y + field.h - area->h);
        if (is_free(layout, *area)) {
            return POOL_ADD(layout->taken, layout->count, *area);
        }
    }
    return false;
}
