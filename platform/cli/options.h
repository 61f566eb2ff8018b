/* The command line. */
#pragma once

#include <limits.h>

#include "screen/mode.h"

/* Beside EXIT_SUCCESS and EXIT_FAILURE. */
#define EXIT_USAGE 2

enum command {
    COMMAND_RUN,
    COMMAND_STATUS,
    COMMAND_SCRIPT,
    COMMAND_CHECK_CONFIG,
    COMMAND_SCORES,
    COMMAND_AUDITS,
    COMMAND_REPLAY,
    COMMAND_BENCH,
    COMMAND_HELP,
    COMMAND_VERSION,
    COMMAND_COUNT
};

/* The strings are argv's, and NULL where none was given. */
struct options {
    enum command command;
    const char *file;
    const char *config, *state_dir, *wav;
    char state_path[PATH_MAX]; /* `state_dir`, or else the usual folder */
    uint64_t seed;
    int renderer; /* as the setting's: RENDERER_AUTO, RENDERER_CPU or RENDERER_GPU */
    bool early_input;
    struct mode size; /* these two are of the screen that the benchmark draws for */
    int rotate;
};

/* False, after logging one line, on wrong usage. */
bool options_parse(int argc, char **argv, struct options *options);

/* What `upright --help` prints. */
extern const char HELP[];
