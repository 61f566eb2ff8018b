#include "script/script.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "audio/wav.h"
#include "cli/replay_file.h"
#include "log.h"
#include "script/lines.h"
#include "script/runner.h"

struct script {
    const char *name;
    struct script_lines lines;
    struct runner runner;
    struct wav *wav;
};

static bool do_lines(struct script *script)
{
    struct script_lines *lines = &script->lines;
    struct runner *runner = &script->runner;
    struct script_command command;
    const char *problem = NULL;
    while (problem == NULL && script_lines_next(lines)) {
        if (!script_parse(lines->text, &command, runner->problem) || !runner_do(runner, &command)) {
            problem = runner->problem;
        }
    }
    problem = problem != NULL ? problem : lines->problem;
    if (problem != NULL) {
        log_line("%s, line %ld: %s", script->name, lines->number, problem);
    }
    return problem == NULL;
}

static void record_sound(void *context)
{
    struct script *script = context;
    wav_tick(script->wav, &app_core(script->runner.host.app)->cues);
}

static bool do_lines_with_sound(struct script *script, const char *path)
{
    script->wav = wav_create(path);
    script->runner.host.after_tick = record_sound;
    script->runner.host.context = script;
    bool done = script->wav == NULL || do_lines(script);
    if (script->wav == NULL || !wav_close(script->wav)) {
        log_line("cannot write %s: %s", path, strerror(errno));
        return false;
    }
    return done;
}

static bool run_file(const struct options *options, FILE *file, const char *name)
{
    struct script script = {.name = name, .lines = {.file = file}};
    if (!runner_init(&script.runner, options)) {
        return false;
    }
    bool done = options->wav ? do_lines_with_sound(&script, options->wav) : do_lines(&script);
    runner_finish(&script.runner);
    return done;
}

bool script_run(const struct options *options)
{
    if (strcmp(options->file, "-") == 0) {
        return run_file(options, stdin, "standard input");
    }
    FILE *file = fopen(options->file, "rbe");
    if (file == NULL) {
        log_line("cannot read %s: %s", options->file, strerror(errno));
        return false;
    }
    bool done = run_file(options, file, options->file);
    fclose(file);
    return done;
}

static bool print_ending(const struct options *options, const struct replay *replay)
{
    struct runner runner;
    struct options storing_nothing = {
        .config = options->config, .seed = options->seed, .renderer = RENDERER_CPU};
    if (!runner_init(&runner, &storing_nothing)) {
        return false;
    }
    app_run_replay(runner.host.app, replay);
    bool done = runner_do(&runner, &(struct script_command){.verb = VERB_STATUS});
    if (!done) {
        log_line("%s", runner.problem);
    }
    runner_finish(&runner);
    return done;
}

bool script_replay(const struct options *options)
{
    char problem[MESSAGE_BYTES] = "out of memory";
    struct replay *replay = calloc(1, sizeof *replay);
    bool read = replay != NULL && replay_file_read(options->file, replay, problem);
    if (!read) {
        log_line("%s", problem);
    }
    bool done = read && print_ending(options, replay);
    free(replay);
    return done;
}
