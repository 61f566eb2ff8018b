/* Eight pixels at a time, on the x86-64 processors that can. */
#include "raster/kernels.h"

#if defined(__x86_64__)
#include <immintrin.h>

#define LANES 8
#define LANES_TARGET __attribute__((target("avx2")))
#include "raster/lanes.h"

LANEWISE floats sqrt_lanes(floats r)
{
    return _mm256_sqrt_ps(r);
}

LANEWISE floats gap_lanes(floats a, floats b)
{
    return (floats)((pixels)(a - b) & 0x7fffffffu);
}

LANEWISE floats min_lanes(floats a, floats b)
{
    return _mm256_min_ps(a, b);
}

LANEWISE floats max_lanes(floats a, floats b)
{
    return _mm256_max_ps(a, b);
}

LANEWISE pixels add_bytes(pixels a, pixels b)
{
    return (pixels)_mm256_adds_epu8((__m256i)a, (__m256i)b);
}

#define LANES_STREAM
LANEWISE void put_past_cache(paint *to, pixels p)
{
    _mm256_stream_si256((__m256i *)to, (__m256i)p);
}

LANEWISE void await_puts(void)
{
    _mm_sfence();
}

#include "raster/kernels_loops.h"

const struct kernels *kernels_avx2(void)
{
    return __builtin_cpu_supports("avx2") ? &KERNELS : NULL;
}
#else
const struct kernels *kernels_avx2(void)
{
    return NULL;
}
#endif
