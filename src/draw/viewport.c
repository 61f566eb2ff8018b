#include "draw/viewport.h"

#define CANVAS_LONG 320.0f
#define CANVAS_SHORT 240.0f

/* A mode this wide and this low is a tube's, with many narrow pixels to a line. */
#define TUBE_LINES_UNDER 300
#define TUBE_WIDTH_OVER 1000
#define TUBE_ASPECT (4.0f / 3)

/* What whole pixels are worth: a picture down to this size, and this much out of shape. */
#define LEAST_WHOLE_SHARE (2.0f / 3)
#define MOST_DISTORTION 0.06f

#define ROUNDING_SLACK 1e-6f

static bool is_sideways(int rotate)
{
    return rotate == 90 || rotate == 270;
}

static struct vec swapped(struct vec v)
{
    return vec(v.y, v.x);
}

static float whole_part(float value)
{
    return floorf(value * (1 + ROUNDING_SLACK));
}

/* NTSC's or PAL's lines, in frames or fields, with 720 samples to a line or a multiple of that. */
static bool is_television(int width, int height)
{
    return (width % 720 == 0 || width == 704) &&
           (height == 240 || height == 288 || height == 480 || height == 576);
}

/* A pixel's width over its height. */
static float pixel_shape(int width, int height, float aspect)
{
    bool is_tube = height < TUBE_LINES_UNDER && width > TUBE_WIDTH_OVER;
    if (aspect <= 0 && (is_tube || is_television(width, height))) {
        aspect = TUBE_ASPECT;
    }
    return aspect > 0 ? aspect * (float)height / (float)width : 1;
}

/* The scale, at most `most`, where a length takes `ratio` (1 or more) times the pixels along X. */
static struct vec scale_for_narrow_pixels(struct vec most, float ratio)
{
    float fit = fminf(most.y, most.x / ratio);
    float y = whole_part(fit) >= fit * LEAST_WHOLE_SHARE ? whole_part(fit) : fit;
    float x = y * ratio;
    float whole_x = fminf(roundf(x), whole_part(most.x));
    bool close = y == floorf(y) && fabsf(whole_x - x) <= x * MOST_DISTORTION;
    return vec(close ? whole_x : x, y);
}

static struct vec scale_for(struct vec room, float shape)
{
    bool wide = room.x * shape >= room.y;
    struct vec most = wide ? vec(room.x / CANVAS_LONG, room.y / CANVAS_SHORT)
                           : vec(room.x / CANVAS_SHORT, room.y / CANVAS_LONG);
    return shape <= 1 ? scale_for_narrow_pixels(most, 1 / shape)
                      : swapped(scale_for_narrow_pixels(swapped(most), shape));
}

struct viewport viewport_fit(int width, int height, int rotate, int margin, float aspect)
{
    if (width <= 0 || height <= 0) {
        width = (int)CANVAS_LONG;
        height = (int)CANVAS_SHORT;
    }
    int lost_x = width * margin / 100;
    int lost_y = height * margin / 100;
    struct vec size = vec((float)width, (float)height);
    struct vec room = vec((float)(width - 2 * lost_x), (float)(height - 2 * lost_y));
    float shape = pixel_shape(width, height, aspect);
    if (is_sideways(rotate)) {
        size = swapped(size);
        room = swapped(room);
        shape = 1 / shape;
    }
    struct vec scale = scale_for(room, shape);
    struct vec canvas = vec(whole_part(room.x / scale.x), whole_part(room.y / scale.y));
    struct vec origin = vec(floorf(roundf(size.x - canvas.x * scale.x) / 2),
                            floorf(roundf(size.y - canvas.y * scale.y) / 2));
    return (struct viewport){width, height, rotate, canvas, scale, origin};
}

struct vec viewport_to_canvas(const struct viewport *viewport, struct vec pixel)
{
    struct vec back = vec((float)viewport->width - pixel.x, (float)viewport->height - pixel.y);
    struct vec upright = viewport->rotate == 90    ? vec(pixel.y, back.x)
                         : viewport->rotate == 180 ? back
                         : viewport->rotate == 270 ? vec(back.y, pixel.x)
                                                   : pixel;
    return vec((upright.x - viewport->origin.x) / viewport->scale.x,
               (upright.y - viewport->origin.y) / viewport->scale.y);
}

struct vec viewport_to_pixels(const struct viewport *viewport, struct vec point)
{
    float x = viewport->origin.x + point.x * viewport->scale.x;
    float y = viewport->origin.y + point.y * viewport->scale.y;
    switch (viewport->rotate) {
    case 90:
        return vec((float)viewport->width - y, x);
    case 180:
        return vec((float)viewport->width - x, (float)viewport->height - y);
    case 270:
        return vec(y, (float)viewport->height - x);
    default:
        return vec(x, y);
    }
}
