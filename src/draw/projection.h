/* Turns a draw list's shapes into screen shapes. */
#pragma once

#include "draw/screen_shape.h"

struct projection projection_of(const struct viewport *viewport, enum quality_level quality);

/* Projects one shape into the same index. Its bounds are zero if it does not show. */
const struct screen_shape *project_shape(struct screen_list *screen_list,
                                         struct projection *projection,
                                         const struct draw_list *list, int index);

/* Projects all the shapes that show. They point into `list`. */
void project_list(struct screen_list *screen_list, const struct draw_list *list,
                  const struct viewport *viewport, enum quality_level quality);
