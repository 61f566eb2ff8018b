/* The scenery round the field. */
#include "games/gridbomb/view/layers.h"
#include "games/gridbomb/view/themes.h"

#define KERB_UNITS 3
#define BORDER_FRAME_TICKS 45

static void view_tile(const struct world *world, struct cell c, struct draw_list *list)
{
    const struct theme *theme = gb_theme(world);
    bool far = c.y == 0 && c.x > 0 && c.x < COLUMNS - 1;
    bool rare = gb_cell_hash(world, c) % 4 == 0;
    bool flipped = theme->animated && !far && !rare && world->tick / BORDER_FRAME_TICKS % 2;
    paint(list, theme->tiles + (far ? TILE_FACE : TILE_CAP) + rare, centre_of(c),
          (struct sprite_style){.flip_x = flipped != (rare && c.x == COLUMNS - 1)});
}

/* The rim, from the field outward: ink, the stone itself, its lit edge and its shade. */
static void view_kerb(colour stone, struct draw_list *list)
{
    const colour strips[] = {INK, stone, colour_mix(stone, WHITE, 0.4f),
                             colour_mix(stone, INK, .6f)};
    for (int i = 0; i <= KERB_UNITS; i++) {
        float left = (float)(TILE_UNITS - 1 - i);
        float right = (float)(FIELD_WIDTH - TILE_UNITS + i);
        float bottom = (float)(FIELD_HEIGHT - TILE_UNITS + i);
        draw_rect(list, rect(left, KERB_UNITS * 2, 1, bottom - KERB_UNITS * 2), strips[i]);
        draw_rect(list, rect(right, KERB_UNITS * 2, 1, bottom - KERB_UNITS * 2), strips[i]);
        draw_rect(list, rect(left, bottom, right - left + 1, 1), strips[i]);
    }
}

void gb_view_border(const struct world *world, struct draw_list *list)
{
    for (int number = 0; number < CELLS; number++) {
        if (cell_depth(cell_numbered(number)) == 0) {
            view_tile(world, cell_numbered(number), list);
        }
    }
    view_kerb(gb_tint(gb_theme(world)->kerb), list);
}
