/* The still pages of the attract mode. Each fills `area`, and has been up for `ticks`. */
#pragma once

#include "core/core.h"

void title_draw(const struct core *core, struct rect area, int ticks, struct draw_list *list);
void how_to_draw(const struct core *core, const struct game *game, struct rect area, int ticks,
                 struct draw_list *list);
void story_draw(const struct core *core, const struct game *game, struct rect area, int ticks,
                struct draw_list *list);
void cast_draw(const struct core *core, const struct game *game, struct rect area, int ticks,
               struct draw_list *list);
void top_ten_draw(const struct core *core, struct table_key key, int lit, struct rect area,
                  int ticks, struct draw_list *list);
void group_top_ten_draw(const struct core *core, const struct group_table *table, struct rect area,
                        int ticks, struct draw_list *list);

/* The winner and the table of the contest that ended last. */
void result_draw(const struct core *core, struct rect area, int ticks, struct draw_list *list);

/* The owner's message, if there is one, at the foot of the title. */
void message_draw(const struct core *core, struct rect area, struct draw_list *list);
struct rect message_panel(const struct core *core, struct rect area); /* of no height with none */

/* How long a story and a cast last; 0 for a game that has none. */
int story_ticks(const struct game *game);
int cast_ticks(const struct game *game);

/* What the owner must read at power-on, from the first-th on. Returns the first left over. */
int notices_draw(const struct core *core, int first, struct rect area, struct draw_list *list);
bool notices_exist(const struct machine *machine, int first);
