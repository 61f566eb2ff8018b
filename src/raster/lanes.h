/*
 * Vectors of LANES pixels. Each set of kernels defines LANES, and LANES_TARGET if they need a
 * function attribute. It includes this, defines `sqrt_lanes`, `gap_lanes` (the size of a
 * difference), `min_lanes`, `max_lanes` and `add_bytes` with its own instructions, and includes
 * kernels_loops.h. With LANES_INTERLEAVE or LANES_STREAM it replaces a part of kernels_maths.h too.
 */
#pragma once

#include <stdint.h>

#ifndef LANES_TARGET
#define LANES_TARGET
#endif

#define LANEWISE static inline __attribute__((always_inline)) LANES_TARGET

typedef uint32_t pixels __attribute__((vector_size(4 * LANES)));
typedef uint16_t halves __attribute__((vector_size(4 * LANES)));
typedef uint8_t bytes __attribute__((vector_size(4 * LANES)));
typedef int32_t ints __attribute__((vector_size(4 * LANES)));
typedef float floats __attribute__((vector_size(4 * LANES)));
