#include "logo/logo_file.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

#define MOST_SIDE 8192
#define MOST_MEGAPIXELS 25
#define MOST_MEGABYTES 100
#define MILLION 1000000
#define SIGNATURE_BYTES 8

#define refuse(problem, ...) snprintf(problem, MESSAGE_BYTES, __VA_ARGS__)

/* Into a mapping of its own, since malloc might keep that much memory for ever. */
static struct pixels decode(png_image *image, char *problem)
{
    struct pixels largest = {0};
    image->format = PNG_FORMAT_BGRA;
    image->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    size_t bytes = PNG_IMAGE_SIZE(*image);
    uint8_t *bgra = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (bgra == MAP_FAILED) {
        refuse(problem, "logo.png cannot be read: %s.", strerror(errno));
        return largest;
    }
    if (png_image_finish_read(image, NULL, bgra, 0, NULL)) {
        largest = scale_to_logo((struct pixels){bgra, (int)image->width, (int)image->height},
                                BITMAP_MOST_DENSITY);
    } else {
        refuse(problem, "logo.png is damaged (%s).", image->message);
    }
    munmap(bgra, bytes);
    return largest;
}

static bool is_png(FILE *file)
{
    png_byte signature[SIGNATURE_BYTES];
    return fread(signature, sizeof signature, 1, file) == 1 &&
           png_sig_cmp(signature, 0, sizeof signature) == 0 && fseek(file, 0, SEEK_SET) == 0;
}

static struct pixels read_png(FILE *file, char *problem)
{
    struct pixels largest = {0};
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!is_png(file)) {
        refuse(problem, "logo.png is not a PNG. Convert a JPEG; renaming it is not enough.");
    } else if (!png_image_begin_read_from_stdio(&image, file)) {
        refuse(problem, "logo.png is damaged (%s).", image.message);
    } else if (image.width > MOST_SIDE || image.height > MOST_SIDE ||
               image.width * image.height > MOST_MEGAPIXELS * MILLION) {
        refuse(problem, "logo.png is %ux%u pixels. The most is %d a side, and %d million.",
               image.width, image.height, MOST_SIDE, MOST_MEGAPIXELS);
    } else {
        largest = decode(&image, problem);
    }
    png_image_free(&image);
    return largest;
}

struct pixels logo_file_read(const char *path, char problem[MESSAGE_BYTES])
{
    struct pixels largest = {0};
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return largest;
    }
    FILE *file = fopen(path, "rbe");
    if (!file) {
        refuse(problem, "logo.png cannot be read: %s.", strerror(errno));
        return largest;
    }
    if (status.st_size > (off_t)MOST_MEGABYTES * MILLION) {
        refuse(problem, "logo.png is larger than %d MB", MOST_MEGABYTES);
    } else {
        largest = read_png(file, problem);
    }
    (void)fclose(file);
    return largest;
}

struct bytes logo_file_encode(struct pixels pixels)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = pixels.width,
                       .height = pixels.height,
                       .format = PNG_FORMAT_BGRA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    uint8_t *data = malloc(size);
    if (!data || !png_image_write_to_memory(&image, data, &size, 0, pixels.bgra, 0, NULL)) {
        free(data);
        return (struct bytes){0};
    }
    return (struct bytes){data, size};
}
