/* The small copy of the owner's logo in a state folder or a backup, which outlives a reflash. */
#pragma once

#include "storage/files.h"

struct path kept_logo_path(const char *folder);

/* It writes nothing if the folder has that PNG already. */
bool kept_logo_write(const char *folder, struct bytes png);

/* From one folder to another. False only if there is one, and it could not be written. */
bool kept_logo_copy(const char *from, const char *to);

void kept_logo_remove(const char *folder);
