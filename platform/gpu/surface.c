#include "gpu/surface.h"

#include <dlfcn.h>

#define MOST_CONFIGS 128

/* On a card, the config's format must be the very one that is scanned out. */
static bool suits(const struct surface *surface, EGLConfig config)
{
    EGLint value = 0;
    eglGetConfigAttrib(surface->display, config,
                       surface->window ? EGL_NATIVE_VISUAL_ID : EGL_RED_SIZE, &value);
    return value == (surface->window ? (EGLint)GBM_FORMAT_XRGB8888 : 8);
}

static EGLConfig choose_config(const struct surface *surface)
{
    const EGLint wanted[] = {EGL_SURFACE_TYPE, surface->window ? EGL_WINDOW_BIT : EGL_PBUFFER_BIT,
                             EGL_RENDERABLE_TYPE, EGL_OPENGL_ES2_BIT, EGL_NONE};
    EGLConfig configs[MOST_CONFIGS];
    EGLint count = 0;
    eglChooseConfig(surface->display, wanted, configs, MOST_CONFIGS, &count);
    for (int i = 0; i < count; i++) {
        if (suits(surface, configs[i])) {
            return configs[i];
        }
    }
    return NULL;
}

static bool open_window(struct surface *surface, int drm_fd, int width, int height)
{
    surface->device = surface->gbm.create_device(drm_fd);
    if (surface->device) {
        surface->window =
            surface->gbm.surface_create(surface->device, width, height, GBM_FORMAT_XRGB8888,
                                        GBM_BO_USE_SCANOUT | GBM_BO_USE_RENDERING);
    }
    return surface->window != NULL;
}

static bool open_context(struct surface *surface, EGLConfig config, int width, int height)
{
    const EGLint version[] = {EGL_CONTEXT_CLIENT_VERSION, 2, EGL_NONE};
    const EGLint size[] = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
    surface->context = eglCreateContext(surface->display, config, EGL_NO_CONTEXT, version);
    surface->drawable = surface->window
                            ? eglCreateWindowSurface(surface->display, config,
                                                     (EGLNativeWindowType)surface->window, NULL)
                            : eglCreatePbufferSurface(surface->display, config, size);
    return surface->context && surface->drawable && surface_select(surface);
}

const char *surface_init(struct surface *surface, int drm_fd, int width, int height)
{
    /* libepoxy aborts at the first call into a library that is missing. */
    if (!gbm_loader_init(&surface->gbm) || !epoxy_has_egl() ||
        !dlopen("libGLESv2.so.2", RTLD_LAZY)) {
        return "GBM, EGL and GLES2 are not all installed";
    }
    if (drm_fd >= 0 && !open_window(surface, drm_fd, width, height)) {
        return "GBM has no surface for this card";
    }
    EGLenum platform = surface->device ? EGL_PLATFORM_GBM_KHR : EGL_PLATFORM_SURFACELESS_MESA;
    surface->display = epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_base")
                           ? eglGetPlatformDisplayEXT(platform, surface->device, NULL)
                           : NULL;
    if (!surface->display || !eglInitialize(surface->display, NULL, NULL)) {
        return "EGL has no driver";
    }
    EGLConfig config = choose_config(surface);
    if (!config) {
        return "EGL has no 24-bit format";
    }
    return open_context(surface, config, width, height) ? NULL : "EGL gave no GLES2 context";
}

static void close_context(const struct surface *surface)
{
    eglMakeCurrent(surface->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (surface->drawable) {
        eglDestroySurface(surface->display, surface->drawable);
    }
    if (surface->context) {
        eglDestroyContext(surface->display, surface->context);
    }
    /* The off-screen display is the whole process's, and another renderer may be on it. */
    if (surface->device) {
        eglTerminate(surface->display);
    }
}

void surface_finish(struct surface *surface)
{
    for (int i = 0; i < GPU_BUFFERS; i++) {
        surface_release(surface, i);
    }
    if (surface->display) {
        close_context(surface);
    }
    if (surface->window) {
        surface->gbm.surface_destroy(surface->window);
    }
    if (surface->device) {
        surface->gbm.device_destroy(surface->device);
    }
}

bool surface_select(const struct surface *surface)
{
    return eglGetCurrentContext() == surface->context ||
           eglMakeCurrent(surface->display, surface->drawable, surface->drawable, surface->context);
}

bool surface_take(struct surface *surface, struct gpu_buffer *buffer)
{
    if (!surface->window || !eglSwapBuffers(surface->display, surface->drawable)) {
        return false;
    }
    struct gbm_bo *bo = surface->gbm.surface_lock_front_buffer(surface->window);
    for (int i = 0; bo && i < GPU_BUFFERS; i++) {
        if (surface->buffers[i] == bo || !surface->buffers[i]) {
            surface->buffers[i] = bo;
            surface->locked[i] = true;
            *buffer = (struct gpu_buffer){i, surface->gbm.bo_get_handle(bo).u32,
                                          surface->gbm.bo_get_stride(bo)};
            return true;
        }
    }
    return false;
}

void surface_release(struct surface *surface, int index)
{
    if (surface->locked[index]) {
        surface->gbm.surface_release_buffer(surface->window, surface->buffers[index]);
        surface->locked[index] = false;
    }
}
