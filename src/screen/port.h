/* The names of a card's ports, as the kernel has them: HDMI-A-2, DP-1, VGA-1. */
#pragma once

#include <stdbool.h>

#define PORT_NAME_BYTES 32

/*
 * Gives the kernel's spelling of a name in any case, with or without its dashes. It also takes
 * sysfs's "card0-" in front, "HDMI" for HDMI-A and "DisplayPort" for DP. False for anything else.
 */
bool port_parse(const char *text, char name[PORT_NAME_BYTES]);
