/* Replays as files. Each call returns false with a line in `problem` that names the file. */
#pragma once

#include "records/job.h"
#include "records/replay.h"

bool replay_file_write(const char *path, const struct replay *replay, char problem[MESSAGE_BYTES]);

/* Accepts only a replay that this release can play. */
bool replay_file_read(const char *path, struct replay *replay, char problem[MESSAGE_BYTES]);
