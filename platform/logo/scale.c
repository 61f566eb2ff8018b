#include "logo/scale.h"

#include <stdlib.h>

#define CHANNELS 4
#define ALPHA 3
#define DARK_LEVEL 0x60 /* no channel of a dark pixel reaches it */

/* How much of the span from `from` to `to` lies on that pixel. */
static float overlap(int pixel, float from, float to)
{
    return fminf((float)pixel + 1, to) - fmaxf((float)pixel, from);
}

/* Weighted by alpha, so that the colour of clear pixels does not fringe the rest. */
static void write_mean(uint8_t *mean, struct pixels source, struct rect area)
{
    float sums[CHANNELS] = {0};
    float right = fminf(area.x + area.w, (float)source.width);
    float bottom = fminf(area.y + area.h, (float)source.height);
    for (int y = (int)area.y; (float)y < bottom; y++) {
        for (int x = (int)area.x; (float)x < right; x++) {
            const uint8_t *pixel = source.bgra + CHANNELS * ((size_t)y * source.width + x);
            float weight = overlap(x, area.x, right) * overlap(y, area.y, bottom) * pixel[ALPHA];
            for (int i = 0; i < CHANNELS; i++) {
                sums[i] += weight * (float)(i == ALPHA ? 1 : pixel[i]);
            }
        }
    }
    for (int i = 0; i < CHANNELS; i++) {
        float whole = i == ALPHA ? (right - area.x) * (bottom - area.y) : sums[ALPHA];
        mean[i] = whole > 0 ? (uint8_t)fminf(roundf(sums[i] / whole), UINT8_MAX) : 0;
    }
}

/* Black lettering on a clear ground is the usual case. */
static bool is_dark(const struct bitmap *bitmap)
{
    int count = bitmap->width * bitmap->height;
    int solid = 0, dark = 0;
    for (int i = 0; i < count; i++) {
        uint32_t p = bitmap->pixels[i];
        int brightest = max_int(p >> 16 & 0xff, max_int(p >> 8 & 0xff, (p & 0xff) / 2));
        solid += p >> 24 == UINT8_MAX;
        dark += p >> 24 == UINT8_MAX && brightest < DARK_LEVEL;
    }
    return solid < count && 2 * dark > solid;
}

struct pixels scale_to_logo(struct pixels source, int density)
{
    struct vec size = vec((float)source.width, (float)source.height);
    float units = fminf(OWNER_LOGO_WIDTH / size.x, OWNER_LOGO_HEIGHT / size.y);
    struct pixels to = {.width = max_int((int)roundf(size.x * units), 1) * density,
                        .height = max_int((int)roundf(size.y * units), 1) * density};
    to.bgra = calloc((size_t)to.width * to.height, CHANNELS);
    struct vec step = vec(size.x / (float)to.width, size.y / (float)to.height);
    for (int y = 0; to.bgra && y < to.height; y++) {
        for (int x = 0; x < to.width; x++) {
            write_mean(to.bgra + CHANNELS * ((size_t)y * to.width + x), source,
                       rect((float)x * step.x, (float)y * step.y, step.x, step.y));
        }
    }
    return to;
}

static uint32_t premultiplied(const uint8_t *bgra)
{
    uint32_t pixel = (uint32_t)bgra[ALPHA] << 8 * ALPHA;
    for (int i = 0; i < ALPHA; i++) {
        pixel |= (uint32_t)((bgra[i] * bgra[ALPHA] + UINT8_MAX / 2) / UINT8_MAX) << 8 * i;
    }
    return pixel;
}

void scale_to_bitmap(struct bitmap *to, struct pixels source)
{
    struct pixels scaled = scale_to_logo(source, to->density);
    if (!scaled.bgra) {
        return;
    }
    to->width = scaled.width;
    to->height = scaled.height;
    to->pixels = (void *)scaled.bgra;
    for (size_t i = 0; i < (size_t)to->width * to->height; i++) {
        to->pixels[i] = premultiplied(scaled.bgra + CHANNELS * i);
    }
    to->dark = is_dark(to);
}
