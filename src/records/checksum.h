/* Tells whole bytes from damaged ones. */
#pragma once

#include <zlib.h>

#include "base/basics.h"

/* CRC-32, as in zip and PNG. */
static inline uint32_t checksum_of(const void *bytes, size_t size)
{
    return (uint32_t)crc32_z(0, bytes, size);
}
