#include "games/asteroid-run/view/view.h"

#include "games/asteroid-run/view/parts.h"

#define SHAKE_UNITS 6.0f
#define ROCK_ARRIVAL_TICKS TICKS_OF_MS(400)

static struct vec shake(const struct ar_state *game)
{
    float strength = SHAKE_UNITS * progress(game->feedback.shake_left, AR_SHAKE_TICKS);
    return vec_scale(trig_heading(2.4f * (float)game->feedback.shake_left), strength);
}

static void draw_rocks(const struct ar_gc *field, const struct ar_state *game)
{
    struct ar_gc gc = *field;
    if (game->wave > 1) {
        gc.opacity = progress(game->wave_ticks, ROCK_ARRIVAL_TICKS);
    }
    for (int i = 0; i < game->rock_count; i++) {
        ar_draw_rock(&gc, &game->rocks[i], ar_rock_ramp(game, game->rocks[i].kind), game->ticks);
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

static void draw_play(const struct ar_gc *gc, const struct ar_state *game)
{
    draw_rocks(gc, game);
    draw_enemies(gc, game);
    for (int i = 0; i < game->pickup_count; i++) {
        ar_draw_pickup(gc, &game->pickups[i]);
    }
    for (int i = 0; i < game->shot_count; i++) {
        ar_draw_shot(gc, &game->shots[i]);
    }
    for (int i = 0; i < game->blast_count; i++) {
        ar_draw_blast(gc, &game->blasts[i]);
    }
    ar_draw_particles(gc, game);
    for (int i = 0; i < game->bolt_count; i++) {
        ar_draw_bolt(gc, &game->bolts[i]);
    }
    for (int seat = 0; seat < SEATS; seat++) {
        ar_draw_ship(gc, game, seat);
    }
}

/* The sky does not shake, so a shake repaints little more than any other frame. */
static void draw_field(const struct ar_gc *steady, const struct ar_state *game)
{
    struct ar_gc shaken = ar_gc_at(steady, shake(game), 0, 1);
    ar_draw_sky(steady, game, ar_theme(game));
    if (ar_wave_is(game, AR_WAVE_WELL)) {
        ar_draw_well(steady, game);
    }
    draw_play(&shaken, game);
}

void ar_view(const void *state, bool banners, struct draw_list *list)
{
    const struct ar_state *game = state;
    struct ar_gc gc = ar_gc(list, vec(0, 0), (float)game->setup.width / game->field.x);
    if (ar_is_homecoming(game)) {
        ar_draw_homecoming(&gc, game);
        ar_draw_particles(&gc, game);
    } else {
        draw_field(&gc, game);
    }
    if (!banners) {
        return;
    }
    if (ar_shows_defeat(game)) {
        ar_draw_defeat(&gc, game);
    } else if (ar_is_versus(game) && game->phase > AR_FIGHTING) {
        ar_draw_standings(&gc, game);
    }
    ar_draw_pop_ups(&gc, game, ar_draw_banner(list, game));
}
