#include "games/gridbomb/rules/bombs.h"

#include "games/gridbomb/rules/areas.h"

#define KICK_SPEED 30 /* steps a tick */
#define KEG_FUSE_TICKS TICKS_OF_MS(600)

struct bomb gb_bomb_of(const struct player *player, int seat)
{
    return (struct bomb){
        .owner = seat,
        .at = spot_of(cell_of(player->at)),
        .fuse_left = player->remote ? REMOTE_FUSE_TICKS : FUSE_TICKS,
        .range = player->curse == CURSE_WEAK ? 1 : player->range,
        .pierce = player->pierce,
        .remote = player->remote,
        .rolling = WAY_NONE,
    };
}

void gb_remove_bomb(struct world *world, int index)
{
    POOL_KEEP(world->bombs, world->bomb_count, it != &world->bombs[index]);
}

static bool bomb_covers(const struct world *world, struct cell c)
{
    for (int i = 0; i < world->bomb_count; i++) {
        if (world->bombs[i].flight_left == 0 && spot_covers(world->bombs[i].at, c)) {
            return true;
        }
    }
    return false;
}

bool gb_can_land(const struct world *world, struct cell c)
{
    return SQUARE(world, c).wall == WALL_NONE && !bomb_covers(world, c);
}

bool gb_can_drop(const struct world *world, int seat)
{
    const struct player *player = &world->players[seat];
    return !gb_is_burning(world, cell_of(player->at)) && player->reload_left == 0 &&
           gb_bombs_of(world, seat) < player->max_bombs && gb_can_land(world, cell_of(player->at));
}

void gb_drop_bomb(struct world *world, int seat)
{
    struct player *player = &world->players[seat];
    (void)POOL_ADD(world->bombs, world->bomb_count, gb_bomb_of(player, seat));
    player->reload_left = RELOAD_TICKS;
    player->has_bombed = true;
    gb_sound(&world->effects, SFX_PLACE, player->at);
}

void gb_trigger_bombs(struct world *world, int seat)
{
    for (int i = 0; i < world->bomb_count; i++) {
        struct bomb *bomb = &world->bombs[i];
        if (bomb->owner == seat && bomb->remote && bomb->age >= REMOTE_ARMING_TICKS) {
            bomb->fuse_left = 0;
        }
    }
}

static bool can_roll_into(const struct world *world, struct cell c)
{
    const struct player *player = gb_nearest_player(world, c);
    bool stood_on = player && cell_equal(cell_of(player->at), c);
    return gb_can_land(world, c) && !gb_enemy_covers(world, c) && !stood_on;
}

/* A bomb moves off at once, so that no other can claim the cell ahead of it. */
static bool start_rolling(struct world *world, struct bomb *bomb, enum way way, int speed)
{
    if (way == WAY_NONE || !can_roll_into(world, cell_next(cell_of(bomb->at), way))) {
        return false;
    }
    bomb->rolling = way;
    bomb->roll_speed = speed;
    spot_glide(&bomb->at, way, speed);
    return true;
}

bool gb_kick_bomb(struct world *world, struct cell c, enum way way)
{
    int index = gb_bomb_at(world, c);
    bool kicked = index != NOBODY && spot_centred(world->bombs[index].at) &&
                  start_rolling(world, &world->bombs[index], way, KICK_SPEED);
    if (kicked) {
        gb_sound(&world->effects, SFX_KICK, spot_of(c));
    }
    return kicked;
}

struct bomb *gb_place_bomb(struct world *world, int owner, struct cell c, int range)
{
    struct bomb bomb = {.owner = owner,
                        .at = spot_of(c),
                        .fuse_left = FUSE_TICKS,
                        .range = range,
                        .rolling = WAY_NONE};
    return POOL_ADD(world->bombs, world->bomb_count, bomb) ? &world->bombs[world->bomb_count - 1]
                                                           : NULL;
}

void gb_light_keg(struct world *world, struct cell c, int owner)
{
    struct bomb *bomb = gb_place_bomb(world, owner, c, FIRST_RANGE);
    if (bomb) {
        bomb->keg = true;
        bomb->fuse_left = KEG_FUSE_TICKS;
    }
}

static void roll(struct world *world, struct bomb *bomb)
{
    if (!spot_centred(bomb->at)) {
        spot_glide(&bomb->at, bomb->rolling, bomb->roll_speed);
        return;
    }
    bool kicked = bomb->rolling != WAY_NONE && bomb->roll_speed == KICK_SPEED;
    if (!(kicked && start_rolling(world, bomb, bomb->rolling, KICK_SPEED)) &&
        !start_rolling(world, bomb, SQUARE(world, cell_of(bomb->at)).belt, BELT_SPEED)) {
        bomb->rolling = WAY_NONE;
    }
}

/* A bomb whose place has been taken while it flew is a dud. */
static void fly(struct world *world, int index)
{
    struct bomb *bomb = &world->bombs[index];
    if (bomb->flight_left == 1 && !gb_can_land(world, cell_of(bomb->at))) {
        gb_show(&world->effects, EFFECT_PUFF, bomb->at, 0);
        gb_remove_bomb(world, index);
    } else if (--bomb->flight_left == 0) {
        gb_sound(&world->effects, SFX_PLACE, bomb->at);
    }
}

void gb_bombs_tick(struct world *world)
{
    for (int i = world->bomb_count - 1; i >= 0; i--) {
        struct bomb *bomb = &world->bombs[i];
        if (bomb->flight_left > 0) {
            fly(world, i);
        } else {
            bomb->fuse_left--;
            bomb->age++;
            roll(world, bomb);
        }
    }
}
