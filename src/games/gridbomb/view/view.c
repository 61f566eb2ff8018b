#include "games/gridbomb/view/view.h"

#include "games/gridbomb/view/layers.h"

#define FLASH_TICKS 9
#define FLASH_STEPS 3
#define FLASH_OPACITY 0.4f

/* A shake moves every other tick and a flash fades in steps, so that few frames repaint it all. */
static struct vec shake(int ticks_left)
{
    static const struct vec JOLTS[] = {{0, 0}, {0, 1}, {-1, -1}, {2, 1}, {-2, 2}, {3, -2}};
    return JOLTS[min_int((ticks_left + 1) / 2, COUNT_OF(JOLTS) - 1)];
}

static void view_flash(const struct world *world, struct draw_list *list)
{
    int age = world->phase == PHASE_OVER ? world->phase_ticks : world->level_ticks;
    int steps = FLASH_STEPS - age * FLASH_STEPS / FLASH_TICKS;
    if (steps > 0 && age > 0) {
        draw_rect(list, FIELD, colour_fade(WHITE, FLASH_OPACITY * progress(steps, FLASH_STEPS)));
    }
}

static void view_field(const struct world *world, struct draw_list *list)
{
    draw_push(list, FIELD, shake(world->effects.feedback.shake_left), 1);
    gb_view_map(world, list);
    gb_view_darkness(world, list);
    gb_view_boss_below(world, list);
    gb_view_hazards(world, list);
    gb_view_flames(world, list);
    gb_view_bombs(world, list);
    gb_view_items(world, list);
    gb_view_exit(world, list);
    gb_view_rubble(world, list);
    gb_view_players(world, list);
    gb_view_enemies(world, list);
    gb_view_boss_above(world, list);
    gb_view_thrown_bombs(world, list);
    gb_view_falling(world, list);
    gb_view_particles(world, list);
    draw_pop(list);
}

void gb_view(const void *state, bool banners, struct draw_list *list)
{
    const struct world *world = state;
    if (world->phase == PHASE_MAP) {
        gb_view_journey(world, banners, list);
    } else if (world->phase == PHASE_ENDING) {
        (world->mode == MODE_BATTLE ? gb_view_ceremony : gb_view_sunrise)(world, banners, list);
    } else if (world->phase == PHASE_DEFEAT) {
        view_field(world, list);
        gb_view_defeat(world, banners, list);
    } else {
        view_field(world, list);
        view_flash(world, list);
        if (banners) {
            gb_view_labels(world, gb_view_banner(world, list), list);
        }
    }
}
