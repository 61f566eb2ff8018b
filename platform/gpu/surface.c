#include "gpu/surface.h"

#include <dlfcn.h>
#include <unistd.h>

#define MOST_CONFIGS 128
#define NO_GBM "GBM has no surface for this card"

/* On a card, the config's format must be the very one that is scanned out. */
static bool suits(const struct surface *surface, EGLConfig config)
{
    EGLint value = 0;
    eglGetConfigAttrib(surface->display, config,
                       surface->device ? EGL_NATIVE_VISUAL_ID : EGL_RED_SIZE, &value);
    return value == (surface->device ? (EGLint)GBM_FORMAT_XRGB8888 : 8);
}

static EGLConfig choose_config(const struct surface *surface)
{
    const EGLint wanted[] = {EGL_SURFACE_TYPE, surface->device ? EGL_WINDOW_BIT : EGL_PBUFFER_BIT,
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

const char *surface_init(struct surface *surface, int drm_fd)
{
    surface->fence = -1;
    /* libepoxy aborts at the first call into a library that is missing. */
    if (!gbm_loader_init(&surface->gbm) || !epoxy_has_egl() ||
        !dlopen("libGLESv2.so.2", RTLD_LAZY)) {
        return "GBM, EGL and GLES2 are not all installed";
    }
    surface->device = drm_fd >= 0 ? surface->gbm.create_device(drm_fd) : NULL;
    if (drm_fd >= 0 && !surface->device) {
        return NO_GBM;
    }
    EGLenum platform = surface->device ? EGL_PLATFORM_GBM_KHR : EGL_PLATFORM_SURFACELESS_MESA;
    surface->display = epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_base")
                           ? eglGetPlatformDisplayEXT(platform, surface->device, NULL)
                           : NULL;
    if (!surface->display || !eglInitialize(surface->display, NULL, NULL)) {
        return "EGL has no driver";
    }
    surface->config = choose_config(surface);
    if (!surface->config) {
        return "EGL has no 24-bit format";
    }
    const EGLint version[] = {EGL_CONTEXT_CLIENT_VERSION, 2, EGL_NONE};
    surface->context = eglCreateContext(surface->display, surface->config, EGL_NO_CONTEXT, version);
    surface->has_fences =
        epoxy_has_egl_extension(surface->display, "EGL_ANDROID_native_fence_sync");
    return surface->context ? NULL : "EGL gave no GLES2 context";
}

static void replace_fence(struct surface *surface, int fence)
{
    if (surface->fence >= 0) {
        close(surface->fence);
    }
    surface->fence = fence;
}

static void drop_buffers(struct surface *surface)
{
    replace_fence(surface, -1);
    for (int i = 0; i < GPU_BUFFERS; i++) {
        surface_release(surface, i);
        surface->buffers[i] = NULL;
    }
    if (surface->drawable) {
        eglMakeCurrent(surface->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroySurface(surface->display, surface->drawable);
    }
    if (surface->window) {
        surface->gbm.surface_destroy(surface->window);
    }
    surface->drawable = surface->window = NULL;
}

const char *surface_resize(struct surface *surface, int width, int height)
{
    drop_buffers(surface);
    if (surface->device) {
        surface->window =
            surface->gbm.surface_create(surface->device, width, height, GBM_FORMAT_XRGB8888,
                                        GBM_BO_USE_SCANOUT | GBM_BO_USE_RENDERING);
        if (!surface->window) {
            return NO_GBM;
        }
    }
    const EGLint size[] = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
    surface->drawable = surface->window
                            ? eglCreateWindowSurface(surface->display, surface->config,
                                                     (EGLNativeWindowType)surface->window, NULL)
                            : eglCreatePbufferSurface(surface->display, surface->config, size);
    return surface->drawable && surface_select(surface) ? NULL : "EGL gave no surface";
}

void surface_finish(struct surface *surface)
{
    drop_buffers(surface);
    if (surface->context) {
        eglDestroyContext(surface->display, surface->context);
    }
    /* The off-screen display is the whole process's, and another renderer may be on it. */
    if (surface->device && surface->display) {
        eglTerminate(surface->display);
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

/* A fence gets its file when the commands before it are sent, which the swap does. */
static bool swap(struct surface *surface)
{
    EGLDisplay display = surface->display;
    EGLSyncKHR sync =
        surface->has_fences ? eglCreateSyncKHR(display, EGL_SYNC_NATIVE_FENCE_ANDROID, NULL) : NULL;
    bool swapped = eglSwapBuffers(display, surface->drawable);
    replace_fence(surface, sync ? eglDupNativeFenceFDANDROID(display, sync) : -1);
    if (sync) {
        eglDestroySyncKHR(display, sync);
    }
    return swapped;
}

bool surface_take(struct surface *surface, struct gpu_buffer *buffer)
{
    if (!surface->window || !swap(surface)) {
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
