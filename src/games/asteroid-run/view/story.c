/* The pictures of the story, on a stage of 560 by 280 units. */
#include "games/asteroid-run/view/parts.h"
#include "games/asteroid-run/view/view.h"

#define SCALE 0.4f
#define STARS 70
#define FALLING_ROCKS 6
#define STREAKS 14

static const struct vec STAGE = {GAME_STORY_WIDTH / SCALE, GAME_STORY_HEIGHT / SCALE};
static const struct vec MOON_AT = {250, 130}, EYE_AT = {455, 85};

static void draw_home(const struct ar_gc *gc, float apart, float open)
{
    struct ar_gc planet = ar_gc_at(gc, vec(60, 290), 0.4f, 150);
    struct ar_gc moon = ar_gc_at(gc, MOON_AT, 0.3f, 48);
    struct ar_gc eye = ar_gc_at(gc, EYE_AT, -0.1f, 88);
    ar_draw_planet(&planet, RAMP_BLUE, false);
    ar_draw_moon(&moon, apart);
    eye.opacity = fminf(4 * open, 1);
    ar_draw_eye(&eye, open, vec(-open * open, 1), RAMP_RED);
}

static void draw_waking(const struct ar_gc *gc, int ticks)
{
    draw_home(gc, 0, progress(ticks - TICKS_PER_SECOND, TICKS_OF_MS(1500)));
}

static void draw_breaking(const struct ar_gc *gc, int ticks)
{
    int since = ticks - TICKS_OF_MS(500);
    float glare = progress(ticks, TICKS_OF_MS(500)) - progress(since, TICKS_PER_SECOND);
    draw_home(gc, 1.3f * sqrtf(progress(since, GAME_STORY_TICKS)), 1);
    ar_line(gc, vec(EYE_AT.x - 22, EYE_AT.y + 4), MOON_AT, 3 * glare, 7 * glare,
            colour_fade(shade(RAMP_RED, 3), glare));
    for (int i = 0; i < FALLING_ROCKS && since > 0; i++) {
        struct vec way = trig_heading(2 + 0.23f * (float)i);
        float fallen = 30 + (float)(since * (4 + i * 2 % 5)) / 9;
        struct ar_rock rock = ar_sample_rock(AR_STONE, AR_SMALL + i % 2, ticks + 90 * i);
        rock.body.at = ar_along(MOON_AT, way, fallen);
        ar_draw_rock(gc, &rock, RAMP_ORANGE, ticks);
    }
}

static void draw_crew(const struct ar_gc *gc, int ticks)
{
    for (int seat = 0; seat < SEATS; seat++) {
        float left = 1 - progress(ticks - 20 * seat, TICKS_OF_MS(600));
        struct vec at = vec(85 + 130 * (float)seat, 100 + 320 * left * left);
        struct ar_gc pilot = ar_gc_at(gc, at, 0, 44);
        struct ar_gc ship = ar_gc_at(
            gc, vec(at.x, at.y + 112 + 6 * ar_pulse(ticks + 25 * seat, 100)), -PI / 2, 2.1f);
        ar_draw_pilot(&pilot, seat, AR_FACE_KEEN, ticks + 40 * seat);
        ar_draw_ship_model(&ship, seat);
    }
}

static void draw_quest(const struct ar_gc *gc, int ticks)
{
    float flown = progress(ticks, GAME_STORY_TICKS);
    for (int i = 0; i < STREAKS; i++) {
        struct vec at = vec(STAGE.x - fmodf((float)(ticks * (5 + i % 4) + 97 * i), STAGE.x + 60),
                            (float)(20 * i + 10));
        ar_line(gc, at, vec(at.x + 60, at.y), AR_HAIRLINE, 0, shade(RAMP_BLUE, 1));
    }
    for (int kind = 0; kind < AR_BOSS_KINDS; kind++) {
        static const struct vec POSTS[AR_BOSS_KINDS] = {{370, 65}, {345, 232}, {480, 135}};
        struct ar_gc boss =
            ar_gc_at(gc, vec(POSTS[kind].x + 60 * (1 - flown), POSTS[kind].y), PI, 0.6f);
        ar_draw_boss_model(&boss, (enum ar_boss_kind)kind, ticks);
    }
    for (int seat = 0; seat < SEATS; seat++) {
        struct vec at = vec(150 * flown + (seat % 3 ? 80 : 30), 62 + 52 * (float)seat);
        struct ar_gc ship = ar_gc_at(gc, at, 0, 1.3f);
        ar_draw_flame(&ship, ticks + seat);
        ar_draw_ship_model(&ship, seat);
    }
}

void ar_illustrate(int page, int tick, struct draw_list *list)
{
    static void (*const PAGES[])(const struct ar_gc *, int) = {draw_waking, draw_breaking,
                                                               draw_crew, draw_quest};
    struct rect picture = rect(0, 0, GAME_STORY_WIDTH, GAME_STORY_HEIGHT);
    struct ar_gc gc = ar_gc(list, vec(0, 0), SCALE);
    struct random random = random_stream(1, 0);
    draw_push(list, picture, vec(0, 0), 1);
    draw_rect(list, picture, INK);
    ar_draw_stars(&gc, STAGE, STARS, RAMP_BLUE, &random);
    PAGES[page](&gc, tick);
    draw_pop(list);
}
