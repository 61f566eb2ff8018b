#include "display/swapchain.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <sys/mman.h>

#define DUMB_BUFFERS 2

static void begin(struct swapchain *swapchain, int fd, int width, int height)
{
    *swapchain = (struct swapchain){.fd = fd,
                                    .width = width,
                                    .height = height,
                                    .shown = SWAPCHAIN_NONE,
                                    .drawn = SWAPCHAIN_NONE};
}

static int add_framebuffer(struct swapchain *swapchain, struct gpu_buffer buffer)
{
    uint32_t handles[4] = {buffer.handle}, pitches[4] = {buffer.pitch}, offsets[4] = {0};
    return -drmModeAddFB2(swapchain->fd, swapchain->width, swapchain->height, DRM_FORMAT_XRGB8888,
                          handles, pitches, offsets, &swapchain->buffers[buffer.index].framebuffer,
                          0);
}

static int map(int fd, struct swapchain_buffer *buffer)
{
    uint64_t offset = 0;
    int error = -drmModeMapDumbBuffer(fd, buffer->handle, &offset);
    if (error != 0) {
        return error;
    }
    void *pixels = mmap(NULL, buffer->size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, (off_t)offset);
    buffer->pixels = pixels != MAP_FAILED ? pixels : NULL;
    return pixels != MAP_FAILED ? 0 : errno;
}

/* The driver chooses the pitch, which may be more than the width needs. */
static int add_dumb_buffer(struct swapchain *swapchain, int index)
{
    struct swapchain_buffer *buffer = &swapchain->buffers[index];
    int error = -drmModeCreateDumbBuffer(swapchain->fd, swapchain->width, swapchain->height,
                                         8 * SWAPCHAIN_PIXEL_BYTES, 0, &buffer->handle,
                                         &buffer->pitch, &buffer->size);
    if (error == 0) {
        error =
            add_framebuffer(swapchain, (struct gpu_buffer){index, buffer->handle, buffer->pitch});
    }
    return error != 0 ? error : map(swapchain->fd, buffer);
}

int swapchain_init_cpu(struct swapchain *swapchain, int fd, int width, int height)
{
    begin(swapchain, fd, width, height);
    swapchain->raster = raster_create(width, height);
    int error = swapchain->raster == NULL ? ENOMEM : 0;
    for (int i = 0; i < DUMB_BUFFERS && error == 0; i++) {
        error = add_dumb_buffer(swapchain, i);
    }
    return error;
}

void swapchain_init_gpu(struct swapchain *swapchain, int fd, int width, int height, struct gpu *gpu)
{
    begin(swapchain, fd, width, height);
    swapchain->gpu = gpu;
}

static void remove_buffer(int fd, const struct swapchain_buffer *buffer)
{
    if (buffer->pixels != NULL) {
        munmap(buffer->pixels, buffer->size);
    }
    if (buffer->framebuffer != 0) {
        drmModeRmFB(fd, buffer->framebuffer);
    }
    if (buffer->handle != 0) {
        drmModeDestroyDumbBuffer(fd, buffer->handle);
    }
}

void swapchain_finish(struct swapchain *swapchain)
{
    for (int i = 0; i < GPU_BUFFERS; i++) {
        remove_buffer(swapchain->fd, &swapchain->buffers[i]);
    }
    raster_destroy(swapchain->raster);
    *swapchain = (struct swapchain){0};
}

static struct viewport scaled_to(const struct swapchain *swapchain, struct viewport viewport)
{
    float factor = (float)swapchain->width / (float)viewport.width;
    viewport.width = swapchain->width;
    viewport.height = swapchain->height;
    viewport.scale = vec_scale(viewport.scale, factor);
    viewport.origin = vec(floorf(viewport.origin.x * factor), floorf(viewport.origin.y * factor));
    return viewport;
}

static int draw_on_cpu(struct swapchain *swapchain, const struct frame *frame,
                       const struct viewport *viewport)
{
    int index = (swapchain->shown + 1) % DUMB_BUFFERS;
    const struct swapchain_buffer *buffer = &swapchain->buffers[index];
    raster_set_quality(swapchain->raster, frame->style.quality);
    raster_draw(swapchain->raster, frame->list, viewport,
                (struct raster_target){buffer->pixels, (int)buffer->pitch, index});
    return index;
}

static int draw_on_gpu(struct swapchain *swapchain, const struct frame *frame,
                       const struct viewport *viewport)
{
    struct gpu_buffer buffer;
    bool drawn = gpu_draw(swapchain->gpu, frame->list, viewport, frame->style) &&
                 gpu_take(swapchain->gpu, &buffer) &&
                 (swapchain->buffers[buffer.index].framebuffer != 0 ||
                  add_framebuffer(swapchain, buffer) == 0);
    return drawn ? buffer.index : SWAPCHAIN_NONE;
}

struct framebuffer swapchain_draw(struct swapchain *swapchain, const struct frame *frame)
{
    struct viewport viewport = scaled_to(swapchain, frame->viewport);
    swapchain->drawn = swapchain->gpu != NULL ? draw_on_gpu(swapchain, frame, &viewport)
                                              : draw_on_cpu(swapchain, frame, &viewport);
    uint32_t id =
        swapchain->drawn != SWAPCHAIN_NONE ? swapchain->buffers[swapchain->drawn].framebuffer : 0;
    return (struct framebuffer){id, swapchain->width, swapchain->height};
}

void swapchain_commit(struct swapchain *swapchain, bool shown)
{
    if (swapchain->drawn == SWAPCHAIN_NONE) {
        return;
    }
    int unused = shown ? swapchain->shown : swapchain->drawn;
    if (swapchain->gpu != NULL && unused != SWAPCHAIN_NONE) {
        gpu_release(swapchain->gpu, unused);
    }
    swapchain->shown = shown ? swapchain->drawn : swapchain->shown;
    swapchain->drawn = SWAPCHAIN_NONE;
}
