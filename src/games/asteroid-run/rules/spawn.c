#include <string.h>

#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

#define EDGE_CLEARANCE 25.0f
#define CENTRE_CLEARANCE 140.0f
#define SHIP_CLEARANCE 150.0f
#define STREAM_TICKS TICKS_OF_MS(430)
#define STREAM_ROCKS_A_CARGO 14
#define MOST_CHASERS 3
#define CHASER_TICKS TICKS_OF_SECONDS(5)

static bool is_crowded(const struct ar_state *game, struct vec at)
{
    bool by_ship = ar_distance(at, ar_ship_nearest(game, at)) < SHIP_CLEARANCE;
    return ar_distance(at, ar_field_centre(game)) < CENTRE_CLEARANCE ||
           (by_ship && ar_rules(game)->ready_ticks > 0);
}

static struct vec free_place(struct ar_state *game)
{
    struct vec at;
    do {
        at = ar_field_spot(game, EDGE_CLEARANCE);
    } while (is_crowded(game, at));
    return at;
}

static int rocks_in_mix(const struct ar_wave *wave)
{
    int count = 0;
    for (int kind = 0; kind < AR_ROCK_KINDS; kind++) {
        count += wave->rocks[kind];
    }
    return count;
}

/* The wave's mix, over and over. */
static enum ar_rock_kind kind_at(const struct ar_wave *wave, int index)
{
    int kind = 0;
    for (index %= rocks_in_mix(wave); index >= wave->rocks[kind]; kind++) {
        index -= wave->rocks[kind];
    }
    return (enum ar_rock_kind)kind;
}

static void place_rock(struct ar_state *game, int index)
{
    int rocks_a_cargo = ar_rules(game)->rocks_a_cargo;
    struct ar_rock rock = ar_rock_make(game, AR_LARGE, free_place(game));
    rock.kind = kind_at(ar_wave(game), index);
    if (rock.kind == AR_GOLD) {
        game->nuggets_left += AR_PIECES(rock.size);
    } else if (rocks_a_cargo > 0 && index % rocks_a_cargo == 0) {
        rock.cargo = ar_power_pick(game);
    }
    AR_ADD(game, rock, rock);
    ar_effect_arrival(game, &rock.body, ar_rock_ramp(game, rock.kind));
}

void ar_spawn_start(struct ar_state *game)
{
    const struct ar_wave *wave = ar_wave(game);
    int rocks = rocks_in_mix(wave);
    rocks += rocks > 0 ? ar_rules(game)->extra_rocks[ar_ships_playing(game)] : 0;
    game->saucers_sent = game->nuggets_left = 0;
    game->stream_left = wave->stream;
    for (int i = 0; i < rocks; i++) {
        place_rock(game, i);
    }
    for (const char *letter = wave->residents; letter && *letter; letter++) {
        struct ar_saucer saucer =
            ar_saucer_make(ar_saucer_of_letter(*letter), free_place(game), false);
        saucer.angle = trig_angle(vec_sub(ar_field_centre(game), saucer.body.at));
        AR_ADD(game, saucer, saucer);
    }
    game->wave_hits = ar_rocks_hits(game);
}

/* A belt is crossed only by flying: it waits while every ship is wrecked or staying put. */
static bool is_advancing(const struct ar_state *game)
{
    for (const struct ar_ship *it = game->ships; it < game->ships + SEATS; it++) {
        if (it->phase == AR_SHIP_FLYING && !it->marked) {
            return true;
        }
    }
    return false;
}

/* It enters at the upstream edge. */
static void stream_rock(struct ar_state *game)
{
    int index = game->stream_left--;
    struct vec spot = ar_field_spot(game, 0);
    struct ar_rock rock = ar_rock_make(game, index % 3 != 0 ? AR_MEDIUM : AR_LARGE, spot);
    float outside = rock.body.radius - 1;
    rock.body.at =
        ar_field_flow(game).x < 0 ? vec(game->field.x + outside, spot.y) : vec(spot.x, -outside);
    rock.kind = kind_at(ar_wave(game), index);
    rock.cargo = index % STREAM_ROCKS_A_CARGO == 0 ? ar_power_pick(game) : AR_NO_POWER;
    AR_ADD(game, rock, rock);
}

/* Saucers come as rocks are broken. Those that come in overtime are worth no points. */
static void send_saucers(struct ar_state *game)
{
    const char *visitors = ar_wave(game)->visitors ? ar_wave(game)->visitors : "";
    int quota = (int)strlen(visitors);
    int hits_done = game->wave_hits - ar_rocks_hits(game);
    int sent = game->saucers_sent;
    if (sent < quota && hits_done * (quota + 1) >= game->wave_hits * (sent + 1)) {
        ar_saucer_send(game, ar_saucer_of_letter(visitors[game->saucers_sent++]), false);
    }
    int overtime = ar_wave_overtime(game);
    if (overtime > 0 && overtime % CHASER_TICKS == 0 && game->saucer_count < MOST_CHASERS) {
        ar_saucer_send(game, AR_HUNTER, true);
    }
}

void ar_spawn_tick(struct ar_state *game)
{
    if (game->phase != AR_FIGHTING) {
        return;
    }
    if (game->stream_left > 0 && game->phase_ticks % STREAM_TICKS == 0 && is_advancing(game)) {
        stream_rock(game);
    }
    if (ar_is_arcade(game)) {
        send_saucers(game);
    }
}
