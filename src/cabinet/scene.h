/* A game as it fills the screen: the field, all that stands around it, and windows over it. */
#pragma once

#include "cabinet/playback.h"
#include "cabinet/session.h"

#define WINDOW_HEADING_HEIGHT 32

/* The set-up of a game that is to fill the present screen. With no seats it is a demo. */
struct game_setup scene_setup(const struct core *core, int game, int mode, unsigned seats);

struct layout scene_layout(const struct core *core, const struct match *match, bool touch);

/* A demo, or a replay with its player's name: no touch controls, invitations or banners. */
void scene_draw_playback(const struct core *core, const struct playback *playback,
                         struct draw_list *list);

/* The players' game. `live` is false under a window, when it has no banners or invitations. */
void scene_draw_session(const struct core *core, const struct session *session, bool live,
                        struct draw_list *list);

/* Where a window of that height stands over the players' field. */
struct rect scene_window(const struct core *core, const struct session *session, float height);

/* Draws the players' game, dimmed, with that window and its heading; returns what is left of it. */
struct rect scene_draw_window(const struct core *core, const struct session *session, float height,
                              enum word heading, enum ramp ramp, struct draw_list *list);
