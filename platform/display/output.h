/* Where the picture goes now: a connector, a framebuffer device or nowhere. */
#pragma once

#include "display/client.h"
#include "display/fbdev.h"
#include "display/kms.h"

struct output {
    struct display_client client;
    struct display_settings settings; /* in force */
    int epoll_fd;                     /* a card's descriptor is added to it */
    struct kms kms;
    struct fbdev *fbdev;
    int64_t blip_end_ns;   /* when a screen that has gone is given up; 0 while it is there */
    bool gpu_was_hardware; /* at the last modeset */
    bool gpu_crashed;      /* in an earlier run; it gets another try when the setting changes */
    bool gpu_failed;       /* it gets another try on another card, or when the setting changes */
};

void output_close_fbdev(struct output *output);

/* These tell the client and the log. */
void output_report_picture(struct output *output, struct mode mode, const char *where);
void output_report_no_picture(struct output *output, const char *problem);
void output_report_modes(struct output *output, const struct mode *modes, int count);

/* NULL clears the problem. Any other reason also keeps the GPU from being tried again. */
void output_report_gpu_failure(struct output *output, const char *why);
