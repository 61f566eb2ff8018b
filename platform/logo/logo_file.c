#include "logo/logo_file.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "logo/scale.h"

#define MOST_SIDE 8192
#define MOST_MEGAPIXELS 25
#define MOST_MEGABYTES 100
#define MILLION 1000000
#define SIGNATURE_BYTES 8

#define refuse(problem, ...) snprintf(problem, MESSAGE_BYTES, __VA_ARGS__)

/* Into a mapping of its own, since malloc might keep that much memory for ever. */
static void decode(png_image *image, struct bitmap *bitmap, char *problem)
{
    image->format = PNG_FORMAT_BGRA;
    image->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    size_t bytes = PNG_IMAGE_SIZE(*image);
    uint8_t *bgra = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (bgra != MAP_FAILED && !png_image_finish_read(image, NULL, bgra, 0, NULL)) {
        refuse(problem, "logo.png is damaged (%s).", image->message);
    } else if (bgra == MAP_FAILED ||
               !scale_to_logo(bitmap, bgra, (int)image->width, (int)image->height)) {
        refuse(problem, "logo.png cannot be read: %s.", strerror(ENOMEM));
    }
    if (bgra != MAP_FAILED) {
        munmap(bgra, bytes);
    }
}

static bool is_png(FILE *file)
{
    png_byte signature[SIGNATURE_BYTES];
    return fread(signature, sizeof signature, 1, file) == 1 &&
           png_sig_cmp(signature, 0, sizeof signature) == 0 && fseek(file, 0, SEEK_SET) == 0;
}

static void read_png(FILE *file, struct bitmap *bitmap, char *problem)
{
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
        decode(&image, bitmap, problem);
    }
    png_image_free(&image);
}

void logo_file_read(const char *path, struct bitmap *bitmap, char problem[MESSAGE_BYTES])
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return;
    }
    FILE *file = fopen(path, "rbe");
    if (!file) {
        refuse(problem, "logo.png cannot be read: %s.", strerror(errno));
        return;
    }
    if (status.st_size > MOST_MEGABYTES * MILLION) {
        refuse(problem, "logo.png is larger than %d MB", MOST_MEGABYTES);
    } else {
        read_png(file, bitmap, problem);
    }
    (void)fclose(file);
}
