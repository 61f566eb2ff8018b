/* A far spiral galaxy, seen at a slant: two arms of faint light and stars around a bright core. */
#include "games/asteroid-run/view/parts.h"

#define FLATNESS 0.45f
#define ARM_SEGMENTS 14
#define ARM_RADIANS (1.9f * PI)
#define CORE 0.14f /* of the radius */

/* `along` is 0 at the core and 1 at the tip. */
static struct vec arm_at(float along)
{
    float distance = CORE + (1 - CORE) * along * (0.45f + 0.55f * along);
    struct vec at = vec_scale(trig_heading(along * ARM_RADIANS), distance);
    return vec(at.x, at.y * FLATNESS);
}

static void draw_arm(const struct ar_gc *gc, enum ramp ramp, struct random *random)
{
    for (int i = 0; i < ARM_SEGMENTS; i++) {
        float along = progress(i, ARM_SEGMENTS);
        struct vec from = arm_at(along);
        struct vec to = arm_at(progress(i + 1, ARM_SEGMENTS));
        ar_line(gc, from, to, 0, 0.15f * gc->scale,
                colour_fade(shade(ramp, 1), 0.28f - 0.17f * along));
        colour starlight = colour_fade(shade(ramp, 3), 0.7f - 0.35f * along);
        ar_speck(gc, vec_add(to, ar_scatter(random, 0, 0.03f)), starlight);
        ar_speck(gc, vec_add(vec_scale(vec_add(from, to), 0.5f), ar_scatter(random, 0, 0.05f)),
                 starlight);
    }
}

void ar_draw_galaxy(const struct ar_gc *gc, enum ramp ramp, struct random *random)
{
    struct ar_gc opposite = ar_gc_at(gc, vec(0, 0), PI, 1);
    draw_blend(gc->list, BLEND_ADD);
    draw_arm(gc, ramp, random);
    draw_arm(&opposite, ramp, random);
    ar_line(gc, vec(-CORE, 0), vec(CORE, 0), 0, 0.3f * gc->scale,
            colour_fade(shade(ramp, 1), 0.4f));
    ar_line(gc, vec(-CORE / 4, 0), vec(CORE / 4, 0), 0, 0.09f * gc->scale,
            colour_fade(shade(ramp, 3), 0.4f));
    draw_blend(gc->list, BLEND_NORMAL);
}
