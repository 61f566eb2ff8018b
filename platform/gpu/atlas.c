#include "gpu/atlas.h"

#include <stdlib.h>
#include <string.h>

static const int GLYPH_DIGITS[ATLAS_GLYPHS_A_REGION] = {1, 3, 9, 27};

static int glyph_regions(const struct atlas *atlas)
{
    return (atlas->full ? glyph_count() : LATIN_GLYPHS) / ATLAS_GLYPHS_A_REGION;
}

/* Art is put side by side on shelves, each as high as its highest. */
struct shelf {
    int x, top, bottom;
};

static struct box shelve(struct shelf *shelf, int width, int height)
{
    if (shelf->x + width > ATLAS_WIDTH) {
        *shelf = (struct shelf){0, shelf->bottom, shelf->bottom};
    }
    struct box region = {shelf->x, shelf->top, shelf->x + width, shelf->top + height};
    shelf->x += width;
    shelf->bottom =
        width > ATLAS_WIDTH ? ATLAS_MOST_HEIGHT + 1 : max_int(shelf->bottom, region.bottom);
    return region;
}

/* The index-th sprite of all the sheets; NULL past the last. */
static const struct sprite *sprite_at(const struct atlas *atlas, int index)
{
    const struct sprite_sheet *sheet;
    for (int i = 0; (sheet = atlas->sheet(i)); i++) {
        if (index < sheet->count) {
            return &sheet->sprites[index];
        }
        index -= sheet->count;
    }
    return NULL;
}

/* A clear row ends a part, while there is room for another. */
static void find_parts(struct atlas_sprite *art, const struct sprite *sprite)
{
    struct box *part = NULL;
    for (int i = 0; i < sprite->width * sprite->height; i++) {
        int x = i % sprite->width, y = i / sprite->width;
        if (sprite_colour(sprite->pixels[i], 0, 0) == 0) {
            continue;
        }
        if (!part || (y > part->bottom && art->part_count < ATLAS_PARTS)) {
            part = &art->parts[art->part_count++];
            *part = (struct box){x, y, x, y};
        }
        *part = (struct box){min_int(part->left, x), part->top, max_int(part->right, x + 1), y + 1};
    }
}

bool atlas_init(struct atlas *atlas, const struct sprite_sheet *(*sheet)(int index), bool full)
{
    *atlas = (struct atlas){
        .sheet = sheet,
        .full = full,
        .height = 1,
        .colours_width = ATLAS_LETTERS + (full ? OWNER_LOGO_WIDTH * BITMAP_MOST_DENSITY : 0),
        .colours_height =
            max_int(ATLAS_PALETTES, full ? OWNER_LOGO_HEIGHT * BITMAP_MOST_DENSITY : 0)};
    int sprites = 0;
    while (sprite_at(atlas, sprites)) {
        sprites++;
    }
    atlas->regions = calloc(glyph_regions(atlas), sizeof *atlas->regions);
    atlas->sprites = calloc(max_int(sprites, 1), sizeof *atlas->sprites);
    if (!atlas->regions || !atlas->sprites) {
        return false;
    }
    struct shelf shelf = {0};
    for (int i = 0; i < glyph_regions(atlas); i++) {
        struct glyph_art art = glyph_art(i * ATLAS_GLYPHS_A_REGION);
        atlas->regions[i] = shelve(&shelf, art.width, art.height);
    }
    for (int i = 0; i < sprites; i++) {
        const struct sprite *sprite = sprite_at(atlas, i);
        atlas->sprites[i].region = shelve(&shelf, sprite->width, sprite->height);
        find_parts(&atlas->sprites[i], sprite);
    }
    while (atlas->height < shelf.bottom) {
        atlas->height *= 2;
    }
    return atlas->height <= ATLAS_MOST_HEIGHT;
}

void atlas_finish(struct atlas *atlas)
{
    free(atlas->regions);
    free(atlas->sprites);
}

static void write_glyph(uint8_t *corner, int glyph)
{
    struct glyph_art art = glyph_art(glyph);
    for (int y = 0; y < art.height; y++) {
        for (int x = 0; x < art.width; x++) {
            int digit = (art.ink[y] >> x & 1) + 2 * (art.shadow[y] >> x & 1);
            corner[y * ATLAS_WIDTH + x] +=
                (uint8_t)(digit * GLYPH_DIGITS[glyph % ATLAS_GLYPHS_A_REGION]);
        }
    }
}

static uint8_t *corner_of(uint8_t *letters, struct box region)
{
    return letters + region.top * ATLAS_WIDTH + region.left;
}

void atlas_write_letters(const struct atlas *atlas, uint8_t *letters)
{
    for (int glyph = 0; glyph < glyph_regions(atlas) * ATLAS_GLYPHS_A_REGION; glyph++) {
        write_glyph(corner_of(letters, atlas->regions[glyph / ATLAS_GLYPHS_A_REGION]), glyph);
    }
    const struct sprite *sprite;
    for (int i = 0; (sprite = sprite_at(atlas, i)); i++) {
        uint8_t *corner = corner_of(letters, atlas->sprites[i].region);
        for (int y = 0; y < sprite->height; y++) {
            memcpy(corner + y * ATLAS_WIDTH, sprite->pixels + y * sprite->width, sprite->width);
        }
    }
}

static paint paint_in(int palette, char letter)
{
    if (palette < PALETTE_SILHOUETTE) {
        return paint_of(sprite_colour(letter, palette / RAMP_COUNT, palette % RAMP_COUNT));
    }
    int glyph = (palette - PALETTE_GLYPHS) / 2 % ATLAS_GLYPHS_A_REGION;
    bool white = palette == PALETTE_SILHOUETTE ? paint_is_opaque(sprite_colour(letter, 0, 0))
                 : palette == PALETTE_EVERYWHERE
                     ? true
                     : letter / GLYPH_DIGITS[glyph] % 3 == 1 + (palette - PALETTE_GLYPHS) % 2;
    return white ? UINT32_MAX : 0;
}

void atlas_write_palettes(const struct atlas *atlas, paint *colours)
{
    for (int palette = 0; palette < ATLAS_PALETTES; palette++) {
        for (int letter = 0; letter < ATLAS_LETTERS; letter++) {
            colours[palette * atlas->colours_width + letter] = paint_in(palette, (char)letter);
        }
    }
}

const struct atlas_sprite *atlas_find(const struct atlas *atlas, const struct sprite *sprite)
{
    const struct atlas_sprite *sprites = atlas->sprites;
    const struct sprite_sheet *sheet;
    for (int i = 0; (sheet = atlas->sheet(i)); i++) {
        uintptr_t index = ((uintptr_t)sprite - (uintptr_t)sheet->sprites) / sizeof *sprite;
        if (index < (uintptr_t)sheet->count) {
            return &sprites[index];
        }
        sprites += sheet->count;
    }
    return NULL;
}
