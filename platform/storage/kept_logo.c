#include "storage/kept_logo.h"

#include <stdlib.h>
#include <unistd.h>

#define MOST_BYTES ((size_t)1 << 20) /* more than its pixels take with no compression */

struct path kept_logo_path(const char *folder)
{
    return path_of("%s/kept-logo.png", folder);
}

bool kept_logo_write(const char *folder, struct bytes png)
{
    struct path path = kept_logo_path(folder);
    return file_holds(path.text, png) || (file_replace(path.text, png) && folder_sync(folder));
}

bool kept_logo_copy(const char *from, const char *to)
{
    struct bytes png = file_read(kept_logo_path(from).text, MOST_BYTES);
    bool copied = !png.data || kept_logo_write(to, png);
    free(png.data);
    return copied;
}

void kept_logo_remove(const char *folder)
{
    if (unlink(kept_logo_path(folder).text) == 0) {
        folder_sync(folder);
    }
}
