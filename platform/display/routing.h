/* Moves the picture between connectors and framebuffer devices as they come and go. */
#pragma once

#include "display/output.h"

/* Moves the picture to the best place there is now. One that is there already is not disturbed. */
void routing_search(struct output *output, enum connector_query active_query);

/* A quick check that the picture is still where it was put. */
bool routing_is_intact(const struct output *output);

/* Sets the mode of the connector in use again, with the renderer that is now wanted. */
void routing_repeat_modeset(struct output *output);
