#include "input/pad_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "controls/pad_database.h"
#include "storage/files.h"

#define NAME "gamecontrollerdb.txt"
#define MOST_MEGABYTES 4
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* A line may end in LF, CR LF or CR. */
static char *take_line(char **text)
{
    char *line = *text;
    char *end = line + strcspn(line, "\r\n");
    *text = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0');
    *end = '\0';
    return strncmp(line, BYTE_ORDER_MARK, 3) == 0 ? line + 3 : line;
}

static void read_lines(char *text, struct pad_database *database, char *problem, size_t room)
{
    bool faultless = true;
    for (int number = 1; *text; number++) {
        const char *fault = pad_database_add(database, take_line(&text));
        if (fault && faultless) {
            snprintf(problem, room, NAME " line %d: %s", number, fault);
            faultless = false;
        }
    }
    if (faultless && database->count == 0) {
        snprintf(problem, room, NAME " has no entry for Linux");
    }
}

void pad_file_read(const char *config, struct controls *controls, char *problem, size_t room)
{
    if (!config) {
        return;
    }
    struct bytes file = file_read(path_beside(config, NAME).text, (size_t)MOST_MEGABYTES << 20);
    if (file.data && memchr(file.data, '\0', file.size)) {
        snprintf(problem, room, NAME " is UTF-16 (\"Unicode\"), or not text; save it as UTF-8");
    } else if (file.data) {
        read_lines((char *)file.data, controls_pad_database(controls), problem, room);
    } else if (errno == EFBIG) {
        snprintf(problem, room, NAME " is larger than %d MB", MOST_MEGABYTES);
    } else if (errno != ENOENT && errno != ENOTDIR) {
        snprintf(problem, room, "cannot read " NAME ": %s", strerror(errno));
    }
    free(file.data);
}
