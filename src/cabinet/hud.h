/* The score bar or side panels around a game's field. */
#pragma once

#include "cabinet/layout.h"
#include "cabinet/seat_panel.h"

void hud_draw(const struct hud *hud, const struct match *match, const struct layout *layout,
              struct draw_list *list);
