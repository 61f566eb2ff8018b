/* One player's place in the score bar: a line or two when it is low, a panel when it is tall. */
#pragma once

#include "cabinet/match.h"

struct hud {
    int best;             /* the score to beat */
    enum word note;       /* if not WORD_NONE, it stands in place of that */
    enum word invitation; /* for the places in `open_seats` */
    unsigned open_seats;
    int turn_seconds; /* left, shown in place of the best score; 0 with no limit */
    int64_t tick;
};

void seat_panel_draw(const struct hud *hud, const struct match *match, int seat, struct rect area,
                     struct draw_list *list);
