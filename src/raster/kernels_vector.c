/* Four pixels at a time, with what every x86-64 and every arm64 processor has. */
#include "raster/kernels.h"

#define LANES 4
#include "raster/lanes.h"

#if defined(__x86_64__)
#include <emmintrin.h>

LANEWISE floats sqrt_lanes(floats r)
{
    return _mm_sqrt_ps(r);
}

LANEWISE floats min_lanes(floats a, floats b)
{
    return _mm_min_ps(a, b);
}

LANEWISE floats max_lanes(floats a, floats b)
{
    return _mm_max_ps(a, b);
}

LANEWISE pixels add_bytes(pixels a, pixels b)
{
    return (pixels)_mm_adds_epu8((__m128i)a, (__m128i)b);
}
#elif defined(__aarch64__)
#include <arm_neon.h>

LANEWISE floats sqrt_lanes(floats r)
{
    return vsqrtq_f32(r);
}

LANEWISE floats min_lanes(floats a, floats b)
{
    return vminq_f32(a, b);
}

LANEWISE floats max_lanes(floats a, floats b)
{
    return vmaxq_f32(a, b);
}

LANEWISE pixels add_bytes(pixels a, pixels b)
{
    return (pixels)vqaddq_u8((uint8x16_t)a, (uint8x16_t)b);
}
#endif

#if defined(__x86_64__) || defined(__aarch64__)
#include "raster/kernels_loops.h"

const struct kernels *kernels_vector(void)
{
    return &KERNELS;
}
#else
const struct kernels *kernels_vector(void)
{
    return NULL;
}
#endif
