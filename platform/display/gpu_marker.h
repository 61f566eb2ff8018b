/*
 * A file that exists while the GPU renderer is in use. Mesa can crash or hang the whole program,
 * and then leaves it behind for the next run to find. With a NULL folder there is none.
 */
#pragma once

#include <stdbool.h>

bool gpu_marker_exists(const char *folder);
void gpu_marker_set(const char *folder, bool in_use);
