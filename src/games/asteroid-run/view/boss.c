#include "games/asteroid-run/view/parts.h"

#define BAR_LENGTH 110.0f /* canvas units */
#define LUNGE_MARK_RADIUS 62.0f
#define TELEPORT_MARK_RADIUS 112.0f
#define STUN_STARS 4

static void draw_health(struct draw_list *list, const struct ar_state *game)
{
    float left = (float)game->boss.parts[0].health / (float)game->boss.full_health;
    enum ramp ramp = ar_boss_is_guarded(game) ? RAMP_CYAN : RAMP_RED;
    struct ar_gc gc = ar_gc(list, vec(((float)game->setup.width - BAR_LENGTH) / 2, 7), BAR_LENGTH);
    ar_line(&gc, vec(0, 0), vec(1, 0), 5, 0, shade(ramp, 1));
    ar_line(&gc, vec(0, 0), vec(1, 0), 4, 0, INK);
    ar_line(&gc, vec(0, 0), vec(left, 0), 2, 1.5f, shade(ramp, 2));
    ar_line(&gc, vec(0, 0), vec(left, 0), AR_LINE, 0, shade(ramp, 3));
}

/* What it is about to do, or that it can do nothing. */
static void draw_intent(const struct ar_gc *field, const struct ar_state *game)
{
    const struct ar_boss *boss = &game->boss;
    struct vec at = boss->parts[0].body.at;
    float due = progress(boss->step_ticks, AR_WIND_UP_TICKS);
    if (boss->step == AR_BOSS_ATTACKING) {
        ar_draw_charge(field, ar_boss_gun(boss)->body.at, boss->reload_ticks);
    } else if (boss->step == AR_BOSS_WINDING_UP && ar_boss_type(game)->movement == AR_MOVE_LUNGE) {
        ar_draw_track(field, at, boss->goal, due);
        ar_draw_target(field, boss->goal, LUNGE_MARK_RADIUS, due);
    } else if (boss->step == AR_BOSS_WINDING_UP) {
        ar_draw_target(field, boss->goal, TELEPORT_MARK_RADIUS, due);
    }
    for (int i = 0; i < STUN_STARS && boss->step == AR_BOSS_STUNNED; i++) {
        struct vec round = trig_heading(TAU * progress(i, STUN_STARS) + 0.1f * (float)game->ticks);
        ar_disc(field, vec(at.x + 45 * round.x, at.y - 50 + 12 * round.y), 3, AR_GLOW,
                shade(RAMP_YELLOW, 3));
    }
}

void ar_draw_boss(const struct ar_gc *field, const struct ar_state *game)
{
    const struct ar_boss *boss = &game->boss;
    if (boss->part_count == 0 || game->phase == AR_READY) {
        return;
    }
    bool trembling = boss->dying_ticks > 0 || boss->step == AR_BOSS_WINDING_UP;
    struct ar_gc gc = ar_gc_at(
        field, vec_scale(trig_heading(2.4f * (float)game->ticks), trembling ? 3 : 0), 0, 1);
    float arrived = progress(game->phase_ticks, AR_BOSS_ARRIVAL_TICKS);
    gc.opacity = arrived * arrived;
    ar_draw_boss_parts(&gc, boss, game->ticks, ar_boss_is_guarded(game));
    if (ar_boss_fights(game)) {
        draw_intent(field, game);
        draw_health(gc.list, game);
    }
}

static struct ar_boss_part model_limb(enum ar_boss_kind kind, int limb, int ticks)
{
    float angle = TAU * (progress(limb, AR_BOSS_LIMBS) + progress(ticks % 600, 600));
    if (kind == AR_OVERSEER) {
        return (struct ar_boss_part){
            .body.at = vec_scale(trig_heading(angle), 94), .angle = angle, .health = 1};
    }
    if (kind == AR_PINCER) {
        return (struct ar_boss_part){.body.at = vec(59, limb == 1 ? 68 : -68), .health = 1};
    }
    struct vec wave = trig_heading(1.2f * (float)limb - 0.06f * (float)ticks);
    return (struct ar_boss_part){.body.at = vec(70 - 38 * (float)limb, 20 * wave.y),
                                 .angle = -0.5f * wave.x,
                                 .health = limb <= 4};
}

void ar_draw_boss_model(const struct ar_gc *gc, enum ar_boss_kind kind, int ticks)
{
    struct ar_boss boss = {
        .kind = kind, .part_count = 1 + AR_BOSS_LIMBS, .reload_ticks = AR_AIM_TICKS};
    boss.parts[0].body.at.x = kind == AR_SERPENT ? 70 : 0;
    for (int limb = 1; limb < boss.part_count; limb++) {
        boss.parts[limb] = model_limb(kind, limb, ticks);
    }
    ar_draw_boss_parts(gc, &boss, ticks, false);
}
