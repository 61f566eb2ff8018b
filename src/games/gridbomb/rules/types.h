/* The things on the field. Times that end in _left or _in are ticks. */
#pragma once

#include "games/game.h"
#include "games/gridbomb/rules/grid.h"

enum wall {
    WALL_NONE,
    WALL_SOFT,
    WALL_SOLID,
    WALL_FALLEN /* solid, dropped as a battle closes in */
};

enum floor {
    FLOOR_PLAIN,
    FLOOR_FLOWERS, /* enemies keep off */
    FLOOR_ICE,     /* players cannot stop */
    FLOOR_LAVA,    /* it flares up now and then */
    FLOOR_STAIR    /* to the vault */
};

enum item {
    ITEM_NONE,
    ITEM_BOMB,
    ITEM_FIRE,
    ITEM_SPEED,
    ITEM_KICK,
    ITEM_PIERCE,
    ITEM_REMOTE,
    ITEM_GLOVE,
    ITEM_SKULL, /* this and the rest are not powers */
    ITEM_COIN,
    ITEM_GEM,
    ITEM_HEART,
    ITEM_KINDS
};

/* What makes a square deadly. */
enum harm {
    HARM_FIRE,
    HARM_ICICLE,
    HARM_TENTACLE
};

struct square {
    enum wall wall;
    enum floor floor;
    enum item item;
    enum way belt; /* the way that the floor carries things */
    bool warp;     /* it leads to the square opposite, through the field's centre */
    bool keg;      /* its soft wall explodes when it is broken */
    bool lit;      /* fire has been here, which matters in the dark */
    uint8_t flame_owners;
    int16_t item_left; /* for a gem, until it is gone */
    int16_t flame_left;
    int16_t flame_ways; /* a bit for each way in which the flame goes on */
    int16_t flame_from; /* tiles from the nearest bomb */
    int16_t rubble_left;
    int16_t strike_in; /* if not 0, `strike` is about to land here */
    enum harm flame, strike;
};

enum life {
    LIFE_ABSENT,
    LIFE_ALIVE,
    LIFE_DYING,
    LIFE_OUT /* in a battle, riding the border */
};

enum curse {
    CURSE_NONE,
    CURSE_REVERSE,
    CURSE_SLOW,
    CURSE_RUSH,
    CURSE_LEAK, /* bombs drop by themselves */
    CURSE_WEAK, /* blasts reach one tile */
    CURSE_KINDS
};

struct player {
    enum life life;
    bool computer;
    struct cell home;
    struct spot at;
    enum way facing;
    int stride;     /* steps walked since it last stood still */
    int arrived_at; /* the tick in which it came onto its cell */
    int score, lives;
    int streak; /* gems taken in a row; points are multiplied by one more than this */
    int max_bombs, range, speed;
    bool kick, pierce, remote, glove;
    enum curse curse;
    int curse_left, immune_left;
    bool warped; /* it has not yet left the pad that it came out on */
    int reload_left, safe_left, dying_left;
    int ticks_played;
    bool has_walked, has_bombed;
    struct game_command command; /* the last one given */
    uint8_t pressed_in_freeze;   /* buttons that take effect when a hit stop ends */
};

struct bomb {
    int owner;
    struct spot at;
    int fuse_left, age;
    int range;
    bool pierce, remote, keg;
    enum way rolling;
    int roll_speed;
    int flight_left, flight_ticks; /* until it lands at `at`; till then it is not on the field */
    struct spot thrown_from;
};

enum enemy_kind {
    ENEMY_BARON,
    ENEMY_PONTAN,
    ENEMY_ONIEL,
    ENEMY_WISP,
    ENEMY_SKID,
    ENEMY_CHOMP,
    ENEMY_PINCH,
    ENEMY_GLOOP,
    ENEMY_DRIP, /* half of a gloop */
    ENEMY_CINDER,
    ENEMY_KINDS
};

enum enemy_act {
    ENEMY_WALKING,
    ENEMY_WINDING_UP,
    ENEMY_CHARGING,
    ENEMY_DAZED,
    ENEMY_STUFFED
};

struct enemy {
    enum enemy_kind kind;
    enum enemy_act act;
    struct spot at;
    enum way facing;
    int speed; /* steps a tick */
    bool armoured;
    int rest_left, safe_left, reload_left;
};

enum boss_kind {
    BOSS_NONE,
    BOSS_TUSK,
    BOSS_KRAKEN,
    BOSS_BOILER,
    BOSS_KINDS
};

enum boss_act {
    BOSS_ABSENT,
    BOSS_REST,
    BOSS_PROWL,
    BOSS_ATTACK, /* from where it stands */
    BOSS_CROUCH, /* before a leap or a slide */
    BOSS_LEAP,   /* off the floor, or under it, on the way to `leap_to` */
    BOSS_SLIDE,
    BOSS_DYING,
    BOSS_ACTS
};

struct boss {
    enum boss_kind kind;
    enum boss_act act;
    int act_left, act_ticks;
    int attacks;
    int helpers;                        /* sent so far */
    struct spot at, leap_from, leap_to; /* a slide also ends at `leap_to` */
    enum way facing;
    bool recoiling; /* this leap is out of a fire */
    int health, full_health;
    int hurt_left; /* it cannot be hit again until this runs out */
};
