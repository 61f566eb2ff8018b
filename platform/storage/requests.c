#include "storage/requests.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define LOOK_EVERY_MS 20
#define PATIENCE_MS (120 * 1000)
/* As long as the image gives its unit. */
#define INSTALL_PATIENCE_MS (30 * 60 * 1000)

static const char *run_folder(void)
{
    const char *folder = getenv("UPRIGHT_RUN_DIR");
    return folder ? folder : "/run/upright";
}

static void read_percent(atomic_int *percent)
{
    char line[8];
    file_read_line(request_fact_path("percent").text, line, sizeof line);
    if (line[0]) {
        *percent = clamp_int((int)strtol(line, NULL, 10), 0, 100);
    }
}

/* A unit writes its answer and then removes the request. One that is given up is withdrawn. */
static bool await_answer(const char *request, const atomic_bool *stop, atomic_int *percent)
{
    int patience = percent ? INSTALL_PATIENCE_MS : PATIENCE_MS;
    for (int ms = 0; file_exists(request) && ms < patience; ms += LOOK_EVERY_MS) {
        if (*stop) {
            return false;
        }
        if (percent) {
            read_percent(percent);
        }
        nanosleep(&(struct timespec){.tv_nsec = LOOK_EVERY_MS * NS_PER_MS}, NULL);
    }
    return unlink(request) != 0 && errno == ENOENT;
}

static bool send_request(const char *name, struct bytes contents, const atomic_bool *stop,
                         atomic_int *percent, char why[MESSAGE_BYTES])
{
    struct path request = path_of("%s/requests/%s", run_folder(), name);
    if (!(contents.size ? file_replace(request.text, contents)
                        : file_write(request.text, contents, S_IRUSR | S_IWUSR))) {
        snprintf(why, MESSAGE_BYTES, "%s",
                 errno == ENOENT ? "This needs the Upright image."
                                 : "The system takes no requests from this program.");
        return false;
    }
    why[0] = '\0';
    if (await_answer(request.text, stop, percent)) {
        file_read_line(path_of("%s/answers/%s", run_folder(), name).text, why, MESSAGE_BYTES);
    }
    if (!why[0]) {
        snprintf(why, MESSAGE_BYTES, "The system did not answer.");
    }
    return strcmp(why, "ok") == 0;
}

bool request_make(const char *name, const atomic_bool *stop, char why[MESSAGE_BYTES])
{
    return send_request(name, (struct bytes){0}, stop, NULL, why);
}

bool request_set_clock(int64_t seconds, const atomic_bool *stop, char why[MESSAGE_BYTES])
{
    char line[32];
    int length = snprintf(line, sizeof line, "%" PRId64 "\n", seconds);
    return send_request("set-clock", (struct bytes){(uint8_t *)line, (size_t)length}, stop, NULL,
                        why);
}

bool request_install(const char *name, const struct offer *offer, const atomic_bool *stop,
                     atomic_int *percent, char why[MESSAGE_BYTES])
{
    struct bytes id = {(uint8_t *)offer->id, strlen(offer->id)};
    return send_request(name, id, stop, percent, why);
}

struct path request_fact_path(const char *name)
{
    return path_of("%s/system/%s", run_folder(), name);
}

bool request_clock_was_set(void)
{
    return file_exists(path_of("%s/clock-set", run_folder()).text);
}

struct path request_usb_folder(void)
{
    return path_of("%s/usb", run_folder());
}

struct path request_log_path(void)
{
    return path_of("%s/log", run_folder());
}

void request_storage_notice(char notice[MESSAGE_BYTES])
{
    file_read_line(path_of("%s/storage-notice", run_folder()).text, notice, MESSAGE_BYTES);
}
