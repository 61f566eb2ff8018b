/* Initials that a public screen should not show. */
#pragma once

#include "records/scores.h"
#include "records/settings.h"

/* By the built-in list or the operator's, also when digits or signs stand in for letters. */
bool blocklist_has(const struct settings *settings, const char *initials);

/* A score from elsewhere, without its initials if they are blocked. */
struct score blocklist_filter(const struct settings *settings, struct score score);
