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

LANEWISE floats gap_lanes(floats a, floats b)
{
    return (floats)((pixels)(a - b) & 0x7fffffffu);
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

#define LANES_STREAM
LANEWISE void put_past_cache(paint *to, pixels p)
{
    _mm_stream_si128((__m128i *)to, (__m128i)p);
}

LANEWISE void await_puts(void)
{
    _mm_sfence();
}
#elif defined(__aarch64__)
#include <arm_neon.h>

LANEWISE floats sqrt_lanes(floats r)
{
    return vsqrtq_f32(r);
}

LANEWISE floats gap_lanes(floats a, floats b)
{
    return vabdq_f32(a, b);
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

#define LANES_INTERLEAVE
LANEWISE halves in_both_halves(pixels share)
{
    return (halves)vtrn1q_u16((uint16x8_t)share, (uint16x8_t)share);
}

LANEWISE pixels high_bytes(halves even, halves odd)
{
    return (pixels)vtrn2q_u8((uint8x16_t)even, (uint8x16_t)odd);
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
