/*
 * Indexed colour: one texture holds all the art as its letters, and a second gives each letter's
 * colour under each pair of ramps. So no frame needs an upload, but for the first with Japanese or
 * a bitmap. Only a `full` atlas has those: the bitmap is in the second texture, beside the
 * palettes.
 */
#pragma once

#include "draw/bitmap.h"
#include "draw/box.h"
#include "draw/glyph.h"
#include "draw/sprite.h"

#define ATLAS_WIDTH 1024
#define ATLAS_MOST_HEIGHT 2048 /* the most that a Pi 3 takes */
#define ATLAS_LETTERS 128
#define ATLAS_PALETTES 128

/* Glyphs share a region: each is one digit of its letters in base 3, for nothing, ink or shadow. */
#define ATLAS_GLYPHS_A_REGION 4

/* The palettes after those of the pairs of ramps. Each is white where it says, and else clear. */
enum {
    PALETTE_NONE = -1, /* for the bitmap */
    PALETTE_SILHOUETTE = RAMP_COUNT * RAMP_COUNT,
    PALETTE_EVERYWHERE,
    PALETTE_GLYPHS, /* the ink and the shadow of each glyph of a region */
};

#define ATLAS_PARTS 4

struct atlas_sprite {
    struct box region;
    int part_count;
    struct box parts[ATLAS_PARTS]; /* one under another, in its texels: all else is clear */
};

struct atlas {
    const struct sprite_sheet *(*sheet)(int index);
    bool full;
    int height; /* of the first texture */
    int colours_width, colours_height;
    struct box *regions;          /* of the glyphs */
    struct atlas_sprite *sprites; /* of each sheet in turn */
};

/* False if there is no memory, or the art does not fit. Finish it in either case. */
bool atlas_init(struct atlas *atlas, const struct sprite_sheet *(*sheet)(int index), bool full);
void atlas_finish(struct atlas *atlas);

/* Fill the two textures, which start zeroed: a byte a letter, and a paint a colour. */
void atlas_write_letters(const struct atlas *atlas, uint8_t *letters);
void atlas_write_palettes(const struct atlas *atlas, paint *colours);

/* NULL for a sprite that stands in no sheet. */
const struct atlas_sprite *atlas_find(const struct atlas *atlas, const struct sprite *sprite);

static inline int atlas_palette(int ramp, int second_ramp)
{
    return ramp * RAMP_COUNT + second_ramp;
}

static inline int atlas_glyph_palette(int glyph, bool shadow)
{
    return PALETTE_GLYPHS + 2 * (glyph % ATLAS_GLYPHS_A_REGION) + shadow;
}

static inline void atlas_write_rgba(uint8_t rgba[4], paint p)
{
    rgba[0] = (uint8_t)(p >> 16);
    rgba[1] = (uint8_t)(p >> 8);
    rgba[2] = (uint8_t)p;
    rgba[3] = (uint8_t)(p >> 24);
}
