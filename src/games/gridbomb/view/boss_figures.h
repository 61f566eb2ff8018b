/* The bosses, put together from their parts. */
#pragma once

#include "games/gridbomb/rules/world.h"

/* How far it is through its act, from 0 to 1. */
static inline float gb_act_part(const struct boss *boss)
{
    return 1 - progress(boss->act_left, max_int(boss->act_ticks, 1));
}

/* In the pose of its act, standing on `at`. */
void gb_draw_boss(const struct boss *boss, struct vec at, int tick, struct draw_list *list);
