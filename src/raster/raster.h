/*
 * The CPU renderer: a draw list to pixels, at the screen's own resolution.
 *
 * It remembers what it last put in each buffer, and paints only the tiles that differ. Tiles are
 * blended in the processor's cache and then stored, so a buffer is never read and may be scanout
 * memory. It allocates nothing after raster_create.
 */
#pragma once

#include "draw/frame.h"
#include "raster/target.h"

struct raster;

/* For buffers of that many pixels. NULL if there is no memory, or the size is out of range. */
struct raster *raster_create(int width, int height);
void raster_destroy(struct raster *raster);

/*
 * Makes the target show the list, and returns how many bytes that wrote. The viewport must be for
 * the size given to raster_create; all else about it may change from one call to the next.
 */
size_t raster_draw(struct raster *raster, const struct draw_list *list,
                   const struct viewport *viewport, struct raster_target target);

/* Call this when the buffers are new, or something else has written to them. */
void raster_invalidate(struct raster *raster);

void raster_set_quality(struct raster *raster, enum quality_level quality);

/* The instructions that it paints with. All give the same pixels. */
enum raster_isa {
    RASTER_SCALAR,
    RASTER_VECTOR, /* SSE2 or NEON */
    RASTER_AVX2,

    RASTER_ISAS
};

/* It starts with the fastest. False, and no change, if this processor cannot run that code. */
bool raster_use(struct raster *raster, enum raster_isa code);
