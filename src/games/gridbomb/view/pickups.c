/* The items and the exit. */
#include "games/gridbomb/rules/items.h"
#include "games/gridbomb/view/layers.h"

#define BLINK_TICKS 12

/* Items and the exit come into sight as their wall falls apart. */
static bool is_uncovered(const struct square *square)
{
    return square->wall == WALL_NONE && square->rubble_left <= RUBBLE_TICKS * 2 / 3;
}

static bool is_still_spilling(const struct world *world, struct cell c)
{
    for (const struct effect *it = world->effects.pool;
         it < world->effects.pool + world->effects.count; it++) {
        if (it->kind == EFFECT_SPILL && it->age < SPILL_TICKS && cell_equal(cell_of(it->at), c)) {
            return true;
        }
    }
    return false;
}

/* A ring closes on a gem as its time runs out. */
static void view_gem(const struct square *square, struct vec at, int tick, struct draw_list *list)
{
    float left = progress(square->item_left, GEM_TICKS);
    draw_ring(list, at, 4 + 9 * left, 1, 0, left > 0.3f ? WHITE : shade(RAMP_RED, 2));
    gb_draw_item(ITEM_GEM, shifted(at, 0, bounce(tick, 2)), tick, list);
}

void gb_view_items(const struct world *world, struct draw_list *list)
{
    for (int number = 0; number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        const struct square *square = &SQUARE(world, c);
        if (square->item == ITEM_GEM) {
            view_gem(square, centre_of(c), world->tick, list);
        } else if (square->item != ITEM_NONE && is_uncovered(square) &&
                   !is_still_spilling(world, c)) {
            gb_draw_item(square->item, centre_of(c), square->item == ITEM_COIN ? 0 : world->tick,
                         list);
        }
    }
}

/* With the last enemy gone an arrow shows the exit, even through its wall. */
void gb_view_exit(const struct world *world, struct draw_list *list)
{
    struct vec at = centre_of(world->exit);
    bool open = world->enemy_count == 0;
    if (is_uncovered(&SQUARE(world, world->exit))) {
        paint(list, open ? SPRITE_EXIT_OPEN : SPRITE_EXIT_SHUT, at, PLAIN);
    }
    if (open && gb_has_exit(world) && world->phase == PHASE_PLAY) {
        struct sprite_style gold = {.ramp = RAMP_YELLOW};
        int beat = world->tick / BLINK_TICKS;
        paint(list, SPRITE_STAR + beat % 2, shifted(at, -5, 4), gold);
        paint(list, SPRITE_STAR_SMALL - beat % 2, shifted(at, 6, -3), gold);
        paint(list, SPRITE_ARROW, shifted(at, 0, bounce(world->tick, 4) - 9), gold);
    }
}
