/* Advice for someone who is stuck. A player who gets on with the game never sees any. */
#include "games/gridbomb/rules/blast.h"
#include "games/gridbomb/rules/enemies.h"
#include "games/gridbomb/view/layers.h"

#define WALK_PATIENCE_TICKS TICKS_OF_SECONDS(3)
#define BOMB_PATIENCE_TICKS TICKS_OF_SECONDS(7)
#define EXIT_PATIENCE_TICKS TICKS_OF_SECONDS(10)
#define RUN_PATIENCE_TICKS TICKS_OF_MS(600)
#define LAST_TAUGHT_LEVEL 2

static bool waits_by_own_bomb(const struct world *world, int seat)
{
    const struct player *player = &world->players[seat];
    for (const struct bomb *it = world->bombs; it < world->bombs + world->bomb_count; it++) {
        if (it->owner == seat && it->age > RUN_PATIENCE_TICKS &&
            gb_blast_takes(world, it, cell_of(player->at))) {
            return player->stride == 0;
        }
    }
    return false;
}

static enum word exit_prompt(const struct world *world, const struct player *player)
{
    if (!gb_has_exit(world) || world->level > LAST_TAUGHT_LEVEL) {
        return WORD_NONE;
    }
    if (world->quiet_ticks > EXIT_PATIENCE_TICKS) {
        return SQUARE(world, world->exit).wall == WALL_SOFT ? WORD_GB_PROMPT_WALL
                                                            : WORD_GB_PROMPT_EXIT;
    }
    bool waits_on_exit = cell_equal(cell_of(player->at), world->exit) &&
                         world->tick - player->arrived_at > RUN_PATIENCE_TICKS;
    return waits_on_exit ? WORD_GB_PROMPT_ENEMIES : WORD_NONE;
}

enum word gb_prompt(const struct world *world, int seat)
{
    const struct player *player = &world->players[seat];
    if (player->life != LIFE_ALIVE || player->computer || world->phase != PHASE_PLAY ||
        (world->mode == MODE_BATTLE && world->level > 1)) {
        return WORD_NONE;
    }
    if (world->level == 1 && player->score < BARON_POINTS && waits_by_own_bomb(world, seat)) {
        return WORD_GB_PROMPT_RUN;
    }
    if (!player->has_walked && player->ticks_played > WALK_PATIENCE_TICKS) {
        return WORD_GB_PROMPT_WALK;
    }
    if (!player->has_bombed && player->ticks_played > BOMB_PATIENCE_TICKS) {
        return WORD_GB_PROMPT_BOMB;
    }
    return exit_prompt(world, player);
}
