#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

#define START_SPACING 56.0f
#define RETURN_MARGIN 0.3f /* of the field's short side */
#define ARRIVAL_SAFE_TICKS TICKS_OF_MS(600)
#define WRECK_STOP_TICKS 8
#define SHIELD_SAFE_TICKS TICKS_OF_MS(1500)

/* Friends stand in a row: across the centre, or below a well or a boss. Rivals take a corner each.
 */
static struct vec start_place(const struct ar_state *game, int seat, unsigned seats)
{
    struct vec centre = ar_field_centre(game);
    if (ar_is_versus(game)) {
        return vec(centre.x * (seat % 2 ? 1.66f : 0.34f),
                   centre.y * (seat == 1 || seat == 2 ? 1.62f : 0.38f));
    }
    if (ar_wave_is(game, AR_WAVE_WELL) || ar_wave_is(game, AR_WAVE_BOSS)) {
        centre.y *= 1.78f;
    }
    int before = __builtin_popcount(seats & ((1u << seat) - 1));
    int others = __builtin_popcount(seats) - 1;
    return vec_add(centre, vec((float)(2 * before - others) * START_SPACING / 2, 0));
}

static struct vec return_place(struct ar_state *game, int seat)
{
    if (ar_is_arcade(game) && game->ticks > 0) {
        float margin = ar_wave_is(game, AR_WAVE_WELL) ? RETURN_MARGIN / 3 : RETURN_MARGIN;
        return ar_safe_spot(game, margin * fminf(game->field.x, game->field.y));
    }
    return start_place(game, seat, game->setup.seats);
}

static void appear(struct ar_state *game, int seat, int safe_ticks)
{
    struct ar_ship *ship = &game->ships[seat];
    ship->phase = AR_SHIP_FLYING;
    ship->safe_ticks = max_int(ship->safe_ticks, safe_ticks);
    ar_effect_arrival(game, &ship->body, seat_ramp(seat));
}

static void launch(struct ar_state *game, int seat, struct vec at)
{
    struct ar_ship *ship = &game->ships[seat];
    ship->body = (struct ar_body){.at = at, .radius = AR_SHIP_RADIUS};
    /* By a well it faces along its orbit, so that its first thrust is not into the hole. */
    ship->angle =
        ar_wave_is(game, AR_WAVE_WELL) ? trig_angle(ar_orbit_velocity(game, at)) : -PI / 2;
    ship->down_ticks = 0;
    ship->rest_place = at;
    ship->rest_ticks = max_int(ship->rest_ticks, 0); /* only flying resets it */
    appear(game, seat, AR_SAFE_TICKS);
}

void ar_ship_join(struct ar_state *game, int seat)
{
    game->ships[seat].lives = game->setup.lives;
    launch(game, seat, return_place(game, seat));
}

/* Each round is one life and a shield, facing the centre. */
static void launch_rival(struct ar_state *game, int seat)
{
    struct ar_ship *ship = &game->ships[seat];
    *ship = (struct ar_ship){.lives = 1,
                             .shielded = true,
                             .score = ship->score,
                             .found = ship->found,
                             .flown_ticks = ship->flown_ticks};
    launch(game, seat, start_place(game, seat, 0));
    if (!ar_wave_is(game, AR_WAVE_WELL)) {
        ship->angle = trig_angle(vec_sub(ar_field_centre(game), ship->body.at));
    }
}

void ar_ships_line_up(struct ar_state *game)
{
    unsigned seats = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        seats |= game->ships[seat].lives > 0 ? 1u << seat : 0;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        if (ar_is_versus(game)) {
            launch_rival(game, seat);
        } else if (seats >> seat & 1) {
            launch(game, seat, start_place(game, seat, seats));
        }
    }
}

static void run_timers(struct ar_state *game, struct ar_ship *ship)
{
    ship->flown_ticks++;
    ar_count_down(&ship->safe_ticks);
    ar_count_down(&ship->recharge_ticks);
    if (game->phase != AR_FIGHTING || (ar_wave_is(game, AR_WAVE_BOSS) && !ar_boss_fights(game))) {
        return;
    }
    ar_streak_tick(ship);
    if (ar_count_down(&ship->weapon_ticks)) {
        ship->weapon = AR_NO_POWER;
    }
}

static void end_absence(struct ar_state *game, int seat)
{
    struct ar_ship *ship = &game->ships[seat];
    if (ship->lives == 0) {
        ship->phase = AR_SHIP_OUT;
        return;
    }
    if (ship->phase == AR_SHIP_JUMPING) {
        appear(game, seat, ARRIVAL_SAFE_TICKS);
    } else {
        launch(game, seat, return_place(game, seat));
    }
    ar_sound(game, AR_SOUND_ARRIVE, ship->body.at);
}

void ar_ship_tick(struct ar_state *game, int seat, struct game_command command)
{
    struct ar_ship *ship = &game->ships[seat];
    if (ship->phase == AR_SHIP_FLYING) {
        run_timers(game, ship);
        ar_shots_trigger(game, seat, command);
        ar_ship_fly(game, seat, command);
    } else if (ar_count_down(&ship->phase_ticks)) {
        end_absence(game, seat);
    }
}

static void wreck(struct ar_state *game, int seat)
{
    struct ar_ship *ship = &game->ships[seat];
    ar_effect_wreck(game, seat);
    ar_sound(game, AR_SOUND_WRECK, ship->body.at);
    ar_hit_stop(game, WRECK_STOP_TICKS);
    ship->phase = AR_SHIP_WRECKED;
    ship->phase_ticks = AR_WRECK_TICKS;
    ship->body.velocity = vec(0, 0);
    ship->lives--;
    ship->streak = 0;
    ship->weapon = AR_NO_POWER;
    ship->weapon_ticks = 0;
}

void ar_ship_hit(struct ar_state *game, int seat)
{
    struct ar_ship *ship = &game->ships[seat];
    if (!ship->shielded) {
        wreck(game, seat);
        return;
    }
    ar_hit_stop(game, WRECK_STOP_TICKS / 2);
    ship->shielded = false;
    ship->safe_ticks = SHIELD_SAFE_TICKS;
    ar_effect_blast(game, &ship->body, RAMP_CYAN);
    ar_sound(game, AR_SOUND_SHIELD_LOST, ship->body.at);
}

int ar_ships_playing(const struct ar_state *game)
{
    int count = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        enum ar_ship_phase phase = game->ships[seat].phase;
        count += phase != AR_SHIP_ABSENT && phase != AR_SHIP_OUT;
    }
    return count;
}

bool ar_ships_flying(const struct ar_state *game)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (game->ships[seat].phase == AR_SHIP_FLYING) {
            return true;
        }
    }
    return false;
}

struct vec ar_ship_nearest(const struct ar_state *game, struct vec from)
{
    struct vec nearest = ar_field_centre(game);
    float least = INFINITY;
    for (int seat = 0; seat < SEATS; seat++) {
        const struct ar_ship *ship = &game->ships[seat];
        float distance = ar_distance(from, ship->body.at);
        if (ship->phase == AR_SHIP_FLYING && distance < least) {
            least = distance;
            nearest = ship->body.at;
        }
    }
    return nearest;
}
