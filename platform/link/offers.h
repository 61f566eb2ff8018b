/* Keeps on the broker those of the cabinet's own scores that are in the group's tables. */
#pragma once

#include "link/message.h"
#include "link/sharing_state.h"

/* Makes a table's own claims those of the cabinet's top ten, but for any that were removed. */
void offers_follow_records(struct sharing *sharing, struct ranking *ranking);

/* The broker has that under our name. `ranking` is NULL if we share no such table. */
void offers_receive(struct sharing *sharing, struct ranking *ranking, const struct message *message,
                    int64_t now_ns);

void offers_step(struct sharing *sharing, struct ranking *ranking, int64_t now_ns);
