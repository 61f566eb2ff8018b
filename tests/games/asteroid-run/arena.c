#include "games/asteroid-run/arena.h"

#include "games/asteroid-run/audio/audio.h"

struct table table;
struct ar_state *const game = (struct ar_state *)table.state;
struct ar_ship *const ship = ((struct ar_state *)table.state)->ships;

struct game_setup arena_setup(enum ar_mode mode, int players, uint64_t seed)
{
    struct game_setup setup = table_setup(&ASTEROID_RUN, (int)mode, players, seed);
    setup.width = 320;
    setup.height = 240;
    return setup;
}

void arena_await_fight(void)
{
    while (game->phase == AR_READY) {
        arena_play(IDLE, 1);
    }
}

void arena_start(enum ar_mode mode, uint64_t seed)
{
    table_start(&table, &ASTEROID_RUN, arena_setup(mode, 1, seed), HANDS_BOT);
    arena_await_fight();
}

void arena_empty(enum ar_mode mode)
{
    arena_start(mode, 1);
    game->rock_count = 0;
    game->particle_count = 0;
    game->saucers_sent = AR_MAX_SAUCERS;
    ship->safe_ticks = 0;
    arena_rock(AR_SMALL, vec(30, 30));
}

void arena_play(struct game_command command, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        table_tick_with(&table, (struct game_command[SEATS]){command});
    }
}

void arena_hold(struct game_command command, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        game->freeze_ticks = ship->rest_ticks = 0;
        arena_play(command, 1);
    }
}

void arena_hold_safely(int ticks)
{
    ship->safe_ticks = ticks + 1;
    arena_hold(IDLE, ticks);
}

void arena_skip_to(int wave)
{
    ar_wave_begin(game, wave);
    arena_await_fight();
}

struct ar_saucer *arena_saucer(enum ar_saucer_kind kind, struct vec at)
{
    AR_ADD(game, saucer, ar_saucer_make(kind, at, false));
    return &game->saucers[game->saucer_count - 1];
}

struct ar_rock *arena_rock(enum ar_rock_size size, struct vec at)
{
    struct ar_rock rock = ar_rock_make(game, size, at);
    rock.body.velocity = vec(0, 0);
    AR_ADD(game, rock, rock);
    return &game->rocks[game->rock_count - 1];
}

void arena_shot(struct vec at)
{
    struct ar_shot shot = {.body = {.at = at, .radius = 2}};
    AR_ADD(game, shot, shot);
}

void arena_shoot(struct vec at)
{
    arena_shot(at);
    arena_hold(IDLE, 1);
}

int arena_particles(enum ar_particle_kind kind, enum ramp ramp)
{
    int count = 0;
    for (int i = 0; i < game->particle_count; i++) {
        count += game->particles[i].kind == kind && game->particles[i].ramp == ramp;
    }
    return count;
}

bool arena_heard(enum ar_sound sound)
{
    for (int i = 0; i < table.cues.count; i++) {
        if (table.cues.effects[i].tune == &AR_SOUND_EFFECTS[sound]) {
            return true;
        }
    }
    return false;
}
