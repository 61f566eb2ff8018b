#include "script/runner.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/replay_file.h"
#include "controls/device_class.h"
#include "log.h"

#define TAP_MS 50

static const struct script_monitor FIRST_MONITOR = {{{1920, 1080, 60000, false}}, 1};

/* The option must be met. The setting gives way to the CPU renderer, as on a cabinet. */
static bool choose_renderer(struct runner *runner, int option)
{
    struct host *host = &runner->host;
    int setting = settings_number(core_settings(app_core(host->app)), SETTING_RENDERER);
    if ((option == RENDERER_AUTO ? setting : option) != RENDERER_GPU) {
        return true;
    }
    if (screenshots_use_gpu(&runner->screenshots, host->machine->display.mode, runner->problem)) {
        host->machine->display.renderer = "gpu";
        return true;
    }
    memcpy(host->machine->problems[PROBLEM_RENDERER], runner->problem, MESSAGE_BYTES);
    return option == RENDERER_AUTO;
}

bool runner_init(struct runner *runner, const struct options *options)
{
    *runner = (struct runner){0};
    if (!host_init_virtual(&runner->host, options)) {
        return false;
    }
    monitor_plug(&runner->monitor, &runner->host, &FIRST_MONITOR);
    if (!choose_renderer(runner, options->renderer)) {
        log_line("%s", runner->problem);
        runner_finish(runner);
        return false;
    }
    return true;
}

void runner_finish(struct runner *runner)
{
    screenshots_finish(&runner->screenshots);
    host_finish(&runner->host);
}

__attribute__((format(printf, 2, 3))) static bool fail(struct runner *runner, const char *format,
                                                       ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(runner->problem, sizeof runner->problem, format, arguments);
    va_end(arguments);
    return false;
}

static struct controls *controls_of(struct runner *runner)
{
    return app_core(runner->host.app)->controls;
}

static bool is_showing(const struct runner *runner, const char *screen)
{
    return screen != NULL && strcmp(app_screen_name(runner->host.app), screen) == 0;
}

/* Stops early at `screen`, if one is given. */
static void pass_time(struct runner *runner, int64_t ms, const char *screen)
{
    int64_t end_ns = runner->now_ns + ms * NS_PER_MS;
    while (!is_showing(runner, screen) &&
           monitor_advance(&runner->monitor, &runner->host, &runner->now_ns, end_ns)) {
    }
}

static bool do_wait(struct runner *runner, const struct script_command *command)
{
    pass_time(runner, command->ms, NULL);
    return true;
}

static bool do_until(struct runner *runner, const struct script_command *command)
{
    pass_time(runner, command->ms, command->name);
    return is_showing(runner, command->name) ||
           fail(runner, "the screen is %s, not %s, after %" PRId64 " ms",
                app_screen_name(runner->host.app), command->name, command->ms);
}

static bool do_press_or_release(struct runner *runner, const struct script_command *command)
{
    controls_set(controls_of(runner), command->control, command->verb == VERB_PRESS,
                 runner->now_ns);
    return true;
}

static bool do_tap(struct runner *runner, const struct script_command *command)
{
    controls_set(controls_of(runner), command->control, true, runner->now_ns);
    pass_time(runner, TAP_MS, NULL);
    controls_set(controls_of(runner), command->control, false, runner->now_ns);
    pass_time(runner, TAP_MS, NULL);
    return true;
}

/* A finger that is not on the glass can neither move nor lift. */
static bool do_touch(struct runner *runner, const struct script_command *command)
{
    const struct script_touch *touch = &command->touch;
    bool *down = &runner->fingers_down[touch->finger];
    if (*down || touch->action == TOUCH_DOWN) {
        *down = touch->action != TOUCH_UP;
        controls_touch(controls_of(runner), touch->finger, *down, touch->pixel);
    }
    return true;
}

static bool do_monitor(struct runner *runner, const struct script_command *command)
{
    monitor_plug(&runner->monitor, &runner->host, &command->monitor);
    return true;
}

/* The index of that id among the devices that take no slot; their count if it is not there. */
static int find_unusable(const struct runner *runner, const char *id)
{
    int index = 0;
    while (index < runner->unusable_count && strcmp(runner->unusable[index], id) != 0) {
        index++;
    }
    return index;
}

static bool do_plug(struct runner *runner, const struct script_command *command)
{
    bool usable = device_is_usable(&command->device);
    if (find_unusable(runner, command->name) < runner->unusable_count ||
        controls_has(controls_of(runner), command->name)) {
        return fail(runner, "'%s' is plugged in already", command->name);
    }
    if (!usable && runner->unusable_count < RUNNER_UNUSABLE_DEVICES) {
        snprintf(runner->unusable[runner->unusable_count++], CONTROLS_ID_BYTES, "%s",
                 command->name);
        return true;
    }
    return (usable && controls_plug(controls_of(runner), command->name, &command->device)) ||
           fail(runner, "at most %d devices can be plugged in",
                usable ? CONTROLS_DEVICES : RUNNER_UNUSABLE_DEVICES);
}

static bool do_event(struct runner *runner, const struct script_command *command)
{
    struct event event = command->event;
    event.time_ns = runner->now_ns;
    return controls_event(controls_of(runner), command->name, event) ||
           find_unusable(runner, command->name) < runner->unusable_count ||
           fail(runner, "'%s' is not plugged in", command->name);
}

static bool do_unplug(struct runner *runner, const struct script_command *command)
{
    int index = find_unusable(runner, command->name);
    if (index < runner->unusable_count) {
        memmove(runner->unusable[index], runner->unusable[--runner->unusable_count],
                CONTROLS_ID_BYTES);
        return true;
    }
    return controls_unplug(controls_of(runner), command->name) ||
           fail(runner, "'%s' is not plugged in", command->name);
}

static bool do_clock(struct runner *runner, const struct script_command *command)
{
    wall_clock_set(&runner->host.clock, command->seconds, runner->now_ns);
    wall_clock_tell(&runner->host.clock, app_core(runner->host.app), runner->now_ns);
    return true;
}

static bool do_start(struct runner *runner, const struct script_command *command)
{
    const struct script_start *start = &command->start;
    if (start->contest) {
        return app_start_contest(runner->host.app, start->game) ||
               fail(runner, "no contest is running in %s: set contest.mode",
                    games_at(start->game)->id);
    }
    app_start_game(runner->host.app, start->game, start->mode, start->players);
    return true;
}

static bool do_bot(struct runner *runner, const struct script_command *command)
{
    app_use_bot(runner->host.app, command->on);
    return true;
}

static bool do_screenshot(struct runner *runner, const struct script_command *command)
{
    if (runner->host.machine->display.mode.width == 0) {
        return fail(runner, "no monitor is plugged in to take a screenshot of");
    }
    struct frame frame = host_frame(&runner->host);
    return screenshots_take(&runner->screenshots, &frame, command->name, runner->problem);
}

static bool do_record(struct runner *runner, const struct script_command *command)
{
    const struct replay *replay = app_recording(runner->host.app);
    if (replay == NULL) {
        return fail(runner, "no game has been played, so there is none to record");
    }
    return replay_file_write(command->name, replay, runner->problem);
}

static bool do_status(struct runner *runner, const struct script_command *command)
{
    (void)command;
    char *status = app_status(runner->host.app);
    bool printed = (status != NULL && puts(status) != EOF && fflush(stdout) == 0) ||
                   fail(runner, "cannot print the status: %s", strerror(errno));
    free(status);
    return printed;
}

bool runner_do(struct runner *runner, const struct script_command *command)
{
    static bool (*const ACTIONS[VERB_COUNT])(struct runner *, const struct script_command *) = {
        [VERB_WAIT] = do_wait,
        [VERB_PRESS] = do_press_or_release,
        [VERB_RELEASE] = do_press_or_release,
        [VERB_TAP] = do_tap,
        [VERB_TOUCH] = do_touch,
        [VERB_MONITOR] = do_monitor,
        [VERB_PLUG] = do_plug,
        [VERB_EVENT] = do_event,
        [VERB_UNPLUG] = do_unplug,
        [VERB_CLOCK] = do_clock,
        [VERB_START] = do_start,
        [VERB_BOT] = do_bot,
        [VERB_UNTIL] = do_until,
        [VERB_SCREENSHOT] = do_screenshot,
        [VERB_RECORD] = do_record,
        [VERB_STATUS] = do_status,
    };
    return command->verb == VERB_NOTHING || ACTIONS[command->verb](runner, command);
}
