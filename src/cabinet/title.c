/* The title: the owner's logo and name before a setting sun, and the games' figures on parade. */
#include "base/trig.h"
#include "cabinet/attract_pages.h"
#include "ui/backdrop.h"
#include "ui/logo.h"
#include "ui/owner_logo.h"
#include "ui/text.h"

#define DROP_SECONDS 0.9f
#define NAME_HEIGHT 64
#define NAME_HEIGHT_UNDER_LOGO 44
#define SUN_STRIPES 22
#define PARADE_PITCH 44
#define PARADE_SPEED 0.9f
#define PARADE_MOST 64

/* A disc in stripes that thin toward its foot. */
static void draw_sun(struct draw_list *list, struct vec centre, float radius)
{
    float pitch = ceilf(1.5f * radius / SUN_STRIPES);
    for (int stripe = 0; stripe < SUN_STRIPES; stripe++) {
        float down = (float)stripe / (SUN_STRIPES - 1);
        float gap = down < 0.4f ? 0 : floorf(pitch * (down - 0.15f) * 0.7f);
        colour c = down < 0.5f
                       ? colour_mix(shade(RAMP_YELLOW, 3), shade(RAMP_ORANGE, 2), 2 * down)
                       : colour_mix(shade(RAMP_ORANGE, 2), shade(RAMP_PURPLE, 2), 2 * down - 1);
        draw_push(list,
                  rect(0, centre.y - radius + pitch * (float)stripe, list->canvas.x, pitch - gap),
                  vec(0, 0), 1);
        draw_disc(list, centre, radius, 0, c);
        draw_pop(list);
    }
}

struct marcher {
    const struct game *game;
    int figure, seat;
};

/* Each game's first two players, and after them all that is worth points in it. */
static int gather_parade(const struct core *core, struct marcher *parade)
{
    int count = 0;
    for (int index = 0; index < games_count(); index++) {
        const struct game *game = games_at(index);
        if (!core_shows_game(core, index)) {
            continue;
        }
        parade[count++] = (struct marcher){game, 0, 0};
        parade[count++] = (struct marcher){game, 0, 1};
        for (int i = 0; i < game->legend_count && count < PARADE_MOST - 2 * GAMES_MAX; i++) {
            if (game->legend[i].points > 0) {
                parade[count++] = (struct marcher){game, game->legend[i].figure, 0};
            }
        }
    }
    return count;
}

static void draw_parade(const struct core *core, float y, int ticks, struct draw_list *list)
{
    struct marcher parade[PARADE_MOST];
    int count = gather_parade(core, parade);
    float lead = list->canvas.x * 0.7f + PARADE_SPEED * (float)ticks;
    for (int i = 0; count > 0 && lead - (float)(i * PARADE_PITCH) > -PARADE_PITCH; i++) {
        const struct marcher *marcher = &parade[i % count];
        float hop = 3 * fabsf(trig_sin((float)(ticks + 11 * i) / 8));
        draw_push(list, rect(0, 0, list->canvas.x, list->canvas.y),
                  vec(lead - (float)(i * PARADE_PITCH), y - hop), 2);
        marcher->game->figure(marcher->figure, marcher->seat, vec(0, 0), ticks, list);
        draw_pop(list);
    }
}

/* Falls from above and bounces twice: 1 at the start, 0 at rest. */
static float drop_height(int ticks)
{
    float left = 1 - clamp_float((float)ticks * TICK_SECONDS / DROP_SECONDS, 0, 1);
    return left * left * fabsf(trig_cos(2.5f * PI * (1 - left)));
}

static void draw_name(const struct core *core, float horizon, struct rect area, int ticks,
                      struct draw_list *list)
{
    float logo_height = owner_logo_size(&core->machine.logo.picture).y;
    float top = fmaxf(floorf(horizon * (area.w > area.h ? 0.12f : 0.25f) - logo_height / 2), 8);
    top -= floorf(top * drop_height(ticks));
    owner_logo_draw(list, &core->machine.logo.picture, vec(area.w / 2, top));
    logo_draw(list, settings_text(core_settings(core), SETTING_NAME),
              rect(8, top + logo_height, area.w - 16,
                   logo_height > 0 ? NAME_HEIGHT_UNDER_LOGO : NAME_HEIGHT),
              RAMP_CYAN, 7, ticks);
}

void title_draw(const struct core *core, struct rect area, int ticks, struct draw_list *list)
{
    float horizon = backdrop_horizon(list->canvas, RAMP_PURPLE);
    float radius = floorf(fminf(horizon * 0.38f, area.w * 0.36f));
    backdrop_sky(list, RAMP_PURPLE, core->tick);
    draw_sun(list, vec(floorf(area.w / 2), horizon - floorf(radius * 0.35f)), radius);
    backdrop_city(list, RAMP_PURPLE);
    backdrop_floor(list, RAMP_PURPLE, core->tick);
    draw_name(core, horizon, area, ticks, list);
    draw_parade(core, floorf((horizon + area.h - message_panel(core, area).h) / 2), ticks, list);
}
