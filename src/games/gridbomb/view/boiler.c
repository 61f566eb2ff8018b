/* The boss, put together from its parts, and its health. */
#include "base/trig.h"
#include "games/gridbomb/rules/boss.h"
#include "games/gridbomb/view/layers.h"

#define LEAP_UNITS 64
#define SMOKE_TICKS 40
#define TREAD_TICKS 40
#define PIP_UNITS 8

static float act_part(const struct boss *boss)
{
    return 1 - progress(boss->act_left, boss->act_ticks);
}

static void view_landing(const struct boss *boss, struct draw_list *list)
{
    float reach = TILE_UNITS * BOSS_TOUCH_STEPS / (float)TILE;
    struct vec target = canvas_of(boss->leap_to);
    draw_disc(list, target, reach * act_part(boss), 0, colour_fade(shade(RAMP_RED, 2), 0.4f));
    draw_ring(list, target, reach, 2, 0, shade(RAMP_RED, 2));
}

/* How far the body and the fists are raised, and the feet apart in their tread. */
struct stance {
    float body, fists, tread;
};

static struct stance stance_of(const struct boss *boss, int tick)
{
    float swing = trig_sin(TAU * progress(tick % TREAD_TICKS, TREAD_TICKS));
    switch (boss->act) {
    case BOSS_PROWL:
        return (struct stance){fabsf(swing) * 2, 0, swing * 3};
    case BOSS_SPIT:
        return (struct stance){2, 12 + swing * 2, 0};
    case BOSS_CROUCH:
        return (struct stance){-5 * act_part(boss), -4, 0};
    case BOSS_LEAP:
        return (struct stance){3, 16, 0};
    case BOSS_DYING:
        return (struct stance){-6 * act_part(boss), 8, swing};
    default:
        return (struct stance){swing * 0.7f, -3, 0};
    }
}

static void view_smoke(struct vec chimney, int tick, struct draw_list *list)
{
    int age = tick % SMOKE_TICKS;
    paint(list, SPRITE_SMOKE_0 + age * 4 / SMOKE_TICKS, shifted(chimney, 0, (float)age * -0.35f),
          (struct sprite_style){.fade = 0.2f});
}

static void view_body(const struct boss *boss, struct vec at, struct sprite_style style,
                      struct draw_list *list)
{
    bool hurt = boss->hurt_left > 0 || boss->act == BOSS_DYING;
    bool gaping = boss->act == BOSS_SPIT || boss->act == BOSS_DYING || boss->act == BOSS_CROUCH;
    paint(list, SPRITE_BOSS_BODY, at, style);
    paint(list, hurt ? SPRITE_BOSS_EYES_HURT : SPRITE_BOSS_EYES, shifted(at, 0, -1), style);
    paint(list, gaping ? SPRITE_BOSS_MAW : SPRITE_BOSS_GRATE, shifted(at, 0, 12), style);
    if (boss->hurt_left > 0) {
        style.one_tone = WHITE;
        style.fade = 1 - 0.8f * progress(boss->hurt_left, BOSS_HURT_TICKS);
        paint(list, SPRITE_BOSS_BODY, at, style);
    }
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

static void view_boss(const struct boss *boss, int tick, struct draw_list *list)
{
    struct stance stance = stance_of(boss, tick);
    struct sprite_style style = {.ramp = gb_boss_enraged(boss) ? RAMP_RED : RAMP_GREY};
    float shudder = boss->act == BOSS_DYING ? (float)(tick / 3 % 2 * 2 - 1) : 0;
    float height = boss->act == BOSS_LEAP ? LEAP_UNITS * arc(act_part(boss)) : 0;
    struct vec feet = shifted(canvas_of(boss->at), shudder, -height);
    struct vec body = shifted(feet, 0, -8 - stance.body);
    for (int side = -1; side <= 1; side += 2) {
        float lift = fmaxf(stance.tread * (float)side, 0);
        paint(list, SPRITE_BOSS_FOOT, shifted(feet, (float)side * 10, 15 - lift),
              (struct sprite_style){.flip_x = side > 0});
        view_smoke(shifted(body, (float)side * 18, -26), tick + (side + 1) * SMOKE_TICKS / 4, list);
    }
    view_body(boss, body, style, list);
    for (int side = -1; side <= 1; side += 2) {
        float raised = stance.fists - stance.tread * (float)side;
        paint(list, SPRITE_BOSS_FIST, shifted(body, (float)side * 25, 10 - raised), style);
    }
}

void gb_view_boss_below(const struct boss *boss, int tick, struct draw_list *list)
{
    if (boss->act == BOSS_ABSENT) {
        return;
    }
    paint(list, SPRITE_SHADOW, shifted(canvas_of(boss->at), 0, 14),
          (struct sprite_style){.scale = 3});
    view_health(boss, list);
    if (boss->act == BOSS_LEAP) {
        view_landing(boss, list);
    } else {
        view_boss(boss, tick, list);
    }
}

void gb_view_boss_above(const struct boss *boss, int tick, struct draw_list *list)
{
    if (boss->act == BOSS_LEAP) {
        view_boss(boss, tick, list);
    }
}
