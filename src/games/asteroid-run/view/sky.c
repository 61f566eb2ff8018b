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
#define BELT_STREAKS 9
#define STREAK_TICKS TICKS_OF_MS(800)

static struct vec scatter(struct random *random, struct vec field)
{
    float x = random_between(random, 0, field.x);
    float y = random_between(random, 0, field.y);
    return vec(x, y);
}

/* Solid strips cost the renderer no more than one colour does. */
static void draw_gradient(struct draw_list *list, const struct ar_state *game, enum ramp sky)
{
    colour glow = colour_mix(INK, shade(sky, 0), GRADIENT_STRENGTH);
    float height = (float)game->setup.height;
    for (int i = 1; i < GRADIENT_STRIPS; i++) {
        float top = floorf(height * sqrtf((float)i / GRADIENT_STRIPS));
        float bottom = floorf(height * sqrtf((float)(i + 1) / GRADIENT_STRIPS));
        draw_rect(list, rect(0, top, (float)game->setup.width, bottom - top),
                  colour_mix(INK, glow, (float)i / GRADIENT_STRIPS));
    }
}

void ar_draw_stars(const struct ar_gc *gc, struct vec size, int count, enum ramp tint,
                   struct random *random)
{
    colour light = colour_mix(shade(tint, 3), shade(RAMP_GREY, 2), 0.5f);
    for (int i = 0; i < count; i++) {
        struct vec at = scatter(random, size);
        ar_speck(gc, at, colour_fade(light, random_between(random, 0.3f, 0.95f)));
    }
}

/* Before the next arcade wave the stars stretch away from the centre. */
static void draw_middle_stars(const struct ar_gc *gc, const struct ar_state *game,
                              struct random *random)
{
    int ticks = game->phase == AR_CLEARED && ar_is_arcade(game)
                    ? max_int(game->phase_ticks - STREAK_FROM_TICKS, 0)
                    : 0;
    float rush = STREAK_REACH * progress(ticks * ticks, STREAK_TICKS * STREAK_TICKS);
    for (int i = 0; i < MIDDLE_STARS; i++) {
        struct vec at = scatter(random, game->field);
        struct vec outward = vec_sub(at, ar_field_centre(game));
        colour tint = shade(i % 3 == 0 ? ar_theme(game)->sky : RAMP_GREY, 3);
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
        colour tint = colour_fade(shade(ar_theme(game)->sky, 3), 0.45f);
        ar_line(gc, vec(at.x - ray, at.y), vec(at.x + ray, at.y), 0.2f, 0, tint);
        ar_line(gc, vec(at.x, at.y - ray), vec(at.x, at.y + ray), 0.2f, 0, tint);
        ar_disc(gc, at, 0.4f, 1.2f, colour_fade(WHITE, 0.85f));
    }
}

/* Dust that shows which way a belt streams. */
static void draw_current(const struct ar_gc *gc, const struct ar_state *game, struct random *random)
{
    struct vec flow = ar_field_flow(game);
    float length = fmaxf(game->field.x, game->field.y);
    for (int i = 0; i < BELT_STREAKS; i++) {
        float gone = fmodf((float)(game->ticks * (4 + i % 3)), length);
        struct vec at = ar_along(vec_add(scatter(random, game->field), game->field), flow, gone);
        at = vec(fmodf(at.x, game->field.x), fmodf(at.y, game->field.y));
        ar_line(gc, at, ar_along(at, flow, -40), AR_HAIRLINE, 0, shade(ar_theme(game)->sky, 1));
    }
}

/* The line at which things wrap. */
static void draw_edges(struct draw_list *list, const struct ar_state *game, enum ramp sky)
{
    float width = (float)game->setup.width, height = (float)game->setup.height;
    colour c = colour_mix(shade(sky, 1), shade(RAMP_GREY, 1), 0.3f);
    draw_rect(list, rect(0, 0, width, 1), c);
    draw_rect(list, rect(0, height - 1, width, 1), c);
    draw_rect(list, rect(0, 0, 1, height), c);
    draw_rect(list, rect(width - 1, 0, 1, height), c);
}

static void draw_landmark(const struct ar_gc *field, const struct ar_state *game,
                          const struct ar_landmark *landmark, struct random *random)
{
    struct vec at = vec(landmark->at.x * game->field.x, landmark->at.y * game->field.y);
    bool upright = landmark->kind == AR_DUST_LANE && ar_field_flow(game).y > 0;
    struct ar_gc gc = ar_gc_at(field, at, upright ? PI / 2 : landmark->tilt, landmark->radius);
    ar_draw_landmark(&gc, landmark->kind, landmark->ramp, random);
}

void ar_draw_sky(const struct ar_gc *gc, const struct ar_state *game, const struct ar_theme *theme)
{
    struct random random = random_stream(game->setup.seed, 100 + (unsigned)game->wave);
    draw_gradient(gc->list, game, theme->sky);
    ar_draw_stars(gc, game->field, FAR_STARS, theme->sky, &random);
    draw_middle_stars(gc, game, &random);
    for (int i = 0; i < COUNT_OF(theme->landmarks); i++) {
        draw_landmark(gc, game, &theme->landmarks[i], &random);
    }
    draw_edges(gc->list, game, theme->sky);
    (ar_wave_is(game, AR_WAVE_BELT) ? draw_current : draw_near_stars)(gc, game, &random);
}
