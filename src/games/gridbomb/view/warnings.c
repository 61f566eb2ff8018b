/* Where harm is about to land, and the harm that is not fire. */
#include "games/gridbomb/rules/blast.h"
#include "games/gridbomb/rules/editions.h"
#include "games/gridbomb/rules/hazards.h"
#include "games/gridbomb/view/layers.h"

#define ICICLE_FALL_TICKS 16
#define ICICLE_FALL_UNITS 70

static void view_warning(const struct square *square, struct cell c, struct draw_list *list)
{
    int nearness = 3 - square->strike_in * 3 / (STRIKE_WARNING_TICKS + 1);
    if (square->strike == HARM_FIRE) {
        paint(list, SPRITE_LAVA_HOT, centre_of(c),
              (struct sprite_style){.ramp = nearness < 2 ? RAMP_RED : RAMP_ORANGE});
        paint(list, SPRITE_SPARK + nearness % 2,
              shifted(centre_of(c), (float)((c.x + nearness) % 3 * 4 - 4), -2), PLAIN);
        return;
    }
    draw_rect(list, rect_inset(area_of(c), 1), colour_fade(shade(RAMP_RED, 2), 0.35f));
    draw_rect(list, rect_inset(area_of(c), (float)(7 - 2 * nearness)),
              colour_fade(shade(RAMP_RED, 2), 0.5f));
    if (square->strike == HARM_ICICLE && square->strike_in < ICICLE_FALL_TICKS) {
        float height = ICICLE_FALL_UNITS * progress(square->strike_in, ICICLE_FALL_TICKS);
        paint(list, SPRITE_ICICLE, shifted(centre_of(c), 0, -4 - height), PLAIN);
    }
}

static bool has_tentacle(const struct world *world, struct cell c)
{
    return SQUARE(world, c).flame_left > 0 && SQUARE(world, c).flame == HARM_TENTACLE;
}

static void view_strike(const struct world *world, struct cell c, struct draw_list *list)
{
    struct sprite_style writhing = {.flip_x = SQUARE(world, c).flame_left / 6 % 2};
    if (SQUARE(world, c).flame == HARM_ICICLE) {
        paint(list, SPRITE_SHARDS, centre_of(c), writhing);
    } else if (has_tentacle(world, cell_next(c, WAY_LEFT)) ||
               has_tentacle(world, cell_next(c, WAY_RIGHT))) {
        paint(list, SPRITE_TENTACLE_ACROSS, centre_of(c), writhing);
    } else {
        paint(list, SPRITE_TENTACLE_ALONG, centre_of(c),
              (struct sprite_style){.flip_y = writhing.flip_x});
    }
}

/* On the journey's first stage a bomb shows its reach, which teaches where to stand. */
static void view_reach(const struct world *world, const struct bomb *bomb, struct draw_list *list)
{
    struct cross cross = gb_cross(world, bomb);
    for (int i = 1; i < cross.count; i++) {
        draw_rect(list, rect_inset(area_of(cross.cells[i]), 2),
                  colour_fade(shade(RAMP_RED, 2), bomb->fuse_left > FUSE_TICKS / 2 ? 0.3f : 0.55f));
    }
}

void gb_view_hazards(const struct world *world, struct draw_list *list)
{
    bool teaching = world->mode == MODE_ARCADE && world->level == 1 && gb_rules(world)->scenes;
    for (int i = 0; i < world->bomb_count && teaching; i++) {
        view_reach(world, &world->bombs[i], list);
    }
    for (int number = 0; number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        if (SQUARE(world, c).strike_in > 0 && world->phase == PHASE_PLAY) {
            view_warning(&SQUARE(world, c), c, list);
        }
        if (SQUARE(world, c).flame_left > 0 && SQUARE(world, c).flame != HARM_FIRE) {
            view_strike(world, c, list);
        }
    }
}
