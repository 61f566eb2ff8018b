#include "games/gridbomb/rules/items.h"

#define ITEM_PERCENT 35
#define ITEM_POINTS 50

/* The classic game draws from the first three alone. */
static const enum item BAG[] = {
    ITEM_BOMB,  ITEM_FIRE, ITEM_SPEED, ITEM_BOMB, ITEM_FIRE, ITEM_SPEED, ITEM_BOMB,   ITEM_FIRE,
    ITEM_SPEED, ITEM_BOMB, ITEM_FIRE,  ITEM_BOMB, ITEM_KICK, ITEM_KICK,  ITEM_PIERCE, ITEM_REMOTE,
};
#define CLASSIC_BAG 3

enum item gb_random_item(struct world *world)
{
    if (!random_chance(&world->random, ITEM_PERCENT)) {
        return ITEM_NONE;
    }
    int choices = world->mode == MODE_CLASSIC ? CLASSIC_BAG : COUNT_OF(BAG);
    return BAG[random_below(&world->random, choices)];
}

static void empower(struct player *player, enum item item)
{
    player->max_bombs = min_int(player->max_bombs + (item == ITEM_BOMB), MOST_BOMBS);
    player->range = min_int(player->range + (item == ITEM_FIRE), MOST_RANGE);
    player->speed = min_int(player->speed + (item == ITEM_SPEED) * SPEED_GAIN, MOST_SPEED);
    player->kick |= item == ITEM_KICK;
    player->pierce |= item == ITEM_PIERCE;
    player->remote |= item == ITEM_REMOTE;
}

void gb_collect_item(struct world *world, struct player *player)
{
    struct cell c = cell_of(player->at);
    enum item item = SQUARE(world, c).item;
    if (player->life != LIFE_ALIVE || item == ITEM_NONE) {
        return;
    }
    SQUARE(world, c).item = ITEM_NONE;
    empower(player, item);
    player->score += world->mode == MODE_ARCADE ? ITEM_POINTS : 0;
    gb_show(&world->effects, EFFECT_PICKUP, spot_of(c), (int)item);
    gb_sound(&world->effects, SFX_ITEM, player->at);
}
