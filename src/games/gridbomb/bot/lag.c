#include "games/gridbomb/bot/lag.h"

#include "games/gridbomb/rules/blast.h"
#include "games/gridbomb/rules/bombs.h"
#include "games/gridbomb/rules/hazards.h"
#include "games/gridbomb/rules/players.h"

/* `age` is 0 for the newest. */
static struct game_command sent(const struct lag *lag, int age)
{
    return lag->sent[wrap_int(lag->count - 1 - age, LAG_LIMIT_TICKS)];
}

int gb_lag_measure(struct lag *lag, struct game_command obeyed)
{
    int likeliest = 0;
    for (int age = 0; age < LAG_LIMIT_TICKS; age++) {
        struct game_command command = sent(lag, age);
        bool fits = command.x == obeyed.x && command.y == obeyed.y;
        lag->mismatches[age] = (uint16_t)min_int(lag->mismatches[age] + !fits, UINT16_MAX);
        if (lag->mismatches[age] < lag->mismatches[likeliest]) {
            likeliest = age;
        }
    }
    return likeliest;
}

void gb_lag_note(struct lag *lag, struct game_command command)
{
    lag->sent[lag->count++ % LAG_LIMIT_TICKS] = command;
}

void gb_lag_play_out(const struct lag *lag, int ticks, struct world *world, int seat)
{
    struct player *player = &world->players[seat];
    int enemies = world->enemy_count;
    world->enemy_count = 0;
    player->safe_left += ticks;
    for (int age = ticks - 1; age >= 0; age--) {
        if (world->freeze_left > 0) {
            world->freeze_left--;
            continue;
        }
        world->level_ticks++;
        gb_flames_fade(world);
        player->reload_left -= player->reload_left > 0;
        gb_bombs_tick(world);
        gb_player_act(world, seat, sent(lag, age));
        gb_hazards_tick(world);
        gb_blasts_tick(world);
    }
    world->enemy_count = enemies;
}
