#include "script/stage.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/replay_file.h"
#include "log.h"

#define TAP_MS 50

static const struct script_monitor FIRST_MONITOR = {{{1920, 1080, 60000, false}}, 1};

/* The option must be met. The setting gives way to the CPU renderer, as on a cabinet. */
static bool choose_renderer(struct stage *stage, int option)
{
    struct host *host = &stage->host;
    int setting = settings_number(core_settings(app_core(host->app)), SETTING_RENDERER);
    if ((option == RENDERER_AUTO ? setting : option) != RENDERER_GPU) {
        return true;
    }
    if (screenshots_use_gpu(&stage->screenshots, host->machine->display.mode, stage->problem)) {
        host->machine->display.renderer = "gpu";
        return true;
    }
    memcpy(host->machine->problems[PROBLEM_RENDERER], stage->problem, MESSAGE_BYTES);
    return option == RENDERER_AUTO;
}

bool stage_init(struct stage *stage, const struct options *options)
{
    *stage = (struct stage){0};
    if (!host_init_virtual(&stage->host, options)) {
        return false;
    }
    monitor_plug(&stage->monitor, &stage->host, &FIRST_MONITOR);
    if (!choose_renderer(stage, options->renderer)) {
        log_line("%s", stage->problem);
        stage_finish(stage);
        return false;
    }
    return true;
}

void stage_finish(struct stage *stage)
{
    screenshots_finish(&stage->screenshots);
    host_finish(&stage->host);
}

__attribute__((format(printf, 2, 3))) static bool fail(struct stage *stage, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(stage->problem, sizeof stage->problem, format, arguments);
    va_end(arguments);
    return false;
}

static struct controls *controls_of(struct stage *stage)
{
    return app_core(stage->host.app)->controls;
}

static bool is_showing(const struct stage *stage, const char *screen)
{
    return screen != NULL && strcmp(app_screen_name(stage->host.app), screen) == 0;
}

/* Stops early at `screen`, if one is given. */
static void pass_time(struct stage *stage, int64_t ms, const char *screen)
{
    int64_t end_ns = stage->now_ns + ms * NS_PER_MS;
    while (!is_showing(stage, screen) &&
           monitor_advance(&stage->monitor, &stage->host, &stage->now_ns, end_ns)) {
    }
}

static bool do_wait(struct stage *stage, const struct script_command *command)
{
    pass_time(stage, command->ms, NULL);
    return true;
}

static bool do_until(struct stage *stage, const struct script_command *command)
{
    pass_time(stage, command->ms, command->name);
    return is_showing(stage, command->name) ||
           fail(stage, "the screen is %s, not %s, after %" PRId64 " ms",
                app_screen_name(stage->host.app), command->name, command->ms);
}

static bool do_press_or_release(struct stage *stage, const struct script_command *command)
{
    controls_set(controls_of(stage), command->control, command->verb == VERB_PRESS, stage->now_ns);
    return true;
}

static bool do_tap(struct stage *stage, const struct script_command *command)
{
    controls_set(controls_of(stage), command->control, true, stage->now_ns);
    pass_time(stage, TAP_MS, NULL);
    controls_set(controls_of(stage), command->control, false, stage->now_ns);
    pass_time(stage, TAP_MS, NULL);
    return true;
}

/* A finger that is not on the glass can neither move nor lift. */
static bool do_touch(struct stage *stage, const struct script_command *command)
{
    const struct script_touch *touch = &command->touch;
    bool *down = &stage->fingers_down[touch->finger];
    if (*down || touch->action == TOUCH_DOWN) {
        *down = touch->action != TOUCH_UP;
        controls_touch(controls_of(stage), touch->finger, *down, touch->pixel);
    }
    return true;
}

static bool do_monitor(struct stage *stage, const struct script_command *command)
{
    monitor_plug(&stage->monitor, &stage->host, &command->monitor);
    return true;
}

static bool do_plug(struct stage *stage, const struct script_command *command)
{
    if (controls_device(controls_of(stage), CONTROLS_DEVICES - 1) != NULL) {
        return fail(stage, "at most %d devices can be plugged in", CONTROLS_DEVICES);
    }
    return controls_plug(controls_of(stage), command->name, &command->device) ||
           fail(stage, "'%s' is plugged in already", command->name);
}

static bool do_event(struct stage *stage, const struct script_command *command)
{
    struct event event = command->event;
    event.time_ns = stage->now_ns;
    return controls_event(controls_of(stage), command->name, event) ||
           fail(stage, "'%s' is not plugged in", command->name);
}

static bool do_unplug(struct stage *stage, const struct script_command *command)
{
    return controls_unplug(controls_of(stage), command->name) ||
           fail(stage, "'%s' is not plugged in", command->name);
}

static bool do_start(struct stage *stage, const struct script_command *command)
{
    const struct script_start *start = &command->start;
    app_start_game(stage->host.app, start->game, start->mode, start->players);
    return true;
}

static bool do_bot(struct stage *stage, const struct script_command *command)
{
    app_use_bot(stage->host.app, command->on);
    return true;
}

static bool do_screenshot(struct stage *stage, const struct script_command *command)
{
    if (stage->host.machine->display.mode.width == 0) {
        return fail(stage, "no monitor is plugged in to take a screenshot of");
    }
    struct frame frame = host_frame(&stage->host);
    return screenshots_take(&stage->screenshots, &frame, command->name, stage->problem);
}

static bool do_record(struct stage *stage, const struct script_command *command)
{
    const struct replay *replay = app_recording(stage->host.app);
    if (replay == NULL) {
        return fail(stage, "no game has been played, so there is none to record");
    }
    return replay_file_write(command->name, replay, stage->problem);
}

static bool do_status(struct stage *stage, const struct script_command *command)
{
    (void)command;
    char *status = app_status(stage->host.app);
    bool printed = (status != NULL && puts(status) != EOF && fflush(stdout) == 0) ||
                   fail(stage, "cannot print the status: %s", strerror(errno));
    free(status);
    return printed;
}

bool stage_do(struct stage *stage, const struct script_command *command)
{
    static bool (*const ACTIONS[VERB_COUNT])(struct stage *, const struct script_command *) = {
        [VERB_WAIT] = do_wait,
        [VERB_PRESS] = do_press_or_release,
        [VERB_RELEASE] = do_press_or_release,
        [VERB_TAP] = do_tap,
        [VERB_TOUCH] = do_touch,
        [VERB_MONITOR] = do_monitor,
        [VERB_PLUG] = do_plug,
        [VERB_EVENT] = do_event,
        [VERB_UNPLUG] = do_unplug,
        [VERB_START] = do_start,
        [VERB_BOT] = do_bot,
        [VERB_UNTIL] = do_until,
        [VERB_SCREENSHOT] = do_screenshot,
        [VERB_RECORD] = do_record,
        [VERB_STATUS] = do_status,
    };
    return command->verb == VERB_NOTHING || ACTIONS[command->verb](stage, command);
}
