/* The functions that take the place of libc's, libdrm's and our own in the test programs. */
#include "fake.h"

#include <errno.h>
#include <linux/kd.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/stat.h>

#include "bench/bench.h"
#include "display/hotplug.h"
#include "gpu/gpu.h"
#include "gpu/hardware.h"
#include "support/test.h"

#define GPU_SURFACE_BUFFERS 3

struct fake fake;

static ino_t inode_of(int fd)
{
    struct stat file;
    return fstat(fd, &file) == 0 ? file.st_ino : (ino_t)-1;
}

static struct fake_card *card_of(ino_t inode)
{
    for (int i = 0; i < FAKE_CARDS; i++) {
        if (fake.cards[i].inode == inode) {
            return &fake.cards[i];
        }
    }
    return NULL;
}

static int fbdev_ioctl(unsigned long request, void *argument)
{
    if (request == FBIOGET_FSCREENINFO) {
        *(struct fb_fix_screeninfo *)argument = fake.fbdev.fixed;
    } else if (request == FBIOGET_VSCREENINFO) {
        *(struct fb_var_screeninfo *)argument = fake.fbdev.format;
    } else if (request == FBIOBLANK) {
        fake.fbdev.blank = (int)(intptr_t)argument;
    }
    return fake.fbdev.gone ? ENODEV : 0;
}

static int answer(ino_t inode, unsigned long request, void *argument)
{
    struct fake_card *card = card_of(inode);
    if (inode == fake.console && request == KDSETMODE) {
        fake.console_mode = (int)(intptr_t)argument;
        return 0;
    }
    if (inode == fake.fbdev.inode) {
        return fbdev_ioctl(request, argument);
    }
    if (card == NULL || card->gone) {
        return ENODEV;
    }
    return ++fake.calls == fake.failing_call ? EIO : fake_query(card, request, argument);
}

int ioctl(int fd, unsigned long request, ...)
{
    va_list arguments;
    va_start(arguments, request);
    int error = answer(inode_of(fd), request, va_arg(arguments, void *));
    va_end(arguments);
    errno = error != 0 ? error : errno;
    return error != 0 ? -1 : 0;
}

int drmHandleEvent(int fd, drmEventContextPtr evctx)
{
    struct fake_card *card = card_of(inode_of(fd));
    if (card == NULL || card->flip_ns == 0 || card->flip_ns > fake.now_ns) {
        return -1;
    }
    unsigned seconds = (unsigned)(card->flip_ns / NS_PER_SECOND);
    unsigned us = (unsigned)(card->flip_ns % NS_PER_SECOND / 1000);
    card->flip_ns = 0;
    evctx->page_flip_handler(fd, 0, seconds, us, card->flip_tag);
    return 0;
}

struct udev_monitor *hotplug_create(void)
{
    return NULL;
}

void hotplug_destroy(struct udev_monitor *monitor)
{
    assert_null(monitor);
}

int hotplug_fd(struct udev_monitor *monitor)
{
    assert_null(monitor);
    return -1;
}

bool hotplug_take(struct udev_monitor *monitor)
{
    assert_null(monitor);
    bool any = fake.uevent;
    fake.uevent = false;
    return any;
}

struct gpu {
    struct fake_card *card;
    struct drm_mode_create_dumb buffers[GPU_SURFACE_BUFFERS];
};

bool gpu_is_hardware(int drm_fd)
{
    return card_of(inode_of(drm_fd))->has_gpu;
}

static void free_buffers(struct gpu *gpu)
{
    for (int i = 0; i < GPU_SURFACE_BUFFERS && gpu->buffers[i].handle != 0; i++) {
        struct fake_buffer *buffer = &gpu->card->buffers[gpu->buffers[i].handle - 1];
        assert_true(gpu->card->gone || !buffer->has_fb);
        buffer->allocated = false;
    }
}

const char *gpu_resize(struct gpu *gpu, struct gpu_setup setup)
{
    free_buffers(gpu);
    for (int i = 0; i < GPU_SURFACE_BUFFERS; i++) {
        gpu->buffers[i].width = setup.width;
        gpu->buffers[i].height = setup.height;
        assert_int_equal(fake_change(gpu->card, DRM_IOCTL_MODE_CREATE_DUMB, &gpu->buffers[i]), 0);
        fake.gpu.lent[i] = false;
    }
    return NULL;
}

struct gpu *gpu_create(int drm_fd, struct gpu_setup setup, const char **why)
{
    *why = "it is out of order";
    assert_int_equal(fake.gpu.alive, 0);
    if (fake.gpu.fails_to_start || (!setup.allow_software && !gpu_is_hardware(drm_fd))) {
        return NULL;
    }
    struct gpu *gpu = calloc(1, sizeof *gpu);
    gpu->card = card_of(inode_of(drm_fd));
    *why = gpu_resize(gpu, setup);
    fake.gpu.alive++;
    fake.gpu.starts++;
    return gpu;
}

void gpu_destroy(struct gpu *gpu)
{
    if (gpu != NULL) {
        free_buffers(gpu);
        fake.gpu.alive--;
    }
    free(gpu);
}

bool gpu_draw(struct gpu *gpu, const struct draw_list *list, const struct viewport *viewport,
              struct frame_style effects)
{
    (void)list, (void)effects;
    assert_int_equal(viewport->width, gpu->buffers[0].width);
    fake.gpu.frames++;
    fake.gpu.finished_ns = fake.now_ns + fake.gpu.frame_ns;
    return !fake.gpu.fails_to_draw;
}

static bool is_on_screen(const struct gpu *gpu, int index)
{
    uint64_t id = ID_FB + gpu->buffers[index].handle - 1;
    return gpu->card->state.planes[1][PROP_FB_ID] == id;
}

bool gpu_take(struct gpu *gpu, struct gpu_buffer *buffer)
{
    assert_in_range(fake.gpu.lent[0] + fake.gpu.lent[1] + fake.gpu.lent[2], 0, 1);
    int index = fake.gpu.frames % GPU_SURFACE_BUFFERS;
    index = (index + fake.gpu.lent[index]) % GPU_SURFACE_BUFFERS;
    fake.gpu.lent[index] = true;
    *buffer = (struct gpu_buffer){index, gpu->buffers[index].handle, gpu->buffers[index].pitch};
    return true;
}

int64_t gpu_finished_ns(const struct gpu *gpu)
{
    (void)gpu;
    return fake.gpu.finished_ns;
}

void gpu_release(struct gpu *gpu, int index)
{
    assert_true(fake.gpu.lent[index]);
    assert_false(is_on_screen(gpu, index));
    fake.gpu.lent[index] = false;
}

bool bench_summary(int width, int height, int rotate, bool on_gpu, char *outcome, size_t bytes)
{
    snprintf(outcome, bytes, "%dx%d turned by %d on the %s", width, height, rotate,
             on_gpu ? "GPU" : "CPU");
    return true;
}
