/* The layers of the picture, file by file. Each is drawn from the world alone. */
#pragma once

#include "games/gridbomb/rules/world.h"
#include "games/gridbomb/view/figures.h"
#include "games/gridbomb/view/paint.h"

/* The colour of the seat's team, or its own if it has none. */
static inline enum ramp gb_team_ramp(const struct game_setup *setup, int seat)
{
    int team = setup->teams[seat];
    return team == 0 ? seat_ramp(seat) : team == 1 ? RAMP_RED : RAMP_CYAN;
}

/* map.c and border.c. A cell's hash varies the scenery, and is the same throughout a level. */
void gb_view_map(const struct world *world, struct draw_list *list);
void gb_view_border(const struct world *world, struct draw_list *list);
uint32_t gb_cell_hash(const struct world *world, struct cell c);
int gb_soft_sprite(const struct world *world, struct cell c);

/* darkness.c */
void gb_view_darkness(const struct world *world, struct draw_list *list);
bool gb_is_dark(const struct world *world, struct cell c);

/* rubble.c */
void gb_view_rubble(const struct world *world, struct draw_list *list);
void gb_view_falling(const struct world *world, struct draw_list *list);

/* bosses.c. On the floor a boss is under all else, so that it hides no bomb and no player. */
void gb_view_boss_below(const struct world *world, struct draw_list *list);
void gb_view_boss_above(const struct world *world, struct draw_list *list);

/* warnings.c */
void gb_view_hazards(const struct world *world, struct draw_list *list);

/* fire.c. With the bombs on the floor come the marks where those in the air will land. */
void gb_view_flames(const struct world *world, struct draw_list *list);
void gb_view_bombs(const struct world *world, struct draw_list *list);
void gb_view_thrown_bombs(const struct world *world, struct draw_list *list);

/* pickups.c */
void gb_view_items(const struct world *world, struct draw_list *list);
void gb_view_exit(const struct world *world, struct draw_list *list);

/* actors.c */
void gb_view_players(const struct world *world, struct draw_list *list);
void gb_view_enemies(const struct world *world, struct draw_list *list);

/* particles.c */
void gb_view_particles(const struct world *world, struct draw_list *list);
void gb_view_confetti(struct vec at, int ticks, struct draw_list *list);

/* banners.c. It returns the area that it takes, which is empty while there is none. */
struct rect gb_view_banner(const struct world *world, struct draw_list *list);

/* labels.c */
void gb_view_labels(const struct world *world, struct rect banner, struct draw_list *list);
void gb_draw_outlined(const char *text, struct vec at, struct text_style style,
                      struct draw_list *list);

/* prompts.c. What to tell the seat's player, who seems stuck; mostly WORD_NONE. */
enum word gb_prompt(const struct world *world, int seat);

/* journey.c, story.c and endings.c. Without `words` a scene draws no text. */
void gb_view_journey(const struct world *world, bool words, struct draw_list *list);
void gb_view_sunrise(const struct world *world, bool words, struct draw_list *list);
void gb_view_defeat(const struct world *world, bool words, struct draw_list *list);
void gb_view_ceremony(const struct world *world, bool words, struct draw_list *list);
