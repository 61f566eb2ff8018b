/* The system page: what is wrong, then what the cabinet runs on. */
#include "service/pages.h"

static void add_problems(const struct machine *machine, struct rows *rows)
{
    if (!machine_problem(machine, 0)) {
        row_set_value(rows_add(rows, WORD_PROBLEM_LIST, WORD_NO_PROBLEMS_HELP), "%s",
                      word(rows->language, WORD_NOTHING));
    }
    for (int i = 0; machine_problem(machine, i); i++) {
        struct translation problem = message_translate(rows->language, machine_problem(machine, i));
        struct row *row = rows_add(rows, WORD_PROBLEM, WORD_NONE);
        row_set_value(row, "%s", problem.text);
        row_set_help(row, "%s", problem.text);
    }
}

static void add_display(const struct machine_display *display, struct rows *rows)
{
    char mode[MODE_NAME_BYTES] = "";
    if (display->mode.width) {
        mode_format(display->mode, mode);
    }
    row_set_value(rows_add(rows, WORD_MODE, WORD_MODE_HELP), "%s",
                  *mode ? mode : word(rows->language, WORD_NOTHING));
    row_set_value(rows_add(rows, WORD_RENDERER, WORD_RENDERER_HELP), "%s",
                  display->renderer ? display->renderer : word(rows->language, WORD_NOTHING));
    row_set_value(rows_add(rows, WORD_FRAME_TIME, WORD_FRAME_TIME_HELP),
                  word(rows->language, WORD_MS_N), (double)display->frame_ms);
    row_set_value(rows_add(rows, WORD_MISSED_FRAMES, WORD_MISSED_FRAMES_HELP),
                  word(rows->language, WORD_COUNT_OF_ALL), (double)display->missed,
                  (double)display->flips);
    row_set_value(rows_add(rows, WORD_INPUT_TO_FLIP, WORD_INPUT_TO_FLIP_HELP),
                  word(rows->language, WORD_MS_N), (double)display->input_to_flip_ms);
}

static void add_audio(const struct machine_audio *audio, struct rows *rows)
{
    row_set_value(rows_add(rows, WORD_SOUND_IN_USE, WORD_SOUND_IN_USE_HELP), "%s",
                  *audio->device ? audio->device : word(rows->language, WORD_NOTHING));
    row_set_value(rows_add(rows, WORD_SOUND_BUFFER, WORD_SOUND_BUFFER_HELP),
                  word(rows->language, WORD_BUFFER_FIGURES), (double)audio->latency_ms,
                  (double)audio->xruns);
}

static void add_devices(const struct controls *controls, struct rows *rows)
{
    for (int i = 0; controls_device(controls, i); i++) {
        const struct device *device = controls_device(controls, i);
        struct row *row = rows_add(rows, WORD_NONE, WORD_DEVICE_HELP);
        row_set_label(row, "%04x:%04x", device->address.model.vendor,
                      device->address.model.product);
        row_set_value(row, "%s",
                      message_translate(rows->language, controls_device_role(controls, i)).text);
    }
}

static void system_rows(const struct service *service, struct rows *rows)
{
    const struct machine *machine = &service->core->machine;
    add_problems(machine, rows);
    row_set_value(rows_add(rows, WORD_VERSION, WORD_VERSION_HELP), UPRIGHT_VERSION);
    add_display(&machine->display, rows);
    add_audio(&machine->audio, rows);
    struct row *heat = rows_add(rows, WORD_TEMPERATURE, WORD_TEMPERATURE_HELP);
    row_set_value(heat, machine->temperature_celsius ? "%d C" : word(rows->language, WORD_UNKNOWN),
                  machine->temperature_celsius);
    add_devices(service->core->controls, rows);
}

const struct page PAGE_SYSTEM = {.title = WORD_SYSTEM, .rows = system_rows, .dense = true};
