/* A buffer that the CPU renderer draws into. */
#pragma once

#define RASTER_BUFFERS 3
#define RASTER_MOST_PIXELS 16384 /* across or down */

struct raster_target {
    void *pixels; /* XRGB8888, with anything in X */
    int pitch;    /* bytes from one row to the next, a multiple of 4 */
    int buffer;   /* which of the caller's buffers this is, from 0 to RASTER_BUFFERS - 1 */
};
