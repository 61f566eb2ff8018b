#include "ui/logo.h"

#include "ui/text.h"

#define GLEAM_PERIOD_TICKS TICKS_OF_SECONDS(4)
#define GLEAM_SECONDS 0.7f
#define GLEAM_WIDTH_PIXELS 3

static void stamp(struct draw_list *list, const char *text, struct vec at, struct text_style style,
                  colour c)
{
    draw_text(
        list, text, at,
        (struct text_style){.font = style.font, .size = style.size, .colour = c, .echo = true});
}

static void draw_body(struct draw_list *list, const char *text, struct vec at,
                      struct text_style style, enum ramp ramp)
{
    float depth = ceilf((float)style.size / (text_has_fine_strokes(text) ? 2.0f : 1.0f));
    const struct vec outline[] = {{-1, -1}, {1, -1}, {-1, depth + 1}, {1, depth + 1}};
    for (int i = 0; i < COUNT_OF(outline); i++) {
        stamp(list, text, vec_add(at, outline[i]), style, INK);
    }
    stamp(list, text, vec(at.x, at.y + depth), style, shade(ramp, 0));
    stamp(list, text, vec(at.x, at.y + ceilf(depth / 2)), style, shade(ramp, 1));
}

/* A slanted bar of light, one clipped copy for each row of the letters' pixels. */
static void draw_gleam(struct draw_list *list, const char *text, struct rect bounds,
                       struct text_style style, int64_t tick)
{
    float progress = (float)(tick % GLEAM_PERIOD_TICKS) * TICK_SECONDS / GLEAM_SECONDS - 1;
    if (progress < 0 || progress > 1) {
        return;
    }
    float pixel = (float)style.size;
    float head = floorf(progress * (bounds.w / pixel + FONT_HEIGHT));
    for (int row = 0; row < FONT_HEIGHT; row++) {
        struct rect bar = rect(bounds.x + (head - (float)row) * pixel,
                               bounds.y + (float)row * pixel, GLEAM_WIDTH_PIXELS * pixel, pixel);
        draw_push(list, bar, vec(0, 0), 1);
        stamp(list, text, vec(bounds.x, bounds.y), style, WHITE);
        draw_pop(list);
    }
}

void logo_draw(struct draw_list *list, const char *text, struct rect area, enum ramp ramp, int size,
               int64_t tick)
{
    struct text_style face = {.size = clamp_int((int)(area.h / FONT_HEIGHT), 1, size),
                              .colour = WHITE,
                              .lower = shade(ramp, 2)};
    face = text_shrunk(text, area.w, face);
    struct rect bounds = font_bounds(text, vec(0, 0), face);
    bounds.x = floorf(area.x + (area.w - bounds.w) / 2);
    bounds.y = floorf(area.y + (area.h - bounds.h) / 2);
    draw_body(list, text, vec(bounds.x, bounds.y), face, ramp);
    draw_text(list, text, vec(bounds.x, bounds.y), face);
    draw_gleam(list, text, bounds, face, tick);
}
