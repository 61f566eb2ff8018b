#include "bench/fill.h"

#include <err.h>
#include <stdlib.h>

#include "draw/projection.h"
#include "gpu/mesh.h"

#define STRIDE 17

/* A GPU shades blocks of two by two, which adds half a pixel along each edge. */
static double pixels_shaded(const struct vertex *corners)
{
    double area = 0, edge = 0;
    for (int i = 0; i < 4; i++) {
        struct vec from = vec_sub(corners[i].position, corners[0].position);
        struct vec to = vec_sub(corners[(i + 1) % 4].position, corners[0].position);
        area += (from.x * to.y - from.y * to.x) / 2;
        edge += fabsf(to.x - from.x) + fabsf(to.y - from.y);
    }
    return fabs(area) + edge / 2 + 1;
}

static void add_frame(struct fill *fill, const struct mesh *mesh, double weight)
{
    int quad = 0;
    for (const struct batch *it = mesh->batches.of; it < mesh->batches.of + mesh->batches.count;
         it++) {
        for (; quad < it->end; quad++) {
            fill->pixels[it->brush] += weight * pixels_shaded(&mesh->vertices[4 * quad]);
        }
    }
}

struct fill fill_measure(const struct take *take)
{
    static struct screen_list screen_list;
    static struct mesh mesh;
    struct atlas atlas;
    struct scene_run run;
    if (!atlas_init(&atlas, app_sheet, true) || !scene_run_init(&run, &take->scene)) {
        errx(EXIT_FAILURE, "no memory");
    }
    struct fill fill = {0};
    int samples = take->frames / STRIDE;
    for (int frame = 1; frame <= take->frames; frame++) {
        scene_run_tick(&run);
        if (frame % STRIDE == 0) {
            project_list(&screen_list, app_draw(run.app), &run.viewport, QUALITY_FULL);
            mesh_build(&mesh, &screen_list, &atlas);
            batches_cut(&mesh.batches, MOST_BATCHES);
            add_frame(&fill, &mesh, 1.0 / samples);
        }
    }
    scene_run_finish(&run);
    atlas_finish(&atlas);
    return fill;
}
