/* The parts of the picture, file by file. Each takes a gc in field units. */
#pragma once

#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"
#include "games/asteroid-run/view/gc.h"

/* sky.c */
void ar_draw_sky(const struct ar_gc *gc, const struct ar_state *game);

/* galaxy.c */
void ar_draw_galaxy(const struct ar_gc *field, struct vec at, enum ramp ramp,
                    struct random *random);

/* planet.c */
struct vec ar_planet_place(const struct ar_state *game);
void ar_draw_planet(const struct ar_gc *field, const struct ar_state *game);

/* rock.c */
void ar_draw_rock(const struct ar_gc *field, const struct ar_rock *rock, enum ramp ramp, int ticks);

/* ship.c. The model is the bare ship, at the gc's origin and facing along X. */
void ar_draw_ship(const struct ar_gc *field, const struct ar_state *game, int seat);
void ar_draw_ship_model(const struct ar_gc *gc, int seat);
void ar_draw_shot(const struct ar_gc *gc, const struct ar_shot *shot);

/* pickup.c. The icon is at the gc's origin. */
void ar_draw_pickup(const struct ar_gc *field, const struct ar_pickup *pickup);
void ar_draw_icon(const struct ar_gc *gc, enum ar_power power);

/* saucer.c. `target` is where it looks. */
void ar_draw_saucer(const struct ar_gc *field, const struct ar_saucer *saucer, struct vec target);
void ar_draw_bolt(const struct ar_gc *gc, const struct ar_bolt *bolt);

/* The glow at a muzzle that will fire in `reload_ticks`. */
void ar_draw_charge(const struct ar_gc *gc, struct vec at, int reload_ticks);

/* bosses.c */
void ar_draw_boss(const struct ar_gc *field, const struct ar_state *game);

/* particles.c */
void ar_draw_particles(const struct ar_gc *gc, const struct ar_state *game);

/* banners.c. It gives the area of the canvas that its words take. */
struct rect ar_draw_banner(struct draw_list *list, const struct ar_state *game);

/* pop_ups.c */
void ar_draw_pop_ups(const struct ar_gc *gc, const struct ar_state *game, struct rect banner);

/* stroke_font.c: capitals and digits in strokes, centred on the gc's origin, 6 units high. */
#define AR_LETTER_PITCH 6.0f
void ar_draw_text(const struct ar_gc *gc, const char *text, float width, float glow, colour c);

/* Lists the text for the status, once however many layers draw it. */
void ar_list_text(const struct ar_gc *gc, const char *text);
