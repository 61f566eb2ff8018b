#include "thermometer.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "storage/files.h"

#define MOST_SENSORS 16
#define TEXT_BYTES 32
#define MILLI 1000

/* The best last: a PC's board, Intel's processors, AMD's, a Pi's. */
static const char *const SENSORS[] = {"acpitz", "coretemp", "k10temp", "cpu_thermal"};

/* The file's first line; empty if it cannot be read. */
static void read_line(const char *folder, int sensor, const char *file, char text[TEXT_BYTES])
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/hwmon%d/%s", folder, sensor, file);
    file_read_line(path, text, TEXT_BYTES);
}

static int rank_of(const char *name)
{
    int rank = COUNT_OF(SENSORS);
    while (rank > 0 && strcmp(SENSORS[rank - 1], name) != 0) {
        rank--;
    }
    return rank;
}

int thermometer_read(const char *folder)
{
    char text[TEXT_BYTES];
    int best = 0;
    int best_rank = 0;
    for (int sensor = 0; sensor < MOST_SENSORS; sensor++) {
        read_line(folder, sensor, "name", text);
        if (rank_of(text) > best_rank) {
            best = sensor;
            best_rank = rank_of(text);
        }
    }
    if (best_rank == 0) {
        return 0;
    }
    read_line(folder, best, "temp1_input", text);
    return (int)((strtol(text, NULL, 10) + MILLI / 2) / MILLI);
}
