/* Watches for switches that are stuck. */
#pragma once

#include "core/core.h"

/* Every tick: times what is held, and names a stuck switch among the machine's problems. */
void switches_tick(struct core *core);
