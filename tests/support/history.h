/* The books of a cabinet that has been busy for a long time. */
#pragma once

#include "records/records.h"

#define HISTORY_END ((struct local_time){.year = 2027, .month = 2, .day = 28, .hour = 23})

/* Fills every list of the ledger, in francs and then in euros. */
void history_fill(struct records *records);
