/*
 * A kernel in miniature, beneath the real libdrm: the test program's own ioctl answers for cards,
 * a framebuffer device and a console, which are plain files in a scratch folder. It refuses what
 * the kernel refuses. udev, the GPU renderer and the benchmark are replaced as well.
 */
#pragma once

#include <linux/fb.h>
#include <sys/types.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

#include "base/basics.h"

#define FAKE_CARDS 3
#define FAKE_PORTS 2
#define FAKE_CRTCS 2
#define FAKE_PLANES 3 /* a cursor, then each CRTC's primary */
#define FAKE_MODES 10
#define FAKE_EDID_BYTES 128
#define FAKE_BUFFERS 8
#define FAKE_BUFFER_BYTES (16 << 20)
#define FAKE_CONSOLE_FB 999 /* what the console shows */

/* An object's id is the first of its kind plus its index. */
enum {
    ID_CONNECTOR = 10,
    ID_ENCODER = 20,
    ID_CRTC = 30,
    ID_PLANE = 40,
    ID_BLOB = 50,
    ID_FB = 60,
    ID_EDID = 80
};

enum fake_property {
    PROP_CRTC_ID = 1,
    PROP_LINK_STATUS,
    PROP_ORIENTATION,
    PROP_NON_DESKTOP,
    PROP_EDID,
    PROP_MODE_ID,
    PROP_ACTIVE,
    PROP_TYPE,
    PROP_FB_ID,
    PROP_SRC_X,
    PROP_SRC_Y,
    PROP_SRC_W,
    PROP_SRC_H,
    PROP_CRTC_X,
    PROP_CRTC_Y,
    PROP_CRTC_W,
    PROP_CRTC_H,
    PROP_ROTATION,
    PROP_END
};

/* What a commit changes. */
struct fake_state {
    uint64_t ports[FAKE_PORTS][PROP_END];
    uint64_t crtcs[FAKE_CRTCS][PROP_END];
    uint64_t planes[FAKE_PLANES][PROP_END];
    drmModeModeInfo modes[FAKE_CRTCS];
};

struct fake_screen {
    uint8_t edid[FAKE_EDID_BYTES];
    bool has_edid;
    drmModeConnection connection;
    drmModeModeInfo modes[FAKE_MODES];
    int mode_count;
};

struct fake_port {
    uint32_t type, possible_crtcs;
    struct fake_screen real, known; /* a probe makes the one the other */
    bool in_sync;                   /* there has been a full modeset since the screen came */
};

struct fake_buffer {
    bool allocated, has_fb;
    uint32_t width, height, pitch;
};

struct fake_card {
    ino_t inode;
    bool gone, no_kms, no_atomic, cannot_flip, can_scale, held, flips_at_once, has_gpu;
    uint32_t least_khz, most_pixels;
    int atomic_error, modeset_error, flip_error; /* errnos to answer with */
    int refused_flip, lost_flips;                /* which flip is EBUSY; how many send no event */
    struct fake_port ports[FAKE_PORTS];
    struct fake_state state;
    struct fake_buffer buffers[FAKE_BUFFERS];
    drmModeModeInfo blob;
    bool has_blob;
    int64_t flip_ns; /* of the flip that waits; 0 for none */
    void *flip_tag;
    int flips, atomic_flips, modesets, probes;
    int fastest_line_hertz; /* of all the modes that were set */
};

struct fake_fbdev {
    ino_t inode;
    bool gone;
    struct fb_fix_screeninfo fixed;
    struct fb_var_screeninfo format;
    int blank;
};

struct fake_gpu {
    bool fails_to_start, fails_to_draw;
    int alive, starts, frames;
    int64_t frame_ns, finished_ns;
    bool lent[FAKE_BUFFERS];
};

struct fake {
    char folder[64];
    int64_t now_ns;
    int64_t probe_ns; /* how long one takes */
    struct fake_card cards[FAKE_CARDS];
    struct fake_fbdev fbdev;
    struct fake_gpu gpu;
    ino_t console;
    int console_mode;
    bool uevent;
    int calls, failing_call; /* of cards' ioctls, from 1 */
};

extern struct fake fake;

/* These return 0 or an errno. */
int fake_query(struct fake_card *card, unsigned long request, void *argument);
int fake_change(struct fake_card *card, unsigned long request, void *argument);

/* The values of an object's properties, from `*first` to `*last`; NULL if there is no such id. */
uint64_t *fake_properties(struct fake_state *state, uint32_t id, int *first, int *last);
