/* Deaths, smoke and sparks. Each is drawn from its age alone. */
#include "base/trig.h"
#include "games/gridbomb/view/layers.h"

#define PUFF_TICKS 20
#define STARS_TICKS 28
#define SHOCK_TICKS 30
#define GLARE_TICKS 2 /* and all through a hit stop */
#define RING_TICKS 12
#define CONFETTI 28

static void view_puff(struct vec at, int age, struct draw_list *list)
{
    if (age >= 0 && age < PUFF_TICKS) {
        paint(list, SPRITE_SMOKE_0 + age * 4 / PUFF_TICKS, shifted(at, 0, (float)age * -0.2f),
              PLAIN);
    }
}

static struct vec spoke(int index, int count, float radius)
{
    return vec_scale(trig_heading(TAU * ((float)index + 0.5f) / (float)count), radius);
}

/* Stars that fly out to `radius`, or in from it if that is negative. */
static void view_stars(struct vec at, int age, int count, float radius, enum ramp ramp,
                       struct draw_list *list)
{
    float left = 1 - progress(age, STARS_TICKS);
    float reach = radius * (radius < 0 ? left : 1 - left * left);
    for (int i = 0; i < count && age >= 0 && age < STARS_TICKS; i++) {
        paint(list, left > 0.4f ? SPRITE_STAR : SPRITE_STAR_SMALL,
              vec_add(at, spoke(i, count, reach)), (struct sprite_style){.ramp = ramp});
    }
}

static void view_shock_ring(struct vec at, int age, struct draw_list *list)
{
    float left = 1 - progress(age, RING_TICKS);
    if (left > 0) {
        draw_ring(list, shifted(at, 0, -2), 24 - 12 * left * left, 3 * left, 0, WHITE);
    }
}

/* A jump of fright, a puff, and a small ghost that drifts away. */
static void view_player_death(struct vec at, int age, int seat, struct draw_list *list)
{
    if (age < SHOCK_TICKS) {
        struct vec up = shifted(at, 0, -9 * arc(progress(age, SHOCK_TICKS)));
        gb_draw_hero(seat, (struct pose){.mood = MOOD_HURT}, up, list);
    } else {
        float part = progress(age - SHOCK_TICKS, EFFECT_TICKS - SHOCK_TICKS);
        paint(list, SPRITE_SPIRIT, shifted(at, 3 * trig_sin(part * TAU), -4 - 24 * part),
              (struct sprite_style){.ramp = seat_ramp(seat), .fade = part * part * part});
    }
    view_puff(at, age - SHOCK_TICKS + 2, list);
    view_shock_ring(at, age, list);
    view_stars(at, age, 10, 26, seat_ramp(seat), list);
}

static void view_enemy_death(struct vec at, int age, enum enemy_kind kind, struct draw_list *list)
{
    static const enum ramp RAMPS[ENEMY_KINDS] = {RAMP_RED,    RAMP_GREEN,  RAMP_ORANGE, RAMP_CYAN,
                                                 RAMP_BLUE,   RAMP_PURPLE, RAMP_RED,    RAMP_YELLOW,
                                                 RAMP_YELLOW, RAMP_ORANGE};
    struct pose pose = {.mood = MOOD_HURT};
    float part = progress(age, SHOCK_TICKS);
    struct vec up = shifted(at, 0, -14 * arc(part * 0.8f));
    if (age < SHOCK_TICKS) {
        gb_draw_enemy(kind, pose, up, list);
        pose.one_tone = age < GLARE_TICKS ? WHITE : INK;
        pose.fade = age < GLARE_TICKS ? 0 : 1 - 0.6f * part;
        gb_draw_enemy(kind, pose, up, list);
    }
    view_shock_ring(at, age, list);
    view_puff(up, age - SHOCK_TICKS + 2, list);
    view_stars(up, age - SHOCK_TICKS, 8, 22, RAMPS[kind], list);
}

static void view_spill(const struct effect *effect, struct draw_list *list)
{
    float left = 1 - progress(effect->age, SPILL_TICKS);
    struct vec to = canvas_of(effect->at);
    struct vec at = vec_add(
        to, vec_scale(vec_sub(centre_of(cell_numbered(effect->value / ITEM_KINDS)), to), left));
    if (left > 0) {
        gb_draw_item((enum item)(effect->value % ITEM_KINDS), shifted(at, 0, -30 * arc(left)), 0,
                     list);
    }
}

/* Sparks, and the armour flying off if there was any. */
static void view_clang(struct vec at, int age, bool armour, struct draw_list *list)
{
    float part = progress(age, SHOCK_TICKS);
    view_stars(at, age, 5, 16, RAMP_GREY, list);
    if (armour && part < 1) {
        paint(list, SPRITE_ARMOUR, shifted(at, 22 * part, -22 * arc(part)),
              (struct sprite_style){.flip_y = age / 5 % 2, .fade = part * part});
    }
}

static void view_burst(struct vec at, int age, struct draw_list *list)
{
    static const int SIZES[] = {1, 3, 3, 2, 1};
    if (age / 3 < COUNT_OF(SIZES)) {
        paint(list, SPRITE_FIREBALL_0 + SIZES[age / 3], at, PLAIN);
    }
    view_puff(at, age - 12, list);
}

static void view_dust(struct vec at, int age, struct draw_list *list)
{
    for (int i = 0; i < 10; i++) {
        struct vec out = spoke(i, 10, 20 + (float)age * 0.8f);
        view_puff(shifted(at, out.x, out.y * 0.6f + 10), age, list);
    }
}

static void view_effect(const struct effect *effect, struct draw_list *list)
{
    struct vec at = canvas_of(effect->at);
    switch (effect->kind) {
    case EFFECT_PUFF:
        view_puff(at, effect->age, list);
        break;
    case EFFECT_BURST:
        view_burst(at, effect->age, list);
        break;
    case EFFECT_DUST:
        view_dust(at, effect->age, list);
        break;
    case EFFECT_ARRIVAL:
        view_stars(at, effect->age, 8, -24, seat_ramp(effect->value), list);
        break;
    case EFFECT_PLAYER_DEATH:
        view_player_death(at, effect->age, effect->value, list);
        break;
    case EFFECT_ENEMY_DEATH:
        view_enemy_death(at, effect->age, (enum enemy_kind)effect->value, list);
        break;
    case EFFECT_SPILL:
        view_spill(effect, list);
        break;
    case EFFECT_CLANG:
        view_clang(at, effect->age, effect->value, list);
        break;
    case EFFECT_CURSE:
        view_stars(at, effect->age, 8, -20, RAMP_PURPLE, list);
        break;
    case EFFECT_STREAK:
    case EFFECT_SECRET:
        view_stars(at, effect->age, 10, 24, RAMP_PURPLE, list);
        break;
    case EFFECT_PICKUP:
        view_stars(at, effect->age, 6, 14, RAMP_YELLOW, list);
        break;
    default:
        break;
    }
}

void gb_view_confetti(struct vec at, int ticks, struct draw_list *list)
{
    for (int i = 0; i < CONFETTI; i++) {
        uint32_t hash = random_hash((uint64_t)i);
        int age = ticks - i * 2;
        float part = progress(age % TICKS_PER_SECOND, TICKS_PER_SECOND);
        float x = at.x + ((float)(hash % 64) - 32) * part;
        float y = at.y - 8 - (float)(16 + hash / 64 % 20) * arc(part) + 12 * part;
        bool flat = (age / 6 + i) % 2;
        if (age >= 0) {
            draw_rect(list, rect(x, y, flat ? 3 : 2, flat ? 1 : 2),
                      shade((enum ramp)(1 + i % (RAMP_COUNT - 1)), 2 + flat));
        }
    }
}

void gb_view_particles(const struct world *world, struct draw_list *list)
{
    for (int i = 0; i < world->effects.count; i++) {
        view_effect(&world->effects.pool[i], list);
    }
    for (int seat = 0; seat < SEATS && world->phase == PHASE_OVER; seat++) {
        if (world->players[seat].life == LIFE_ALIVE) {
            gb_view_confetti(canvas_of(world->players[seat].at), world->phase_ticks, list);
        }
    }
}
