/*
 * The commands that print what is stored. They work while a cabinet runs, and never create or
 * change state. Each returns false after logging what went wrong.
 */
#pragma once

#include "storage/csv.h"

/* The settings that `config` would put in force. Unless `must_exist`, the cabinet may be new. */
bool report_config(const char *config, const char *state_dir, bool must_exist);

bool report_csv(const char *state_dir, csv_writer *write);
