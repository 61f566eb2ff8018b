/*
 * All that differs between modes, and between editions of the rules, as data. A replay names its
 * edition, so a row that has been released must never change.
 */
#pragma once

#include "games/gridbomb/rules/plans.h"
#include "games/gridbomb/rules/world.h"

#define GB_EDITION 2

/* What a stage has besides its floor plan. */
enum {
    TWIST_DARK = 1,   /* only fire and players give light */
    TWIST_KICKS = 2,  /* everyone is given the kick */
    TWIST_CROWD = 4,  /* spectators throw bombs in */
    TWIST_SECRET = 8, /* a cracked pillar hides the stair to the vault */
    TWIST_VENTS = 16, /* the enraged Boiler sends fire across the floor when it lands */
};

/* A stage, or an arena of a battle. */
struct stage {
    enum area area;
    const struct plan *plan;
    enum word note; /* its rule, for the player */
    unsigned twists;
    int enemies[ENEMY_KINDS]; /* how many of each */
    enum enemy_kind featured; /* the kind that it introduces, whose number the difficulty changes */
    int haste;                /* steps a tick */
    enum boss_kind boss;
    enum item gifts[2]; /* where power is rationed, what becomes available here */
};

struct ruleset {
    const struct stage *stages;
    int stage_count;
    const enum item *bag; /* what soft walls leave; NULL if the stages' gifts ration that */
    int bag_size;
    int extra_enemies[DIFFICULTY_HARD + 1], extra_haste[DIFFICULTY_HARD + 1];
    bool lasting_flames; /* they burn for as long as they show, and bosses jump out of them */
    bool scenes;         /* the map, a still start and the endings */
    bool hit_stop;       /* a kill freezes play for a few ticks */
    bool treasure;       /* gems, and a life for breaking every wall before any kill */
    bool spills;         /* the fallen drop their powers */
    bool cuts_short;     /* a round closes in early and fast once only bots are left */
};

const struct ruleset *gb_rules(const struct world *world);

/* The one being played. */
const struct stage *gb_stage(const struct world *world);
