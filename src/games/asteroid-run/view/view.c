#include "games/asteroid-run/view/view.h"

#include "games/asteroid-run/view/parts.h"

#define SHAKE_UNITS 6.0f
#define ROCK_ARRIVAL_TICKS TICKS_OF_MS(400)

static struct vec shake(const struct ar_state *game)
{
    float strength = SHAKE_UNITS * (float)game->feedback.shake_left / AR_SHAKE_TICKS;
    return vec_scale(trig_heading(2.4f * (float)game->feedback.shake_left), strength);
}

static void draw_rocks(const struct ar_gc *field, const struct ar_state *game)
{
    struct ar_gc gc = *field;
    if (game->wave > 1) {
        gc.opacity = progress(game->phase_ticks, ROCK_ARRIVAL_TICKS);
    }
    for (int i = 0; i < game->rock_count; i++) {
        ar_draw_rock(&gc, &game->rocks[i], ar_theme(game).rocks, game->ticks);
    }
}

static void draw_enemies(const struct ar_gc *gc, const struct ar_state *game)
{
    for (const struct ar_saucer *it = game->saucers; it < game->saucers + game->saucer_count;
         it++) {
        ar_draw_saucer(gc, it, ar_ship_nearest(game, it->body.at));
    }
    ar_draw_boss(gc, game);
}

/* The sky does not shake, so a shake repaints little more than any other frame. */
void ar_view(const void *state, bool banners, struct draw_list *list)
{
    const struct ar_state *game = state;
    struct ar_gc steady = ar_gc(list, vec(0, 0), (float)game->setup.width / game->field.x);
    struct ar_gc gc = ar_gc_at(&steady, shake(game), 0, 1);
    ar_draw_sky(&steady, game);
    draw_rocks(&gc, game);
    draw_enemies(&gc, game);
    for (int i = 0; i < game->pickup_count; i++) {
        ar_draw_pickup(&gc, &game->pickups[i]);
    }
    for (int i = 0; i < game->shot_count; i++) {
        ar_draw_shot(&gc, &game->shots[i]);
    }
    ar_draw_particles(&gc, game);
    for (int i = 0; i < game->bolt_count; i++) {
        ar_draw_bolt(&gc, &game->bolts[i]);
    }
    for (int seat = 0; seat < SEATS; seat++) {
        ar_draw_ship(&gc, game, seat);
    }
    if (banners) {
        ar_draw_pop_ups(&steady, game, ar_draw_banner(list, game));
    }
}

static void draw_rock_figure(const struct ar_gc *gc, enum ar_rock_size size, int tick)
{
    struct ar_rock rock = {
        .body = {.radius = 4 + 5 * (float)size},
        .size = size,
        .angle = (float)size + TAU * (float)(tick % 600) / 600,
        .corners = {1.1f, 0.85f, 1.15f, 1, 0.75f, 1.1f, 1.05f, 0.8f, 1.05f},
    };
    ar_draw_rock(gc, &rock, RAMP_CYAN, tick);
}

void ar_figure(int figure, int seat, struct vec centre, int tick, struct draw_list *list)
{
    struct ar_gc gc = ar_gc(list, centre, 0.38f);
    if (figure == AR_FIGURE_SHIP) {
        struct ar_gc upward = ar_gc_at(&gc, vec(0, 3), -PI / 2, 1);
        ar_draw_ship_model(&upward, seat);
    } else if (figure < AR_FIGURE_SAUCER) {
        draw_rock_figure(&gc, (enum ar_rock_size)(figure - AR_FIGURE_ROCK), tick);
    } else if (figure < AR_FIGURE_POWER) {
        struct ar_saucer saucer = {.kind = (enum ar_saucer_kind)(figure - AR_FIGURE_SAUCER),
                                   .age = tick,
                                   .reload_ticks = AR_AIM_TICKS};
        struct ar_gc small = ar_gc_at(&gc, vec(0, 0), 0, 0.85f);
        ar_draw_saucer(&small, &saucer, vec(ar_pulse(tick, TICKS_OF_SECONDS(3)) - 0.5f, 0.2f));
    } else {
        ar_draw_icon(&gc, (enum ar_power)(figure - AR_FIGURE_POWER));
    }
}
