/* Plays and takings as CSV with a header, for a backup. */
#pragma once

#include "storage/csv.h"

csv_writer csv_write_games, csv_write_days, csv_write_hours, csv_write_collections;
