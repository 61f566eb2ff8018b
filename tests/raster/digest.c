/*
 * Prints a digest of random pictures from the scalar code, and fails if the vector code's pixels
 * differ. It needs no library, so that it can be built for another processor.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "draw/scribble.h"
#include "raster/picture.h"

static struct draw_list list;

static uint32_t digest_of(enum raster_isa code, const struct viewport *viewport)
{
    struct raster *raster = raster_create(viewport->width, viewport->height);
    if (!raster || !raster_use(raster, code)) {
        abort();
    }
    struct picture picture = picture_create(viewport);
    raster_draw(raster, &list, viewport, picture_target(picture, 0));
    uint32_t digest = 0;
    for (int i = 0; i < picture.stride * picture.height; i++) {
        digest = random_hash((uint64_t)digest << 32 | picture.pixels[i]);
    }
    picture_destroy(picture);
    raster_destroy(raster);
    return digest;
}

int main(void)
{
    for (int seed = 0; seed < 2 * PICTURE_SCREENS; seed++) {
        struct viewport viewport = picture_screen(seed % PICTURE_SCREENS);
        scribble(&list, viewport.canvas, seed, seed);
        uint32_t scalar = digest_of(RASTER_SCALAR, &viewport);
        if (digest_of(RASTER_VECTOR, &viewport) != scalar) {
            fprintf(stderr, "picture %d: the vector code differs from the scalar code\n", seed);
            return EXIT_FAILURE;
        }
        printf("%08" PRIx32 "\n", scalar);
    }
    return EXIT_SUCCESS;
}
