#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

#define PATH_MARGIN 115.0f
#define PATH_START 0.3f
#define STALK_RANGE 290.0f
#define STALK_SPEED 115.0f
#define ATTACKING_TICKS TICKS_OF_MS(4500)
#define STUNNED_TICKS TICKS_OF_MS(1500)
#define CHASE_SPEED 95.0f
#define CHASE_TURN_RATE 0.85f
#define EDGE_MARGIN 60.0f
#define TELEPORT_TRIES 8

static const struct gait {
    float speed;   /* of its path's angle, which also moves its limbs, in radians a second */
    float agility; /* how much of the way to its goal it turns in a tick */
} GAITS[] = {
    [AR_PINCER] = {0.17f, 0.03f}, [AR_SERPENT] = {0.3f, 0.15f}, [AR_OVERSEER] = {0.14f, 0.15f}};

/* A figure of eight along the field, which starts near the top. */
static struct vec path(const struct ar_state *game, float path_angle)
{
    struct vec centre = ar_field_centre(game);
    struct vec swing =
        vec(trig_sin(path_angle + PATH_START), trig_sin(2 * (path_angle + PATH_START)));
    swing = centre.x >= centre.y ? swing : vec(swing.y, swing.x);
    return vec(centre.x + (centre.x - PATH_MARGIN) * swing.x,
               centre.y - (centre.y - PATH_MARGIN) * swing.y);
}

static void move_core(struct ar_boss *boss, struct vec to, struct vec sight, float agility)
{
    struct ar_boss_part *core = &boss->parts[0];
    float turn = trig_wrap(trig_angle(vec_sub(sight, to)) - core->angle);
    ar_boss_move_part(core, to, trig_wrap(core->angle + turn * agility));
}

/* The serpent looks where it is going, and the others turn toward a ship. */
static void follow_path(struct ar_state *game)
{
    struct ar_boss *boss = &game->boss;
    struct vec to = path(game, boss->path_angle);
    struct vec sight =
        boss->kind == AR_SERPENT ? path(game, boss->path_angle + 0.05f) : ar_ship_nearest(game, to);
    move_core(boss, to, sight, GAITS[boss->kind].agility);
}

static void take_step(struct ar_boss *boss, enum ar_boss_step step)
{
    boss->step = step;
    boss->step_ticks = 0;
}

static struct vec toward(struct vec from, struct vec goal, float speed)
{
    struct vec way = vec_sub(goal, from);
    return ar_along(from, vec_unit(way), fminf(speed * TICK_SECONDS, vec_length(way)));
}

/* It sidles round a ship, marks where that is, lunges there and lies stunned. */
static void lunge(struct ar_state *game, float pace)
{
    struct ar_boss *boss = &game->boss;
    struct vec at = boss->parts[0].body.at;
    struct vec ship = ar_ship_nearest(game, at);
    if (boss->step == AR_BOSS_ATTACKING) {
        struct vec out = vec_unit(vec_sub(at, ship));
        struct vec post = ar_along(out, ar_sideways(out), boss->volleys % 4 >= 2 ? 0.4f : -0.4f);
        post = ar_field_clamp(game, ar_along(ship, vec_unit(post), STALK_RANGE), EDGE_MARGIN);
        move_core(boss, toward(at, post, STALK_SPEED * pace), ship, 0.08f);
        boss->goal = ar_field_clamp(game, ship, EDGE_MARGIN / 2);
    } else if (boss->step == AR_BOSS_WINDING_UP) {
        move_core(boss, at, boss->goal, 0.1f);
    } else {
        move_core(boss, toward(at, boss->goal, AR_LUNGE_SPEED), at, 0);
    }
    if (boss->step == AR_BOSS_WINDING_UP && boss->step_ticks >= AR_WIND_UP_TICKS) {
        take_step(boss, AR_BOSS_LUNGING);
        ar_sound(game, AR_SOUND_DASH, at);
    } else if (boss->step == AR_BOSS_LUNGING && ar_distance(at, boss->goal) < 1) {
        take_step(boss, AR_BOSS_STUNNED);
        ar_effect_embers(game, at, AR_CLAW_REACH);
        ar_sound(game, AR_SOUND_BLAST, at);
    } else if (boss->step == AR_BOSS_STUNNED && boss->step_ticks >= STUNNED_TICKS) {
        take_step(boss, AR_BOSS_ATTACKING);
    }
}

/* It cannot turn tightly, so it coils round a ship that keeps close. */
static void chase(struct ar_state *game, float pace)
{
    struct ar_boss_part *head = &game->boss.parts[0];
    struct vec way = vec_sub(ar_ship_nearest(game, head->body.at), head->body.at);
    way = ar_along(way, ar_sideways(way), 0.8f * trig_sin(8 * game->boss.path_angle));
    float angle = ar_turn_toward(head->angle, way, CHASE_TURN_RATE * pace);
    struct vec to = ar_along(head->body.at, trig_heading(angle), CHASE_SPEED * pace * TICK_SECONDS);
    ar_boss_move_part(head, ar_field_clamp(game, to, head->body.radius / 2), angle);
}

static struct vec spot_far_from_ships(struct ar_state *game)
{
    struct vec best = ar_field_centre(game);
    float most = -1;
    for (int i = 0; i < TELEPORT_TRIES; i++) {
        struct vec spot = ar_field_clamp(game, ar_field_spot(game, 0), PATH_MARGIN);
        float room = fminf(ar_distance(spot, ar_ship_nearest(game, spot)),
                           ar_distance(spot, game->boss.parts[0].body.at));
        best = room > most ? spot : best;
        most = fmaxf(most, room);
    }
    return best;
}

/* It hangs still, marks another place, and is there. */
static void teleport(struct ar_state *game)
{
    struct ar_boss *boss = &game->boss;
    struct ar_body *core = &boss->parts[0].body;
    if (boss->step == AR_BOSS_ATTACKING && boss->step_ticks == 1) {
        boss->goal = spot_far_from_ships(game);
    } else if (boss->step == AR_BOSS_WINDING_UP && boss->step_ticks >= AR_WIND_UP_TICKS) {
        ar_effect_warp(game, core->at, trig_angle(vec_sub(boss->goal, core->at)), RAMP_RED);
        ar_sound(game, AR_SOUND_JUMP, boss->goal);
        struct vec shift = vec_sub(boss->goal, core->at);
        for (int i = 0; i < boss->part_count; i++) {
            boss->parts[i].body.at = vec_add(boss->parts[i].body.at, shift);
        }
        take_step(boss, AR_BOSS_ATTACKING);
    }
    move_core(boss, core->at, ar_ship_nearest(game, core->at), GAITS[boss->kind].agility);
}

void ar_boss_place(struct ar_state *game)
{
    for (int i = 0; i < game->boss.part_count; i++) {
        game->boss.parts[i].body.at = vec_sub(path(game, 0), vec(AR_LINK_LENGTH * (float)i, 0));
    }
    follow_path(game);
    ar_boss_move_limbs(game);
}

static void hunt(struct ar_state *game, enum ar_boss_movement movement, float pace)
{
    struct ar_boss *boss = &game->boss;
    bool due = (int)((float)++boss->step_ticks * pace) >= ATTACKING_TICKS;
    if (movement != AR_MOVE_CHASE && boss->step == AR_BOSS_ATTACKING && due) {
        take_step(boss, AR_BOSS_WINDING_UP);
        ar_sound(game, AR_SOUND_LOCK, boss->goal);
    }
    if (movement == AR_MOVE_LUNGE) {
        lunge(game, pace);
    } else if (movement == AR_MOVE_CHASE) {
        chase(game, pace);
    } else {
        teleport(game);
    }
}

/* Every boss arrives along the figure of eight. */
void ar_boss_move(struct ar_state *game, float pace)
{
    enum ar_boss_movement movement = ar_boss_type(game)->movement;
    game->boss.path_angle += GAITS[game->boss.kind].speed * pace * TICK_SECONDS;
    if (movement == AR_MOVE_FIGURE_EIGHT || !ar_boss_fights(game)) {
        follow_path(game);
    } else {
        hunt(game, movement, pace);
    }
    ar_boss_move_limbs(game);
}
