#include "games/asteroid-run/rules/rules.h"

#define LUNGING_SPREAD 0.5f /* radians from its heading to each claw */
#define PLATE_ORBIT 94.0f
#define LINK_MOST_STEP 6.0f /* units a tick */

void ar_boss_move_part(struct ar_boss_part *part, struct vec to, float angle)
{
    part->body.velocity = vec_scale(vec_sub(to, part->body.at), TICKS_PER_SECOND);
    part->body.at = to;
    part->angle = angle;
}

/* Each link of the serpent trails the nearest one ahead that is left, and closes up to it. */
static void trail(struct ar_boss_part *link)
{
    const struct ar_boss_part *ahead = link - 1;
    while (ahead->health == 0) {
        ahead--;
    }
    struct vec gap = vec_sub(ahead->body.at, link->body.at);
    float step = clamp_float(vec_length(gap) - AR_LINK_LENGTH, 0, LINK_MOST_STEP);
    ar_boss_move_part(link, ar_along(link->body.at, vec_unit(gap), step), trig_angle(gap));
}

static void move_limb(struct ar_state *game, int index)
{
    struct ar_boss *boss = &game->boss;
    struct ar_boss_part *limb = &boss->parts[index];
    const struct ar_boss_part *core = &boss->parts[0];
    if (boss->kind == AR_SERPENT) {
        trail(limb);
    } else if (boss->kind == AR_PINCER) {
        float spread = 0.85f + 0.25f * trig_sin(boss->path_angle * 9);
        if (boss->step == AR_BOSS_WINDING_UP || boss->step == AR_BOSS_LUNGING) {
            float closed =
                boss->step == AR_BOSS_LUNGING ? 1 : progress(boss->step_ticks, AR_AIM_TICKS);
            spread += closed * (LUNGING_SPREAD - spread);
        }
        struct vec arm = trig_heading(core->angle + (index == 1 ? spread : -spread));
        ar_boss_move_part(limb, ar_along(core->body.at, arm, AR_CLAW_REACH), core->angle);
    } else {
        float angle = trig_wrap(boss->path_angle * 4 + TAU * (float)index / AR_BOSS_LIMBS);
        ar_boss_move_part(limb, ar_along(core->body.at, trig_heading(angle), PLATE_ORBIT), angle);
    }
}

void ar_boss_move_limbs(struct ar_state *game)
{
    for (int i = 1; i < game->boss.part_count; i++) {
        move_limb(game, i);
    }
}
