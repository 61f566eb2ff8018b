#include "games/gridbomb/rules/curses.h"

#define PASSING_STEPS (TILE * 3 / 4)
#define IMMUNE_TICKS TICKS_OF_SECONDS(3) /* so that a curse is not handed straight back */

static void curse(struct world *world, struct player *player, enum curse curse)
{
    player->curse = curse;
    player->curse_left = CURSE_TICKS;
    gb_show(&world->effects, EFFECT_CURSE, player->at, (int)curse);
    gb_sound(&world->effects, SFX_CURSE, player->at);
}

void gb_curse_at_random(struct world *world, struct player *player)
{
    curse(world, player, (enum curse)(1 + random_below(&world->random, CURSE_KINDS - 1)));
}

struct game_command gb_cursed_command(const struct player *player, struct game_command command)
{
    if (player->curse == CURSE_REVERSE) {
        command.x = (int8_t)-command.x;
        command.y = (int8_t)-command.y;
    }
    command.buttons |= player->curse == CURSE_LEAK ? BUTTON_A : 0;
    return command;
}

static void pass_on(struct world *world, struct player *giver)
{
    for (int turn = 0; turn < SEATS && giver->curse != CURSE_NONE; turn++) {
        struct player *taker = &world->players[(world->tick + turn) % SEATS];
        if (taker->life == LIFE_ALIVE && taker->curse == CURSE_NONE && taker->immune_left == 0 &&
            spot_within(giver->at, taker->at, PASSING_STEPS)) {
            curse(world, taker, giver->curse);
            giver->curse = CURSE_NONE;
            giver->immune_left = IMMUNE_TICKS;
        }
    }
}

void gb_curses_tick(struct world *world)
{
    for (struct player *player = world->players; player < world->players + SEATS; player++) {
        player->immune_left -= player->immune_left > 0;
        if (player->curse != CURSE_NONE && --player->curse_left == 0) {
            player->curse = CURSE_NONE;
        }
        pass_on(world, player);
    }
}
