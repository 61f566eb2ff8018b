/* What a screen's EDID says of its panel. */
#pragma once

#include "screen/mode.h"

/* The size of its first detailed timing, which is the panel's own; of no width if it has none. */
struct mode edid_native_size(const uint8_t *edid, size_t bytes);
