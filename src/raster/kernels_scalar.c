/* One pixel at a time: for any processor, and the reference for the other kernels. */
#include "raster/kernels.h"

#define LANES 1
#include "raster/lanes.h"

LANEWISE floats sqrt_lanes(floats r)
{
    return (floats){sqrtf(r[0])};
}

LANEWISE floats gap_lanes(floats a, floats b)
{
    return (floats){fabsf(a[0] - b[0])};
}

LANEWISE floats min_lanes(floats a, floats b)
{
    return a[0] < b[0] ? a : b;
}

LANEWISE floats max_lanes(floats a, floats b)
{
    return a[0] > b[0] ? a : b;
}

LANEWISE pixels add_bytes(pixels a, pixels b)
{
    uint32_t sum = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        uint32_t byte = (a[0] >> shift & 0xff) + (b[0] >> shift & 0xff);
        sum |= (byte < 0xff ? byte : 0xff) << shift;
    }
    return (pixels){sum};
}

#include "raster/kernels_loops.h"

const struct kernels *kernels_scalar(void)
{
    return &KERNELS;
}
