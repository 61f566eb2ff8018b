/* Walls that crumble, and walls that fall. */
#include "games/gridbomb/rules/closing.h"
#include "games/gridbomb/view/layers.h"

#define SCORCH_TICKS 7
#define FALL_TICKS 14
#define FALL_UNITS 56
#define FALL_SHADOW_TICKS 72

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
        view_scorched(gb_soft_sprite(world, c), c, 0.6f, list);
        paint(list, SPRITE_CRACKS, centre_of(c), PLAIN);
        return;
    }
    float part = progress(age + 1 - SCORCH_TICKS, RUBBLE_TICKS - SCORCH_TICKS);
    paint(list, SPRITE_SMOKE_1 + (int)(part * 2.9f), shifted(centre_of(c), 0, -6 * part),
          (struct sprite_style){.fade = 0.2f + 0.5f * part});
    view_pieces(gb_soft_sprite(world, c), c, part, list);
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
