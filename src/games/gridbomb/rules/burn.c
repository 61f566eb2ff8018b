#include "games/gridbomb/rules/burn.h"

#include "games/gridbomb/rules/bombs.h"
#include "games/gridbomb/rules/boss.h"
#include "games/gridbomb/rules/enemies.h"
#include "games/gridbomb/rules/items.h"
#include "games/gridbomb/rules/players.h"

#define WALL_POINTS 10
#define MOST_DOUBLINGS 3
#define KILL_FREEZE_TICKS 4
#define PLAYERS ((1u << SEATS) - 1) /* their bits among a flame's owners */

static void break_wall(struct world *world, struct cell c, unsigned owners)
{
    struct square *square = &SQUARE(world, c);
    square->wall = WALL_NONE;
    if (square->keg) {
        gb_light_keg(world, c, __builtin_ctz(owners));
    } else {
        square->rubble_left = RUBBLE_TICKS;
        square->item = cell_equal(c, world->exit) ? ITEM_NONE : gb_random_item(world);
    }
    gb_reward_last_wall(world, c);
    gb_award(world, owners, world->mode == MODE_ARCADE ? WALL_POINTS : 0);
    gb_sound(&world->effects, SFX_CRUMBLE, spot_of(c));
}

void gb_burn_squares(struct world *world, const struct fire *fire)
{
    for (int number = 0; number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        struct square *square = &SQUARE(world, c);
        if (fire->owners[c.y][c.x] && square->wall == WALL_SOFT) {
            break_wall(world, c, fire->owners[c.y][c.x]);
        } else if (fire->owners[c.y][c.x] && square->item != ITEM_NONE &&
                   square->rubble_left == 0 && world->mode == MODE_BATTLE) {
            square->item = ITEM_NONE;
            gb_show(&world->effects, EFFECT_PUFF, spot_of(c), 0);
        }
    }
}

void gb_crack_secret(struct world *world)
{
    struct spot at = spot_of(world->secret);
    if (world->secret_hits == SECRET_HITS) {
        return;
    }
    gb_show(&world->effects, EFFECT_CLANG, at, 0);
    gb_sound(&world->effects, SFX_CLANG, at);
    if (++world->secret_hits == SECRET_HITS) {
        SQUARE(world, world->secret) =
            (struct square){.floor = FLOOR_STAIR, .belt = WAY_NONE, .lit = true};
        gb_show(&world->effects, EFFECT_SECRET, at, 0);
        gb_sound(&world->effects, SFX_SECRET, at);
    }
}

/* Only players' flames hurt them. In the arcade game each further one at once is worth double. */
static void burn_enemies(struct world *world, const struct fire *fire)
{
    int doublings = 0;
    for (int i = world->enemy_count - 1; i >= 0; i--) {
        struct enemy enemy = world->enemies[i];
        struct cell c = cell_of(enemy.at);
        unsigned owners = fire->owners[c.y][c.x] & PLAYERS;
        if (owners && gb_hit_enemy(world, i)) {
            int points = gb_award(world, owners, gb_enemy_points(enemy.kind) << doublings);
            gb_show(&world->effects, EFFECT_POINTS, enemy.at, points);
            gb_freeze(world, KILL_FREEZE_TICKS + 2 * doublings);
            doublings += world->mode == MODE_ARCADE && doublings < MOST_DOUBLINGS;
        }
    }
}

static void burn_boss(struct world *world, const struct fire *fire)
{
    unsigned owners = 0;
    for (int number = 0; number < CELLS && world->boss.act != BOSS_ABSENT; number++) {
        struct cell c = cell_numbered(number);
        if (SQUARE(world, c).flame == HARM_FIRE && gb_boss_exposed(&world->boss, c)) {
            owners |= fire->owners[c.y][c.x];
        }
    }
    if (owners) {
        gb_boss_burn(world, owners & PLAYERS);
    }
}

/* Allies cannot hurt each other: nobody loses a life that they paid for to a stranger. */
static void burn_player(struct world *world, int seat, const struct fire *fire)
{
    struct cell c = cell_of(world->players[seat].at);
    unsigned harmful = 1u << seat | 1u << OWNER_BOSS;
    for (int other = 0; other < SEATS; other++) {
        harmful |= gb_on_one_side(world, seat, other) ? 0 : 1u << other;
    }
    if (fire->owners[c.y][c.x] & harmful) {
        gb_hurt_player(world, seat);
    }
}

void gb_burn_actors(struct world *world, const struct fire *fire)
{
    burn_enemies(world, fire);
    burn_boss(world, fire);
    for (int seat = 0; seat < SEATS; seat++) {
        burn_player(world, seat, fire);
    }
}
