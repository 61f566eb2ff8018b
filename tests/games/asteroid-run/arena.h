/* One game of Asteroid Run, set up by hand. */
#pragma once

#include "games/asteroid-run/asteroid_run.h"
#include "games/asteroid-run/rules/rules.h"
#include "games/table.h"
#include "support/test.h"

#define IDLE ((struct game_command){0})
#define FIRE ((struct game_command){.buttons = BUTTON_A})
#define FOR_SCORED_MODES(mode)                                                                     \
    for (enum ar_mode mode = AR_ARCADE; (mode) <= AR_CLASSIC; (mode) += AR_CLASSIC - AR_ARCADE)
#define STICK(across, down) ((struct game_command){.x = (across), .y = (down)})

extern struct table table;
extern struct ar_state *const game;
extern struct ar_ship *const ship; /* of seat 0 */

/* A field of 800 by 600, with bots at the controls for table_play. */
struct game_setup arena_setup(enum ar_mode mode, int players, uint64_t seed);

/* These three play through the still moment at a wave's start. */
void arena_await_fight(void);
void arena_skip_to(int wave);
void arena_start(enum ar_mode mode, uint64_t seed);

/*
 * As arena_start, but the ship is not safe, no saucer is due, and the only rock is a small one at
 * rest in a corner, which keeps the wave open.
 */
void arena_empty(enum ar_mode mode);

/* Plays with seat 0 holding the command. */
void arena_play(struct game_command command, int ticks);

/* The same with no pause after a kill and no strike at a ship that stays put; and unhurt, idle. */
void arena_hold(struct game_command command, int ticks);
void arena_hold_safely(int ticks);

/* These are at rest. */
struct ar_rock *arena_rock(enum ar_rock_size size, struct vec at);
struct ar_saucer *arena_saucer(enum ar_saucer_kind kind, struct vec at);
void arena_shot(struct vec at);

/* Puts a shot on the point and plays a tick. */
void arena_shoot(struct vec at);

int arena_particles(enum ar_particle_kind kind, enum ramp ramp);
bool arena_heard(enum ar_sound sound);

#define assert_near(value, expected) assert_float_equal(value, expected, 0.001f)
#define assert_between(value, low, high) assert_true((value) >= (low) && (value) <= (high))
