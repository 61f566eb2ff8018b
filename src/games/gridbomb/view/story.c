/* The story's four pages, and the ending that answers them. */
#include "games/gridbomb/rules/stages.h"
#include "games/gridbomb/view/boss_figures.h"
#include "games/gridbomb/view/landscape.h"
#include "games/gridbomb/view/layers.h"
#include "games/gridbomb/view/view.h"

#define PAGE vec(GAME_STORY_WIDTH, GAME_STORY_HEIGHT)
#define GROUND (GAME_STORY_HEIGHT - GROUND_UNITS)
#define BOILER_X 180
#define LANDING_TICK 110
#define SWALLOW_TICKS 150
#define BURST_TICK 90 /* of the ending */
#define RISE_TICKS 150

static void view_boiler(enum boss_act act, struct vec at, int tick, struct draw_list *list)
{
    struct boss boss = {.kind = BOSS_BOILER, .act = act, .health = 1};
    gb_draw_boss(&boss, shifted(at, 0, -11), tick, list);
}

static struct vec place_of_friend(int seat)
{
    return vec((float)(22 + 24 * seat), GROUND);
}

/* The enemies, walking to the left from `x`. */
static void view_parade(float x, float y, int tick, struct draw_list *list)
{
    for (enum enemy_kind kind = 0; kind < ENEMY_KINDS; kind++) {
        gb_draw_enemy(kind, (struct pose){.facing = WAY_LEFT, .stride = tick * 10 + (int)kind * 50},
                      vec(x + 22 * (float)kind, y), list);
    }
}

static void view_arrival(int tick, struct draw_list *list)
{
    float fall = progress(tick - LANDING_TICK + 30, 30);
    gb_draw_sun(vec(70, 28), fall < 1, 1, list);
    for (int seat = 0; seat < SEATS; seat++) {
        if (fall < 1) {
            gb_draw_cheering(seat, place_of_friend(seat), tick + 8 * seat, list);
        } else {
            gb_draw_hero(seat, (struct pose){.facing = WAY_RIGHT}, place_of_friend(seat), list);
            paint(list, SPRITE_BANG, shifted(place_of_friend(seat), 0, -23), PLAIN);
        }
    }
    view_boiler(fall < 1 ? BOSS_LEAP : BOSS_REST, vec(BOILER_X, GROUND - 130 * (1 - fall * fall)),
                tick, list);
}

static void view_theft(int tick, struct draw_list *list)
{
    float part = progress(tick, SWALLOW_TICKS);
    view_boiler(part < 1 ? BOSS_ATTACK : BOSS_PROWL, vec(BOILER_X, GROUND), tick, list);
    if (part < 1) {
        gb_draw_sun(vec(70 + (BOILER_X - 70) * part, 28 + (GROUND - 38) * part * part * part),
                    false, 1 - 0.75f * part * part, list);
    }
    for (int seat = 0; seat < SEATS; seat++) {
        gb_draw_hero(seat, (struct pose){.mood = MOOD_HURT}, place_of_friend(seat), list);
    }
}

static void view_invasion(int tick, struct draw_list *list)
{
    view_parade(GAME_STORY_WIDTH - (float)tick * 0.9f, GROUND - 22, tick, list);
    for (int seat = 0; seat < SEATS; seat++) {
        gb_draw_crying(seat, place_of_friend(seat), tick + 9 * seat, list);
    }
}

static void view_pursuit(int tick, struct draw_list *list)
{
    for (int seat = SEATS - 1; seat >= 0; seat--) {
        struct vec at = vec(60 + (float)tick * 0.6f - (float)seat * 30, GROUND);
        struct vec bomb = shifted(at, 0, bounce(tick + 8 * seat, 3) - 23);
        gb_draw_hero(seat, (struct pose){.facing = WAY_RIGHT, .stride = 1 + tick * 15}, at, list);
        paint(list, SPRITE_BOMB_MIDDLE, bomb,
              (struct sprite_style){.second_ramp = seat_ramp(seat)});
        paint(list, SPRITE_SPARK + tick / 5 % 2, shifted(bomb, 4, -6), PLAIN);
    }
}

void gb_illustrate(int page, int tick, struct draw_list *list)
{
    static void (*const PAGES[])(int, struct draw_list *) = {view_arrival, view_theft,
                                                             view_invasion, view_pursuit};
    float daylight = page == 0 ? 1 : page == 1 ? 1 - progress(tick, SWALLOW_TICKS) : 0;
    draw_push(list, rect(0, 0, GAME_STORY_WIDTH, GAME_STORY_HEIGHT), vec(0, 0), 1);
    gb_draw_sky(PAGE, daylight, list);
    gb_draw_hills(PAGE, daylight, list);
    PAGES[page](tick, list);
    draw_pop(list);
}

/* The Boiler's parts fly apart and come to rest on the lawn. */
static void view_wreck(struct vec at, int age, struct draw_list *list)
{
    static const struct {
        int sprite;
        float x;
    } PARTS[] = {{SPRITE_BOSS_FIST, -98},
                 {SPRITE_BOSS_FOOT, -72},
                 {SPRITE_BOSS_GRATE, 76},
                 {SPRITE_BOSS_FIST, 103}};
    float part = progress(age, TICKS_PER_SECOND);
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        paint(list, PARTS[i].sprite, shifted(at, PARTS[i].x * part, -8 - 70 * arc(part)),
              (struct sprite_style){.flip_y = i % 2});
    }
    for (int i = 0; i < 5 && age < 24; i++) {
        paint(list, SPRITE_FIREBALL_3 - age / 6,
              shifted(at, (float)((i - 2) * (16 + age)) / 2, (float)(-14 - i % 2 * 18)),
              (struct sprite_style){.scale = 2});
    }
}

static void view_heroes(const struct world *world, struct vec centre, int age,
                        struct draw_list *list)
{
    draw_push(list, FIELD, centre, 2);
    for (int seat = 0; seat < SEATS; seat++) {
        float side = seat % 2 ? 1 : -1;
        float near = seat < 2 ? 10 : 28;
        struct vec at = vec(side * (near + 70 * (1 - progress(age - 40, 70))), -4);
        if (age > 110) {
            gb_draw_cheering(seat, at, world->tick + 8 * seat, list);
        } else {
            gb_draw_hero(seat, (struct pose){.facing = way_across((int)-side), .stride = age * 15},
                         at, list);
        }
    }
    draw_pop(list);
}

void gb_view_sunrise(const struct world *world, bool words, struct draw_list *list)
{
    struct vec size = vec(FIELD_WIDTH, FIELD_HEIGHT);
    struct vec centre = vec(FIELD_WIDTH / 2.0f, FIELD_HEIGHT - GROUND_UNITS);
    int age = world->phase_ticks - BURST_TICK;
    float risen = progress(age, RISE_TICKS);
    gb_draw_sky(size, risen, list);
    gb_draw_hills(size, risen, list);
    if (age < 0) {
        view_boiler(BOSS_DYING, centre, world->tick, list);
        return;
    }
    gb_draw_sun(vec(centre.x, 78 + 96 * (1 - risen) * (1 - risen)), age > 30, 1 + progress(age, 60),
                list);
    view_wreck(centre, age, list);
    view_heroes(world, centre, age, list);
    view_parade(FIELD_WIDTH - (float)max_int(age - RISE_TICKS, -20), FIELD_HEIGHT - 8, world->tick,
                list);
    for (int side = -1; side <= 1 && risen == 1; side += 2) {
        gb_view_confetti(vec(centre.x + (float)side * 80, 100), age - RISE_TICKS, list);
    }
    if (words && risen == 1) {
        bool thanking = world->phase_ticks > ENDING_TICKS - TICKS_OF_SECONDS(3);
        gb_draw_outlined(word(list->language, thanking ? WORD_GB_THANKS : WORD_GB_SUN_IS_FREE),
                         vec(centre.x, 14),
                         (struct text_style){.align = ALIGN_CENTRE,
                                             .colour = WHITE,
                                             .lower = shade(RAMP_YELLOW, 2)},
                         list);
    }
}
