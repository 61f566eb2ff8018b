#include "report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>

#include "display/display.h"
#include "display/report.h"
#include "storage/files.h"

#define REPORT_NAME "upright-report-%04d.txt"
#define LOG_BYTES ((size_t)1 << 20)
#define COMMENT_BYTES 1000

static void describe_settings(FILE *out, const struct core *core)
{
    fputs("\n# Settings\n", out);
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        char name[SETTING_NAME_BYTES];
        setting_name(setting, name);
        fprintf(out, "# %s = %s\n", name, settings_shown(core_settings(core), setting));
    }
    char entry[SETUP_ENTRY_BYTES];
    for (int i = 0; control_setup_entry(&core->records.controls, i, entry); i++) {
        fprintf(out, "# taught: %s\n", entry);
    }
}

static void describe_devices(FILE *out, const struct core *core)
{
    const struct machine *machine = &core->machine;
    fprintf(out, "\n# Sound: %s\n# Renderer: %s\n\n# Input devices\n", machine->audio.device,
            machine->display.renderer);
    for (int i = 0; controls_device(core->controls, i); i++) {
        char id[CONTROLS_ID_BYTES], line[DEVICE_TEXT_BYTES];
        snprintf(id, sizeof id, "device%d", i + 1);
        device_format_plug(controls_device(core->controls, i), id, line);
        fprintf(out, "%s\n", line);
    }
    char mode[MODE_NAME_BYTES] = "none";
    if (machine->display.mode.width > 0) {
        mode_format(machine->display.mode, mode);
    }
    fprintf(out, "\n# The mode in use, then each connector\nmonitor %s\n", mode);
}

char *report_describe(const struct core *core)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out) {
        return NULL;
    }
    fprintf(out, "# Upright " UPRIGHT_VERSION ", cabinet %s\n\n# Problems\n", core->records.id);
    for (int i = 0; machine_problem(&core->machine, i); i++) {
        fprintf(out, "# %s\n", machine_problem(&core->machine, i));
    }
    describe_settings(out, core);
    describe_devices(out, core);
    fclose(out);
    return text;
}

/* Every line becomes a comment, however it ends, so that nothing in it is run. */
static void quote_file(FILE *out, const char *path)
{
    char *text = (char *)file_read(path, LOG_BYTES).data;
    char *rest = text;
    for (const char *line; (line = strsep(&rest, "\r\n"));) {
        if (*line) {
            fprintf(out, "# %.*s\n", COMMENT_BYTES, line);
        }
    }
    free(text);
}

static void describe_system(FILE *out, const char *log_path)
{
    struct utsname system;
    uname(&system);
    display_report(out, DISPLAY_DEVICES);
    fprintf(out, "\n# System\n# Linux %s %s\n", system.release, system.machine);
    quote_file(out, "/etc/debian_version");
    quote_file(out, "/sys/firmware/devicetree/base/model");
    quote_file(out, "/sys/class/dmi/id/modalias");
    fputs("\n# Log\n", out);
    quote_file(out, log_path);
}

bool report_write(const char *stick, const char *description, const char *log_path,
                  struct machine_job *job)
{
    int number = 1;
    while (file_exists(path_of("%s/" REPORT_NAME, stick, number).text)) {
        number++;
    }
    char *text = NULL;
    size_t size = 0;
    FILE *out = description ? open_memstream(&text, &size) : NULL;
    if (out) {
        fputs(description, out);
        describe_system(out, log_path);
    }
    bool written = out && fclose(out) == 0 &&
                   file_replace(path_of("%s/" REPORT_NAME, stick, number).text,
                                (struct bytes){(uint8_t *)text, size}) &&
                   folder_sync(stick);
    if (written) {
        snprintf(job->outcome, sizeof job->outcome, "Saved as " REPORT_NAME ".", number);
    } else {
        snprintf(job->outcome, sizeof job->outcome, "No report was made: %s.",
                 errno == ENOSPC ? "the USB stick is full" : strerror(errno));
    }
    free(text);
    return written;
}
