/* The particles, pop-ups and sounds that the rules ask for. They never affect play. */
#pragma once

#include "games/gridbomb/rules/grid.h"
#include "games/kit/feedback.h"
#include "games/kit/pool.h"

#define EFFECT_POOL 96
#define EFFECT_TICKS 72
#define RUBBLE_TICKS 30
#define SPILL_TICKS 24

/* In brackets, what an effect's value is. */
enum effect_kind {
    EFFECT_PUFF,
    EFFECT_BURST,
    EFFECT_DUST,
    EFFECT_ARRIVAL,      /* the seat */
    EFFECT_PLAYER_DEATH, /* the seat */
    EFFECT_ENEMY_DEATH,  /* the kind of enemy */
    EFFECT_PICKUP,       /* the item */
    EFFECT_POINTS,       /* how many */
    EFFECT_CHAIN,        /* how many bombs */
    EFFECT_SPILL,        /* the item, plus ITEM_KINDS times the number of the cell that it left */
    EFFECT_CURSE,        /* the curse */
    EFFECT_STREAK,       /* the new multiplier */
    EFFECT_CLANG,
    EFFECT_GULP,
    EFFECT_SECRET,
    EFFECT_TIME_UP
};

struct effect {
    enum effect_kind kind;
    struct spot at;
    int value;
    int age;
};

enum sfx {
    SFX_PLACE,
    SFX_BLAST,
    SFX_CRUMBLE,
    SFX_ITEM,
    SFX_DEFEAT,
    SFX_DEATH,
    SFX_CLEAR,
    SFX_EXIT_OPEN,
    SFX_KICK,
    SFX_THROW,
    SFX_WARP,
    SFX_THUD,
    SFX_HURRY,
    SFX_CHAIN,
    SFX_ROAR,
    SFX_SLAM,
    SFX_BOSS_HIT,
    SFX_READY,
    SFX_GO,
    SFX_MAP,
    SFX_COIN,
    SFX_GEM,
    SFX_GEM_LOST,
    SFX_SECRET,
    SFX_CURSE,
    SFX_SQUAWK,
    SFX_GULP,
    SFX_CLANG,
    SFX_SPLASH,
    SFX_FLARE,
    SFX_SUNRISE,
    SFX_SOB,
    SFX_KINDS
};

struct effects {
    struct effect pool[EFFECT_POOL];
    int count;
    struct feedback feedback;
};

/* Ages the effects, and drops those that are over. */
void gb_effects_tick(struct effects *effects);

void gb_show(struct effects *effects, enum effect_kind kind, struct spot at, int value);
void gb_sound(struct effects *effects, enum sfx sfx, struct spot at);

/* A sound from the middle of the field. */
void gb_announce(struct effects *effects, enum sfx sfx);
void gb_shake(struct effects *effects);
