/* The stored rows of the contest that is running, and of past results. */
#pragma once

#include "storage/rows.h"

void contest_write_rows(FILE *file, const struct records *records);

row_reader read_contest, read_result, read_result_score;
