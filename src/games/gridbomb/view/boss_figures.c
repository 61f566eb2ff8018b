#include "games/gridbomb/view/boss_figures.h"

#include "base/trig.h"
#include "games/gridbomb/rules/boss.h"
#include "games/gridbomb/view/paint.h"

#define SMOKE_TICKS 40
#define TREAD_TICKS 40
#define GLARE_TICKS 70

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
    case BOSS_ATTACK:
        return (struct stance){2, 12 + swing * 2, 0};
    case BOSS_CROUCH:
        return (struct stance){-5 * gb_act_part(boss), -4, 0};
    case BOSS_LEAP:
        return (struct stance){3, 16, 0};
    case BOSS_DYING:
        return (struct stance){-6 * gb_act_part(boss), 8, swing};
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

/* A hit turns it white, and that fades. */
static void view_body(const struct boss *boss, int sprite, struct vec at, struct sprite_style style,
                      struct draw_list *list)
{
    paint(list, sprite, at, style);
    if (gb_boss_enraged(boss) && boss->kind != BOSS_BOILER) {
        paint(list, sprite, at,
              (struct sprite_style){.one_tone = shade(RAMP_RED, 2), .fade = 0.65f});
    }
    if (boss->hurt_left > 0) {
        paint(list, sprite, at,
              (struct sprite_style){.one_tone = WHITE,
                                    .fade = 1 - 0.8f * progress(boss->hurt_left, GLARE_TICKS)});
    }
}

static void view_eyes(const struct boss *boss, struct vec at, struct draw_list *list)
{
    bool dazed = boss->kind == BOSS_TUSK && boss->act == BOSS_REST && boss->leap_to.x > 0;
    bool hurt = boss->hurt_left > 0 || boss->act == BOSS_DYING || dazed;
    int eyes = boss->kind == BOSS_KRAKEN ? SPRITE_KRAKEN_EYES : SPRITE_BOSS_EYES;
    paint(list, hurt ? SPRITE_BOSS_EYES_HURT : eyes, at, PLAIN);
}

static void view_boiler(const struct boss *boss, struct vec feet, int tick, struct draw_list *list)
{
    struct stance stance = stance_of(boss, tick);
    struct sprite_style style = {.ramp = gb_boss_enraged(boss) ? RAMP_RED : RAMP_GREY};
    struct vec body = shifted(feet, 0, -8 - stance.body);
    bool gaping = boss->act == BOSS_ATTACK || boss->act == BOSS_DYING || boss->act == BOSS_CROUCH;
    for (int side = -1; side <= 1; side += 2) {
        float lift = fmaxf(stance.tread * (float)side, 0);
        paint(list, SPRITE_BOSS_FOOT, shifted(feet, (float)side * 10, 15 - lift),
              (struct sprite_style){.flip_x = side > 0});
        view_smoke(shifted(body, (float)side * 18, -26), tick + (side + 1) * SMOKE_TICKS / 4, list);
    }
    view_body(boss, SPRITE_BOSS_BODY, body, style, list);
    view_eyes(boss, shifted(body, 0, -1), list);
    paint(list, gaping ? SPRITE_BOSS_MAW : SPRITE_BOSS_GRATE, shifted(body, 0, 12), style);
    for (int side = -1; side <= 1; side += 2) {
        float raised = stance.fists - stance.tread * (float)side;
        paint(list, SPRITE_BOSS_FIST, shifted(body, (float)side * 25, 10 - raised), style);
    }
}

/* He looks the way that he slides. */
static void view_tusk(const struct boss *boss, struct vec feet, int tick, struct draw_list *list)
{
    struct stance stance = stance_of(boss, tick);
    bool aiming = boss->act == BOSS_CROUCH || boss->act == BOSS_SLIDE;
    struct vec body = shifted(feet, 0, -4 - stance.body);
    struct vec face = shifted(body, aiming ? 4 * (float)way_x(boss->facing) : 0,
                              aiming ? 2 * (float)way_y(boss->facing) : 0);
    for (int side = -1; side <= 1; side += 2) {
        float raised = (boss->act == BOSS_SLIDE ? 12 : stance.fists) - stance.tread * (float)side;
        paint(list, SPRITE_TUSK_FLIPPER, shifted(body, (float)side * 26, 12 - raised),
              (struct sprite_style){.flip_x = side > 0});
    }
    view_body(boss, SPRITE_TUSK_BODY, body, PLAIN, list);
    view_eyes(boss, shifted(face, 0, -8), list);
    paint(list, SPRITE_TUSK_MUZZLE, shifted(face, 0, 8), PLAIN);
}

static void view_kraken(const struct boss *boss, struct vec feet, int tick, struct draw_list *list)
{
    struct stance stance = stance_of(boss, tick);
    struct vec body = shifted(feet, 0, -11 - stance.body);
    for (int arm = 0; arm < 4; arm++) {
        float side = arm % 2 ? 1 : -1;
        float wave = 3 * trig_sin(TAU * progress((tick + 13 * arm) % TREAD_TICKS, TREAD_TICKS));
        paint(
            list, SPRITE_KRAKEN_ARM,
            shifted(feet, side * (arm < 2 ? 23 : 27), (arm < 2 ? -8 - stance.fists / 2 : 5) + wave),
            (struct sprite_style){.flip_x = arm % 2 == 0});
    }
    view_body(boss, SPRITE_KRAKEN_BODY, body, PLAIN, list);
    view_eyes(boss, shifted(body, 0, 2), list);
}

void gb_draw_boss(const struct boss *boss, struct vec at, int tick, struct draw_list *list)
{
    at.x += boss->act == BOSS_DYING ? (float)(tick / 3 % 2 * 2 - 1) : 0;
    if (boss->kind == BOSS_TUSK) {
        view_tusk(boss, at, tick, list);
    } else if (boss->kind == BOSS_KRAKEN) {
        view_kraken(boss, at, tick, list);
    } else {
        view_boiler(boss, at, tick, list);
    }
}
