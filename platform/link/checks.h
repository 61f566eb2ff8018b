/* Fetches and plays the replay of each claim that would enter a table, one at a time. */
#pragma once

#include "link/sharing_state.h"

/* Returns whether there is more to do at once. */
bool checks_step(struct sharing *sharing, int64_t now_ns);

/* Takes a replay from the broker, if it is the one that was asked for. */
void checks_receive(struct sharing *sharing, const char *cabinet, uint64_t number,
                    struct bytes file);

void checks_stop(struct check *check);
