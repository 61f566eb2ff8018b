/* Plays one take for counter_plugin.c, and prints how many frames it had counted. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/allocations.h"
#include "bench/take.h"
#include "raster/damage.h"
#include "raster/raster.h"

#define STRIDE 61

static void play_frame(struct scene_run *run, struct raster *raster, paint *pixels, int draws)
{
    scene_run_tick(run);
    const struct draw_list *list = draws > 0 ? app_draw(run->app) : NULL;
    struct raster_target target = {pixels, run->scene.width * (int)sizeof(paint),
                                   (int)(run->ticks % 2)};
    for (int i = 0; i < draws; i++) {
        raster_draw(raster, list, &run->viewport, target);
    }
}

/*
 * Drawing every frame would take too long. These leave the renderer as it would be: what has stood
 * still has settled, and both buffers show the frames just before the counted one.
 */
static int draws_before(int frames_ahead)
{
    return frames_ahead == DAMAGE_SETTLED_FRAMES ? DAMAGE_SETTLED_FRAMES : frames_ahead <= 3;
}

static long count_frame(struct scene_run *run, struct raster *raster, paint *pixels)
{
    long before = allocations_so_far();
    getppid(); /* which switches the counter on, and then off */
    play_frame(run, raster, pixels, 1);
    getppid();
    return allocations_so_far() - before;
}

int main(int argc, char **argv)
{
    struct take take = take_from(argc, argv);
    struct scene_run run;
    struct raster *raster = raster_create(take.scene.width, take.scene.height);
    paint *pixels = calloc(take.scene.width, take.scene.height * sizeof *pixels);
    if (!scene_run_init(&run, &take.scene) || !raster || !pixels) {
        errx(EXIT_FAILURE, "no memory");
    }
    long allocations = 0;
    for (int frame = 1; frame <= take.frames; frame++) {
        if (frame % STRIDE == 0) {
            allocations += count_frame(&run, raster, pixels);
        } else {
            play_frame(&run, raster, pixels, draws_before(STRIDE - frame % STRIDE));
        }
    }
    printf("{\"frames\": %d, \"allocations\": %ld}\n", take.frames / STRIDE, allocations);
    scene_run_finish(&run);
    raster_destroy(raster);
    free(pixels);
    return EXIT_SUCCESS;
}
