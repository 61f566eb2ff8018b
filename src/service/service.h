/* The owner's side of the cabinet: a stack of pages. */
#pragma once

#include "service/page.h"

void service_init(struct service *service, struct core *core);

/* Opens the PIN pad if a PIN is set, else the menu. */
void service_open(struct service *service, bool by_switch);

/*
 * Opens the owner's set-up, which leads to a few pages only. It begins by teaching whatever opened
 * it, since that may not be fit to work a menu yet.
 */
void service_open_setup(struct service *service, bool by_finger);

void service_close(struct service *service);

/* Every tick, open or closed. */
void service_count_down(struct service *service);

/* Every tick while it is open. False if it closed because nobody is there. */
bool service_tick(struct service *service);
void service_draw(const struct service *service, struct draw_list *list);

bool service_is_open(const struct service *service);

/* Open, and past the PIN pad that any player can bring up with a long press. */
bool service_is_private(const struct service *service);
