/* A framebuffer device, for a screen that has no KMS driver: the firmware's, or an SPI panel. */
#pragma once

#include "draw/frame.h"
#include "screen/mode.h"

struct fbdev;

/* The first of `devices`/fb* that can be drawn on and is not emulated by a KMS card; or NULL. */
struct fbdev *fbdev_open(const char *devices);

/* Leaves it black and gives the console back. Takes NULL. */
void fbdev_close(struct fbdev *fbdev);

struct mode fbdev_mode(const struct fbdev *fbdev);

/* False once a real driver has taken its place. */
bool fbdev_is_present(const struct fbdev *fbdev);

void fbdev_draw(struct fbdev *fbdev, const struct frame *frame);

/* Makes it black, and powers it down if it can be. */
void fbdev_sleep(struct fbdev *fbdev);
