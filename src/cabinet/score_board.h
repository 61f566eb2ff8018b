/* The lines of a top ten. */
#pragma once

#include "records/scores.h"

/* `row_height` apart, from the first-th. `lit` is a rank, or -1. */
void score_board_draw(const struct score_table *table, int first, struct rect area,
                      float row_height, int lit, int64_t tick, struct draw_list *list);
