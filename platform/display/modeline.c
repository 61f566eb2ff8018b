#include "display/modeline.h"

#include <stdio.h>

/* An SPI panel refreshes itself, and its mode has a nominal clock of 1 kHz. */
#define LEAST_CENTIHERTZ 1000

int modeline_line_hertz(const drmModeModeInfo *timing)
{
    return (int)(timing->clock * INT64_C(1000) / timing->htotal);
}

/* To a hundredth of a hertz, since the clock is given only to the kilohertz. */
static int field_millihertz(const drmModeModeInfo *timing)
{
    int64_t pixels = (int64_t)timing->htotal * timing->vtotal * max_int(timing->vscan, 1);
    int64_t centihertz = timing->clock * INT64_C(100000);
    centihertz *= timing->flags & DRM_MODE_FLAG_INTERLACE ? 2 : 1;
    pixels *= timing->flags & DRM_MODE_FLAG_DBLSCAN ? 2 : 1;
    centihertz = (centihertz + pixels / 2) / pixels;
    return centihertz < LEAST_CENTIHERTZ ? MODE_USUAL_MILLIHERTZ : (int)centihertz * 10;
}

struct mode modeline_mode(const drmModeModeInfo *timing)
{
    if (timing->htotal == 0 || timing->vtotal == 0) {
        return (struct mode){0};
    }
    return (struct mode){timing->hdisplay, timing->vdisplay, field_millihertz(timing),
                         (timing->flags & DRM_MODE_FLAG_INTERLACE) != 0};
}

drmModeModeInfo modeline_of_timing(const struct timing *timing)
{
    drmModeModeInfo info = {
        .clock = (uint32_t)timing->clock_khz,
        .hdisplay = (uint16_t)timing->across.active,
        .hsync_start = (uint16_t)timing->across.sync_start,
        .hsync_end = (uint16_t)timing->across.sync_end,
        .htotal = (uint16_t)timing->across.total,
        .vdisplay = (uint16_t)timing->down.active,
        .vsync_start = (uint16_t)timing->down.sync_start,
        .vsync_end = (uint16_t)timing->down.sync_end,
        .vtotal = (uint16_t)timing->down.total,
        .flags = DRM_MODE_FLAG_NHSYNC | DRM_MODE_FLAG_NVSYNC,
        .type = DRM_MODE_TYPE_USERDEF,
    };
    snprintf(info.name, sizeof info.name, "%dx%d", info.hdisplay, info.vdisplay);
    return info;
}

/* VESA's and CTA's timings. From 1280 pixels across, their sync pulses are positive. */
bool modeline_standard(int index, drmModeModeInfo *timing)
{
    static const struct timing STANDARD[] = {
        {65000, {1024, 1048, 1184, 1344}, {768, 771, 777, 806}},
        {148500, {1920, 2008, 2052, 2200}, {1080, 1084, 1089, 1125}},
        {108000, {1280, 1328, 1440, 1688}, {1024, 1025, 1028, 1066}},
        {74250, {1280, 1390, 1430, 1650}, {720, 725, 730, 750}},
        {25175, {640, 656, 752, 800}, {480, 490, 492, 525}},
    };
    if (index >= COUNT_OF(STANDARD)) {
        return false;
    }
    *timing = modeline_of_timing(&STANDARD[index]);
    if (timing->hdisplay >= 1280) {
        timing->flags = DRM_MODE_FLAG_PHSYNC | DRM_MODE_FLAG_PVSYNC;
    }
    return true;
}
