#include "games/gridbomb/rules/items.h"

#include "games/gridbomb/rules/curses.h"
#include "games/gridbomb/rules/editions.h"

#define ITEM_POINTS 50
#define MOST_LIVES 9

int gb_award(struct world *world, unsigned owners, int points)
{
    int most = 0;
    for (int seat = 0; seat < SEATS && world->mode != MODE_BATTLE; seat++) {
        struct player *player = &world->players[seat];
        int paid = owners >> seat & 1 ? points * (1 + player->streak) : 0;
        player->score += paid;
        most = max_int(most, paid);
    }
    return most;
}

int gb_power_held(const struct player *player, enum item power)
{
    const int held[ITEM_KINDS] = {
        [ITEM_BOMB] = player->max_bombs - 1,
        [ITEM_FIRE] = player->range - FIRST_RANGE,
        [ITEM_SPEED] = (player->speed - FIRST_SPEED) / SPEED_GAIN,
        [ITEM_KICK] = player->kick,
        [ITEM_PIERCE] = player->pierce,
        [ITEM_REMOTE] = player->remote,
        [ITEM_GLOVE] = player->glove,
    };
    return held[power];
}

bool gb_may_gain(const struct world *world, const struct player *player, enum item power)
{
    const struct ruleset *rules = gb_rules(world);
    int allowed = 0;
    for (int stage = 0; stage <= world->stage; stage++) {
        for (int i = 0; i < COUNT_OF(rules->stages[stage].gifts); i++) {
            allowed += rules->stages[stage].gifts[i] == power;
        }
    }
    return rules->bag || gb_power_held(player, power) < allowed;
}

static void empower(struct player *player, enum item item)
{
    player->max_bombs = min_int(player->max_bombs + (item == ITEM_BOMB), MOST_BOMBS);
    player->range = min_int(player->range + (item == ITEM_FIRE), MOST_RANGE);
    player->speed = min_int(player->speed + (item == ITEM_SPEED) * SPEED_GAIN, MOST_SPEED);
    player->lives += item == ITEM_HEART && player->lives < MOST_LIVES;
    player->kick |= item == ITEM_KICK;
    player->pierce |= item == ITEM_PIERCE;
    player->remote |= item == ITEM_REMOTE;
    player->glove |= item == ITEM_GLOVE;
}

static void take_gem(struct world *world, struct player *player, struct spot at)
{
    player->streak = min_int(player->streak + 1, MOST_STREAK);
    gb_show(&world->effects, EFFECT_STREAK, at, 1 + player->streak);
    gb_sound(&world->effects, SFX_GEM, at);
}

/* A power beyond the player's ration counts as a coin. */
void gb_collect_item(struct world *world, struct player *player)
{
    struct cell c = cell_of(player->at);
    enum item item = SQUARE(world, c).item;
    if (player->life != LIFE_ALIVE || item == ITEM_NONE) {
        return;
    }
    unsigned owner = 1u << (player - world->players);
    SQUARE(world, c).item = ITEM_NONE;
    if (item == ITEM_SKULL) {
        gb_curse_at_random(world, player);
    } else if (item == ITEM_GEM) {
        take_gem(world, player, spot_of(c));
        gb_award(world, owner, COIN_POINTS);
    } else if (item == ITEM_HEART || (item != ITEM_COIN && gb_may_gain(world, player, item))) {
        empower(player, item);
        gb_award(world, owner, world->mode == MODE_ARCADE ? ITEM_POINTS : 0);
        gb_show(&world->effects, EFFECT_PICKUP, spot_of(c), (int)item);
        gb_sound(&world->effects, SFX_ITEM, player->at);
    } else {
        gb_show(&world->effects, EFFECT_POINTS, spot_of(c), gb_award(world, owner, COIN_POINTS));
        gb_sound(&world->effects, SFX_COIN, player->at);
    }
}
