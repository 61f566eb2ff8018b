#include <cairo.h>
#include <stdlib.h>

#include "base/trig.h"
#include "bench/peer.h"

/* A glow is one wider stroke under the line itself, at the glow's mean strength. */
#define HALO_REACH 0.7
#define HALO_OPACITY 0.4

struct canvas {
    cairo_t *cairo;
    cairo_surface_t *layer;
};

static cairo_surface_t *surface_over(paint *pixels, cairo_format_t format, int width, int height)
{
    return cairo_image_surface_create_for_data((unsigned char *)pixels, format, width, height,
                                               width * (int)sizeof(paint));
}

static void *create(int width, int height, paint *screen, paint *layer)
{
    struct canvas *canvas = malloc(sizeof *canvas);
    if (!canvas) {
        return NULL;
    }
    cairo_surface_t *target = surface_over(screen, CAIRO_FORMAT_RGB24, width, height);
    *canvas = (struct canvas){cairo_create(target),
                              surface_over(layer, CAIRO_FORMAT_RGB24, width, height)};
    cairo_surface_destroy(target);
    cairo_set_antialias(canvas->cairo, CAIRO_ANTIALIAS_FAST);
    return canvas;
}

static void destroy(void *self)
{
    struct canvas *canvas = self;
    cairo_destroy(canvas->cairo);
    cairo_surface_destroy(canvas->layer);
    free(canvas);
}

static void *load_stamp(void *self __attribute__((unused)), const struct stamp *stamp)
{
    return surface_over(stamp->pixels, stamp->opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                        stamp->width, stamp->height);
}

static void drop_stamp(void *handle)
{
    cairo_surface_destroy(handle);
}

static void set_colour(cairo_t *cairo, colour c, double opacity)
{
    cairo_set_source_rgba(cairo, (c >> 16 & 0xff) / 255.0, (c >> 8 & 0xff) / 255.0,
                          (c & 0xff) / 255.0, (c >> 24) / 255.0 * opacity);
}

static void trace_box(cairo_t *cairo, struct box box)
{
    cairo_rectangle(cairo, box.left, box.top, box.right - box.left, box.bottom - box.top);
}

static void draw_stroke(cairo_t *cairo, const struct peer_item *item)
{
    if (item->radius > 0) {
        cairo_arc(cairo, item->from.x, item->from.y, item->radius, 0, TAU);
    } else {
        cairo_move_to(cairo, item->from.x, item->from.y);
        cairo_line_to(cairo, item->to.x, item->to.y);
    }
    if (item->glow > 0) {
        set_colour(cairo, item->projected->shape->colour, HALO_OPACITY);
        cairo_set_line_width(cairo, 2 * (item->reach + item->glow * HALO_REACH));
        cairo_stroke_preserve(cairo);
    }
    set_colour(cairo, item->projected->shape->colour, 1);
    cairo_set_line_width(cairo, 2 * item->reach);
    cairo_stroke(cairo);
}

static void draw_item(cairo_t *cairo, const struct peer_item *item)
{
    const struct screen_shape *projected = item->projected;
    cairo_set_operator(cairo, projected->shape->blend == BLEND_ADD ? CAIRO_OPERATOR_ADD
                                                                   : CAIRO_OPERATOR_OVER);
    if (item->stamp) {
        cairo_set_source_surface(cairo, item->stamp->handle, projected->bounds.left,
                                 projected->bounds.top);
        trace_box(cairo, item->area);
    } else if (projected->kind == SHAPE_STROKE) {
        draw_stroke(cairo, item);
        return;
    } else if (projected->kind == SHAPE_RECT) {
        set_colour(cairo, projected->shape->colour, 1);
        trace_box(cairo, item->area);
    } else {
        set_colour(cairo, projected->shape->colour, 1);
        for (int i = 0; i < projected->polygon.count; i++) {
            cairo_line_to(cairo, projected->polygon.corners[i].x, projected->polygon.corners[i].y);
        }
    }
    cairo_fill(cairo);
}

static void draw(void *self, struct peer_frame frame)
{
    const struct peer_item *items = frame.items;
    struct canvas *canvas = self;
    cairo_t *cairo = canvas->cairo;
    cairo_reset_clip(cairo);
    cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
    cairo_set_source_surface(cairo, canvas->layer, 0, 0);
    for (int i = 0; i < frame.box_count; i++) {
        trace_box(cairo, frame.boxes[i]);
    }
    cairo_fill(cairo);
    for (int i = 0; i < frame.item_count; i++) {
        if (i == 0 || !box_equal(items[i].clip, items[i - 1].clip)) {
            cairo_reset_clip(cairo);
            trace_box(cairo, items[i].clip);
            cairo_clip(cairo);
        }
        draw_item(cairo, &items[i]);
    }
    cairo_surface_flush(cairo_get_target(cairo));
}

const struct peer PEER_CAIRO = {"cairo", create, destroy, load_stamp, drop_stamp, draw};
