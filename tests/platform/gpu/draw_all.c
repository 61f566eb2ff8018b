/* Draws with every shader program on whatever GL driver there is, and prints that driver's name. */
#include <epoxy/gl.h>
#include <stdio.h>
#include <stdlib.h>

#include "draw/scribble.h"
#include "gpu/batches.h"
#include "gpu/gpu.h"

static struct draw_list list;

static void draw_for(enum brush brush, struct vec canvas)
{
    draw_begin(&list, canvas);
    if (brush == BRUSH_SOLID || brush == BRUSH_PAINT) {
        draw_rect(&list, rect(0, 0, 20, 20), colour_fade(WHITE, brush == BRUSH_SOLID ? 1 : 0.5f));
    }
    if (brush == BRUSH_ART || brush == BRUSH_ANY) {
        draw_sprite(&list, scribble_sheet(0)->sprites, vec(20, 20), (struct sprite_style){0});
    }
    if (brush == BRUSH_STROKE || brush == BRUSH_ANY) {
        draw_disc(&list, vec(50, 50), 2, 1, WHITE);
    }
}

/* Some drivers compile a program only when it is first drawn with: each brush's, then the glow's.
 */
static bool draw_frames(struct gpu *gpu, const struct viewport *viewport)
{
    bool drawn = true;
    for (enum brush brush = 0; brush <= BRUSHES; brush++) {
        draw_for(brush % BRUSHES, viewport->canvas);
        drawn =
            drawn && gpu_draw(gpu, &list, viewport, (struct frame_style){.glow = brush == BRUSHES});
        gpu_wait(gpu);
    }
    return drawn;
}

int main(void)
{
    const char *why = NULL;
    struct viewport viewport = viewport_fit(640, 480, 0, 0, 0);
    struct gpu_setup setup = {viewport.width, viewport.height, scribble_sheet, false};
    struct gpu *gpu = gpu_create(GPU_OFF_SCREEN, setup, &why);
    if (gpu == NULL || !draw_frames(gpu, &viewport)) {
        fprintf(stderr, "%s\n", why != NULL ? why : "a frame failed");
        return EXIT_FAILURE;
    }
    printf("renderer: %s\n", (const char *)glGetString(GL_RENDERER));
    gpu_destroy(gpu);
    return EXIT_SUCCESS;
}
