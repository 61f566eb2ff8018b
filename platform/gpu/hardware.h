/* Whether there is a real GPU. It asks the kernel alone, and loads nothing. */
#pragma once

#include <stdbool.h>

/* Whether that KMS card can show the work of one: its own, or another card's as on a Pi. */
bool gpu_is_hardware(int drm_fd);
