/* The lines of a top ten. */
#pragma once

#include "records/group.h"

/* `row_height` apart, from the first-th. `lit` is a rank, or -1. */
void score_board_draw(const struct score_table *table, int first, struct rect area,
                      float row_height, int lit, int64_t tick, struct draw_list *list);

/* The same for a group's, with the cabinets' names. Initials that `settings` block are hidden. */
void score_board_draw_group(const struct group_table *table, const struct settings *settings,
                            struct rect area, float row_height, struct draw_list *list);
