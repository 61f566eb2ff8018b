#include "gpu/gpu.h"

#include <stdlib.h>
#include <string.h>

#include "draw/projection.h"
#include "gpu/fence.h"
#include "gpu/shaders.h"
#include "gpu/surface.h"

#define QUAD_INDICES 6
#define GLOW_DRAW_CALLS 4
#define NO_ROOM "there is no room for the textures"

/* The glow is worked out on a picture with about this many pixels along its short side. */
#define GLOW_LINES 240

/* GL's objects are not listed for deletion, since they go with the context. */
struct gpu {
    struct surface surface;
    int width, height, glow_width, glow_height;
    GLuint programs[SHADER_COUNT];
    GLuint art[2];             /* the atlas's textures */
    GLuint glow, half_blurred; /* framebuffers */
    unsigned bitmap_revision;  /* of the one that was uploaded last */
    struct gpu_counts counts;
    struct atlas atlas;
    struct screen_list screen_list;
    struct mesh mesh;
};

static bool is_software(void)
{
    const char *name = (const char *)glGetString(GL_RENDERER);
    return !name || strcasestr(name, "llvmpipe") || strcasestr(name, "softpipe") ||
           strcasestr(name, "swrast") || strcasestr(name, "software");
}

/* Art keeps its hard edges, and a texture that is drawn into is smoothed. */
static GLuint make_texture(struct gpu *gpu, int unit, GLenum format, int width, int height,
                           const void *art)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, art ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, art ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0, format, GL_UNSIGNED_BYTE, art);
    gpu->counts.texture_uploads++;
    return texture;
}

static bool upload_art(struct gpu *gpu, const struct sprite_sheet *(*sheet)(int index), bool full)
{
    struct atlas *atlas = &gpu->atlas;
    atlas_finish(atlas);
    if (!atlas_init(atlas, sheet, full)) {
        return false;
    }
    uint8_t *letters = calloc(atlas->height, ATLAS_WIDTH);
    paint *palettes = calloc(atlas->colours_height, atlas->colours_width * sizeof *palettes);
    bool room = letters && palettes;
    if (room) {
        atlas_write_letters(atlas, letters);
        atlas_write_palettes(atlas, palettes);
        glDeleteTextures(COUNT_OF(gpu->art), gpu->art);
        gpu->art[0] =
            make_texture(gpu, UNIT_LETTERS, GL_LUMINANCE, ATLAS_WIDTH, atlas->height, letters);
        gpu->art[1] = make_texture(gpu, UNIT_PALETTES, GL_RGBA, atlas->colours_width,
                                   atlas->colours_height, palettes);
        shaders_fit_palettes(gpu->programs, atlas->colours_width, atlas->colours_height);
    }
    free(letters);
    free(palettes);
    return room;
}

static bool needs_full_atlas(const struct draw_list *list)
{
    for (const struct shape *it = list->shapes; it < list->shapes + list->shape_count; it++) {
        if (it->kind == SHAPE_BITMAP ||
            (it->kind == SHAPE_GLYPH && it->glyph.glyph >= LATIN_GLYPHS)) {
            return true;
        }
    }
    return false;
}

static void upload_bitmap(struct gpu *gpu, const struct bitmap *bitmap)
{
    if (bitmap && bitmap->revision != gpu->bitmap_revision) {
        glActiveTexture(GL_TEXTURE0 + UNIT_PALETTES);
        glTexSubImage2D(GL_TEXTURE_2D, 0, ATLAS_LETTERS, 0, bitmap->width, bitmap->height, GL_RGBA,
                        GL_UNSIGNED_BYTE, bitmap->pixels);
        gpu->counts.texture_uploads++;
        gpu->bitmap_revision = bitmap->revision;
    }
}

static bool make_buffers(void)
{
    static const int TWO_TRIANGLES[QUAD_INDICES] = {0, 1, 2, 0, 2, 3};
    size_t bytes = sizeof(GLushort) * QUAD_INDICES * MESH_QUADS;
    GLushort *indices = malloc(bytes);
    if (!indices) {
        return false;
    }
    for (int i = 0; i < QUAD_INDICES * MESH_QUADS; i++) {
        indices[i] = (GLushort)(i / QUAD_INDICES * 4 + TWO_TRIANGLES[i % QUAD_INDICES]);
    }
    GLuint buffers[2] = {0};
    glGenBuffers(2, buffers);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, sizeof(struct vertex) * 4 * MESH_QUADS, NULL, GL_DYNAMIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)bytes, indices, GL_STATIC_DRAW);
    free(indices);
    return true;
}

static void make_glow_target(struct gpu *gpu, int unit, GLuint *framebuffer)
{
    GLuint texture = make_texture(gpu, unit, GL_RGBA, 1, 1, NULL);
    glGenFramebuffers(1, framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, *framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
}

static bool size_glow_target(const struct gpu *gpu, int unit, GLuint framebuffer)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, gpu->glow_width, gpu->glow_height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

/* This and the next give NULL, or what went wrong. */
static const char *prepare(struct gpu *gpu, struct gpu_setup setup)
{
    if (!make_buffers()) {
        return NO_ROOM;
    }
    if (!shaders_build(gpu->programs)) {
        return "the shaders did not compile";
    }
    make_glow_target(gpu, UNIT_GLOW, &gpu->glow);
    make_glow_target(gpu, UNIT_HALF_BLURRED, &gpu->half_blurred);
    glDisable(GL_DITHER);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glClearColor((INK >> 16 & 0xff) / 255.0f, (INK >> 8 & 0xff) / 255.0f, (INK & 0xff) / 255.0f, 1);
    return upload_art(gpu, setup.sheet, false) ? NULL : NO_ROOM;
}

static const char *set_size(struct gpu *gpu, int width, int height)
{
    int shrink = max_int(min_int(width, height) / GLOW_LINES, 1);
    gpu->width = width;
    gpu->height = height;
    gpu->glow_width = width / shrink;
    gpu->glow_height = height / shrink;
    if (!size_glow_target(gpu, UNIT_GLOW, gpu->glow) ||
        !size_glow_target(gpu, UNIT_HALF_BLURRED, gpu->half_blurred)) {
        return NO_ROOM;
    }
    shaders_set_sizes(gpu->programs, vec((float)width, (float)height),
                      vec((float)gpu->glow_width, (float)gpu->glow_height));
    return glGetError() == GL_NO_ERROR ? NULL : "GL reported an error";
}

const char *gpu_resize(struct gpu *gpu, struct gpu_setup setup)
{
    const char *why = surface_resize(&gpu->surface, setup.width, setup.height);
    if (!why && !setup.allow_software && is_software()) {
        why = "the only GL driver is a software one";
    }
    if (!why && !gpu->programs[0]) {
        why = prepare(gpu, setup);
    }
    return why ? why : set_size(gpu, setup.width, setup.height);
}

struct gpu *gpu_create(int drm_fd, struct gpu_setup setup, const char **why)
{
    struct gpu *gpu = calloc(1, sizeof *gpu);
    if (!gpu) {
        *why = "there is no memory";
        return NULL;
    }
    *why = surface_init(&gpu->surface, drm_fd);
    *why = *why ? *why : gpu_resize(gpu, setup);
    if (*why) {
        gpu_destroy(gpu);
        return NULL;
    }
    return gpu;
}

void gpu_destroy(struct gpu *gpu)
{
    if (gpu) {
        surface_finish(&gpu->surface);
        atlas_finish(&gpu->atlas);
        free(gpu);
    }
}

/* Clearing spares a tiled GPU from loading what the target held. */
static void begin_pass(const struct gpu *gpu, GLuint framebuffer)
{
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, framebuffer ? gpu->glow_width : gpu->width,
               framebuffer ? gpu->glow_height : gpu->height);
    glClear(GL_COLOR_BUFFER_BIT);
}

static void draw_quads(struct gpu *gpu, int shader, int first, int end)
{
    glUseProgram(gpu->programs[shader]);
    (shader == BRUSH_SOLID ? glDisable : glEnable)(GL_BLEND);
    glDrawElements(GL_TRIANGLES, (end - first) * QUAD_INDICES, GL_UNSIGNED_SHORT,
                   (const void *)(sizeof(GLushort) * QUAD_INDICES * first));
    gpu->counts.draw_calls++;
}

/* Draws the picture again, small, and blurs its bright parts. */
static void draw_glow(struct gpu *gpu, int picture_quads, int screen_quad)
{
    begin_pass(gpu, gpu->glow);
    draw_quads(gpu, BRUSH_ANY, 0, picture_quads);
    begin_pass(gpu, gpu->half_blurred);
    draw_quads(gpu, SHADER_BLUR_ACROSS, screen_quad, screen_quad + 1);
    begin_pass(gpu, gpu->glow);
    draw_quads(gpu, SHADER_BLUR_DOWN, screen_quad, screen_quad + 1);
}

static void draw_mesh(struct gpu *gpu, int picture_quads, bool glow)
{
    struct mesh *mesh = &gpu->mesh;
    int screen_quad = mesh_add_screen(mesh, gpu->width, gpu->height);
    glBufferSubData(GL_ARRAY_BUFFER, 0, (GLsizeiptr)sizeof(struct vertex) * 4 * mesh->quad_count,
                    mesh->vertices);
    batches_cut(&mesh->batches, MOST_BATCHES - (glow ? GLOW_DRAW_CALLS : 0));
    if (glow) {
        draw_glow(gpu, picture_quads, screen_quad);
    }
    begin_pass(gpu, 0);
    for (int i = 0, first = 0; i < mesh->batches.count; first = mesh->batches.of[i++].end) {
        draw_quads(gpu, (int)mesh->batches.of[i].brush, first, mesh->batches.of[i].end);
    }
    if (glow) {
        draw_quads(gpu, SHADER_ADD_GLOW, screen_quad, screen_quad + 1);
    }
}

bool gpu_draw(struct gpu *gpu, const struct draw_list *list, const struct viewport *viewport,
              struct frame_style effects)
{
    if (!surface_select(&gpu->surface) ||
        (!gpu->atlas.full && needs_full_atlas(list) && !upload_art(gpu, gpu->atlas.sheet, true))) {
        return false;
    }
    project_list(&gpu->screen_list, list, viewport, effects.quality);
    mesh_build(&gpu->mesh, &gpu->screen_list, &gpu->atlas);
    int picture_quads = gpu->mesh.quad_count;
    if (effects.scanlines && effects.quality < QUALITY_NO_GLOW) {
        mesh_add_scanlines(&gpu->mesh, viewport);
    }
    if (gpu->mesh.incomplete) {
        return false;
    }
    upload_bitmap(gpu, gpu->mesh.bitmap);
    draw_mesh(gpu, picture_quads, effects.glow && effects.quality < QUALITY_NO_GLOW);
    return glGetError() == GL_NO_ERROR;
}

void gpu_wait(struct gpu *gpu)
{
    if (surface_select(&gpu->surface)) {
        glFinish();
    }
}

/* GL's rows run upward, and its bytes are red, green, blue and alpha. */
bool gpu_read(struct gpu *gpu, void *pixels, int pitch)
{
    if (!surface_select(&gpu->surface)) {
        return false;
    }
    for (int y = 0; y < gpu->height; y++) {
        uint32_t *row = (uint32_t *)((char *)pixels + (size_t)y * pitch);
        glReadPixels(0, gpu->height - 1 - y, gpu->width, 1, GL_RGBA, GL_UNSIGNED_BYTE, row);
        for (int x = 0; x < gpu->width; x++) {
            row[x] = __builtin_bswap32(row[x]) >> 8;
        }
    }
    return glGetError() == GL_NO_ERROR;
}

struct gpu_counts gpu_counts(const struct gpu *gpu)
{
    return gpu->counts;
}

bool gpu_take(struct gpu *gpu, struct gpu_buffer *buffer)
{
    return surface_take(&gpu->surface, buffer);
}

int64_t gpu_finished_ns(const struct gpu *gpu)
{
    return fence_signalled_ns(gpu->surface.fence);
}

void gpu_release(struct gpu *gpu, int index)
{
    surface_release(&gpu->surface, index);
}
