/* What the bot shoots at. */
#pragma once

#include "games/asteroid-run/rules/rules.h"

struct ar_aim {
    float turn;     /* from the ship's angle to where a shot would meet the best target */
    float distance; /* to that point */
    bool threat;    /* the target is on course to hit the ship */
    bool in_time;   /* and can be shot before it does */
    bool lined_up;  /* a shot fired now would hit something */
};

/* `ship` is the seat's ship as the bot predicts it. */
struct ar_aim ar_bot_aim(const struct ar_state *game, int seat, const struct ar_ship *ship,
                         const struct ar_hazards *hazards);

/* Whether no other seat's ship is nearer to the point. */
bool ar_bot_is_nearest(const struct ar_state *game, int seat, struct vec point);
