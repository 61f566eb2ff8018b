/* Banners are measured in canvas units, so that they can be read on the smallest screen. */
#include <string.h>

#include "games/asteroid-run/view/parts.h"
#include "games/kit/banner.h"

#define WAVE_TICKS TICKS_OF_MS(1800)
#define HURRY_TICKS TICKS_OF_SECONDS(2)
#define FADE_TICKS TICKS_OF_MS(250)
#define BANNER_PLACE 0.26f /* down the field; a boss, which comes in at the top, puts it lower */
#define BOSS_BANNER_PLACE 0.7f
#define MOST_WIDTH 0.8f /* of the field */
#define LARGEST_SIZE 3

static void draw_words(const struct ar_gc *gc, const char *text, float y, int size, enum ramp ramp)
{
    struct ar_gc line = ar_gc_at(gc, vec(0, y), 0, (float)size);
    ar_list_text(&line, text);
    ar_draw_text(&line, text, 0, 1 + (float)size, colour_fade(shade(ramp, 2), 0.6f));
    ar_draw_text(&line, text, 0.5f + 0.25f * (float)size, 0,
                 colour_mix(shade(ramp, 3), WHITE, 0.5f));
}

static struct banner banner_of_clearing(const struct ar_state *game)
{
    bool last = game->phase == AR_VICTORY;
    struct banner banner =
        banner_of(last ? WORD_AR_ALL_CLEAR : WORD_AR_CLEAR, WORD_NONE, RAMP_YELLOW,
                  game->phase_ticks, last ? AR_VICTORY_TICKS : AR_CLEARED_TICKS);
    if (game->bonus > 0) {
        banner_number(banner.caption, WORD_AR_TIME_BONUS, game->bonus);
    }
    return banner;
}

static struct banner present_banner(const struct ar_state *game)
{
    int overtime = ar_wave_overtime(game);
    if (game->phase != AR_FIGHTING) {
        return banner_of_clearing(game);
    }
    if (ar_is_arcade(game) && overtime >= 0) {
        return banner_of(WORD_AR_HURRY, WORD_AR_HUNTERS_COMING, RAMP_RED, overtime, HURRY_TICKS);
    }
    if (ar_wave_has_boss(game)) {
        return banner_of(WORD_AR_WARNING, WORD_AR_PINCER + game->boss.kind, RAMP_RED,
                         game->phase_ticks, AR_BOSS_ARRIVAL_TICKS);
    }
    struct banner banner =
        banner_of(WORD_NONE, WORD_NONE, ar_theme(game).rocks, game->phase_ticks, WAVE_TICKS);
    banner_number(banner.title, WORD_AR_WAVE, game->wave);
    return banner;
}

struct rect ar_draw_banner(struct draw_list *list, const struct ar_state *game)
{
    struct banner banner = present_banner(game);
    if (banner.age >= banner.ticks) {
        return rect(0, 0, 0, 0);
    }
    float width = (float)game->setup.width;
    float place = game->boss.part_count > 0 ? BOSS_BANNER_PLACE : BANNER_PLACE;
    struct ar_gc gc = ar_gc(list, vec(width / 2, floorf((float)game->setup.height * place)), 1);
    gc.opacity = progress(banner.ticks - banner.age, FADE_TICKS);
    float length = AR_LETTER_PITCH * (float)strlen(banner.title);
    int size = clamp_int((int)(width * MOST_WIDTH / length), 1, LARGEST_SIZE);
    float half = length * (float)size / 2;
    float reach = half * progress(game->phase_ticks + 1, FADE_TICKS);
    float rule = (FONT_HEIGHT / 2.0f + 1) * (float)size;
    ar_beam(&gc, (struct vec[]){{-reach, rule}, {reach, rule}}, 2, banner.ramp);
    draw_words(&gc, banner.title, 0, size, banner.ramp);
    draw_words(&gc, banner.caption, rule + FONT_HEIGHT + 1, 1, banner.ramp);
    half = fmaxf(half, AR_LETTER_PITCH * (float)strlen(banner.caption) / 2);
    return rect(gc.origin.x - half, gc.origin.y - rule, 2 * half, 2 * (rule + FONT_HEIGHT));
}
