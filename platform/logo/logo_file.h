/* A logo as a PNG. The caller frees what each call returns. */
#pragma once

#include "logo/scale.h"
#include "records/job.h"
#include "storage/files.h"

/* Scaled for the largest screens. A file that is refused gives no pixels, and writes `problem`. */
struct pixels logo_file_read(const char *path, char problem[MESSAGE_BYTES]);

/* It has no data if there is no memory. */
struct bytes logo_file_encode(struct pixels pixels);
