#include "games/asteroid-run/view/gc.h"

#define HALO_OPACITY 0.8f
#define SPECK_SIZE 0.5f /* canvas units */

struct ar_gc ar_gc(struct draw_list *list, struct vec origin, float scale)
{
    return (struct ar_gc){list, origin, vec(scale, 0), vec(0, scale), scale, 1, 0};
}

static struct vec turned(const struct ar_gc *gc, struct vec v)
{
    return vec_add(vec_scale(gc->x_axis, v.x), vec_scale(gc->y_axis, v.y));
}

struct vec ar_gc_to_canvas(const struct ar_gc *gc, struct vec point)
{
    return vec_add(gc->origin, turned(gc, point));
}

struct ar_gc ar_gc_at(const struct ar_gc *gc, struct vec at, float angle, float size)
{
    struct vec forward = angle == 0 ? vec(size, 0) : vec_scale(trig_heading(angle), size);
    struct ar_gc inner = *gc;
    inner.origin = ar_gc_to_canvas(gc, at);
    inner.x_axis = turned(gc, forward);
    inner.y_axis = turned(gc, vec(-forward.y, forward.x));
    inner.scale *= size;
    return inner;
}

struct ar_gc ar_gc_mirror(const struct ar_gc *gc)
{
    struct ar_gc mirror = *gc;
    mirror.y_axis = vec_scale(gc->y_axis, -1);
    return mirror;
}

struct ar_gc ar_gc_fade(const struct ar_gc *gc, float opacity)
{
    struct ar_gc fainter = *gc;
    fainter.opacity *= opacity;
    return fainter;
}

static colour faded(const struct ar_gc *gc, colour c)
{
    return gc->opacity < 1 ? colour_fade(c, gc->opacity) : c;
}

void ar_line(const struct ar_gc *gc, struct vec from, struct vec to, float width, float glow,
             colour c)
{
    draw_line(gc->list, ar_gc_to_canvas(gc, from), ar_gc_to_canvas(gc, to), width, glow,
              faded(gc, c));
}

void ar_disc(const struct ar_gc *gc, struct vec centre, float radius, float glow, colour c)
{
    draw_disc(gc->list, ar_gc_to_canvas(gc, centre), radius * gc->scale, glow, faded(gc, c));
}

void ar_ring(const struct ar_gc *gc, struct vec centre, float radius, float width, float glow,
             colour c)
{
    draw_ring(gc->list, ar_gc_to_canvas(gc, centre), radius * gc->scale, width, glow, faded(gc, c));
}

void ar_fill(const struct ar_gc *gc, const struct vec *corners, int count, colour c)
{
    struct vec placed[DRAW_POLYGON_CORNERS];
    for (int i = 0; i < count; i++) {
        placed[i] = ar_gc_to_canvas(gc, corners[i]);
    }
    draw_polygon(gc->list, placed, count, faded(gc, c));
}

void ar_speck(const struct ar_gc *gc, struct vec at, colour c)
{
    draw_rect(gc->list, rect_around(ar_gc_to_canvas(gc, at), SPECK_SIZE, SPECK_SIZE), faded(gc, c));
}

void ar_light(const struct ar_gc *gc, struct vec centre, float radius, colour c)
{
    draw_blend(gc->list, BLEND_ADD);
    ar_disc(gc, centre, 0, radius * gc->scale, c);
    draw_blend(gc->list, BLEND_NORMAL);
}

static colour halo_of(enum ramp ramp)
{
    return colour_fade(shade(ramp, 2), HALO_OPACITY);
}

void ar_beam(const struct ar_gc *gc, const struct vec *points, int count, enum ramp ramp)
{
    colour core = colour_mix(shade(ramp, 3), WHITE, gc->heat);
    for (int i = 1; i < count; i++) {
        ar_line(gc, points[i - 1], points[i], 0, AR_GLOW, halo_of(ramp));
    }
    for (int i = 1; i < count; i++) {
        ar_line(gc, points[i - 1], points[i], AR_LINE * (1 + gc->heat / 2), 0, core);
    }
}

void ar_beam_ring(const struct ar_gc *gc, struct vec centre, float radius, enum ramp ramp)
{
    ar_ring(gc, centre, radius, 0, AR_GLOW, halo_of(ramp));
    ar_ring(gc, centre, radius, AR_LINE, 0, colour_mix(shade(ramp, 3), WHITE, gc->heat));
}

void ar_stroke(const struct ar_gc *gc, const struct vec *points, int count, float width, colour c)
{
    for (int i = 1; i < count; i++) {
        ar_line(gc, points[i - 1], points[i], width * gc->scale, 0, c);
    }
}

float ar_sunlight(const struct ar_gc *gc, struct vec lean)
{
    return 0.5f + 0.5f * vec_dot(vec_unit(turned(gc, lean)), vec(-0.6f, -0.8f));
}

static void fill_side(const struct ar_gc *gc, const struct ar_hull *hull, enum ramp ramp)
{
    for (int i = 1; i < hull->count; i++) {
        struct vec facet[] = {vec(0, 0), hull->corners[i - 1], hull->corners[i]};
        struct vec edge = vec_sub(facet[2], facet[1]);
        float light = ar_sunlight(gc, vec(edge.y, -edge.x));
        colour dark = colour_mix(INK, shade(ramp, 0), 0.7f);
        colour lit = colour_mix(dark, shade(ramp, 1), light);
        ar_fill(gc, facet, COUNT_OF(facet),
                colour_mix(lit, shade(ramp, 2), gc->heat * (0.25f + 0.75f * light)));
    }
}

void ar_draw_hull(const struct ar_gc *gc, const struct ar_hull *hull, enum ramp ramp)
{
    struct ar_gc mirror = ar_gc_mirror(gc);
    fill_side(gc, hull, ramp);
    fill_side(&mirror, hull, ramp);
    ar_beam(gc, hull->corners, hull->count, ramp);
    ar_beam(&mirror, hull->corners, hull->count, ramp);
}

float ar_pulse(int ticks, int period)
{
    return 0.5f - 0.5f * trig_cos(TAU * progress(ticks % period, period));
}
