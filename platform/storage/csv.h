/* The scores, the audits and the results of contests as CSV with a header. */
#pragma once

#include <stdio.h>

#include "records/records.h"

/* Initials that would be misread get an apostrophe before them. */
enum csv_reader {
    CSV_FOR_PROGRAMS,    /* those that a spreadsheet would run as a formula */
    CSV_FOR_SPREADSHEETS /* also those that it would take for a number or a date; and scores get a
                            date */
};

typedef void csv_writer(FILE *file, const struct records *records, enum csv_reader reader);
csv_writer csv_write_scores, csv_write_audits, csv_write_contests;
