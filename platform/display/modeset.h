/* Starts the picture on a connector: which mode, which renderer, and at what resolution. */
#pragma once

#include "display/output.h"

/* Goes from the best mode to the next until the driver takes one. 0, or the last errno. */
int modeset_connector(struct output *output, const struct connector *connector);

/* Whether that errno would be the same for any mode. */
bool modeset_is_card_error(int error);

/* Goes on at half the resolution, if the settings ask for that and the card can scale. */
void modeset_halve(struct output *output);
