/* Any bytes as a script. It runs too, with short waits, and past its errors, but writes no file. */
#include <stdio.h>

#include "fuzz.h"
#include "script/lines.h"
#include "script/runner.h"

#define LONGEST_WAIT_MS 1200

static void run(struct runner *runner, struct script_command *command)
{
    if ((command->verb == VERB_WAIT || command->verb == VERB_UNTIL) &&
        command->ms > LONGEST_WAIT_MS) {
        command->ms = LONGEST_WAIT_MS;
    }
    if (command->verb != VERB_SCREENSHOT && command->verb != VERB_RECORD) {
        runner_do(runner, command);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct runner runner;
    require(runner_init(&runner, &(struct options){.seed = 1, .renderer = RENDERER_CPU}));
    uint8_t *text = fuzz_copy(data, size);
    struct script_lines lines = {.file = fmemopen(text, size, "r")};
    while (script_lines_next(&lines)) {
        struct script_command command;
        if (script_parse(lines.text, &command, runner.problem)) {
            run(&runner, &command);
        }
    }
    fclose(lines.file);
    free(text);
    runner_finish(&runner);
    return 0;
}
