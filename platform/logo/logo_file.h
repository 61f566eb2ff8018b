/* Reads the owner's logo.png. */
#pragma once

#include "draw/bitmap.h"
#include "records/job.h"

/*
 * Scales it for `bitmap->density`; the caller frees the pixels. A file that is absent or refused
 * leaves them NULL, and only one that is refused writes `problem`.
 */
void logo_file_read(const char *path, struct bitmap *bitmap, char problem[MESSAGE_BYTES]);
