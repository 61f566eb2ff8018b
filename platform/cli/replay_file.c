#include "cli/replay_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "records/replay_file.h"
#include "storage/files.h"

/* The end of a long path tells more than its start, and leaves room for the cause. */
#define PATH_SHOWN_BYTES 110

static bool fail(char problem[MESSAGE_BYTES], const char *path, const char *verb, const char *cause)
{
    size_t length = strlen(path);
    bool cut = length > PATH_SHOWN_BYTES;
    snprintf(problem, MESSAGE_BYTES, "%s%s %s%s", cut ? "..." : "",
             cut ? path + length - PATH_SHOWN_BYTES : path, verb, cause);
    return false;
}

bool replay_file_write(const char *path, const struct replay *replay, char problem[MESSAGE_BYTES])
{
    if (replay->too_long) {
        return fail(problem, path, "was not written: ", "the game is too long for a replay");
    }
    struct bytes form = {malloc(replay_encoded_size(replay)), replay_encoded_size(replay)};
    if (form.data) {
        replay_encode(replay, form.data);
    }
    bool written = (form.data && file_write(path, form, DEFFILEMODE)) ||
                   fail(problem, path, "cannot be written: ", strerror(errno));
    free(form.data);
    return written;
}

bool replay_file_read(const char *path, struct replay *replay, char problem[MESSAGE_BYTES])
{
    struct bytes form = file_read(path, REPLAY_FILE_BYTES);
    if (!form.data) {
        return errno == EFBIG ? fail(problem, path, "is too large to be a replay", "")
                              : fail(problem, path, "cannot be read: ", strerror(errno));
    }
    const char *fault = replay_decode(replay, form.data, form.size);
    free(form.data);
    if (!fault && replay_game(replay) < 0) {
        fault = "was made under other rules than this release has";
    }
    return !fault || fail(problem, path, fault, "");
}
