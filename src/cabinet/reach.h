/* Where touch targets may stand, and whether there is anything but touch. */
#pragma once

#include "core/core.h"

static inline bool reach_is_low(const struct core *core)
{
    return core_setting(core, SETTING_TOUCH_LOW) &&
           core->viewport.canvas.y > core->viewport.canvas.x;
}

/* The canvas, or with `controls.touch_low` the lower half of a tall one. */
static inline struct rect reach_area(const struct core *core)
{
    struct vec canvas = core->viewport.canvas;
    float top = reach_is_low(core) ? ceilf(canvas.y / 2) : 0;
    return rect(0, top, canvas.x, canvas.y - top);
}

static inline bool reach_is_touch_only(const struct core *core)
{
    return core->input.touchscreen && !core->input.start_button;
}
