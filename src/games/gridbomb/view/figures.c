#include "games/gridbomb/view/figures.h"

#include "games/gridbomb/view/boss_figures.h"
#include "games/gridbomb/view/paint.h"

#define FOOTFALL_STEPS (TILE * 2 / 5)
#define PULSE_TICKS 48
#define TEAR_TICKS 36
#define STROLL_SPEED 10 /* steps a tick */

static const int HEADS[SEATS] = {SPRITE_FROG_FRONT, SPRITE_CAT_FRONT, SPRITE_DUCK_FRONT,
                                 SPRITE_RABBIT_FRONT};
static const int ENEMIES[ENEMY_KINDS] = {
    SPRITE_BARON_FRONT, SPRITE_PONTAN_FRONT, SPRITE_ONIEL_FRONT, SPRITE_WISP_FRONT,
    SPRITE_SKID_FRONT,  SPRITE_CHOMP_FRONT,  SPRITE_PINCH_FRONT, SPRITE_GLOOP_FRONT,
    SPRITE_DRIP_FRONT,  SPRITE_CINDER_FRONT};

/* The art has these views in this order. Left is the side view, flipped. */
enum view {
    VIEW_FRONT,
    VIEW_SIDE,
    VIEW_BACK,
    VIEW_HURT
};

static int view_of(struct pose pose)
{
    if (pose.mood != MOOD_PLAIN) {
        return pose.mood == MOOD_HURT ? VIEW_HURT : VIEW_FRONT;
    }
    return pose.facing == WAY_UP ? VIEW_BACK : way_x(pose.facing) != 0 ? VIEW_SIDE : VIEW_FRONT;
}

static struct sprite_style style_of(struct pose pose, enum ramp ramp)
{
    return (struct sprite_style){.ramp = ramp,
                                 .flip_x = pose.facing == WAY_LEFT,
                                 .fade = pose.fade,
                                 .one_tone = pose.one_tone};
}

void gb_draw_head(int seat, struct pose pose, struct vec at, struct draw_list *list)
{
    int sprite = pose.mood >= MOOD_SAD ? SPRITE_FROG_SAD + 2 * seat + (pose.mood == MOOD_GLAD)
                                       : HEADS[seat] + view_of(pose);
    paint(list, sprite, at, style_of(pose, seat_ramp(seat)));
}

void gb_draw_hero(int seat, struct pose pose, struct vec at, struct draw_list *list)
{
    static const int WALK[] = {1, 0, 2, 0};
    struct sprite_style style = style_of(pose, seat_ramp(seat));
    int frame = pose.stride > 0 ? WALK[pose.stride / FOOTFALL_STEPS % COUNT_OF(WALK)] : 0;
    if (pose.mood == MOOD_PLAIN) {
        paint(list, SPRITE_BODY_FRONT + 3 * view_of(pose) + frame, shifted(at, 0, 3), style);
    } else {
        paint(list, SPRITE_BODY_ARMS_UP, shifted(at, 0, 1), style);
    }
    gb_draw_head(seat, pose, shifted(at, 0, frame > 0 ? -7 : -8), list);
}

void gb_draw_enemy(enum enemy_kind kind, struct pose pose, struct vec at, struct draw_list *list)
{
    int frame = pose.mood == MOOD_HURT ? 0 : pose.stride / FOOTFALL_STEPS % 2;
    paint(list, ENEMIES[kind] + 2 * view_of(pose) + frame, shifted(at, 0, -2),
          style_of(pose, RAMP_GREY));
    if (pose.armoured) {
        paint(list, SPRITE_ARMOUR, shifted(at, 0, (float)(frame + 2)), style_of(pose, RAMP_GREY));
    }
}

void gb_draw_crying(int seat, struct vec at, int tick, struct draw_list *list)
{
    float fall = progress(tick % TEAR_TICKS, TEAR_TICKS);
    paint(list, SPRITE_BODY_SEATED, shifted(at, 0, 5),
          (struct sprite_style){.ramp = seat_ramp(seat)});
    gb_draw_head(seat, (struct pose){.mood = MOOD_SAD}, shifted(at, 0, fall < 0.3f ? -5 : -4),
                 list);
    for (int side = -1; side <= 1; side += 2) {
        paint(list, SPRITE_TEAR,
              shifted(at, (float)side * (7 + 6 * fall), 10 * fall - 5 * arc(fall) - 3), PLAIN);
    }
}

void gb_draw_cheering(int seat, struct vec at, int tick, struct draw_list *list)
{
    gb_draw_hero(seat, (struct pose){.mood = MOOD_GLAD}, shifted(at, 0, bounce(tick, 5)), list);
}

void gb_draw_item(enum item item, struct vec at, int tick, struct draw_list *list)
{
    static const float GLEAM[] = {0, 0, 0, 0.12f, 0.24f, 0.12f};
    float gleam = GLEAM[tick % PULSE_TICKS * COUNT_OF(GLEAM) / PULSE_TICKS];
    int sprite = SPRITE_ITEM_BOMB + (int)item - ITEM_BOMB;
    paint(list, sprite, at, PLAIN);
    if (gleam > 0) {
        paint(list, sprite, at, (struct sprite_style){.one_tone = WHITE, .fade = 1 - gleam});
    }
}

void gb_figure(int figure, int seat, struct vec centre, int tick, struct draw_list *list)
{
    struct pose pose = {.facing = WAY_DOWN, .stride = wrap_int(tick, 4 * TILE) * STROLL_SPEED};
    if (figure == FIGURE_PLAYER) {
        gb_draw_head(seat, pose, shifted(centre, 0, -1), list);
    } else if (figure == FIGURE_EXIT) {
        paint(list, SPRITE_EXIT_OPEN, centre, PLAIN);
    } else if (figure == FIGURE_HERO) {
        gb_draw_hero(seat, pose, shifted(centre, 0, 3), list);
    } else if (figure == FIGURE_VICTORY) {
        gb_draw_hero(seat, (struct pose){.mood = MOOD_GLAD}, shifted(centre, 0, 5), list);
    } else if (figure == FIGURE_DEFEAT) {
        gb_draw_crying(seat, shifted(centre, 0, 2), tick, list);
    } else if (figure >= FIGURE_OF_BOSS(0)) {
        struct boss boss = {
            .kind = (enum boss_kind)(figure - FIGURE_OF_BOSS(0)), .act = BOSS_REST, .health = 1};
        draw_push(list, rect_around(centre, 40, 40), shifted(centre, 0, 4), 0.5f);
        gb_draw_boss(&boss, vec(0, 0), tick, list);
        draw_pop(list);
    } else if (figure >= FIGURE_OF_ENEMY(0)) {
        pose.armoured = figure == FIGURE_OF_ENEMY(ENEMY_PINCH);
        gb_draw_enemy((enum enemy_kind)(figure - FIGURE_OF_ENEMY(0)), pose, shifted(centre, 0, 2),
                      list);
    } else {
        gb_draw_item((enum item)figure, centre, 0, list);
    }
}
