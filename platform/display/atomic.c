#include "display/atomic.h"

#include <errno.h>

#include "display/property.h"

#define FIXED_POINT_BITS 16 /* of a plane's source rectangle */

/* A request that remembers its first error. */
struct request {
    drmModeAtomicReq *properties;
    int fd, error;
};

static void put(struct request *request, uint32_t object, uint32_t property, uint64_t value)
{
    if (request->error == 0) {
        int result = drmModeAtomicAddProperty(request->properties, object, property, value);
        request->error = result < 0 ? -result : 0;
    }
}

/* libdrm refuses the id 0 of a property that is missing. */
static void set(struct request *request, uint32_t object, const char *name, uint64_t value)
{
    put(request, object, property_find(request->fd, object, name).id, value);
}

static void set_if_present(struct request *request, uint32_t object, const char *name,
                           uint64_t value)
{
    uint32_t property = property_find(request->fd, object, name).id;
    if (property != 0) {
        put(request, object, property, value);
    }
}

/* A CRTC that is left on with no connector makes the kernel refuse the whole commit. */
static void route(struct request *request, const struct connector *connector, uint32_t mode_blob)
{
    drmModeRes *resources = drmModeGetResources(request->fd);
    if (resources == NULL) {
        request->error = errno;
        return;
    }
    for (int i = 0; i < resources->count_connectors; i++) {
        uint32_t id = resources->connectors[i];
        set(request, id, "CRTC_ID", id == connector->id ? connector->crtc : 0);
    }
    for (int i = 0; i < resources->count_crtcs; i++) {
        bool ours = resources->crtcs[i] == connector->crtc;
        set(request, resources->crtcs[i], "MODE_ID", ours ? mode_blob : 0);
        set(request, resources->crtcs[i], "ACTIVE", ours);
    }
    set_if_present(request, connector->id, "link-status", DRM_MODE_LINK_STATUS_GOOD);
    drmModeFreeResources(resources);
}

/* A plane cannot move from one CRTC to another in one commit. */
static bool can_be_primary(int fd, const drmModePlane *plane, const struct connector *connector)
{
    return (plane->possible_crtcs >> connector->crtc_index & 1) &&
           (plane->crtc_id == 0 || plane->crtc_id == connector->crtc) &&
           property_find(fd, plane->plane_id, "type").value == DRM_PLANE_TYPE_PRIMARY;
}

/* Clears whatever else the last master left in a plane, such as its cursor. */
static uint32_t claim_planes(struct request *request, const struct connector *connector)
{
    uint32_t primary = 0;
    drmModePlaneRes *all = drmModeGetPlaneResources(request->fd);
    for (uint32_t i = 0; all != NULL && i < all->count_planes; i++) {
        drmModePlane *plane = drmModeGetPlane(request->fd, all->planes[i]);
        if (plane != NULL && primary == 0 && can_be_primary(request->fd, plane, connector)) {
            primary = plane->plane_id;
        } else if (plane != NULL && plane->crtc_id != 0) {
            set(request, plane->plane_id, "FB_ID", 0);
            set(request, plane->plane_id, "CRTC_ID", 0);
        }
        drmModeFreePlane(plane);
    }
    drmModeFreePlaneResources(all);
    return primary;
}

/* The console turns its plane on a panel that is upside down; we turn the picture ourselves. */
static void set_plane(struct request *request, uint32_t plane, const drmModeModeInfo *timing,
                      struct framebuffer framebuffer)
{
    set(request, plane, "FB_ID", framebuffer.id);
    set(request, plane, "SRC_X", 0);
    set(request, plane, "SRC_Y", 0);
    set(request, plane, "SRC_W", (uint64_t)framebuffer.width << FIXED_POINT_BITS);
    set(request, plane, "SRC_H", (uint64_t)framebuffer.height << FIXED_POINT_BITS);
    set(request, plane, "CRTC_X", 0);
    set(request, plane, "CRTC_Y", 0);
    set(request, plane, "CRTC_W", timing->hdisplay);
    set(request, plane, "CRTC_H", timing->vdisplay);
    set_if_present(request, plane, "rotation", DRM_MODE_ROTATE_0);
}

static struct request begin(struct atomic *atomic, int fd)
{
    if (atomic->request == NULL) {
        atomic->request = drmModeAtomicAlloc();
    }
    drmModeAtomicSetCursor(atomic->request, 0);
    return (struct request){atomic->request, fd, atomic->request == NULL ? ENOMEM : 0};
}

static int commit(const struct request *request, uint32_t flags, void *tag)
{
    if (request->error != 0) {
        return request->error;
    }
    return -drmModeAtomicCommit(request->fd, request->properties, flags, tag);
}

int atomic_modeset(struct atomic *atomic, int fd, const struct connector *connector,
                   const drmModeModeInfo *timing, struct framebuffer framebuffer)
{
    uint32_t mode_blob = 0;
    int error = -drmModeCreatePropertyBlob(fd, timing, sizeof *timing, &mode_blob);
    if (error != 0) {
        return error;
    }
    struct request request = begin(atomic, fd);
    route(&request, connector, mode_blob);
    uint32_t plane = claim_planes(&request, connector);
    set(&request, plane, "CRTC_ID", connector->crtc);
    set_plane(&request, plane, timing, framebuffer);
    error = commit(&request, DRM_MODE_ATOMIC_ALLOW_MODESET, NULL);
    drmModeDestroyPropertyBlob(fd, mode_blob); /* the CRTC keeps its own reference */
    if (error == 0) {
        atomic->plane = plane;
        atomic->framebuffer_property = property_find(fd, plane, "FB_ID").id;
    }
    return error;
}

/* With no damage clips the whole plane counts as damaged, so drivers that copy miss nothing. */
int atomic_flip(struct atomic *atomic, int fd, uint32_t framebuffer, void *tag)
{
    struct request request = begin(atomic, fd);
    put(&request, atomic->plane, atomic->framebuffer_property, framebuffer);
    return commit(&request, DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT, tag);
}

void atomic_finish(struct atomic *atomic)
{
    drmModeAtomicFree(atomic->request);
    *atomic = (struct atomic){0};
}
