/* One copy of the state, with its checksum. docs/developers/storage.md has the layout. */
#pragma once

#include "storage/files.h"
#include "storage/state.h"

#define COPY_BYTES_MAX ((size_t)256 * 1024)

/* The checksum and the counters fill the first block, so most saves change no other. */
#define COPY_BLOCK_BYTES 4096

/* The caller frees the data, which is NULL if there is no memory. */
struct bytes copy_encode(const struct state *state);

/* Makes the checksum at the start of a copy that of the rest. */
void copy_seal(struct bytes copy);

/* `state` is a new cabinet's unless the copy is good or newer. */
enum condition copy_read(const char *path, struct state *state);

/* What it means for a file that it could not be read, with that errno. */
enum condition copy_condition_of(int error);
