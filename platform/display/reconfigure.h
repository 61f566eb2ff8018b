/* Follows a change of the settings, the quality level or sleep, with as little upset as it can. */
#pragma once

#include "display/output.h"

/* Does nothing if the settings are those in force. */
void reconfigure_output(struct output *output, struct display_settings settings);
