/* All that a renderer needs for one frame. */
#pragma once

#include "base/quality.h"
#include "draw/list.h"
#include "draw/viewport.h"

struct frame_style {
    bool scanlines, glow; /* only the GPU renderer has these */
    enum quality_level quality;
};

struct frame {
    const struct draw_list *list;
    struct viewport viewport;
    struct frame_style style;
};
