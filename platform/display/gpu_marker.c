#include "display/gpu_marker.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static bool make_path(const char *folder, char path[PATH_MAX])
{
    return folder != NULL && snprintf(path, PATH_MAX, "%s/gpu-in-use", folder) < PATH_MAX;
}

bool gpu_marker_exists(const char *folder)
{
    char path[PATH_MAX];
    return make_path(folder, path) && access(path, F_OK) == 0;
}

void gpu_marker_set(const char *folder, bool in_use)
{
    char path[PATH_MAX];
    if (!make_path(folder, path)) {
        return;
    }
    if (in_use) {
        close(open(path, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
    } else {
        unlink(path);
    }
}
