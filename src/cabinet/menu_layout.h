/* Where the menu's cards and buttons stand, and what each button chooses. */
#pragma once

#include "core/core.h"
#include "ui/buttons.h"

#define MINIATURE_WIDTH 240
#define MINIATURE_HEIGHT 208

enum choice_kind {
    CHOICE_MODE,
    CHOICE_CONTEST,
    CHOICE_TOP_TENS,
    CHOICE_NEXT_PAGE,
    CHOICE_LANGUAGE
};

struct choice {
    enum choice_kind kind;
    int game, mode;
    int language; /* as an index for languages_at */
};

struct card {
    int game;
    int first_button;
    struct rect name, picture;
};

/* One page of cards. */
struct menu_layout {
    struct card cards[GAMES_MAX];
    int card_count;
    struct buttons buttons;
    struct choice choices[BUTTONS_MAX]; /* by button */
    struct rect blurb, foot;
};

/* The page that holds `game`, or the first if that game is hidden. */
void menu_lay_out(const struct core *core, int game, struct menu_layout *layout);
