/* The field, the circles that move on it, and the pools that hold them. */
#pragma once

#include "games/asteroid-run/state.h"

#define AR_FIELD_AREA (800 * 600)

/* The field that has the shape of a space. */
struct vec ar_field_fit(int width, int height);

struct vec ar_field_centre(const struct ar_state *game);
bool ar_field_holds(const struct ar_state *game, struct vec point);

/* The nearest point that is at least `margin` inside the edges; a negative one allows outside. */
struct vec ar_field_clamp(const struct ar_state *game, struct vec point, float margin);

/* The way that a belt streams: leftward on a wide field, and downward on a tall one. */
struct vec ar_field_flow(const struct ar_state *game);

/* A random point at least `margin` from every edge. */
struct vec ar_field_spot(struct ar_state *game, float margin);

/* How fast rocks and enemies are at this difficulty; 1 at normal. */
float ar_pace(const struct ar_state *game);

/* A random direction, at a random length from `least` to `most`. */
struct vec ar_scatter(struct random *random, float least, float most);

/* One tick of motion. ar_body_drift wraps at the edges, and ar_body_move does not. */
void ar_body_move(struct ar_body *body);
void ar_body_drift(struct ar_body *body, struct vec field);

/* The angle after one tick of turning toward a direction. */
float ar_turn_toward(float angle, struct vec direction, float radians_a_second);

bool ar_bodies_touch(const struct ar_body *a, const struct ar_body *b);

static inline float ar_distance(struct vec a, struct vec b)
{
    return vec_length(vec_sub(a, b));
}

static inline struct vec ar_along(struct vec from, struct vec direction, float distance)
{
    return vec_add(from, vec_scale(direction, distance));
}

/* A quarter turn clockwise. */
static inline struct vec ar_sideways(struct vec direction)
{
    return vec(-direction.y, direction.x);
}

/* Adds to the pool of that name, such as `rock`. A full pool counts an overflow instead. */
#define AR_ADD(game, name, item)                                                                   \
    ((void)((game)->overflows += !POOL_ADD((game)->name##s, (game)->name##_count, item)))

/* Removes what is gone from every pool, and keeps the order of the rest. */
void ar_pools_sweep(struct ar_state *game);
