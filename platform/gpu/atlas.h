/*
 * Indexed colour: one texture holds all the art as its letters, and a second gives each letter's
 * colour under each pair of ramps. So no frame needs an upload.
 */
#pragma once

#include "draw/box.h"
#include "draw/sprite.h"

#define ATLAS_WIDTH 1024
#define ATLAS_MOST_HEIGHT 2048 /* the most that a Pi 3 takes */
#define ATLAS_LETTERS 128
#define ATLAS_PALETTES 128

/* The palettes after those of the pairs of ramps. Each is white where it says, and else clear. */
enum {
    PALETTE_SILHOUETTE = RAMP_COUNT * RAMP_COUNT,
    PALETTE_SHADOW,
    PALETTE_EVERYWHERE,
};

struct atlas {
    const struct sprite_sheet *(*sheet)(int index);
    int height;
    struct box *regions; /* of the glyphs, then of the sprites of each sheet */
};

/* False if there is no memory, or the art does not fit. Finish it in either case. */
bool atlas_init(struct atlas *atlas, const struct sprite_sheet *(*sheet)(int index));
void atlas_finish(struct atlas *atlas);

/* Fill the two textures, which start zeroed: a byte a letter, and red, green, blue and alpha. */
void atlas_write_letters(const struct atlas *atlas, uint8_t *letters);
void atlas_write_palettes(uint8_t *palettes);

/* NULL for a sprite that stands in no sheet. */
const struct box *atlas_find(const struct atlas *atlas, const struct sprite *sprite);

static inline int atlas_palette(int ramp, int second_ramp)
{
    return ramp * RAMP_COUNT + second_ramp;
}

static inline void atlas_write_rgba(uint8_t rgba[4], paint p)
{
    rgba[0] = (uint8_t)(p >> 16);
    rgba[1] = (uint8_t)(p >> 8);
    rgba[2] = (uint8_t)p;
    rgba[3] = (uint8_t)(p >> 24);
}
