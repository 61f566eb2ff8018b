/* The rules of both modes, file by file. rules.c puts them in the order of a tick. */
#pragma once

#include "games/asteroid-run/field.h"

#define AR_SHIP_RADIUS 11.0f
#define AR_TURN_RATE 3.7f  /* radians a second */
#define AR_THRUST 165.0f   /* units a second, each second */
#define AR_DRAG 0.992f     /* of the velocity, each tick */
#define AR_SPIN_COUNTS 512 /* of a spinner, for a full turn */
#define AR_WRECK_TICKS TICKS_OF_MS(1800)
#define AR_SAFE_TICKS TICKS_OF_MS(2500)
#define AR_JUMP_HOLD_TICKS TICKS_OF_MS(200)
#define AR_JUMP_TICKS TICKS_OF_MS(600)
#define AR_SHOT_SPEED 420.0f
#define AR_SHOT_MS 1100
#define AR_WEAPON_TICKS TICKS_OF_SECONDS(12)
#define AR_AIM_TICKS TICKS_OF_MS(600) /* an enemy glows for this long before it fires */
#define AR_BOSS_ARRIVAL_TICKS TICKS_OF_SECONDS(3)
#define AR_CLEARED_TICKS TICKS_OF_MS(2200)
#define AR_VICTORY_TICKS TICKS_OF_SECONDS(3)
#define AR_BOSS_HURT_TICKS TICKS_OF_MS(400)

#define AR_DRIFTER_POINTS 200
#define AR_HUNTER_POINTS 500
#define AR_ROCK_POINTS(size) (160 >> (size))

/* rules.c */
void ar_start(struct ar_state *game, const struct game_setup *setup);
void ar_tick(struct ar_state *game, const struct game_command commands[SEATS]);

/* waves.c */
void ar_wave_begin(struct ar_state *game, int wave);
void ar_wave_tick(struct ar_state *game);
bool ar_wave_has_boss(const struct ar_state *game);

/* Ticks since the time for a bonus ran out; negative before that. */
int ar_wave_overtime(const struct ar_state *game);

/* ships.c: a ship's life, from joining to its last wreck. */
void ar_ship_join(struct ar_state *game, int seat);
void ar_ship_launch(struct ar_state *game, int seat);
void ar_ship_tick(struct ar_state *game, int seat, struct game_command command);
void ar_ship_hit(struct ar_state *game, int seat);

/* The seats that have a ship left, or whose last wreck is still being shown. */
int ar_ships_playing(const struct ar_state *game);

/* Where the nearest flying ship is; the centre if there is none. */
struct vec ar_ship_nearest(const struct ar_state *game, struct vec from);

/* steering.c: what the controls do to a ship. */
void ar_ship_turn(struct ar_state *game, int seat, struct game_command command);
void ar_ship_fly(struct ar_state *game, int seat, struct game_command command);

/* The radians that a stick and a spinner turn a ship by in one tick. */
float ar_turn_angle(struct game_command command);

/* One tick of thrust and drag. */
void ar_ship_accelerate(struct ar_ship *ship);

/* shots.c */
void ar_shots_trigger(struct ar_state *game, int seat, struct game_command command);
void ar_bolt_fire(struct ar_state *game, struct vec from, float angle, float speed);
void ar_shots_move(struct ar_state *game);

/* rocks.c */
struct ar_rock ar_rock_make(struct ar_state *game, enum ar_rock_size size, struct vec at);
void ar_rock_split(struct ar_state *game, struct ar_rock *rock, int seat);
void ar_rocks_move(struct ar_state *game);

/* The hits that it would take to clear the rocks. */
int ar_rocks_hits(const struct ar_state *game);

/* saucers.c */
void ar_saucers_tick(struct ar_state *game);
void ar_saucer_destroy(struct ar_state *game, struct ar_saucer *saucer, int seat);

/* boss.c */
void ar_boss_begin(struct ar_state *game, enum ar_boss_kind kind);
void ar_boss_tick(struct ar_state *game);
void ar_boss_hit(struct ar_state *game, struct ar_boss_part *part, const struct ar_shot *shot);

/* The part that will fire next. */
const struct ar_boss_part *ar_boss_gun(const struct ar_boss *boss);

/* Whether a boss has arrived and lives, so that it can hurt and be hurt. */
bool ar_boss_fights(const struct ar_state *game);

/* pickups.c */
enum ar_power ar_power_pick(struct ar_state *game);
void ar_pickup_drop(struct ar_state *game, enum ar_power power, struct vec at);
void ar_pickups_tick(struct ar_state *game);

/* score.c */
void ar_score_kill(struct ar_state *game, int seat, int points, struct vec at);
void ar_score_add(struct ar_state *game, int seat, int points);
void ar_streak_keep(struct ar_ship *ship);
void ar_streak_tick(struct ar_ship *ship);
int ar_multiplier(const struct ar_ship *ship);

/* collisions.c */
#define AR_MAX_HAZARDS (AR_MAX_ROCKS + AR_MAX_SAUCERS + 1 + AR_BOSS_LIMBS + AR_MAX_BOLTS)

enum ar_hazard_kind {
    AR_HAZARD_ROCK,
    AR_HAZARD_SAUCER,
    AR_HAZARD_BOSS,
    AR_HAZARD_BOLT
};

/* All that can wreck a ship. */
struct ar_hazards {
    int count;
    struct ar_hazard {
        struct ar_body body;
        enum ar_hazard_kind kind;
    } all[AR_MAX_HAZARDS];
};

void ar_hazards_list(const struct ar_state *game, struct ar_hazards *hazards);
void ar_collide(struct ar_state *game);

/* Of several random points at least `margin` from the edges, the one with the most room. */
struct vec ar_safe_spot(struct ar_state *game, float margin);
