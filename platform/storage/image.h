/* What the image says about its two systems, and what it offers to install. */
#pragma once

#include "core/machine.h"

/* Fills in machine.system and machine.problems[PROBLEM_SYSTEM]. Off the image, both stay empty. */
void image_describe(struct machine *machine);

/* Reads what the last search found into the job. */
void image_read_offers(struct machine_job *job);
