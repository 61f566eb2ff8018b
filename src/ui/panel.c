#include "ui/panel.h"

#include "base/trig.h"

#define SHEEN_HEIGHT 24

void panel_plate(struct draw_list *list, struct rect area, colour c)
{
    draw_rect(list, rect(area.x + 1, area.y, area.w - 2, 1), c);
    draw_rect(list, rect(area.x, area.y + 1, area.w, area.h - 2), c);
    draw_rect(list, rect(area.x + 1, area.y + area.h - 1, area.w - 2, 1), c);
}

static void bevel(struct draw_list *list, struct rect area, colour lit, colour shaded)
{
    draw_rect(list, rect(area.x + 1, area.y, area.w - 2, 1), lit);
    draw_rect(list, rect(area.x, area.y + 1, 1, area.h - 2), lit);
    draw_rect(list, rect(area.x + area.w - 1, area.y + 1, 1, area.h - 2), shaded);
    draw_rect(list, rect(area.x + 1, area.y + area.h - 1, area.w - 2, 1), shaded);
}

void panel_outline(struct draw_list *list, struct rect area, colour c)
{
    bevel(list, area, c, c);
}

void panel_draw(struct draw_list *list, struct rect area, enum ramp ramp)
{
    struct rect inside = rect_inset(area, 1);
    colour ground = colour_mix(INK, shade(RAMP_BLUE, 0), 0.25f);
    float sheen = fminf(inside.h, SHEEN_HEIGHT);
    panel_gradient(list, rect(inside.x, inside.y, inside.w, sheen), shade(ramp, 0), ground, 8);
    draw_rect(list, rect(inside.x, inside.y + sheen, inside.w, inside.h - sheen), ground);
    bevel(list, area, shade(ramp, 2), shade(ramp, 1));
    panel_outline(list, rect_inset(area, 1), INK);
}

void panel_frame(struct draw_list *list, struct rect area, enum ramp ramp)
{
    bevel(list, rect_inset(area, -3), shade(ramp, 3), shade(ramp, 1));
    bevel(list, rect_inset(area, -2), shade(ramp, 2), shade(ramp, 2));
    panel_outline(list, rect_inset(area, -1), INK);
}

void panel_gradient(struct draw_list *list, struct rect area, colour top, colour bottom, int bands)
{
    for (int band = 0; band < bands; band++) {
        float from = floorf(area.h * (float)band / (float)bands);
        float to = floorf(area.h * (float)(band + 1) / (float)bands);
        draw_rect(list, rect(area.x, area.y + from, area.w, to - from),
                  colour_mix(top, bottom, (float)band / (float)(bands - 1)));
    }
}

void panel_progress(struct draw_list *list, struct rect area, float share)
{
    struct rect bar = rect_inset(area, 2);
    panel_outline(list, area, shade(RAMP_BLUE, 3));
    draw_rect(list, rect(bar.x, bar.y, floorf(bar.w * share), bar.h), shade(RAMP_GREEN, 2));
}

float panel_pulse(int64_t tick)
{
    return 0.5f - 0.5f * trig_cos(TAU * (float)(tick % TICKS_PER_SECOND) / TICKS_PER_SECOND);
}
