/* The floor and the walls. A tile that has not changed draws the same in every frame. */
#include "games/gridbomb/rules/battle.h"
#include "games/gridbomb/view/layers.h"
#include "games/gridbomb/view/themes.h"

#define GRAIN_FADE 0.87f
#define LITTER_FADE 0.2f
#define SHADOW_OPACITY 0.32f
#define SHADOW_DOWN 4
#define SHADOW_RIGHT 3
#define KERB_UNITS 3
#define BELT_FRAME_TICKS 5
#define PAD_FRAME_TICKS 20
#define BORDER_FRAME_TICKS 45
#define SCORCH_TICKS 7
#define FALL_TICKS 14
#define FALL_UNITS 56
#define FALL_SHADOW_TICKS 72

struct floor {
    colour lit, shaded;
};

static struct floor floor_of(colour lit)
{
    return (struct floor){lit, colour_mix(lit, INK, SHADOW_OPACITY)};
}

/* Varies the scenery. A cell's hash is the same throughout a level. */
static uint32_t cell_hash(const struct world *world, struct cell c)
{
    int index = world->level * CELLS + c.y * COLUMNS + c.x;
    return random_hash(world->setup.seed + (uint64_t)index);
}

static struct rect area_of(struct cell c)
{
    return rect_around(centre_of(c), TILE_UNITS, TILE_UNITS);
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

static void view_floor(const struct world *world, int tiles, struct cell c, struct draw_list *list)
{
    uint32_t hash = cell_hash(world, c) / 8 % 16;
    if (SQUARE(world, c).belt != WAY_NONE) {
        view_belt(world, c, list);
        return;
    }
    paint(list, tiles + TILE_FLOOR, centre_of(c), (struct sprite_style){.fade = GRAIN_FADE});
    if (SQUARE(world, c).warp) {
        view_pad(world, c, list);
    } else if (hash < 3) {
        paint(list, tiles + (hash == 0 ? TILE_LITTER_RARE : TILE_LITTER),
              shifted(centre_of(c), (float)(c.x % 3 * 2 - 2), (float)(c.y % 3 + 1)),
              (struct sprite_style){.fade = LITTER_FADE});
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

static int soft_sprite(const struct world *world, struct cell c)
{
    return gb_theme(world)->tiles + (cell_hash(world, c) % 5 == 0 ? TILE_SOFT_RARE : TILE_SOFT);
}

static void view_square(const struct world *world, int tiles, struct cell c, struct floor floor,
                        struct draw_list *list)
{
    draw_rect(list, area_of(c), is_wall(world, c.x, c.y) ? floor.shaded : floor.lit);
    switch (SQUARE(world, c).wall) {
    case WALL_NONE:
        view_floor(world, tiles, c, list);
        view_shadows(world, c, list);
        break;
    case WALL_FALLEN:
        paint(list, SPRITE_FALLEN, centre_of(c), PLAIN);
        break;
    default:
        paint(list,
              SQUARE(world, c).wall == WALL_SOFT ? soft_sprite(world, c) : tiles + TILE_PILLAR,
              centre_of(c), PLAIN);
    }
}

static void view_border(const struct world *world, struct cell c, struct draw_list *list)
{
    const struct theme *theme = gb_theme(world);
    bool far = c.y == 0 && c.x > 0 && c.x < COLUMNS - 1;
    bool rare = c.y % (ROWS - 1) == 0 ? c.x % 3 == 1 : c.y % 3 == 0;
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

void gb_view_map(const struct world *world, struct draw_list *list)
{
    const struct theme *theme = gb_theme(world);
    struct floor floors[] = {floor_of(gb_tint(theme->floors[0])),
                             floor_of(gb_tint(theme->floors[1]))};
    for (int number = 0; number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        if (cell_depth(c) == 0) {
            view_border(world, c, list);
        } else {
            view_square(world, theme->tiles, c, floors[(c.x + c.y) % 2], list);
        }
    }
    view_kerb(gb_tint(theme->kerb), list);
}

static void view_scorched(int sprite, struct cell c, float scorch, struct draw_list *list)
{
    paint(list, sprite, centre_of(c), PLAIN);
    paint(list, sprite, centre_of(c),
          (struct sprite_style){.one_tone = shade(RAMP_RED, 0), .fade = 1 - scorch});
}

/* The wall's own picture breaks into nine pieces, which jump apart and drop. */
static void view_pieces(int sprite, struct cell c, float part, struct draw_list *list)
{
    static const float CUTS[] = {0, 5, 11, TILE_UNITS};
    struct rect area = area_of(c);
    for (int piece = 0; piece < 9; piece++) {
        int column = piece % 3;
        int row = piece / 3;
        int seed = piece + c.x * 9 + c.y * CELLS;
        float vigour = (float)(random_hash((uint64_t)seed) % 6 + 4);
        struct vec moved =
            vec((float)(column - 1) * vigour * sqrtf(part),
                (float)(2 - row) * 4 * part * part - (vigour - (float)row * 2) * arc(part));
        struct rect cut = rect(area.x + CUTS[column] + moved.x, area.y + CUTS[row] + moved.y,
                               CUTS[column + 1] - CUTS[column], CUTS[row + 1] - CUTS[row]);
        draw_push(list, rect_inset(cut, 0.5f + 1.7f * part * part), moved, 1);
        view_scorched(sprite, c, 0.35f, list);
        draw_pop(list);
    }
}

static void view_crumbling(const struct world *world, struct cell c, struct draw_list *list)
{
    int age = RUBBLE_TICKS - SQUARE(world, c).rubble_left;
    if (age < SCORCH_TICKS) {
        view_scorched(soft_sprite(world, c), c, 0.6f, list);
        paint(list, SPRITE_CRACKS, centre_of(c), PLAIN);
        return;
    }
    float part = progress(age + 1 - SCORCH_TICKS, RUBBLE_TICKS - SCORCH_TICKS);
    paint(list, SPRITE_SMOKE_1 + (int)(part * 2.9f), shifted(centre_of(c), 0, -6 * part),
          (struct sprite_style){.fade = 0.2f + 0.5f * part});
    view_pieces(soft_sprite(world, c), c, part, list);
}

void gb_view_rubble(const struct world *world, struct draw_list *list)
{
    for (int number = 0; number < CELLS; number++) {
        if (SQUARE(world, cell_numbered(number)).rubble_left > 0) {
            view_crumbling(world, cell_numbered(number), list);
        }
    }
}

static void view_fall(struct cell c, int ticks_left, struct draw_list *list)
{
    int nearness = (FALL_SHADOW_TICKS - ticks_left) * 6 / FALL_SHADOW_TICKS;
    draw_rect(list, rect_inset(area_of(c), (float)(5 - nearness)), colour_fade(INK, 0.55f));
    if (ticks_left < FALL_TICKS) {
        float height = progress(ticks_left, FALL_TICKS);
        paint(list, SPRITE_FALLEN, shifted(centre_of(c), 0, -FALL_UNITS * height),
              (struct sprite_style){.fade = height * height});
    }
}

void gb_view_falling(const struct world *world, struct draw_list *list)
{
    bool closing =
        world->mode == MODE_BATTLE && world->phase == PHASE_PLAY && world->clock_left < HURRY_TICKS;
    for (int number = 0; closing && number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        if (SQUARE(world, c).wall < WALL_SOLID && gb_battle_fall_in(world, c) < FALL_SHADOW_TICKS) {
            view_fall(c, gb_battle_fall_in(world, c), list);
        }
    }
}
