#include "screen/edid.h"

#define BLOCK_BYTES 128
#define FIRST_TIMING 54

/* A pixel clock of 0 marks a descriptor that holds text. An interlaced timing gives one field. */
struct mode edid_native_size(const uint8_t *edid, size_t bytes)
{
    if (bytes < BLOCK_BYTES || (edid[FIRST_TIMING] | edid[FIRST_TIMING + 1]) == 0) {
        return (struct mode){0};
    }
    const uint8_t *timing = edid + FIRST_TIMING;
    int fields = timing[17] & 0x80 ? 2 : 1;
    return (struct mode){.width = timing[2] | timing[4] >> 4 << 8,
                         .height = (timing[5] | timing[7] >> 4 << 8) * fields};
}
