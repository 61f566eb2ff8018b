/* The screens, described for a report that can be replayed as a script. */
#pragma once

#include <stdio.h>

/*
 * Writes each connector of each card under `devices`: comment lines with its name, its status and
 * its EDID in hexadecimal, then a `monitor` line if it has modes. It gives what the kernel last
 * saw and probes nothing. It shares no state with the display, so any thread may call it.
 */
void display_report(FILE *out, const char *devices);
