/* Asks the kernel what sound cards there are now, without opening a stream on any. */
#pragma once

#include "sound/sinks.h"

/* `root` is put before the paths that are read: "" on a real machine. */
void cards_list_sinks(const char *root, struct sinks *found);
