/*
 * The one file that an owner sends when something fails. It is a script: `monitor` and `plug` lines
 * that stand in for the hardware, and comments for the rest. It holds no PIN or password.
 */
#pragma once

#include "core/core.h"

/* What the cabinet knows now, which the caller frees. NULL if there is no memory. */
char *report_describe(const struct core *core);

/* Adds the system, its screens and the log at `log_path`, and writes a new file on the stick. */
bool report_write(const char *stick, const char *description, const char *log_path,
                  struct machine_job *job);
