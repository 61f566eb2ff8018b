/* The players' side of the cabinet: its screens, one at a time. */
#pragma once

#include "cabinet/screen.h"

struct cabinet {
    struct shared shared;
    enum screen_id id;
    const struct screen *screen;
    void *states[SCREEN_COUNT];
};

/* Settles a game that was cut off, and begins the attract mode. False if there is no memory. */
bool cabinet_init(struct cabinet *cabinet, struct core *core, uint64_t seed);
void cabinet_finish(struct cabinet *cabinet);

/* Shows that screen, unless it is SCREEN_SAME. */
void cabinet_open(struct cabinet *cabinet, struct core *core, enum screen_id id);

void cabinet_tick(struct cabinet *cabinet, struct core *core);
void cabinet_draw(const struct cabinet *cabinet, const struct core *core, struct draw_list *list);

/* The screen's sleep, and lamps: steady for who plays, blinking where a press lets someone in. */
void cabinet_drive_outputs(const struct cabinet *cabinet, struct core *core);

/* After the service menu: goes on where it was, with a game paused. */
void cabinet_resume(struct cabinet *cabinet, struct core *core);

/* The game that is being played or watched, or has just ended; NULL if there is none. */
const struct match *cabinet_match(const struct cabinet *cabinet);
