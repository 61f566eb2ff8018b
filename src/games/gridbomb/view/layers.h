/* The layers of the picture, file by file. Each is drawn from the world alone. */
#pragma once

#include "games/gridbomb/rules/world.h"
#include "games/gridbomb/view/figures.h"
#include "games/gridbomb/view/paint.h"

/* map.c */
void gb_view_map(const struct world *world, struct draw_list *list);
/* The soft walls that are falling apart. */
void gb_view_rubble(const struct world *world, struct draw_list *list);
/* The walls that are about to land as a battle closes in. */
void gb_view_falling(const struct world *world, struct draw_list *list);

/* boiler.c */
/* On the floor it is drawn under everything, so that it hides no bomb and no player. */
void gb_view_boss_below(const struct boss *boss, int tick, struct draw_list *list);
/* In the air it is drawn over everything. */
void gb_view_boss_above(const struct boss *boss, int tick, struct draw_list *list);

/* fire.c */
void gb_view_flames(const struct world *world, struct draw_list *list);
/* Those on the floor, and the marks where those in the air will land. */
void gb_view_bombs(const struct world *world, struct draw_list *list);
void gb_view_thrown_bombs(const struct world *world, struct draw_list *list);

/* actors.c */
void gb_view_items(const struct world *world, struct draw_list *list);
void gb_view_exit(const struct world *world, struct draw_list *list);
void gb_view_players(const struct world *world, struct draw_list *list);
void gb_view_enemies(const struct world *world, struct draw_list *list);

/* particles.c */
void gb_view_particles(const struct world *world, struct draw_list *list);

/* banners.c */
#define OPENING_TICKS TICKS_OF_MS(1600)

/* Returns the area that it takes, which is empty while there is none. */
struct rect gb_view_banner(const struct world *world, struct draw_list *list);

/* labels.c */
void gb_view_labels(const struct world *world, struct rect banner, struct draw_list *list);
