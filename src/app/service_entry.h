/* The ways into the service menu: the test switch, and a long press for the PIN pad or set-up. */
#pragma once

#include "service/service.h"

struct service_entry {
    int hold_ticks; /* of the long press */
    bool swiping;   /* the first finger came down in the top left corner */
};

/* Every tick. True if it opened the menu. */
bool service_entry_tick(struct service_entry *entry, struct service *service,
                        bool takes_long_press);
