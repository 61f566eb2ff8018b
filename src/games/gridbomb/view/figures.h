/* The characters and the things that they pick up, wherever they are drawn. */
#pragma once

#include "games/gridbomb/rules/world.h"

/* The numbers by which the cabinet asks for figures. */
#define FIGURE_PLAYER 0
#define FIGURE_OF_ITEM(item) (item)
#define FIGURE_OF_ENEMY(kind) (ITEM_KINDS + (kind))
#define FIGURE_OF_BOSS(kind) (ITEM_KINDS + ENEMY_KINDS + (kind))
enum {
    FIGURE_EXIT = FIGURE_OF_BOSS(BOSS_KINDS),
    FIGURE_HERO, /* whole, where FIGURE_PLAYER is a head */
    FIGURE_VICTORY,
    FIGURE_DEFEAT
};

enum mood {
    MOOD_PLAIN,
    MOOD_HURT,
    MOOD_SAD,
    MOOD_GLAD
};

struct pose {
    enum way facing;
    int stride; /* steps walked, which move the feet */
    enum mood mood;
    bool armoured;
    float fade;
    colour one_tone;
};

/* `at` is the middle of the tile that the character stands on. Neither draws a shadow. */
void gb_draw_hero(int seat, struct pose pose, struct vec at, struct draw_list *list);
void gb_draw_enemy(enum enemy_kind kind, struct pose pose, struct vec at, struct draw_list *list);

void gb_draw_head(int seat, struct pose pose, struct vec at, struct draw_list *list);
void gb_draw_item(enum item item, struct vec at, int tick, struct draw_list *list);

/* A hero who sits in tears, or who jumps for joy. */
void gb_draw_crying(int seat, struct vec at, int tick, struct draw_list *list);
void gb_draw_cheering(int seat, struct vec at, int tick, struct draw_list *list);

void gb_figure(int figure, int seat, struct vec centre, int tick, struct draw_list *list);
