/* The rules of every mode, file by file. rules.c puts them in the order of a tick. */
#pragma once

#include "games/asteroid-run/editions.h"
#include "games/asteroid-run/field.h"

#define AR_SHIP_RADIUS 11.0f
#define AR_TURN_RATE 3.7f /* radians a second */
#define AR_THRUST 165.0f  /* units a second, each second */
#define AR_DRAG 0.992f    /* of the velocity, each tick */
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
#define AR_HOMECOMING_TICKS TICKS_OF_SECONDS(3) /* into a victory that lasts longer than this */
#define AR_HURT_TICKS TICKS_OF_MS(400)          /* what survives a hit is lit for this long */
#define AR_BLAST_TICKS TICKS_OF_MS(300)
#define AR_MINE_REACH 75.0f
#define AR_MAGMA_REACH 120.0f
#define AR_STRIKE_REACH 58.0f
#define AR_WELL_RADIUS 26.0f
#define AR_SAUCER_MARGIN 60.0f /* that it keeps from the edges */
#define AR_RAM_SPEED 480.0f
#define AR_RAM_AIM_TICKS TICKS_OF_MS(1100)
#define AR_LUNGE_SPEED 430.0f
#define AR_WIND_UP_TICKS TICKS_OF_MS(1600)

#define AR_DRIFTER_POINTS 200
#define AR_HUNTER_POINTS 500
#define AR_WASP_POINTS 100
#define AR_RAMMER_POINTS 400
#define AR_SOWER_POINTS 600
#define AR_MINE_POINTS 50
#define AR_BULWARK_POINTS 800
#define AR_CARRIER_POINTS 1500
#define AR_NUGGET_POINTS 150
#define AR_BOSS_POINTS(kind) (2000 * (1 + (int)(kind)))
#define AR_PIECES(size) (2 * (int)(size)-1) /* that ice and gold burst into */
#define AR_IRON_WORTH 2                     /* times a stone of its size */
#define AR_RARE_WORTH 5                     /* magma and gold */
#define AR_ROCK_POINTS(size) (160 >> (size))

/* rules.c */
void ar_start(struct ar_state *game, const struct game_setup *setup);
void ar_tick(struct ar_state *game, const struct game_command commands[SEATS]);

/* Stops the game for a moment and shakes it, in the editions that do. */
void ar_hit_stop(struct ar_state *game, int ticks);

/* waves.c */
void ar_wave_begin(struct ar_state *game, int wave);
void ar_wave_tick(struct ar_state *game);
void ar_phase_enter(struct ar_state *game, enum ar_phase phase);

/* Ticks since the wave's time ran out; negative before that. */
int ar_wave_overtime(const struct ar_state *game);

/* spawn.c: what a wave puts on the field, at its start and as it goes. */
void ar_spawn_start(struct ar_state *game);
void ar_spawn_tick(struct ar_state *game);

/* versus.c */
bool ar_are_rivals(const struct ar_state *game, int seat, int other);
void ar_round_tick(struct ar_state *game);

/* Whether the seat is the winner of the round just ended, or in the winner's team. */
bool ar_has_won(const struct ar_state *game, int seat);

/* gravity.c */
struct vec ar_gravity(const struct ar_state *game, struct vec at);
struct vec ar_orbit_velocity(const struct ar_state *game, struct vec at);
void ar_gravity_tick(struct ar_state *game);

/* blasts.c */
void ar_blast_add(struct ar_state *game, struct vec at, float reach, int seat);

/* A blast from the sky, whose place is marked first. */
void ar_strike_add(struct ar_state *game, struct vec at, float reach, int warning_ticks);
void ar_blasts_tick(struct ar_state *game);

/* ships.c: a ship's life, from joining to its last wreck. */
void ar_ship_join(struct ar_state *game, int seat);
void ar_ships_line_up(struct ar_state *game);
void ar_ship_tick(struct ar_state *game, int seat, struct game_command command);
void ar_ship_hit(struct ar_state *game, int seat);

/* The seats that have a ship left, or whose last wreck is still being shown. */
int ar_ships_playing(const struct ar_state *game);

bool ar_ships_flying(const struct ar_state *game);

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
int ar_shot_damage(const struct ar_shot *shot);

/* rocks.c */
struct ar_rock ar_rock_make(struct ar_state *game, enum ar_rock_size size, struct vec at);

/* True if the shot destroys it. */
bool ar_rock_hit(struct ar_state *game, struct ar_rock *rock, const struct ar_shot *shot);
void ar_rock_split(struct ar_state *game, struct ar_rock *rock, int seat);
void ar_rocks_move(struct ar_state *game);

/* The hits that it would take to clear the rocks, and those to come, if all were stone. */
int ar_rocks_hits(const struct ar_state *game);

/* saucers.c */
enum ar_saucer_kind ar_saucer_of_letter(char letter);
struct ar_saucer ar_saucer_make(enum ar_saucer_kind kind, struct vec at, bool worthless);

/* Sends one, or a flight of wasps, in from the side that is farther from a ship. */
void ar_saucer_send(struct ar_state *game, enum ar_saucer_kind kind, bool worthless);
void ar_saucers_tick(struct ar_state *game);

/* True if the shot destroys it. */
bool ar_saucer_hit(struct ar_state *game, struct ar_saucer *saucer, const struct ar_shot *shot);
void ar_saucer_destroy(struct ar_state *game, struct ar_saucer *saucer, int seat);

/* How far a bulwark's shield has parted, from 0 to 1. It stops shots only at 0. */
float ar_bulwark_opening(const struct ar_saucer *saucer);

/* saucer_moves.c: one tick of each way to fly, at `speed`. */
void ar_saucer_cross(struct ar_state *game, struct ar_saucer *saucer, float speed);
void ar_saucer_swarm(struct ar_state *game, struct ar_saucer *saucer, float speed);
void ar_saucer_coast(struct ar_state *game, struct ar_saucer *saucer, float speed);
void ar_saucer_lurk(struct ar_state *game, struct ar_saucer *saucer, float speed);
void ar_saucer_stand_off(struct ar_state *game, struct ar_saucer *saucer, float speed);

/* boss.c */
void ar_boss_begin(struct ar_state *game, enum ar_boss_kind kind);
void ar_boss_tick(struct ar_state *game);
void ar_boss_hit(struct ar_state *game, struct ar_boss_part *part, const struct ar_shot *shot);

/* Whether its core is proof against shots for now. */
bool ar_boss_is_guarded(const struct ar_state *game);

/* Whether a boss has arrived and lives, so that it can hurt and be hurt. */
bool ar_boss_fights(const struct ar_state *game);

/* boss_moves.c. `pace` is 1 for a whole boss on normal. */
void ar_boss_place(struct ar_state *game);
void ar_boss_move(struct ar_state *game, float pace);

/* boss_limbs.c */
#define AR_CLAW_REACH 90.0f
#define AR_LINK_LENGTH 42.0f
void ar_boss_move_part(struct ar_boss_part *part, struct vec to, float angle);
void ar_boss_move_limbs(struct ar_state *game);

/* boss_attacks.c */
void ar_boss_attack(struct ar_state *game, float pace);

/* The part that will fire next. */
const struct ar_boss_part *ar_boss_gun(const struct ar_boss *boss);

/* pickups.c */
enum ar_power ar_power_pick(struct ar_state *game);
void ar_pickup_drop(struct ar_state *game, enum ar_power power, struct vec at);
void ar_nugget_throw(struct ar_state *game, struct vec at, struct vec direction);
void ar_pickups_tick(struct ar_state *game);

/* score.c */
void ar_score_kill(struct ar_state *game, int seat, int points, struct vec at);
void ar_score_add(struct ar_state *game, int seat, int points);
void ar_streak_keep(struct ar_ship *ship);
void ar_streak_tick(struct ar_ship *ship);
int ar_multiplier(const struct ar_ship *ship);

/* collisions.c */
void ar_collide(struct ar_state *game);

/* hazards.c */
#define AR_MAX_HAZARDS                                                                             \
    (AR_MAX_ROCKS + 2 * AR_MAX_SAUCERS + AR_MAX_BOLTS + AR_MAX_BLASTS + AR_MAX_SHOTS)

enum ar_hazard_kind {
    AR_HAZARD_ROCK,
    AR_HAZARD_SAUCER,
    AR_HAZARD_BOSS,
    AR_HAZARD_PROOF /* against shots: a bolt, a blast, a well or a guarded core */
};

/* All that can wreck a ship. */
struct ar_hazards {
    int count;
    struct ar_hazard {
        struct ar_body body;
        enum ar_hazard_kind kind;
        float delay;       /* seconds until it can hurt */
        float blast_reach; /* if it explodes when shot */
    } all[AR_MAX_HAZARDS];
};

void ar_hazards_list(const struct ar_state *game, struct ar_hazards *hazards);
void ar_hazard_add(struct ar_hazards *hazards, struct ar_hazard hazard);

/* Of several random points at least `margin` from the edges, the one with the most room. */
struct vec ar_safe_spot(struct ar_state *game, float margin);
