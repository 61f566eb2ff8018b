/* Where items come from. */
#include "games/gridbomb/rules/editions.h"
#include "games/gridbomb/rules/items.h"

#define ITEM_PERCENT 35
#define GIFT_PERCENT 50
#define COIN_PERCENT 20
#define SPILL_TRIES 20

int gb_count_items(const struct world *world, enum item item)
{
    int count = 0;
    for (int number = 0; number < CELLS; number++) {
        count += SQUARE(world, cell_numbered(number)).item == item;
    }
    return count;
}

/* A power that someone may still gain, and that is not lying ready for them. */
static enum item due_gift(const struct world *world)
{
    for (enum item power = ITEM_BOMB; power < ITEM_SKULL; power++) {
        int due = 0;
        for (int seat = 0; seat < SEATS; seat++) {
            due += gb_is_playing(&world->players[seat]) &&
                   gb_may_gain(world, &world->players[seat], power);
        }
        if (due > 0 && due > gb_count_items(world, power)) {
            return power;
        }
    }
    return ITEM_NONE;
}

/* The very first wall always holds its gift, which teaches what walls are for. */
static enum item rationed_item(struct world *world)
{
    enum item gift = due_gift(world);
    if (gift != ITEM_NONE && (world->level == 1 || random_chance(&world->random, GIFT_PERCENT))) {
        return gift;
    }
    return random_chance(&world->random, COIN_PERCENT) ? ITEM_COIN : ITEM_NONE;
}

enum item gb_random_item(struct world *world)
{
    const struct ruleset *rules = gb_rules(world);
    if (!rules->bag) {
        return rationed_item(world);
    }
    if (!random_chance(&world->random, ITEM_PERCENT)) {
        return ITEM_NONE;
    }
    return rules->bag[random_below(&world->random, rules->bag_size)];
}

void gb_reward_last_wall(struct world *world, struct cell c)
{
    bool earned = gb_rules(world)->treasure && gb_has_exit(world) && !world->has_killed &&
                  !world->heart_found;
    for (int number = 0; number < CELLS && earned; number++) {
        earned = SQUARE(world, cell_numbered(number)).wall != WALL_SOFT;
    }
    if (earned) {
        world->heart_found = true;
        SQUARE(world, c).item = ITEM_HEART;
        gb_show(&world->effects, EFFECT_SECRET, spot_of(c), 0);
        gb_sound(&world->effects, SFX_SECRET, spot_of(c));
    }
}

void gb_drop_gem(struct world *world, struct cell c)
{
    struct square *square = &SQUARE(world, c);
    if (gb_rules(world)->treasure && square->wall == WALL_NONE &&
        (square->item == ITEM_NONE || square->item == ITEM_COIN)) {
        square->item = ITEM_GEM;
        square->item_left = GEM_TICKS;
    }
}

void gb_gems_fade(struct world *world)
{
    for (int number = 0; number < CELLS && gb_rules(world)->treasure; number++) {
        struct cell c = cell_numbered(number);
        if (SQUARE(world, c).item != ITEM_GEM || --SQUARE(world, c).item_left > 0) {
            continue;
        }
        SQUARE(world, c).item = ITEM_NONE;
        gb_show(&world->effects, EFFECT_PUFF, spot_of(c), 0);
        gb_sound(&world->effects, SFX_GEM_LOST, spot_of(c));
        for (int seat = 0; seat < SEATS; seat++) {
            world->players[seat].streak = 0;
        }
    }
}

static void spill(struct world *world, enum item power, struct cell from)
{
    for (int tries = 0; tries < SPILL_TRIES; tries++) {
        struct cell c = cell_numbered(random_below(&world->random, CELLS));
        struct square *square = &SQUARE(world, c);
        if (gb_open(world, c) && square->item == ITEM_NONE && square->flame_left == 0 &&
            !square->warp) {
            square->item = power;
            gb_show(&world->effects, EFFECT_SPILL, spot_of(c),
                    (int)power + ITEM_KINDS * (from.y * COLUMNS + from.x));
            return;
        }
    }
}

void gb_spill_powers(struct world *world, const struct player *player)
{
    for (enum item power = ITEM_BOMB; power < ITEM_SKULL; power++) {
        for (int left = gb_power_held(player, power); left > 0; left--) {
            spill(world, power, cell_of(player->at));
        }
    }
}
