#include "draw/subpixel.h"

/* A clean edge fades from this far inside it to this far outside, and is at half strength on it. */
#define EDGE_INSIDE_PIXELS 0.45f
#define EDGE_OUTSIDE_PIXELS 1.0f

/* Out of 256: the most that a share may be off for being worked out once in a group of rows. */
#define GROUP_ERROR_SHARE 2.0f

#define SHORTEST_LINE_UNITS 1e-3f /* anything less is a disc */
#define INVISIBLE_MARGIN 0.1f     /* against rounding, in a stroke's own units */
#define REDUCED_GLOW_UNITS 0.75f

static struct vec pixel_of(const struct projection *projection, struct vec point)
{
    return vec_add(projection->corner, vec_add(vec_scale(projection->pixels_x, point.x),
                                               vec_scale(projection->pixels_y, point.y)));
}

/* False for NaN too. */
static bool is_near(struct vec pixel)
{
    return fabsf(pixel.x) + fabsf(pixel.y) < FARTHEST_PIXELS;
}

static struct vec lesser(struct vec a, struct vec b)
{
    return vec(a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y);
}

static struct vec greater(struct vec a, struct vec b)
{
    return vec(a.x > b.x ? a.x : b.x, a.y > b.y ? a.y : b.y);
}

/* The pixels with their centres between two corners. Off the screen, the rounding may be out. */
static struct box box_between(struct vec low, struct vec high)
{
    return (struct box){(int)(low.x + 0.499f), (int)(low.y + 0.499f), (int)(high.x + 0.5f),
                        (int)(high.y + 0.5f)};
}

struct box subpixel_project_polygon(const struct projection *projection,
                                    struct screen_shape *projected, const struct vec *corners,
                                    struct vec *to_pixels)
{
    struct vec low = vec(FARTHEST_PIXELS, FARTHEST_PIXELS);
    struct vec high = vec_scale(low, -1);
    projected->polygon = (struct screen_polygon){to_pixels, projected->shape->polygon.count};
    for (int i = 0; i < projected->polygon.count; i++) {
        to_pixels[i] = pixel_of(projection, corners[i]);
        if (!is_near(to_pixels[i])) {
            return NO_BOX;
        }
        low = lesser(low, to_pixels[i]);
        high = greater(high, to_pixels[i]);
    }
    return box_between(low, high);
}

/* The distance from the pixel position `middle` in a direction of the canvas. */
static struct slope slope_of(const struct projection *projection, struct vec direction,
                             struct vec middle)
{
    float per_x = vec_dot(projection->unit_x, direction);
    float per_y = vec_dot(projection->unit_y, direction);
    return (struct slope){per_x, per_y, per_x * (0.5f - middle.x) + per_y * (0.5f - middle.y)};
}

/* The glow that it is drawn with; negative if it is nothing but glow, and glow is left out. */
static float glow_of(const struct projection *projection, const struct shape_stroke *stroke)
{
    bool reduced = projection->quality >= QUALITY_NO_GLOW && stroke->glow > REDUCED_GLOW_UNITS;
    if (reduced && stroke->reach == 0) {
        return -1;
    }
    float least = EDGE_OUTSIDE_PIXELS * projection->pixel;
    float glow = reduced ? REDUCED_GLOW_UNITS : stroke->glow;
    return glow > least ? glow : least;
}

/* How much of the fade changes no pixel. Dim light needs a greater share before it shows. */
static float invisible_depth(const struct shape *shape, float opacity)
{
    colour c = shape->colour;
    int brightest = max_int(max_int((int)(c >> 16 & 0xff), (int)(c >> 8 & 0xff)), (int)(c & 0xff));
    float least_share = shape->blend == BLEND_ADD ? 256 / (float)(brightest + 1) : 1;
    return sqrtf(least_share / opacity) - INVISIBLE_MARGIN;
}

/* `per_unit` is how many of the stroke's own units make one of the canvas. */
static struct screen_stroke measure(const struct projection *projection, const struct shape *shape,
                                    struct vec middle, float glow, float per_unit)
{
    struct vec run = vec_sub(shape->stroke.to, shape->stroke.from);
    float length = vec_length(run);
    bool round = length < SHORTEST_LINE_UNITS;
    struct vec heading = round ? vec_scale(projection->unit_x, projection->scale.x * per_unit)
                               : vec_scale(run, per_unit / length);
    float opacity = (float)paint_share(shape->colour) / 256;
    float in_group = per_unit / projection->scale.y * (GROUP_ROWS - 1) / 2;
    bool grouped = 2 * STROKE_FADE * opacity * in_group <= GROUP_ERROR_SHARE;
    float outer = (shape->stroke.reach + glow) * per_unit;
    return (struct screen_stroke){
        .along = slope_of(projection, heading, middle),
        .across = slope_of(projection, vec(-heading.y, heading.x), middle),
        .half_length = round ? 0 : length / 2 * per_unit,
        .radius = shape->stroke.radius * per_unit,
        .outer = outer,
        .visible = outer - invisible_depth(shape, opacity) + (grouped ? in_group : 0),
        .opacity = opacity,
        .rows = grouped ? GROUP_ROWS : 1,
        .hue = shape_paint(shape, shape->colour | 0xff000000u),
    };
}

struct box subpixel_project_stroke(const struct projection *projection,
                                   struct screen_shape *projected)
{
    const struct shape_stroke *stroke = &projected->shape->stroke;
    struct vec from = pixel_of(projection, stroke->from);
    struct vec to = pixel_of(projection, stroke->to);
    float glow = glow_of(projection, stroke);
    float extent = stroke->radius + stroke->reach + glow;
    if (!(stroke->radius >= 0 && stroke->reach >= 0 && glow >= 0 && is_near(from) && is_near(to) &&
          extent < FARTHEST_PIXELS)) {
        return NO_BOX;
    }
    float unit = (glow + EDGE_INSIDE_PIXELS * projection->pixel) / STROKE_FADE;
    projected->stroke =
        measure(projection, projected->shape, vec_scale(vec_add(from, to), 0.5f), glow, 1 / unit);
    struct vec reach =
        vec_scale(projection->scale, stroke->radius + projected->stroke.visible * unit);
    return projected->stroke.visible > 0
               ? box_between(vec_sub(lesser(from, to), reach), vec_add(greater(from, to), reach))
               : NO_BOX;
}
