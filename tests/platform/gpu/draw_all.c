/* Draws with every shader program on whatever GL driver there is, and prints that driver's name. */
#include <epoxy/gl.h>
#include <stdio.h>
#include <stdlib.h>

#include "draw/scribble.h"
#include "gpu/gpu.h"

static struct draw_list list;

/* Some drivers compile a program only when it is first drawn with. */
static bool draw_frames(struct gpu *gpu, const struct viewport *viewport)
{
    const struct frame_style style = {.scanlines = true, .glow = true};
    bool drawn = true;
    for (int kind = 0; kind < 4; kind++) {
        draw_begin(&list, viewport->canvas);
        if (kind == 0) {
            draw_rect(&list, rect(0, 0, 20, 20), WHITE);
        } else if (kind == 1) {
            draw_sprite(&list, scribble_sheet(0)->sprites, vec(20, 20), (struct sprite_style){0});
        } else if (kind == 2) {
            draw_disc(&list, vec(50, 50), 10, 2, WHITE);
        } else {
            scribble(&list, viewport->canvas, 1, 1);
        }
        drawn = drawn && gpu_draw(gpu, &list, viewport, style);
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
