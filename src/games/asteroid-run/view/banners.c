/* Banners are measured in canvas units, so that they can be read on the smallest screen. */
#include "games/asteroid-run/view/parts.h"

#define FADE_TICKS TICKS_OF_MS(250)
#define BANNER_PLACE 0.26f /* down the field; a boss, which comes in at the top, puts it lower */
#define BOSS_BANNER_PLACE 0.62f
#define SCENE_BANNER_PLACE 0.12f
#define ROUTE_PITCH 11.0f
#define MOST_WIDTH 0.8f /* of the field */
#define LARGEST_SIZE 3

/* A line at the largest whole size that fits, up to `most`; one too long for 1 shrinks. */
static struct ar_gc fitted(const struct ar_gc *gc, const char *text, float width, float most)
{
    float length = fmaxf(ar_text_bounds(gc, text).w, 1);
    float size = clamp_float(floorf(width * MOST_WIDTH / length), 1, most);
    return ar_gc_at(gc, vec(0, 0), 0, fminf(size, (width - 2) / length));
}

static void draw_words(const struct ar_gc *line, const char *text, enum ramp ramp)
{
    ar_draw_text(line, text, 0.5f + 0.25f * line->scale, colour_mix(shade(ramp, 3), WHITE, 0.5f),
                 colour_fade(shade(ramp, 2), 0.6f));
}

/* The twelve waves in a row, the bosses' in red, with a ship that moves on to the present one. */
static void draw_route(const struct ar_gc *gc, const struct ar_state *game, float y)
{
    float first = -ROUTE_PITCH * (AR_WAVES - 1) / 2;
    float here = first + ROUTE_PITCH *
                             ((float)game->wave - 2 + progress(game->wave_ticks, TICKS_OF_MS(700)));
    ar_line(gc, vec(first, y), vec(-first, y), AR_HAIRLINE, 0, shade(RAMP_GREY, 1));
    for (int i = 0; i < AR_WAVES; i++) {
        bool boss = ar_rules(game)->waves[i].kind == AR_WAVE_BOSS;
        colour c =
            i + 1 < game->wave ? shade(RAMP_YELLOW, 2) : shade(boss ? RAMP_RED : RAMP_GREY, 2);
        ar_disc(gc, vec(first + ROUTE_PITCH * (float)i, y), boss ? 2.6f : 1.3f, 0, c);
    }
    struct ar_gc ship = ar_gc_at(gc, vec(here, y), 0, 0.27f);
    ar_draw_ship_model(&ship, __builtin_ctz(game->setup.seats));
}

static float place_of(const struct ar_state *game)
{
    if (ar_shows_defeat(game) || ar_is_homecoming(game)) {
        return SCENE_BANNER_PLACE;
    }
    return game->boss.part_count > 0 && game->phase != AR_READY ? BOSS_BANNER_PLACE : BANNER_PLACE;
}

struct rect ar_draw_banner(struct draw_list *list, const struct ar_state *game)
{
    struct banner banner = ar_banner(game);
    if (banner.age >= banner.ticks) {
        return rect(0, 0, 0, 0);
    }
    char texts[2][BANNER_TEXT_BYTES];
    const char *heading = banner_text(list->language, banner.title, texts[0]);
    const char *note = banner_text(list->language, banner.caption, texts[1]);
    float width = (float)game->setup.width;
    float place = place_of(game);
    struct ar_gc gc = ar_gc(list, vec(width / 2, floorf((float)game->setup.height * place)), 1);
    gc.opacity = progress(banner.ticks - banner.age, FADE_TICKS);
    struct ar_gc title = fitted(&gc, heading, width, LARGEST_SIZE);
    struct ar_gc caption = fitted(&gc, note, width, 1);
    float half = ar_text_bounds(&title, heading).w / 2;
    float reach = half * progress(banner.age + 1, FADE_TICKS);
    float rule = (FONT_HEIGHT / 2.0f + 1) * title.scale;
    caption.origin.y += rule + FONT_HEIGHT + 1;
    ar_line(&gc, vec(-reach, rule / 2), vec(reach, rule / 2), rule, 2 * rule,
            colour_fade(INK, 0.55f));
    ar_beam(&gc, AR_PATH({-reach, rule}, {reach, rule}), banner.ramp);
    draw_words(&title, heading, banner.ramp);
    draw_words(&caption, note, banner.ramp);
    if (ar_is_arcade(game) && game->phase == AR_READY) {
        draw_route(&gc, game, -rule - FONT_HEIGHT);
    }
    half = fmaxf(half, ar_text_bounds(&caption, note).w / 2);
    return rect(gc.origin.x - half, gc.origin.y - rule, 2 * half, 2 * (rule + FONT_HEIGHT));
}
