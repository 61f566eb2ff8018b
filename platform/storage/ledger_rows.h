/* The stored rows of the takings, the days and the collections. */
#pragma once

#include "storage/rows.h"

/* Those that change with a coin or a play, which include the newest day; and the others. */
void ledger_write_counters(FILE *file, const struct ledger *ledger);
void ledger_write_tables(FILE *file, const struct ledger *ledger);

row_reader read_takings, read_game_takings, read_hour_takings, read_hour_plays, read_day,
    read_collection;
