/* All of the sky but its few nearest stars is the same from frame to frame. */
#include "games/asteroid-run/view/parts.h"

#define FAR_STARS 90
#define GRADIENT_STRIPS 32 /* about one for each level of colour */
#define GRADIENT_STRENGTH 0.55f
#define MIDDLE_STARS 28
#define NEAR_STARS 7
#define DRIFT_TICKS TICKS_OF_SECONDS(120) /* for the slowest near star to cross the field */
#define STREAK_FROM_TICKS TICKS_OF_MS(1400)
#define STREAK_REACH 0.6f /* of a star's distance from the centre */
#define STREAK_TICKS TICKS_OF_MS(800)

static struct vec scatter(struct random *random, struct vec field)
{
    float x = random_between(random, 0, field.x);
    float y = random_between(random, 0, field.y);
    return vec(x, y);
}

/* Solid strips cost the renderer no more than one colour does. */
static void draw_gradient(struct draw_list *list, const struct ar_state *game)
{
    colour glow = colour_mix(INK, shade(ar_theme(game).sky, 0), GRADIENT_STRENGTH);
    float height = (float)game->setup.height;
    for (int i = 1; i < GRADIENT_STRIPS; i++) {
        float top = floorf(height * sqrtf((float)i / GRADIENT_STRIPS));
        float bottom = floorf(height * sqrtf((float)(i + 1) / GRADIENT_STRIPS));
        draw_rect(list, rect(0, top, (float)game->setup.width, bottom - top),
                  colour_mix(INK, glow, (float)i / GRADIENT_STRIPS));
    }
}

static void draw_far_stars(const struct ar_gc *gc, const struct ar_state *game,
                           struct random *random)
{
    colour tint = colour_mix(shade(ar_theme(game).sky, 3), shade(RAMP_GREY, 2), 0.5f);
    for (int i = 0; i < FAR_STARS; i++) {
        struct vec at = scatter(random, game->field);
        ar_speck(gc, at, colour_fade(tint, random_between(random, 0.3f, 0.95f)));
    }
}

/* Before the next arcade wave the stars stretch away from the centre. */
static void draw_middle_stars(const struct ar_gc *gc, const struct ar_state *game,
                              struct random *random)
{
    int ticks = game->phase == AR_CLEARED ? max_int(game->phase_ticks - STREAK_FROM_TICKS, 0) : 0;
    float rush = STREAK_REACH * progress(ticks * ticks, STREAK_TICKS * STREAK_TICKS);
    for (int i = 0; i < MIDDLE_STARS; i++) {
        struct vec at = scatter(random, game->field);
        struct vec outward = vec_sub(at, ar_field_centre(game));
        colour tint = shade(i % 3 == 0 ? ar_theme(game).sky : RAMP_GREY, 3);
        ar_line(gc, ar_along(at, outward, rush * 0.2f), ar_along(at, outward, rush), 0.3f, 0.6f,
                colour_fade(tint, random_between(random, 0.5f, 0.85f)));
    }
}

static void draw_near_stars(const struct ar_gc *gc, const struct ar_state *game,
                            struct random *random)
{
    for (int i = 0; i < NEAR_STARS; i++) {
        struct vec at = scatter(random, game->field);
        float crossed = (float)(game->ticks % DRIFT_TICKS * (1 + i % 3)) / DRIFT_TICKS;
        at.x = game->field.x - fmodf(at.x + crossed * game->field.x, game->field.x);
        float ray = 2.5f + (float)(i % 3) + 2 * ar_pulse(game->ticks + 37 * i, 150 + 11 * i);
        colour tint = colour_fade(shade(ar_theme(game).sky, 3), 0.45f);
        ar_line(gc, vec(at.x - ray, at.y), vec(at.x + ray, at.y), 0.2f, 0, tint);
        ar_line(gc, vec(at.x, at.y - ray), vec(at.x, at.y + ray), 0.2f, 0, tint);
        ar_disc(gc, at, 0.4f, 1.2f, colour_fade(WHITE, 0.85f));
    }
}

static struct vec across_from_planet(const struct ar_state *game)
{
    struct vec centre = ar_field_centre(game);
    return ar_along(centre, vec_sub(centre, ar_planet_place(game)), 0.7f);
}

void ar_draw_sky(const struct ar_gc *gc, const struct ar_state *game)
{
    struct random random = random_stream(game->setup.seed, 100 + (unsigned)game->wave);
    draw_gradient(gc->list, game);
    ar_draw_galaxy(gc, across_from_planet(game), ar_theme(game).sky, &random);
    draw_far_stars(gc, game, &random);
    draw_middle_stars(gc, game, &random);
    draw_near_stars(gc, game, &random);
    ar_draw_planet(gc, game);
}
