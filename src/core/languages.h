/* The languages that the owner has set. */
#pragma once

#include "core/core.h"

/* At least one. */
int languages_count(const struct core *core);

/* In the owner's order, going round. The first is the cabinet's own. */
int languages_at(const struct core *core, int index);

/* The cabinet's own if it has a service menu, and else English. */
int languages_for_owner(const struct core *core);
