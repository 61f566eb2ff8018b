#include "core/machine.h"

const char *machine_problem(const struct machine *machine, int index)
{
    for (int i = 0; i < PROBLEM_SOURCES + MACHINE_SETTINGS_PROBLEMS; i++) {
        const char *problem = i < PROBLEM_SOURCES ? machine->problems[i]
                                                  : machine->settings_problems[i - PROBLEM_SOURCES];
        if (*problem && index-- == 0) {
            return problem;
        }
    }
    return NULL;
}
