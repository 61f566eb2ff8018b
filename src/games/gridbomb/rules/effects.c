#include "games/gridbomb/rules/effects.h"

#define SHAKE_TICKS 10
#define WIDEST_PAN 0.7f

void gb_effects_tick(struct effects *effects)
{
    POOL_KEEP(effects->pool, effects->count, ++it->age < EFFECT_TICKS);
}

void gb_show(struct effects *effects, enum effect_kind kind, struct spot at, int value)
{
    (void)POOL_ADD(effects->pool, effects->count, ((struct effect){kind, at, value, 0}));
}

void gb_sound(struct effects *effects, enum sfx sfx, struct spot at)
{
    float across = (float)at.x / ((COLUMNS - 1) * TILE);
    feedback_sound(&effects->feedback, (int)sfx, (2 * across - 1) * WIDEST_PAN);
}

void gb_announce(struct effects *effects, enum sfx sfx)
{
    gb_sound(effects, sfx, spot_of(cell(COLUMNS / 2, ROWS / 2)));
}

void gb_shake(struct effects *effects)
{
    effects->feedback.shake_left = SHAKE_TICKS;
}
