/*
 * The particles, screen shake and sounds that the rules ask for. They have their own random stream,
 * so a change here never changes a game.
 */
#pragma once

#include "games/asteroid-run/themes.h"

#define AR_WRECK_EMBERS 24
#define AR_BIG_POINTS 500 /* these are shown larger, and for longer */
#define AR_SHAKE_TICKS 8

struct ar_power_look {
    enum word name;
    enum ramp ramp;
};

struct ar_power_look ar_power_look(enum ar_power power);

void ar_sound(struct ar_state *game, enum ar_sound sound, struct vec at);

/* Ages the particles. */
void ar_effects_tick(struct ar_state *game);

void ar_effect_exhaust(struct ar_state *game, const struct ar_ship *ship);
void ar_effect_rubble(struct ar_state *game, const struct ar_rock *rock);
void ar_effect_ricochet(struct ar_state *game, const struct ar_shot *shot);
void ar_effect_wreck(struct ar_state *game, int seat);
void ar_effect_blast(struct ar_state *game, const struct ar_body *body, enum ramp ramp);
void ar_effect_embers(struct ar_state *game, struct vec at, float reach);
void ar_effect_explosion(struct ar_state *game, struct vec at);
void ar_effect_arrival(struct ar_state *game, const struct ar_body *body, enum ramp ramp);
void ar_effect_warp(struct ar_state *game, struct vec at, float angle, enum ramp ramp);

/* Rings what has just hit a ship, so that the player sees why. */
void ar_effect_mark_hazard(struct ar_state *game, const struct ar_body *body);

/* Called on every tick of a celebration. */
void ar_effect_fireworks(struct ar_state *game);

void ar_effect_points(struct ar_state *game, struct vec at, int points, enum ramp ramp);
void ar_effect_label(struct ar_state *game, struct vec at, enum word label, enum ramp ramp);
