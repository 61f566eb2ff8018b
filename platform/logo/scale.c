#include "logo/scale.h"

#include <stdlib.h>

#define CHANNELS 4
#define ALPHA 3
#define DARK_LEVEL 0x60 /* no channel of a dark pixel reaches it */

struct source {
    const uint8_t *bgra;
    int width, height;
};

/* How much of the span from `from` to `to` lies on that pixel. */
static float overlap(int pixel, float from, float to)
{
    return fminf((float)pixel + 1, to) - fmaxf((float)pixel, from);
}

/* Weighted by alpha, so that the colour of clear pixels does not fringe the rest. */
static uint32_t mean_of(struct source source, struct rect area)
{
    float sums[CHANNELS] = {0};
    float right = fminf(area.x + area.w, (float)source.width);
    float bottom = fminf(area.y + area.h, (float)source.height);
    for (int y = (int)area.y; (float)y < bottom; y++) {
        for (int x = (int)area.x; (float)x < right; x++) {
            const uint8_t *pixel = source.bgra + CHANNELS * ((size_t)y * source.width + x);
            float weight = overlap(x, area.x, right) * overlap(y, area.y, bottom) * pixel[ALPHA];
            for (int i = 0; i < CHANNELS; i++) {
                sums[i] += weight * (i == ALPHA ? UINT8_MAX : pixel[i]);
            }
        }
    }
    uint32_t mean = 0;
    float whole = UINT8_MAX * (right - area.x) * (bottom - area.y);
    for (int i = 0; i < CHANNELS; i++) {
        mean |= (uint32_t)fminf(roundf(sums[i] / whole), UINT8_MAX) << 8 * i;
    }
    return mean;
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

bool scale_to_logo(struct bitmap *to, const uint8_t *bgra, int width, int height)
{
    float units = fminf(OWNER_LOGO_WIDTH / (float)width, OWNER_LOGO_HEIGHT / (float)height);
    to->width = max_int((int)roundf((float)width * units), 1) * to->density;
    to->height = max_int((int)roundf((float)height * units), 1) * to->density;
    to->pixels = malloc(sizeof *to->pixels * to->width * to->height);
    if (!to->pixels) {
        return false;
    }
    struct vec step = vec((float)width / (float)to->width, (float)height / (float)to->height);
    for (int y = 0; y < to->height; y++) {
        for (int x = 0; x < to->width; x++) {
            to->pixels[y * to->width + x] =
                mean_of((struct source){bgra, width, height},
                        rect((float)x * step.x, (float)y * step.y, step.x, step.y));
        }
    }
    to->dark = is_dark(to);
    return true;
}
