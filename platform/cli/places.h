/* Where things are when the command line does not say. */
#pragma once

#include <limits.h>

/* Each fills `path` and returns it. */

/* /var/lib/upright for the service and for root; else upright in $XDG_STATE_HOME. */
const char *places_state_dir(char path[PATH_MAX]);

/* /etc/upright.ini for the service and for root; else upright.ini in $XDG_CONFIG_HOME. */
const char *places_config(char path[PATH_MAX]);
