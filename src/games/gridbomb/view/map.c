/* The floor and the walls. A tile that has not changed draws the same in every frame. */
#include "games/gridbomb/view/layers.h"
#include "games/gridbomb/view/themes.h"

#define GRAIN_FADE 0.87f
#define LITTER_FADE 0.2f
#define SHADOW_OPACITY 0.32f
#define SHADOW_DOWN 4
#define SHADOW_RIGHT 3
#define BELT_FRAME_TICKS 5
#define PAD_FRAME_TICKS 20

struct floor_colours {
    colour lit, shaded;
};

static struct floor_colours floor_of(colour lit)
{
    return (struct floor_colours){lit, colour_mix(lit, INK, SHADOW_OPACITY)};
}

uint32_t gb_cell_hash(const struct world *world, struct cell c)
{
    int index = world->level * CELLS + c.y * COLUMNS + c.x;
    return random_hash(world->setup.seed + (uint64_t)index);
}

static void view_belt(const struct world *world, struct cell c, struct draw_list *list)
{
    enum way way = SQUARE(world, c).belt;
    int first = way_x(way) != 0 ? SPRITE_BELT_RIGHT_0 : SPRITE_BELT_DOWN_0;
    paint(list, first + world->tick / BELT_FRAME_TICKS % 4, centre_of(c),
          (struct sprite_style){.flip_x = way == WAY_LEFT, .flip_y = way == WAY_UP});
}

/* The two pads of a pair have one colour. */
static void view_pad(const struct world *world, struct cell c, struct draw_list *list)
{
    paint(list, SPRITE_PAD_0 + world->tick / PAD_FRAME_TICKS % 2, centre_of(c),
          (struct sprite_style){.ramp = c.x == COLUMNS / 2 ? RAMP_CYAN : RAMP_RED});
}

static void view_special_floor(const struct world *world, struct cell c, struct draw_list *list)
{
    static const int SPRITES[] = {[FLOOR_FLOWERS] = SPRITE_FLOWERS_0,
                                  [FLOOR_ICE] = SPRITE_ICE_0,
                                  [FLOOR_LAVA] = SPRITE_LAVA_0};
    enum floor floor = SQUARE(world, c).floor;
    uint32_t hash = gb_cell_hash(world, c);
    paint(list, floor == FLOOR_STAIR ? SPRITE_STAIR : SPRITES[floor] + (int)(hash % 2),
          centre_of(c),
          (struct sprite_style){.ramp = RAMP_RED, .flip_x = floor != FLOOR_ICE && hash & 2});
}

static void view_floor(const struct world *world, int tiles, struct cell c, struct draw_list *list)
{
    uint32_t hash = gb_cell_hash(world, c) / 8;
    if (SQUARE(world, c).belt != WAY_NONE) {
        view_belt(world, c, list);
    } else if (SQUARE(world, c).floor != FLOOR_PLAIN) {
        view_special_floor(world, c, list);
    } else if (SQUARE(world, c).warp) {
        view_pad(world, c, list);
    } else {
        paint(list, tiles + TILE_FLOOR, centre_of(c), (struct sprite_style){.fade = GRAIN_FADE});
        if (hash % 16 < 4) {
            paint(list, tiles + (hash % 16 == 0 ? TILE_LITTER_RARE : TILE_LITTER),
                  shifted(centre_of(c), (float)(hash / 32 % 7) - 3, (float)(hash / 256 % 5)),
                  (struct sprite_style){.fade = LITTER_FADE, .flip_x = hash & 16});
        }
    }
}

static bool is_wall(const struct world *world, int x, int y)
{
    return world->squares[y][x].wall != WALL_NONE;
}

/* The light is from the upper left. */
static void view_shadows(const struct world *world, struct cell c, struct draw_list *list)
{
    struct rect area = area_of(c);
    colour shadow = colour_fade(INK, SHADOW_OPACITY);
    bool above = is_wall(world, c.x, c.y - 1);
    bool corner = is_wall(world, c.x - 1, c.y - 1);
    if (corner) {
        draw_rect(list, rect(area.x, area.y, SHADOW_RIGHT, SHADOW_DOWN), shadow);
    }
    if (above) {
        draw_rect(list, rect(area.x + SHADOW_RIGHT, area.y, area.w - SHADOW_RIGHT, SHADOW_DOWN),
                  shadow);
    }
    if (is_wall(world, c.x - 1, c.y)) {
        draw_rect(list, rect(area.x, area.y + SHADOW_DOWN, SHADOW_RIGHT, area.h - SHADOW_DOWN),
                  shadow);
    }
}

int gb_soft_sprite(const struct world *world, struct cell c)
{
    if (SQUARE(world, c).keg) {
        return SPRITE_KEG;
    }
    return gb_theme(world)->tiles + (gb_cell_hash(world, c) % 5 == 0 ? TILE_SOFT_RARE : TILE_SOFT);
}

static bool has_landmark(const struct world *world)
{
    const struct square *centre = &world->squares[ROWS / 2][COLUMNS / 2];
    return centre[-1].wall == WALL_SOLID && centre->wall == WALL_SOLID && gb_theme(world)->landmark;
}

/* Some are worn and some carry an ornament, so that no two stages look alike. */
static void view_pillar(const struct world *world, struct cell c, struct draw_list *list)
{
    const struct theme *theme = gb_theme(world);
    uint32_t hash = gb_cell_hash(world, c);
    struct vec at = centre_of(c);
    if (c.y == ROWS / 2 && abs(c.x - COLUMNS / 2) <= 1 && has_landmark(world)) {
        return;
    }
    /* Gold pillars would hide the vault's coins, so it has marble ones. */
    paint(list, world->in_vault ? SPRITE_GARDEN_PILLAR : theme->tiles + TILE_PILLAR, at, PLAIN);
    if (cell_equal(c, world->secret)) {
        paint(list, SPRITE_SECRET_0 + world->secret_hits, at, PLAIN);
    } else if (hash % 10 < 3) {
        paint(list, theme->ornaments + (hash % 10 == 0), shifted(at, 0, -4),
              (struct sprite_style){.flip_x = hash & 16});
    } else if (hash % 10 < 7) {
        paint(list, SPRITE_WEAR_0 + (int)(hash / 32 % 3),
              shifted(at, (float)(hash / 128 % 7) - 3, (float)(hash / 1024 % 5) - 3),
              (struct sprite_style){.fade = 0.7f});
    }
}

static void view_square(const struct world *world, int tiles, struct cell c, struct draw_list *list)
{
    switch (SQUARE(world, c).wall) {
    case WALL_NONE:
        view_floor(world, tiles, c, list);
        view_shadows(world, c, list);
        break;
    case WALL_FALLEN:
        paint(list, SPRITE_FALLEN, centre_of(c), PLAIN);
        break;
    case WALL_SOFT:
        paint(list, gb_soft_sprite(world, c), centre_of(c), PLAIN);
        break;
    default:
        view_pillar(world, c, list);
    }
}

/* All the colours go before all the sprites, so that a GPU can draw them in its cheapest way. */
static void view_ground(const struct world *world, struct draw_list *list)
{
    const struct theme *theme = gb_theme(world);
    struct floor_colours floors[] = {floor_of(gb_tint(theme->floors[0])),
                                     floor_of(gb_tint(theme->floors[1]))};
    for (int y = 1; y < ROWS - 1; y++) {
        for (int x = 1; x < COLUMNS - 1; x++) {
            struct floor_colours floor = floors[(x + y) % 2];
            draw_rect(list, area_of(cell(x, y)), is_wall(world, x, y) ? floor.shaded : floor.lit);
        }
    }
}

void gb_view_map(const struct world *world, struct draw_list *list)
{
    const struct theme *theme = gb_theme(world);
    view_ground(world, list);
    gb_view_border(world, list);
    for (int number = 0; number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        if (cell_depth(c) > 0) {
            view_square(world, theme->tiles, c, list);
        }
    }
    if (has_landmark(world)) {
        paint(list, theme->landmark, shifted(centre_of(cell(COLUMNS / 2, ROWS / 2)), 0, -4), PLAIN);
    }
}
