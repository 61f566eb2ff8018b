#include "games/asteroid-run/view/parts.h"
#include "games/asteroid-run/view/view.h"

#define SCALE 0.38f
#define BOSS_SHRINK 0.3f /* its lines too, or they would fill it */

static void draw_rock_figure(const struct ar_gc *gc, int figure, int tick)
{
    enum ar_rock_kind kind = (enum ar_rock_kind)max_int(figure - AR_FIGURE_ROCK, 0);
    struct ar_rock rock =
        ar_sample_rock(kind, (enum ar_rock_size)min_int(figure - AR_FIGURE_STONE, AR_LARGE), tick);
    ar_draw_rock(gc, &rock, ar_kind_ramp(kind, RAMP_PURPLE), tick);
}

static void draw_saucer_figure(const struct ar_gc *gc, enum ar_saucer_kind kind, int tick)
{
    struct ar_saucer saucer = ar_saucer_make(kind, vec(0, 0), false);
    struct ar_gc fitted = ar_gc_at(gc, vec(0, 0), 0, fminf(17 / saucer.body.radius, 1));
    saucer.age = tick;
    saucer.angle = PI / 2;
    saucer.reload_ticks = kind == AR_MINE ? 0 : TICKS_OF_SECONDS(2);
    ar_draw_saucer(&fitted, &saucer, vec(ar_pulse(tick, TICKS_OF_SECONDS(3)) - 0.5f, 0.2f));
}

static void draw_boss_figure(struct draw_list *list, struct vec centre, enum ar_boss_kind kind,
                             int tick)
{
    struct ar_gc gc = ar_gc(list, vec(0, 0), SCALE);
    struct ar_gc facing = ar_gc_at(&gc, vec(0, 0), kind == AR_SERPENT ? PI - 0.4f : PI / 2, 1);
    draw_push(list, rect_around(centre, 32, 32), centre, BOSS_SHRINK);
    ar_draw_boss_model(&facing, kind, tick);
    draw_pop(list);
}

static void draw_pilot_figure(const struct ar_gc *gc, int seat, bool won, int tick)
{
    struct ar_gc head = ar_gc_at(gc, vec(won ? -5 : 0, 3), won ? -0.1f : 0.25f, 16);
    struct ar_gc trophy = ar_gc_at(gc, vec(16, 6 - 7 * ar_pulse(tick, TICKS_OF_MS(600))), 0.2f, 11);
    ar_draw_pilot(&head, seat, won ? AR_FACE_GLAD : AR_FACE_BEATEN, tick);
    if (won) {
        ar_draw_trophy(&trophy, tick);
    }
}

void ar_figure(int figure, int seat, struct vec centre, int tick, struct draw_list *list)
{
    struct ar_gc gc = ar_gc(list, centre, SCALE);
    if (figure == AR_FIGURE_SHIP) {
        struct ar_gc upward = ar_gc_at(&gc, vec(0, 3), -PI / 2, 1);
        ar_draw_ship_model(&upward, seat);
    } else if (figure < AR_FIGURE_SAUCER) {
        draw_rock_figure(&gc, figure, tick);
    } else if (figure < AR_FIGURE_POWER) {
        draw_saucer_figure(&gc, (enum ar_saucer_kind)(figure - AR_FIGURE_SAUCER), tick);
    } else if (figure < AR_FIGURE_BOSS) {
        ar_draw_icon(&gc, (enum ar_power)(figure - AR_FIGURE_POWER));
    } else if (figure < AR_FIGURE_VICTORY) {
        draw_boss_figure(list, centre, (enum ar_boss_kind)(figure - AR_FIGURE_BOSS), tick);
    } else {
        draw_pilot_figure(&gc, seat, figure == AR_FIGURE_VICTORY, tick);
    }
}
