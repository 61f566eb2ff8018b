#include "gpu/hardware.h"

#include <string.h>
#include <unistd.h>
#include <virtgpu_drm.h>
#include <xf86drm.h>

#include "base/basics.h"

#define MOST_DEVICES 16

static bool is_driven_by(int drm_fd, const char *driver)
{
    drmVersion *version = drmGetVersion(drm_fd);
    bool same = version && strcmp(version->name, driver) == 0;
    drmFreeVersion(version);
    return same;
}

/* A virtual card has a render node whether or not the host lends it a GPU. */
static bool virtio_has_3d(int drm_fd)
{
    int has_3d = 0;
    struct drm_virtgpu_getparam request = {VIRTGPU_PARAM_3D_FEATURES, (uintptr_t)&has_3d};
    return drmIoctl(drm_fd, DRM_IOCTL_VIRTGPU_GETPARAM, &request) == 0 && has_3d;
}

static bool can_render(const drmDevice *device)
{
    return device->available_nodes & 1 << DRM_NODE_RENDER;
}

/* Whether it is part of a system on a chip, which the device tree describes. */
static bool is_on_chip(const drmDevice *device)
{
    return device->bustype == DRM_BUS_PLATFORM && device->businfo.platform->fullname[0] == '/';
}

/* The node is there a moment before udev lets us open it. */
static bool chip_has_gpu(void)
{
    drmDevice *devices[MOST_DEVICES];
    int count = min_int(drmGetDevices2(0, devices, MOST_DEVICES), MOST_DEVICES);
    bool found = false;
    for (int i = 0; i < count; i++) {
        found |= is_on_chip(devices[i]) && can_render(devices[i]) &&
                 access(devices[i]->nodes[DRM_NODE_RENDER], R_OK | W_OK) == 0;
    }
    drmFreeDevices(devices, count);
    return found;
}

bool gpu_is_hardware(int drm_fd)
{
    if (is_driven_by(drm_fd, "virtio_gpu")) {
        return virtio_has_3d(drm_fd);
    }
    drmDevice *card;
    if (is_driven_by(drm_fd, "simpledrm") || drmGetDevice2(drm_fd, 0, &card) != 0) {
        return false;
    }
    bool hardware = can_render(card) || (is_on_chip(card) && chip_has_gpu());
    drmFreeDevice(&card);
    return hardware;
}
