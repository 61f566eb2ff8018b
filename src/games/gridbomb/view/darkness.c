/* The dark goes by whole tiles, so that a step repaints only the edge of the light. */
#include "games/gridbomb/rules/editions.h"
#include "games/gridbomb/view/layers.h"

#define DARKEST 3

static int squared_distance(struct cell a, struct cell b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* From 0 to DARKEST. */
static int darkness_of(const struct world *world, struct cell c)
{
    int darkness = SQUARE(world, c).lit ? 0 : DARKEST;
    for (enum way way = 0; way < WAYS && cell_depth(c) > 0; way++) {
        darkness = min_int(darkness, SQUARE(world, cell_next(c, way)).lit ? 1 : DARKEST);
    }
    for (int seat = 0; seat < SEATS; seat++) {
        if (gb_is_playing(&world->players[seat])) {
            darkness = min_int(darkness, squared_distance(c, cell_of(world->players[seat].at)) / 4);
        }
    }
    for (int i = 0; i < world->bomb_count; i++) {
        darkness = min_int(darkness, squared_distance(c, cell_of(world->bombs[i].at)));
    }
    return darkness;
}

/* The lights come on once the last enemy is gone. */
static bool has_darkness(const struct world *world)
{
    return gb_stage(world)->twists & TWIST_DARK &&
           (world->mode == MODE_BATTLE || world->enemy_count > 0);
}

bool gb_is_dark(const struct world *world, struct cell c)
{
    return has_darkness(world) && darkness_of(world, c) == DARKEST;
}

void gb_view_darkness(const struct world *world, struct draw_list *list)
{
    static const float OPACITY[DARKEST + 1] = {0, 0.25f, 0.5f, 0.7f};
    for (int number = 0; number < CELLS && has_darkness(world); number++) {
        int darkness = darkness_of(world, cell_numbered(number));
        if (darkness > 0) {
            draw_rect(list, area_of(cell_numbered(number)),
                      colour_fade(colour_mix(INK, shade(RAMP_BLUE, 0), 0.7f), OPACITY[darkness]));
        }
    }
}
