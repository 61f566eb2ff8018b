#include "records/mode_names.h"

#include <stdio.h>
#include <string.h>

bool mode_name_read(const char *name, int *game, int *mode)
{
    const char *slash = strchr(name, '/');
    char id[MODE_PATH_BYTES];
    snprintf(id, sizeof id, "%.*s", (int)strcspn(name, "/"), name);
    *game = games_find(id);
    *mode = slash && *game >= 0 ? games_find_mode(games_at(*game), slash + 1) : -1;
    return *mode >= 0;
}

const char *mode_name_write(int game, int mode, char name[MODE_PATH_BYTES])
{
    snprintf(name, MODE_PATH_BYTES, "%s/%s", games_at(game)->id, games_at(game)->modes[mode].id);
    return name;
}
