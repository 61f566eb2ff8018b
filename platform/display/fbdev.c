#include "display/fbdev.h"

#include <fcntl.h>
#include <limits.h>
#include <linux/fb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "display/console.h"
#include "raster/raster.h"

#define MOST_DEVICES 8
#define REPAINT_FRAMES TICKS_OF_SECONDS(10)

struct fbdev {
    int fd, console;
    struct fb_var_screeninfo format;
    int width, height, pitch;
    uint8_t *map, *pixels;
    size_t map_bytes;
    struct raster *raster;
    int frames; /* since it was last painted whole */

    /* For a format other than XRGB8888: the picture, and after it the one last converted. */
    uint32_t *shadow;
};

static int pixel_bytes(const struct fbdev *fbdev)
{
    return (int)fbdev->format.bits_per_pixel / 8;
}

static bool is_channel(struct fb_bitfield field)
{
    return field.length > 0 && field.length <= 8 && field.offset + field.length <= 32;
}

/* KMS drivers name their emulated framebuffer "DRIVERdrmfb". */
static bool is_usable(const struct fbdev *fbdev, const struct fb_fix_screeninfo *fixed)
{
    const struct fb_var_screeninfo *format = &fbdev->format;
    return memmem(fixed->id, sizeof fixed->id, "drm", strlen("drm")) == NULL &&
           fixed->type == FB_TYPE_PACKED_PIXELS && fixed->visual == FB_VISUAL_TRUECOLOR &&
           pixel_bytes(fbdev) >= 2 && pixel_bytes(fbdev) <= 4 && is_channel(format->red) &&
           is_channel(format->green) && is_channel(format->blue) &&
           (format->xoffset + format->xres) * pixel_bytes(fbdev) <= fixed->line_length &&
           (uint64_t)(format->yoffset + format->yres) * fixed->line_length <= fixed->smem_len;
}

static bool is_xrgb8888(const struct fbdev *fbdev)
{
    const struct fb_var_screeninfo *format = &fbdev->format;
    return pixel_bytes(fbdev) == 4 && fbdev->pitch % 4 == 0 && format->red.offset == 16 &&
           format->green.offset == 8 && format->blue.offset == 0;
}

/* The kernel maps from the start of the page that the memory begins in. */
static bool map(struct fbdev *fbdev, const struct fb_fix_screeninfo *fixed)
{
    size_t into_page = fixed->smem_start % (size_t)sysconf(_SC_PAGESIZE);
    fbdev->map_bytes = into_page + fixed->smem_len;
    void *memory = mmap(NULL, fbdev->map_bytes, PROT_READ | PROT_WRITE, MAP_SHARED, fbdev->fd, 0);
    if (memory == MAP_FAILED) {
        return false;
    }
    fbdev->map = memory;
    fbdev->pixels = fbdev->map + into_page + (size_t)fbdev->format.yoffset * fixed->line_length +
                    fbdev->format.xoffset * pixel_bytes(fbdev);
    return true;
}

static bool make_renderer(struct fbdev *fbdev)
{
    fbdev->raster = raster_create(fbdev->width, fbdev->height);
    if (!is_xrgb8888(fbdev)) {
        fbdev->shadow = calloc((size_t)2 * fbdev->width * fbdev->height, sizeof *fbdev->shadow);
    }
    return fbdev->raster != NULL && (is_xrgb8888(fbdev) || fbdev->shadow != NULL);
}

static bool take(struct fbdev *fbdev)
{
    struct fb_fix_screeninfo fixed;
    if (ioctl(fbdev->fd, FBIOGET_FSCREENINFO, &fixed) != 0 ||
        ioctl(fbdev->fd, FBIOGET_VSCREENINFO, &fbdev->format) != 0 || !is_usable(fbdev, &fixed)) {
        return false;
    }
    fbdev->width = (int)fbdev->format.xres;
    fbdev->height = (int)fbdev->format.yres;
    fbdev->pitch = (int)fixed.line_length;
    return make_renderer(fbdev) && map(fbdev, &fixed);
}

static struct fbdev *open_one(const char *devices, int number)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/fb%d", devices, number);
    struct fbdev *fbdev = malloc(sizeof *fbdev);
    if (fbdev != NULL) {
        *fbdev = (struct fbdev){.fd = open(path, O_RDWR | O_CLOEXEC), .console = -1};
    }
    if (fbdev == NULL || fbdev->fd < 0 || !take(fbdev)) {
        fbdev_close(fbdev);
        return NULL;
    }
    fbdev->console = console_hide(devices);
    ioctl(fbdev->fd, FBIOBLANK, FB_BLANK_UNBLANK);
    return fbdev;
}

struct fbdev *fbdev_open(const char *devices)
{
    struct fbdev *fbdev = NULL;
    for (int number = 0; number < MOST_DEVICES && fbdev == NULL; number++) {
        fbdev = open_one(devices, number);
    }
    return fbdev;
}

/* One that has gone stays mapped, but its memory belongs to the driver that took its place. */
bool fbdev_is_present(const struct fbdev *fbdev)
{
    struct fb_var_screeninfo now;
    return ioctl(fbdev->fd, FBIOGET_VSCREENINFO, &now) == 0 && now.xres == fbdev->format.xres &&
           now.yres == fbdev->format.yres && now.bits_per_pixel == fbdev->format.bits_per_pixel;
}

static void clear(struct fbdev *fbdev)
{
    for (int y = 0; y < fbdev->height; y++) {
        memset(fbdev->pixels + (size_t)y * fbdev->pitch, 0, fbdev->width * pixel_bytes(fbdev));
    }
}

void fbdev_close(struct fbdev *fbdev)
{
    if (fbdev == NULL) {
        return;
    }
    if (fbdev->map != NULL) {
        if (fbdev_is_present(fbdev)) {
            clear(fbdev);
            ioctl(fbdev->fd, FBIOBLANK, FB_BLANK_UNBLANK);
        }
        munmap(fbdev->map, fbdev->map_bytes);
    }
    raster_destroy(fbdev->raster);
    console_restore(fbdev->console);
    if (fbdev->fd >= 0) {
        close(fbdev->fd);
    }
    free(fbdev->shadow);
    free(fbdev);
}

struct mode fbdev_mode(const struct fbdev *fbdev)
{
    return (struct mode){fbdev->width, fbdev->height, MODE_USUAL_MILLIHERTZ, false};
}

static uint32_t channel(uint32_t eight_bits, struct fb_bitfield field)
{
    return (eight_bits & 0xff) >> (8 - field.length) << field.offset;
}

static void convert_row(const struct fbdev *fbdev, const uint32_t *from, uint8_t *to)
{
    const struct fb_var_screeninfo format = fbdev->format;
    int bytes = pixel_bytes(fbdev);
    for (int x = 0; x < fbdev->width; x++) {
        uint32_t value = channel(from[x] >> 16, format.red) | channel(from[x] >> 8, format.green) |
                         channel(from[x], format.blue);
        for (int i = 0; i < bytes; i++) {
            *to++ = (uint8_t)(value >> 8 * i);
        }
    }
}

/* An SPI panel is sent only the pages that were written to. */
static void convert_changed_rows(struct fbdev *fbdev)
{
    size_t row_bytes = fbdev->width * sizeof *fbdev->shadow;
    for (int y = 0; y < fbdev->height; y++) {
        uint32_t *row = fbdev->shadow + (size_t)y * fbdev->width;
        uint32_t *last = row + (size_t)fbdev->height * fbdev->width;
        if (fbdev->frames == 0 || memcmp(row, last, row_bytes) != 0) {
            memcpy(last, row, row_bytes);
            convert_row(fbdev, row, fbdev->pixels + (size_t)y * fbdev->pitch);
        }
    }
}

/* The kernel's messages are drawn over our picture, and would stay where that does not change. */
static void count_frame(struct fbdev *fbdev)
{
    fbdev->frames = (fbdev->frames + 1) % REPAINT_FRAMES;
    if (fbdev->frames == 0) {
        raster_invalidate(fbdev->raster);
    }
}

void fbdev_draw(struct fbdev *fbdev, const struct frame *frame)
{
    if (!fbdev_is_present(fbdev)) {
        return;
    }
    struct raster_target target = {fbdev->pixels, fbdev->pitch, 0};
    if (fbdev->shadow != NULL) {
        target = (struct raster_target){fbdev->shadow, fbdev->width * (int)sizeof(uint32_t), 0};
    }
    raster_set_quality(fbdev->raster, frame->style.quality);
    raster_draw(fbdev->raster, frame->list, &frame->viewport, target);
    if (fbdev->shadow != NULL) {
        convert_changed_rows(fbdev);
    }
    count_frame(fbdev);
}

void fbdev_sleep(struct fbdev *fbdev)
{
    if (fbdev_is_present(fbdev)) {
        clear(fbdev);
        ioctl(fbdev->fd, FBIOBLANK, FB_BLANK_POWERDOWN);
    }
}
