#include "games/gridbomb/rules/editions.h"

/* clang-format off */
static const struct stage CLASSIC[] = {
    {AREA_GARDEN, &PLAN_ONE_HOME, .enemies = {2, 1, 0}},
    {AREA_TOMB, &PLAN_ONE_HOME, .enemies = {2, 1, 1}},
    {AREA_GLACIER, &PLAN_ONE_HOME, .enemies = {2, 2, 1}},
    {AREA_DOCKS, &PLAN_ONE_HOME, .enemies = {3, 2, 2}},
    {AREA_VOLCANO, &PLAN_ONE_HOME, .enemies = {3, 2, 3}},
};

static const struct stage FIRST_ARCADE[] = {
    {AREA_GARDEN, &PLAN_FOUR_HOMES, .enemies = {3, 1, 0}, ENEMY_ONIEL, 0},
    {AREA_TOMB, &PLAN_FOUR_HOMES, .enemies = {2, 1, 3}, ENEMY_ONIEL, 1},
    {AREA_WORKS, &PLAN_WORKS, WORD_GB_BELTS, .enemies = {3, 1, 3}, ENEMY_ONIEL, 1},
    {AREA_GLACIER, &PLAN_FOUR_HOMES, .enemies = {3, 2, 5}, ENEMY_ONIEL, 2},
    {AREA_RINK, &PLAN_RINK, WORD_GB_KICKS, TWIST_KICKS, .enemies = {4, 1, 6}, ENEMY_ONIEL, 2},
    {AREA_DOCKS, &PLAN_FOUR_HOMES, .enemies = {4, 2, 6}, ENEMY_ONIEL, 3},
    {AREA_ORBIT, &PLAN_ORBIT, WORD_GB_PADS, .enemies = {4, 2, 6}, ENEMY_ONIEL, 3},
    {AREA_VOLCANO, &PLAN_FOUR_HOMES, .enemies = {4, 3, 7}, ENEMY_ONIEL, 3},
    {AREA_LAIR, &PLAN_LAIR, .boss = BOSS_BOILER},
};

static const struct stage JOURNEY[] = {
    {AREA_GARDEN, &PLAN_GARDEN, WORD_GB_FLOWERS,
     .enemies = {[ENEMY_BARON] = 3},
     ENEMY_BARON, .gifts = {ITEM_BOMB}},
    {AREA_STADIUM, &PLAN_STADIUM, WORD_GB_CROWD, TWIST_CROWD,
     .enemies = {[ENEMY_BARON] = 2, [ENEMY_ONIEL] = 3},
     ENEMY_ONIEL, 0, .gifts = {ITEM_FIRE}},
    {AREA_GLACIER, &PLAN_GLACIER, WORD_GB_ICE,
     .enemies = {[ENEMY_BARON] = 1, [ENEMY_ONIEL] = 2, [ENEMY_SKID] = 3},
     ENEMY_SKID, 1, .gifts = {ITEM_SPEED}},
    {AREA_RINK, &PLAN_POND, WORD_GB_KICKS, TWIST_KICKS,
     .boss = BOSS_TUSK, .gifts = {ITEM_KICK}},
    {AREA_TOMB, &PLAN_TOMB, WORD_GB_DARK, TWIST_DARK | TWIST_SECRET,
     .enemies = {[ENEMY_BARON] = 2, [ENEMY_ONIEL] = 1, [ENEMY_WISP] = 4},
     ENEMY_WISP, 2, .gifts = {ITEM_BOMB}},
    {AREA_WORKS, &PLAN_TOY_TRAIN, WORD_GB_BELTS,
     .enemies = {[ENEMY_BARON] = 2, [ENEMY_ONIEL] = 2, [ENEMY_CHOMP] = 3},
     ENEMY_CHOMP, 2, .gifts = {ITEM_FIRE, ITEM_SPEED}},
    {AREA_DOCKS, &PLAN_DOCKS, WORD_GB_KEGS, TWIST_SECRET,
     .enemies = {[ENEMY_ONIEL] = 2, [ENEMY_WISP] = 2, [ENEMY_SKID] = 1, [ENEMY_PINCH] = 3},
     ENEMY_PINCH, 2, .gifts = {ITEM_BOMB}},
    {AREA_DOCKS, &PLAN_DECK, WORD_GB_HATCHES,
     .boss = BOSS_KRAKEN, .gifts = {ITEM_PIERCE}},
    {AREA_ORBIT, &PLAN_STATION, WORD_GB_PADS,
     .enemies = {[ENEMY_ONIEL] = 2, [ENEMY_SKID] = 2, [ENEMY_CHOMP] = 1, [ENEMY_GLOOP] = 3},
     ENEMY_GLOOP, 2, .gifts = {ITEM_FIRE, ITEM_SPEED}},
    {AREA_VOLCANO, &PLAN_VOLCANO, WORD_GB_LAVA,
     .enemies = {[ENEMY_ONIEL] = 2, [ENEMY_WISP] = 1, [ENEMY_PINCH] = 2, [ENEMY_GLOOP] = 1,
                 [ENEMY_CINDER] = 3},
     ENEMY_CINDER, 2, .gifts = {ITEM_BOMB, ITEM_REMOTE}},
    {AREA_LAIR, &PLAN_LAIR, WORD_GB_FREE_THE_SUN, TWIST_VENTS,
     .boss = BOSS_BOILER, .gifts = {ITEM_SPEED}},
};

static const struct stage VAULT =
    {AREA_VAULT, &PLAN_VAULT, WORD_GB_COINS, .enemies = {[ENEMY_PONTAN] = 3}, ENEMY_PONTAN};

/* The first edition has the first four. */
static const struct stage ARENAS[] = {
    {AREA_STADIUM, &PLAN_FOUR_HOMES, .note = WORD_NONE},
    {AREA_WORKS, &PLAN_WORKS, .note = WORD_GB_BELTS},
    {AREA_ORBIT, &PLAN_ORBIT, .note = WORD_GB_PADS},
    {AREA_RINK, &PLAN_RINK, .note = WORD_GB_KICKS, TWIST_KICKS},
    {AREA_DOCKS, &PLAN_DOCKS, .note = WORD_GB_KEGS},
    {AREA_GLACIER, &PLAN_GLACIER, .note = WORD_GB_ICE},
    {AREA_TOMB, &PLAN_TOMB, .note = WORD_GB_DARK, TWIST_DARK},
    {AREA_VOLCANO, &PLAN_VOLCANO, .note = WORD_GB_LAVA},
};

/* Classic draws from the first 3, and the first edition's other modes from the first 16. */
static const enum item BAG[] = {
    ITEM_BOMB, ITEM_FIRE, ITEM_SPEED, ITEM_BOMB, ITEM_FIRE, ITEM_SPEED, ITEM_BOMB, ITEM_FIRE,
    ITEM_SPEED, ITEM_BOMB, ITEM_FIRE, ITEM_BOMB, ITEM_KICK, ITEM_KICK, ITEM_PIERCE, ITEM_REMOTE,
    ITEM_GLOVE, ITEM_GLOVE, ITEM_GLOVE, ITEM_SKULL, ITEM_SKULL,
};

#define ALL(rows) rows, COUNT_OF(rows)

static const struct ruleset EDITIONS[GB_EDITION][GAME_MODES] = {
    {
        [MODE_CLASSIC] = {ALL(CLASSIC), .bag = BAG, 3},
        [MODE_ARCADE] = {ALL(FIRST_ARCADE), BAG, 16, .extra_enemies = {-2, 0, 2},
                         .extra_haste = {-2, 0, 1}},
        [MODE_BATTLE] = {ARENAS, 4, .bag = BAG, 16},
    },
    {
        [MODE_CLASSIC] = {ALL(CLASSIC), .bag = BAG, 3},
        [MODE_ARCADE] = {ALL(JOURNEY), .extra_enemies = {-1, 0, 3}, .extra_haste = {-3, 0, 3},
                         .lasting_flames = true, .scenes = true, .hit_stop = true,
                         .treasure = true},
        [MODE_BATTLE] = {ALL(ARENAS), ALL(BAG), .lasting_flames = true, .scenes = true,
                         .hit_stop = true, .spills = true, .cuts_short = true},
    },
};
/* clang-format on */

const struct ruleset *gb_rules(const struct world *world)
{
    return &EDITIONS[world->setup.edition - 1][world->mode];
}

const struct stage *gb_stage(const struct world *world)
{
    return world->in_vault ? &VAULT : &gb_rules(world)->stages[world->stage];
}
