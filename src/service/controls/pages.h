/* The service pages about controls. Those that need no working control end by themselves. */
#pragma once

#include "service/page.h"

/* The list that leads to all the others. */
extern const struct page PAGE_CONTROLS;

/* Its subject is one of enum remap_scope; 0 is the whole cabinet. */
extern const struct page PAGE_CONTROL_SETUP;

extern const struct page PAGE_COIN_TEACHING, PAGE_SHIFT_CHECK;
extern const struct page PAGE_TOUCH_CALIBRATION, PAGE_INPUT_TEST, PAGE_SPINNER_SPEED;

/* The row that opens PAGE_COIN_TEACHING, and says how many slots have been taught. */
void controls_add_coin_row(const struct service *service, struct rows *rows);

/* Opens the lockout for this tick, also in free play, so that a real coin reaches its switch. */
void controls_let_coins_in(struct service *service);

/*
 * For someone whose controls cannot work a menu: a finger that stays anywhere on the glass opens
 * the calibration, and any button that stays down opens the control set-up. Call it on each tick
 * of a list, with a counter of its own. True if it opened a page.
 */
bool controls_open_by_holding(struct service *service, int *held_ticks);
