/* The system page: what is wrong, then what the cabinet runs on. */
#include <inttypes.h>
#include <stdio.h>

#include "service/pages.h"

static void add_problems(const struct machine *machine, struct rows *rows)
{
    if (!machine_problem(machine, 0)) {
        row_set_value(rows_add(rows, "Problems", "Whatever is wrong would be listed here."),
                      "none");
    }
    for (int i = 0; machine_problem(machine, i); i++) {
        const char *problem = machine_problem(machine, i);
        row_set_value(rows_add(rows, "Problem", problem), "%s", problem);
    }
}

static void add_display(const struct machine_display *display, struct rows *rows)
{
    char mode[MODE_NAME_BYTES] = "none";
    if (display->mode.width) {
        mode_format(display->mode, mode);
    }
    row_set_value(rows_add(rows, "Mode", "The screen's size and refresh rate."), "%s", mode);
    row_set_value(rows_add(rows, "Renderer", "What draws the picture."), "%s",
                  display->renderer ? display->renderer : "none");
    row_set_value(rows_add(rows, "Frame time", "The work of one frame. 60 Hz allows 16.7 ms."),
                  "%.1f ms", (double)display->frame_ms);
    row_set_value(rows_add(rows, "Missed frames", "Frames that came late, of all that were shown."),
                  "%" PRIu64 " of %" PRIu64, display->missed, display->flips);
    row_set_value(rows_add(rows, "Input to flip", "From a press to the frame that shows it."),
                  "%.1f ms", (double)display->input_to_flip_ms);
}

static void add_audio(const struct machine_audio *audio, struct rows *rows)
{
    row_set_value(rows_add(rows, "Sound", "The sound device in use."), "%s",
                  *audio->device ? audio->device : "none");
    row_set_value(rows_add(rows, "Sound buffer", "Its length, and how often it has run dry."),
                  "%.0f ms, %" PRIu64 " underruns", (double)audio->latency_ms, audio->xruns);
}

static void add_devices(const struct controls *controls, struct rows *rows)
{
    for (int i = 0; controls_device(controls, i); i++) {
        const struct device *device = controls_device(controls, i);
        char name[ROW_TEXT_BYTES];
        snprintf(name, sizeof name, "%04x:%04x", device->address.model.vendor,
                 device->address.model.product);
        row_set_value(rows_add(rows, name, "An input device, and what it is to the cabinet."), "%s",
                      controls_device_role(controls, i));
    }
}

static void system_rows(const struct service *service, struct rows *rows)
{
    const struct machine *machine = &service->core->machine;
    add_problems(machine, rows);
    row_set_value(rows_add(rows, "Version", "The release of Upright."), UPRIGHT_VERSION);
    add_display(&machine->display, rows);
    add_audio(&machine->audio, rows);
    struct row *heat = rows_add(rows, "Temperature", "Of the processor. A Pi slows down at 80 C.");
    row_set_value(heat, machine->temperature_celsius ? "%d C" : "unknown",
                  machine->temperature_celsius);
    add_devices(service->core->controls, rows);
}

const struct page PAGE_SYSTEM = {.title = "SYSTEM", .rows = system_rows, .dense = true};
