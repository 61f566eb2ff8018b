#include "games/gridbomb/view/landscape.h"

#include "base/random.h"
#include "base/trig.h"
#include "games/gridbomb/view/paint.h"

#define DAYLIGHT_STEPS 6
#define SKY_BANDS 8
#define STARS 24
#define HILL_STRIP_UNITS 4

static float stepped(float daylight)
{
    return floorf(daylight * DAYLIGHT_STEPS) / DAYLIGHT_STEPS;
}

static colour in_light(colour day, float daylight)
{
    return colour_mix(colour_mix(day, shade(RAMP_BLUE, 0), 0.75f), day, stepped(daylight));
}

void gb_draw_sky(struct vec size, float daylight, struct draw_list *list)
{
    float light = stepped(daylight);
    colour high = colour_mix(INK, shade(RAMP_BLUE, 2), light);
    colour low = colour_mix(colour_mix(shade(RAMP_PURPLE, 0), shade(RAMP_CYAN, 3), light),
                            shade(RAMP_ORANGE, 2), 0.7f * arc(light));
    for (int band = 0; band < SKY_BANDS; band++) {
        float height = size.y / SKY_BANDS;
        draw_rect(list, rect(0, (float)band * height, size.x, height),
                  colour_mix(high, low, (float)band / (SKY_BANDS - 2)));
    }
    for (int i = 0; i < STARS && light < 0.5f; i++) {
        uint32_t hash = random_hash((uint64_t)i);
        draw_rect(list,
                  rect((float)(hash % (uint32_t)size.x),
                       (float)(hash / 512 % (uint32_t)(size.y * 0.6f)), 1, 1),
                  shade(RAMP_GREY, 2 + i % 2));
    }
    for (int i = 0; i < 3; i++) {
        paint(list, SPRITE_CLOUD,
              vec((float)(26 + i * 88), floorf(size.y * (i % 2 ? 0.12f : 0.3f))),
              (struct sprite_style){.fade = 0.9f - 0.9f * light, .flip_x = i % 2});
    }
}

static void view_range(struct vec size, float height, float phase, colour c, struct draw_list *list)
{
    for (int x = 0; x < (int)size.x; x += HILL_STRIP_UNITS) {
        float rise = 8 * trig_sin((float)x / 29 + phase) + 3 * trig_sin((float)x / 11 + 2 * phase);
        float top = floorf(size.y - height - rise);
        draw_rect(list, rect((float)x, top, HILL_STRIP_UNITS, size.y - top), c);
    }
}

void gb_draw_hills(struct vec size, float daylight, struct draw_list *list)
{
    float lawn = size.y - GROUND_UNITS - 4;
    view_range(size, size.y * 0.42f, 1, in_light(shade(RAMP_CYAN, 1), daylight), list);
    view_range(size, size.y * 0.3f, 4, in_light(shade(RAMP_GREEN, 1), daylight), list);
    draw_rect(list, rect(0, lawn, size.x, size.y - lawn), in_light(shade(RAMP_GREEN, 2), daylight));
    draw_rect(list, rect(0, lawn, size.x, 1), in_light(shade(RAMP_GREEN, 3), daylight));
    for (int i = 0; i < 12; i++) {
        struct vec at =
            vec((float)(8 + i * 20), size.y - 4 - (float)(random_hash((uint64_t)i) % 10));
        paint(list, SPRITE_GARDEN_LITTER + i % 2, at,
              (struct sprite_style){.fade = 0.8f - 0.8f * stepped(daylight)});
    }
}

void gb_draw_sun(struct vec at, bool glad, float scale, struct draw_list *list)
{
    struct sprite_style style = {.scale = scale};
    paint(list, SPRITE_SUN, at, style);
    paint(list, glad ? SPRITE_SUN_GLAD : SPRITE_SUN_SAD, shifted(at, 0, scale), style);
}
