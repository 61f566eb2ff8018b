/* A replay as the bytes of a file. docs/developers/storage.md has the layout. */
#pragma once

#include "records/replay.h"

#define REPLAY_HEADER_BYTES 128
#define REPLAY_CHECKSUM_BYTES 4
#define REPLAY_FILE_BYTES (REPLAY_HEADER_BYTES + REPLAY_BYTES + REPLAY_CHECKSUM_BYTES)

size_t replay_encoded_size(const struct replay *replay);

/* Fills replay_encoded_size bytes. */
void replay_encode(const struct replay *replay, uint8_t *file);

/* Makes the last bytes of a file the checksum of those before them. */
void replay_seal(uint8_t *file, size_t size);

/*
 * Returns NULL, or why the bytes are refused, as words to follow the file's name. A whole replay
 * that was made under other rules is accepted: replay_game tells those apart.
 */
const char *replay_decode(struct replay *replay, const uint8_t *file, size_t size);
