#include "display/output.h"

#include <stdio.h>
#include <string.h>

#include "log.h"

void output_close_fbdev(struct output *output)
{
    fbdev_close(output->fbdev);
    output->fbdev = NULL;
}

static void set_problem(struct output *output, enum problem_source source, const char *problem)
{
    char *line = output->client.machine->problems[source];
    if (problem[0] != '\0' && strcmp(line, problem) != 0) {
        log_line("%s", problem);
    }
    snprintf(line, MESSAGE_BYTES, "%s", problem);
}

static void set_mode(struct output *output, struct mode mode, const char *problem)
{
    output->client.machine->display.mode = mode;
    pacer_set_screen(output->client.pacer, mode_period_ns(mode));
    set_problem(output, PROBLEM_DISPLAY, problem);
}

void output_report_picture(struct output *output, struct mode mode, const char *where)
{
    char name[MODE_NAME_BYTES];
    const char *renderer = output->kms.swapchain.gpu != NULL ? "gpu" : "cpu";
    mode_format(mode, name);
    log_line("showing %s on %s, drawn by the %s", name, where, renderer);
    output->client.machine->display.renderer = renderer;
    char problem[MESSAGE_BYTES] = "";
    const char *port = output->settings.request.port;
    if (port[0] != '\0' && (!output->kms.active || output->kms.connector.rank != CONNECTOR_NAMED)) {
        snprintf(problem, sizeof problem,
                 "display.port is %s, which this machine lacks or cannot drive", port);
    }
    set_mode(output, mode, problem);
}

void output_report_no_picture(struct output *output, const char *problem)
{
    output_report_modes(output, NULL, 0);
    set_mode(output, (struct mode){0}, problem);
}

void output_report_modes(struct output *output, const struct mode *modes, int count)
{
    struct machine_display *display = &output->client.machine->display;
    display->offered_count = mode_copy_distinct(display->offered, MACHINE_MODES, modes, count);
}

void output_report_gpu_failure(struct output *output, const char *why)
{
    char problem[MESSAGE_BYTES] = "";
    if (why != NULL) {
        snprintf(problem, sizeof problem, "the GPU renderer failed, so the CPU draws: %s", why);
    }
    set_problem(output, PROBLEM_RENDERER, problem);
    output->gpu_failed = why != NULL;
}
