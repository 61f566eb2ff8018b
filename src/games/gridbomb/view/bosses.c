/* The boss on the field: where it is going, and its health. */
#include "games/gridbomb/rules/boss.h"
#include "games/gridbomb/rules/editions.h"
#include "games/gridbomb/view/boss_figures.h"
#include "games/gridbomb/view/layers.h"

#define LEAP_UNITS 64
#define DIVE_UNITS 52
#define PIP_UNITS 8
#define TOUCH_UNITS (TILE_UNITS * BOSS_TOUCH_STEPS / (float)TILE)

static void view_landing(const struct boss *boss, struct draw_list *list)
{
    struct vec target = canvas_of(boss->leap_to);
    draw_disc(list, target, TOUCH_UNITS * gb_act_part(boss), 0,
              colour_fade(shade(RAMP_RED, 2), 0.4f));
    draw_ring(list, target, TOUCH_UNITS, 2, 0, shade(RAMP_RED, 2));
}

static void view_health(const struct boss *boss, struct draw_list *list)
{
    float width = (float)(boss->full_health * PIP_UNITS + 1);
    struct rect bar = rect(floorf((FIELD_WIDTH - width) / 2), FIELD_HEIGHT - 10, width, 6);
    draw_rect(list, rect_inset(bar, -2), INK);
    draw_rect(list, rect_inset(bar, -1), shade(RAMP_YELLOW, 1));
    draw_rect(list, bar, INK);
    for (int i = 0; i < boss->full_health; i++) {
        enum ramp ramp = i < boss->health ? RAMP_RED : RAMP_GREY;
        struct rect pip = rect(bar.x + 1 + (float)(i * PIP_UNITS), bar.y + 1, PIP_UNITS - 1, 4);
        draw_rect(list, pip, shade(ramp, i < boss->health ? 2 : 0));
        draw_rect(list, rect(pip.x, pip.y, pip.w, 1), shade(ramp, i < boss->health ? 3 : 1));
    }
}

static void view_slide_lane(const struct boss *boss, struct draw_list *list)
{
    struct vec from = canvas_of(boss->at);
    struct vec to = canvas_of(boss->leap_to);
    struct rect path =
        rect(fminf(from.x, to.x), fminf(from.y, to.y), fabsf(to.x - from.x), fabsf(to.y - from.y));
    draw_rect(list, rect_inset(path, -TOUCH_UNITS), colour_fade(shade(RAMP_RED, 2), 0.35f));
}

/* It sinks into one hatch in the first quarter of a leap, and rises from the next in the last. */
static void view_dive(const struct boss *boss, int tick, struct draw_list *list)
{
    float part = gb_act_part(boss);
    struct vec hatch = canvas_of(part < 0.5f ? boss->leap_from : boss->leap_to);
    float depth = DIVE_UNITS * 4 * fminf(part, 1 - part);
    if (depth < DIVE_UNITS) {
        draw_push(list, rect(hatch.x - 40, hatch.y - 48, 80, 61), vec(0, depth), 1);
        gb_draw_boss(boss, hatch, tick, list);
        draw_pop(list);
    }
}

void gb_view_boss_below(const struct world *world, struct draw_list *list)
{
    const struct boss *boss = &world->boss;
    for (int i = 0; i < BOSS_STATIONS && gb_stage(world)->boss == BOSS_KRAKEN; i++) {
        paint(list, SPRITE_HATCH, centre_of(gb_boss_station(i)), PLAIN);
    }
    if (boss->act == BOSS_ABSENT) {
        return;
    }
    view_health(boss, list);
    if (boss->kind == BOSS_TUSK && boss->act == BOSS_CROUCH) {
        view_slide_lane(boss, list);
    }
    if (boss->kind != BOSS_KRAKEN) {
        paint(list, SPRITE_SHADOW, shifted(canvas_of(boss->at), 0, 14),
              (struct sprite_style){.scale = 3});
    }
    if (boss->act == BOSS_LEAP) {
        view_landing(boss, list);
    } else {
        gb_draw_boss(boss, canvas_of(boss->at), world->tick, list);
    }
}

void gb_view_boss_above(const struct world *world, struct draw_list *list)
{
    const struct boss *boss = &world->boss;
    if (boss->act == BOSS_LEAP && boss->kind == BOSS_KRAKEN) {
        view_dive(boss, world->tick, list);
    } else if (boss->act == BOSS_LEAP) {
        gb_draw_boss(boss, shifted(canvas_of(boss->at), 0, -LEAP_UNITS * arc(gb_act_part(boss))),
                     world->tick, list);
    }
}
