/*
 * Teaching: the cabinet names one control after another and learns what is pressed. It moves on by
 * itself, so it needs no working control, and nothing changes until the end.
 */
#pragma once

#include "service/page.h"

#define REMAP_STEPS (CONTROL_COUNT + SEATS)

enum remap_scope {
    REMAP_WHOLE,
    REMAP_SEAT1,
    REMAP_SWITCHES = REMAP_SEAT1 + SEATS,
    REMAP_COINS
};

struct remap_step {
    enum control control;
    bool spinner;   /* it asks for a clockwise turn; `control` is then the seat's right */
    int unanswered; /* the step to go on with when nothing is pressed */
    bool learnt;
    struct physical_input physical;
};

struct remap_wizard {
    struct remap_step steps[REMAP_STEPS];
    int count;
    int at; /* `count` once it is over */
    int ticks_left;
    struct control_setup draft;
    control_set learnt;
    struct raw_input coin_candidate;
    char note[ROW_TEXT_BYTES];
};

/* Fills in the steps of a zeroed wizard. */
void remap_plan(struct remap_wizard *wizard, enum remap_scope scope,
                const struct controls *controls);

/* The control that this run has given an input to; CONTROL_NONE if none. */
enum control remap_learnt_as(const struct remap_wizard *wizard,
                             const struct physical_input *physical);

/* The player's control that an input will be once the wizard is over; CONTROL_NONE if none. */
enum control remap_players_use(const struct service *service, const struct remap_wizard *wizard,
                               const struct physical_input *physical);

/* How long the present step, or the closing words, last. */
int remap_wait_ticks(const struct remap_wizard *wizard);

/* "UP FOR PLAYER 1", "COIN 2", "TEST". */
void remap_name_control(int language, enum control control, char name[ROW_TEXT_BYTES]);

void remap_draw(const struct service *service, struct draw_list *list);
