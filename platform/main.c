#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"
#include "cli/options.h"
#include "cli/reports.h"
#include "log.h"
#include "loop.h"
#include "script/script.h"
#include "status.h"

static bool run(const struct options *options)
{
    switch (options->command) {
    case COMMAND_STATUS:
        return status_print(options->state_path);
    case COMMAND_SCRIPT:
        return script_run(options);
    case COMMAND_CHECK_CONFIG:
        return report_config(options->file, options->state_path, options->state_dir != NULL);
    case COMMAND_SCORES:
        return report_csv(options->state_path, csv_write_scores);
    case COMMAND_AUDITS:
        return report_csv(options->state_path, csv_write_audits);
    case COMMAND_REPLAY:
        return script_replay(options);
    case COMMAND_BENCH:
        return bench_command(options->size.width, options->size.height, options->rotate) ==
               EXIT_SUCCESS;
    case COMMAND_HELP:
        fputs(HELP, stdout);
        return true;
    case COMMAND_VERSION:
        puts("upright " UPRIGHT_VERSION);
        return true;
    default:
        return loop_run(options);
    }
}

static bool output_arrived(void)
{
    if (fflush(stdout) != 0 || ferror(stdout)) {
        log_line("cannot write the output: %s", strerror(errno));
        return false;
    }
    return true;
}

int main(int argc, char **argv)
{
    struct options options;
    if (!options_parse(argc, argv, &options)) {
        return EXIT_USAGE;
    }
    return run(&options) && output_arrived() ? EXIT_SUCCESS : EXIT_FAILURE;
}
