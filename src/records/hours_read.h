/* Hours of the week as people write them on a door. */
#pragma once

#include "records/hours.h"

#define HOURS_FORM "always, never, 18:00-02:00, or by day: mon-fri 10:00-22:00, sat 09:00-23:00"

/*
 * Returns NULL, or what is wrong, in words to follow the setting's name. Spans belong to the days
 * last named. Those that come before any day is named hold for each day that is never named.
 */
const char *hours_read(const char *text, struct hours *hours);
