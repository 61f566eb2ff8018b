#include "cli/places.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* As the XDG specification has it, a relative path counts as none. */
static const char *folder_from(const char *variable)
{
    const char *folder = getenv(variable);
    return folder && folder[0] == '/' ? folder : NULL;
}

static const char *choose(char path[PATH_MAX], const char *system, const char *variable,
                          const char *under_home, const char *name)
{
    const char *own = folder_from(variable), *home = folder_from("HOME");
    if (geteuid() == 0 || folder_from("STATE_DIRECTORY") || !(own || home)) {
        snprintf(path, PATH_MAX, "%s/%s", system, name);
    } else if (own) {
        snprintf(path, PATH_MAX, "%s/%s", own, name);
    } else {
        snprintf(path, PATH_MAX, "%s/%s/%s", home, under_home, name);
    }
    return path;
}

const char *places_state_dir(char path[PATH_MAX])
{
    return choose(path, "/var/lib", "XDG_STATE_HOME", ".local/state", "upright");
}

const char *places_config(char path[PATH_MAX])
{
    return choose(path, "/etc", "XDG_CONFIG_HOME", ".config", "upright.ini");
}
