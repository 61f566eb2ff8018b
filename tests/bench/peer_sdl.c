/*
 * SDL2's software renderer has no wide or smooth line, and its triangles are slow. So a stroke is
 * thin lines side by side, fainter toward its edge, and a polygon is one rectangle a row.
 */
#include <SDL.h>

#include "base/trig.h"
#include "bench/peer.h"
#include "raster/target.h"

#define RING_SIDES 32
#define FAINTEST 0.05f
#define PIXEL_BITS 32

struct canvas {
    SDL_Surface *screen, *layer;
    SDL_Renderer *renderer;
};

static SDL_Surface *surface_over(paint *pixels, int width, int height)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, PIXEL_BITS,
                                              width * (int)sizeof(paint), SDL_PIXELFORMAT_RGB888);
}

static void *create(int width, int height, paint *screen, paint *layer)
{
    struct canvas *canvas = SDL_malloc(sizeof *canvas);
    if (!canvas) {
        return NULL;
    }
    SDL_SetHint(SDL_HINT_RENDER_LINE_METHOD, "2"); /* its own line drawing, the fastest */
    canvas->screen = surface_over(screen, width, height);
    canvas->layer = surface_over(layer, width, height);
    canvas->renderer = SDL_CreateSoftwareRenderer(canvas->screen);
    return canvas;
}

static void destroy(void *self)
{
    struct canvas *canvas = self;
    SDL_DestroyRenderer(canvas->renderer);
    SDL_FreeSurface(canvas->screen);
    SDL_FreeSurface(canvas->layer);
    SDL_free(canvas);
}

static colour unmultiplied(paint p)
{
    colour c = p & 0xff000000u;
    for (int shift = 0; p >> 24 && shift < 24; shift += 8) {
        c |= SDL_min((p >> shift & 0xff) * 0xff / (p >> 24), 0xff) << shift;
    }
    return c;
}

static void *load_stamp(void *self, const struct stamp *stamp)
{
    const struct canvas *canvas = self;
    Uint32 format = stamp->opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    SDL_Surface *art =
        SDL_CreateRGBSurfaceWithFormat(0, stamp->width, stamp->height, PIXEL_BITS, format);
    colour *pixels = art->pixels;
    for (int i = 0; i < stamp->width * stamp->height; i++) {
        pixels[i] =
            stamp->additive ? stamp->pixels[i] | 0xff000000u : unmultiplied(stamp->pixels[i]);
    }
    SDL_Texture *texture = SDL_CreateTextureFromSurface(canvas->renderer, art);
    SDL_FreeSurface(art);
    SDL_SetTextureBlendMode(texture, stamp->additive ? SDL_BLENDMODE_ADD
                                     : stamp->opaque ? SDL_BLENDMODE_NONE
                                                     : SDL_BLENDMODE_BLEND);
    return texture;
}

static void drop_stamp(void *handle)
{
    SDL_DestroyTexture(handle);
}

static SDL_Rect rect_of(struct box box)
{
    return (SDL_Rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
}

static void set_colour(SDL_Renderer *renderer, const struct shape *shape, float opacity)
{
    colour c = colour_fade(shape->colour, opacity);
    SDL_SetRenderDrawColor(renderer, (Uint8)(c >> 16), (Uint8)(c >> 8), (Uint8)c, (Uint8)(c >> 24));
    SDL_SetRenderDrawBlendMode(renderer, shape->blend == BLEND_ADD ? SDL_BLENDMODE_ADD
                                         : paint_is_opaque(c)      ? SDL_BLENDMODE_NONE
                                                                   : SDL_BLENDMODE_BLEND);
}

static void draw_circle(SDL_Renderer *renderer, struct vec centre, float radius)
{
    SDL_FPoint points[RING_SIDES + 1];
    for (int i = 0; i <= RING_SIDES; i++) {
        float angle = TAU * (float)i / RING_SIDES;
        points[i] = (SDL_FPoint){centre.x + radius * cosf(angle), centre.y + radius * sinf(angle)};
    }
    SDL_RenderDrawLinesF(renderer, points, RING_SIDES + 1);
}

static void draw_stroke(SDL_Renderer *renderer, const struct peer_item *item)
{
    struct vec run = vec_sub(item->to, item->from);
    struct vec aside = fabsf(run.x) > fabsf(run.y) ? vec(0, 1) : vec(1, 0);
    int side = (int)(item->reach + item->glow);
    for (int i = -side; i <= side; i++) {
        float depth = 1 - fmaxf((float)abs(i) - item->reach, 0) / fmaxf(item->glow, 1);
        if (depth * depth < FAINTEST) {
            continue;
        }
        set_colour(renderer, item->projected->shape, depth * depth);
        struct vec from = vec_add(item->from, vec_scale(aside, (float)i));
        if (item->radius > 0) {
            draw_circle(renderer, item->from, item->radius + (float)i);
        } else {
            SDL_RenderDrawLineF(renderer, from.x, from.y, from.x + run.x, from.y + run.y);
        }
    }
}

/* Each row is filled from its first crossing to its last. */
static void fill_polygon(SDL_Renderer *renderer, const struct screen_shape *projected)
{
    static SDL_Rect rows[RASTER_MOST_PIXELS];
    int height = projected->bounds.bottom - projected->bounds.top;
    for (int row = 0; row < height; row++) {
        float y = (float)(projected->bounds.top + row) + 0.5f;
        int left = projected->bounds.right;
        int right = projected->bounds.left;
        for (int i = 0, last = projected->polygon.count - 1; i < projected->polygon.count;
             last = i++) {
            struct vec a = projected->polygon.corners[i];
            struct vec b = projected->polygon.corners[last];
            if ((a.y > y) != (b.y > y)) {
                int x = (int)(a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y));
                left = min_int(left, x);
                right = max_int(right, x);
            }
        }
        rows[row] = (SDL_Rect){left, (int)y, max_int(right - left, 1), 1};
    }
    SDL_RenderFillRects(renderer, rows, height);
}

static void draw_item(SDL_Renderer *renderer, const struct peer_item *item)
{
    const struct screen_shape *projected = item->projected;
    SDL_Rect area = rect_of(item->area);
    if (item->stamp) {
        SDL_Rect part = {area.x - projected->bounds.left, area.y - projected->bounds.top, area.w,
                         area.h};
        SDL_RenderCopy(renderer, item->stamp->handle, &part, &area);
    } else if (projected->kind == SHAPE_STROKE) {
        draw_stroke(renderer, item);
    } else if (projected->kind == SHAPE_RECT) {
        set_colour(renderer, projected->shape, 1);
        SDL_RenderFillRect(renderer, &area);
    } else {
        set_colour(renderer, projected->shape, 1);
        fill_polygon(renderer, projected);
    }
}

static void draw(void *self, struct peer_frame frame)
{
    const struct peer_item *items = frame.items;
    struct canvas *canvas = self;
    for (int i = 0; i < frame.box_count; i++) {
        SDL_Rect box = rect_of(frame.boxes[i]);
        SDL_LowerBlit(canvas->layer, &box, canvas->screen, &box);
    }
    for (int i = 0; i < frame.item_count; i++) {
        if (i == 0 || !box_equal(items[i].clip, items[i - 1].clip)) {
            SDL_Rect clip = rect_of(items[i].clip);
            SDL_RenderSetClipRect(canvas->renderer, &clip);
        }
        draw_item(canvas->renderer, &items[i]);
    }
    SDL_RenderFlush(canvas->renderer);
}

const struct peer PEER_SDL = {"sdl", create, destroy, load_stamp, drop_stamp, draw};
