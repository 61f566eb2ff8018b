/* The parts of the picture, file by file. Each takes a gc in field units. */
#pragma once

#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"
#include "games/asteroid-run/view/gc.h"
#include "games/kit/banner.h"

/* sky.c. The stars fill `size` from the origin. */
void ar_draw_sky(const struct ar_gc *gc, const struct ar_state *game, const struct ar_theme *theme);
void ar_draw_stars(const struct ar_gc *gc, struct vec size, int count, enum ramp tint,
                   struct random *random);

/* Scenery, each with a radius of 1 about the origin: landmarks.c, galaxy.c and planet.c. */
void ar_draw_landmark(const struct ar_gc *gc, enum ar_landmark_kind kind, enum ramp ramp,
                      struct random *random);
void ar_draw_galaxy(const struct ar_gc *gc, enum ramp ramp, struct random *random);
void ar_draw_planet(const struct ar_gc *gc, enum ramp ramp, bool ringed);

/* props.c, likewise. `apart` and `open` are 0 to 1, and `gaze` is at most 1 long. */
void ar_draw_moon(const struct ar_gc *gc, float apart);
void ar_draw_eye(const struct ar_gc *gc, float open, struct vec gaze, enum ramp ramp);
void ar_draw_trophy(const struct ar_gc *gc, int ticks);

/* pilot.c: a head in a helmet, with a radius of 1. */
enum ar_face {
    AR_FACE_KEEN,
    AR_FACE_GLAD,
    AR_FACE_BEATEN
};

void ar_draw_pilot(const struct ar_gc *gc, int seat, enum ar_face face, int ticks);

/* scenes.c. The homecoming takes the place of the field; the others are drawn over it. */
bool ar_is_homecoming(const struct ar_state *game);
bool ar_shows_defeat(const struct ar_state *game);
void ar_draw_homecoming(const struct ar_gc *field, const struct ar_state *game);
void ar_draw_defeat(const struct ar_gc *field, const struct ar_state *game);
void ar_draw_standings(const struct ar_gc *field, const struct ar_state *game);

/* rock.c */
void ar_draw_rock(const struct ar_gc *field, const struct ar_rock *rock, enum ramp ramp, int ticks);

/* A rock at the origin that is the same each time, but for turning. */
struct ar_rock ar_sample_rock(enum ar_rock_kind kind, enum ar_rock_size size, int ticks);

/* rock_kinds.c */
void ar_draw_ice(const struct ar_gc *gc, const struct vec *rim, bool small);
void ar_draw_iron(const struct ar_gc *gc, const struct vec *rim, const struct ar_rock *rock);
void ar_draw_magma(const struct ar_gc *gc, const struct vec *rim, int ticks);

/* hazards.c */
void ar_draw_well(const struct ar_gc *field, const struct ar_state *game);
void ar_draw_blast(const struct ar_gc *field, const struct ar_blast *blast);

/* Marks a circle that will be hit when `due` reaches 1, and a line that will be charged along. */
void ar_draw_target(const struct ar_gc *field, struct vec at, float radius, float due);
void ar_draw_track(const struct ar_gc *field, struct vec from, struct vec to, float due);

/* ship.c. The model is the bare ship, at the gc's origin and facing along X. */
void ar_draw_ship(const struct ar_gc *field, const struct ar_state *game, int seat);
void ar_draw_ship_model(const struct ar_gc *gc, int seat);
void ar_draw_team_mark(const struct ar_gc *gc, const struct ar_state *game, int seat,
                       struct vec at);
void ar_draw_flame(const struct ar_gc *gc, int ticks);
void ar_draw_shot(const struct ar_gc *gc, const struct ar_shot *shot);

/* pickup.c. The icon is at the gc's origin. */
void ar_draw_pickup(const struct ar_gc *field, const struct ar_pickup *pickup);
void ar_draw_icon(const struct ar_gc *gc, enum ar_power power);

/* saucer.c. `target` is where it looks. */
void ar_draw_saucer(const struct ar_gc *field, const struct ar_saucer *saucer, struct vec target);
void ar_draw_bolt(const struct ar_gc *gc, const struct ar_bolt *bolt);

/* drones.c: the saucers that face along X, at the origin. */
void ar_draw_drone(const struct ar_gc *gc, const struct ar_saucer *saucer);

/* The glow at a muzzle that will fire in `reload_ticks`. */
void ar_draw_charge(const struct ar_gc *gc, struct vec at, int reload_ticks);

/* boss_parts.c */
void ar_draw_boss_parts(const struct ar_gc *gc, const struct ar_boss *boss, int ticks,
                        bool guarded);

/* boss.c */
void ar_draw_boss(const struct ar_gc *field, const struct ar_state *game);

/* A whole boss at rest, facing along X, for the cast and the story. */
void ar_draw_boss_model(const struct ar_gc *gc, enum ar_boss_kind kind, int ticks);

/* particles.c */
void ar_draw_particles(const struct ar_gc *gc, const struct ar_state *game);

/* announce.c */
struct banner ar_banner(const struct ar_state *game);

/* banners.c. It gives the area of the canvas that its words take. */
struct rect ar_draw_banner(struct draw_list *list, const struct ar_state *game);

/* pop_ups.c: points, names, and the prompts for a player who is stuck. */
void ar_draw_pop_ups(const struct ar_gc *gc, const struct ar_state *game, struct rect banner);

/* stroke_font.c: a line centred on the origin, 6 units high. A `halo` of 0 is none. */
void ar_draw_text(const struct ar_gc *gc, const char *text, float width, colour c, colour halo);

/* On the canvas. */
struct rect ar_text_bounds(const struct ar_gc *gc, const char *text);
