#include "gpu/mesh.h"

#include <string.h>

#include "gpu/outline.h"

#define SCANLINE_PAINT 0x50000000u
#define SCANLINE_SHARE (1.0f / 3)
#define NO_FADE 1000.0f /* as a stroke's `outer`, it leaves every pixel at full strength */

/* A large circle is drawn as a polygon, and a large soft light as rings of flat shading. */
#define SIDES 16
#define CORNER_REACH 1.0196f /* if the sides touch a circle of radius 1 */
#define LIGHT_RINGS 6
#define LEAST_POLYGON_PIXELS 96
#define LEAST_SHADED_PIXELS 192

/* A pixel whose centre is on the line between two texels takes the later, as on the CPU. */
#define TIE_BREAK_PIXELS 0.01f

/* What all the corners of a quad share, and how `uv` follows from their position. */
struct quad_style {
    struct vertex vertex;
    struct slope uv_x, uv_y;
    enum brush brush;
    const struct screen_shape *light; /* if set, each corner has its strength there */
};

static float slope_at(struct slope slope, struct vec position)
{
    return slope.per_x * (position.x - 0.5f) + slope.per_y * (position.y - 0.5f) + slope.at_origin;
}

static struct quad_style plain_style(paint p)
{
    struct quad_style style = {.vertex = {.outer = NO_FADE, .palette = PALETTE_EVERYWHERE},
                               .brush = paint_is_opaque(p) ? BRUSH_SOLID : BRUSH_PAINT};
    atlas_write_rgba(style.vertex.rgba, p);
    return style;
}

static paint light_at(const struct screen_shape *light, struct vec uv)
{
    float depth = fmaxf(light->stroke.outer - vec_length(uv), 0);
    return paint_scale(light->stroke.hue, (uint32_t)(depth * depth * light->stroke.opacity));
}

static void add_quad(struct mesh *mesh, const struct quad_style *style, const struct vec corners[4])
{
    /* One is kept for mesh_add_screen. */
    if (mesh->quad_count >= MESH_QUADS - 1) {
        mesh->incomplete = true;
        return;
    }
    struct vertex *vertex = &mesh->vertices[4 * mesh->quad_count++];
    for (int i = 0; i < 4; i++) {
        vertex[i] = style->vertex;
        vertex[i].position = corners[i];
        vertex[i].uv = vec(slope_at(style->uv_x, corners[i]), slope_at(style->uv_y, corners[i]));
        if (style->light) {
            atlas_write_rgba(vertex[i].rgba, light_at(style->light, vertex[i].uv));
        }
    }
    struct vec a = vec_sub(corners[2], corners[0]), b = vec_sub(corners[3], corners[1]);
    batches_add(&mesh->batches, style->brush, fabsf(a.x * b.y - a.y * b.x) / 2);
}

static void add_between(struct mesh *mesh, const struct quad_style *style, struct vec a,
                        struct vec b)
{
    add_quad(mesh, style, (struct vec[]){a, vec(b.x, a.y), b, vec(a.x, b.y)});
}

static void add_box(struct mesh *mesh, const struct quad_style *style, struct box box)
{
    if (!box_is_empty(box)) {
        add_between(mesh, style, vec((float)box.left, (float)box.top),
                    vec((float)box.right, (float)box.bottom));
    }
}

static void add_convex(struct mesh *mesh, const struct quad_style *style, struct outline outline,
                       struct box clip)
{
    outline_clip(&outline, clip);
    const struct vec *corner = outline.corners;
    for (int i = 1; i + 1 < outline.count; i += 2) {
        struct vec last = corner[min_int(i + 2, outline.count - 1)];
        add_quad(mesh, style, (struct vec[]){corner[0], corner[i], corner[i + 1], last});
    }
}

static void add_polygon(struct mesh *mesh, const struct screen_shape *projected)
{
    struct quad_style style = plain_style(projected->paint);
    struct vec corners[DRAW_POLYGON_CORNERS];
    memcpy(corners, projected->polygon.corners, projected->polygon.count * sizeof *corners);
    for (int count = projected->polygon.count; count >= 3;) {
        add_convex(mesh, &style, outline_cut_ear(corners, &count), projected->clip);
    }
}

/* The position that measures so far along and across. */
static struct vec position_in(const struct screen_stroke *stroke, float along, float across)
{
    struct slope u = stroke->along;
    struct slope v = stroke->across;
    float inverse = 1 / (u.per_x * v.per_y - u.per_y * v.per_x);
    along -= u.at_origin;
    across -= v.at_origin;
    return vec((along * v.per_y - across * u.per_y) * inverse + 0.5f,
               (across * u.per_x - along * v.per_x) * inverse + 0.5f);
}

static void add_rim(struct mesh *mesh, const struct quad_style *style,
                    const struct screen_shape *projected, float inside, float outside)
{
    static const float COSINES[SIDES] = {1,        0.9239f,  0.7071f, 0.3827f,  0,        -0.3827f,
                                         -0.7071f, -0.9239f, -1,      -0.9239f, -0.7071f, -0.3827f,
                                         0,        0.3827f,  0.7071f, 0.9239f};
    struct vec inner = {0}, outer = {0};
    for (int i = 0; i <= SIDES; i++) {
        float x = COSINES[i % SIDES], y = COSINES[(i + SIDES / 4) % SIDES];
        struct outline side = {4,
                               {inner, outer,
                                position_in(&projected->stroke, x * outside, y * outside),
                                position_in(&projected->stroke, x * inside, y * inside)}};
        outer = side.corners[2];
        inner = side.corners[3];
        if (i > 0) {
            add_convex(mesh, style, side, projected->clip);
        }
    }
}

static void add_light(struct mesh *mesh, const struct screen_shape *projected)
{
    const struct screen_stroke *stroke = &projected->stroke;
    struct quad_style style = plain_style(0);
    style.light = projected;
    style.uv_x = stroke->along;
    style.uv_y = stroke->across;
    float step = stroke->visible / LIGHT_RINGS;
    for (int ring = 0; ring < LIGHT_RINGS; ring++) {
        add_rim(mesh, &style, projected, step * (float)ring, step * (float)(ring + 1));
    }
}

static void add_stroke(struct mesh *mesh, const struct screen_shape *projected)
{
    const struct screen_stroke *stroke = &projected->stroke;
    bool roomy = mesh->quad_count < MESH_QUADS / 2;
    int round_pixels =
        roomy && stroke->half_length == 0 ? projected->bounds.right - projected->bounds.left : 0;
    if (round_pixels >= LEAST_SHADED_PIXELS && stroke->radius == 0 &&
        stroke->outer <= STROKE_FADE) {
        add_light(mesh, projected);
        return;
    }
    struct quad_style style = plain_style(projected->paint);
    style.brush = BRUSH_STROKE;
    style.vertex.half_length = stroke->half_length;
    style.vertex.radius = stroke->radius;
    style.vertex.outer = stroke->outer;
    style.uv_x = stroke->along;
    style.uv_y = stroke->across;
    float across = stroke->radius + stroke->visible;
    if (round_pixels >= LEAST_POLYGON_PIXELS) {
        add_rim(mesh, &style, projected, fmaxf(stroke->radius - stroke->visible, 0),
                across * CORNER_REACH);
        return;
    }
    float along = stroke->half_length + across;
    struct outline outline = {
        4,
        {position_in(stroke, -along, -across), position_in(stroke, along, -across),
         position_in(stroke, along, across), position_in(stroke, -along, across)}};
    add_convex(mesh, &style, outline, projected->clip);
}

/* Runs from `from` to `to` over the frame, down the screen or across it. */
static struct slope slope_over(const struct screen_image *image, bool down, float from, float to)
{
    float first = (float)(down ? image->frame.top : image->frame.left);
    float end = (float)(down ? image->frame.bottom : image->frame.right);
    bool mirrored = down ? image->mirror_y : image->mirror_x;
    float rate = (mirrored ? from - to : to - from) / (end - first);
    float at_origin = (mirrored ? to : from) + rate * (0.5f + TIE_BREAK_PIXELS - first);
    return (struct slope){down ? 0 : rate, down ? rate : 0, at_origin};
}

static struct quad_style art_style(const struct screen_image *image, struct box region,
                                   const struct atlas *atlas)
{
    struct quad_style style = plain_style(0);
    float height = (float)atlas->height;
    style.uv_x = slope_over(image, image->sideways, (float)region.left / ATLAS_WIDTH,
                            (float)region.right / ATLAS_WIDTH);
    style.uv_y = slope_over(image, !image->sideways, (float)region.top / height,
                            (float)region.bottom / height);
    return style;
}

static void add_art(struct mesh *mesh, struct quad_style *style, struct box box, int palette,
                    paint p)
{
    style->vertex.palette = (float)palette;
    atlas_write_rgba(style->vertex.rgba, p);
    style->brush = palette == PALETTE_NONE ? BRUSH_ANY : BRUSH_ART;
    add_box(mesh, style, box);
}

/* Narrows the pixels from `near` to `far`, over which `count` texels lie, to some of those. */
static void narrow(int *near, int *far, int first, int end, int count, bool mirrored)
{
    int size = *far - *near;
    *far = *near + (size * (mirrored ? count - first : end) + (count - 1) / 2) / count;
    *near += (size * (mirrored ? count - end : first) + (count - 1) / 2) / count;
}

/* The pixels that show a part of art of that size. */
static struct box pixels_of(const struct screen_shape *projected, struct box part, int width,
                            int height)
{
    const struct screen_image *image = &projected->image;
    struct box box = image->frame;
    if (image->sideways) {
        narrow(&box.left, &box.right, part.top, part.bottom, height, image->mirror_x);
        narrow(&box.top, &box.bottom, part.left, part.right, width, image->mirror_y);
    } else {
        narrow(&box.left, &box.right, part.left, part.right, width, image->mirror_x);
        narrow(&box.top, &box.bottom, part.top, part.bottom, height, image->mirror_y);
    }
    return box_intersection(box, projected->bounds);
}

static void add_sprite(struct mesh *mesh, const struct screen_shape *projected,
                       const struct atlas *atlas)
{
    const struct shape_sprite *sprite = &projected->shape->sprite;
    const struct atlas_sprite *art = atlas_find(atlas, sprite->sprite);
    if (!art) {
        mesh->incomplete = true;
        return;
    }
    struct quad_style style = art_style(&projected->image, art->region, atlas);
    int palette =
        sprite->one_tone ? PALETTE_SILHOUETTE : atlas_palette(sprite->ramp, sprite->second_ramp);
    for (int i = 0; i < art->part_count; i++) {
        add_art(mesh, &style,
                pixels_of(projected, art->parts[i], sprite->sprite->width, sprite->sprite->height),
                palette, projected->paint);
    }
}

static void add_glyph(struct mesh *mesh, const struct screen_shape *projected,
                      const struct atlas *atlas)
{
    const struct shape_glyph *glyph = &projected->shape->glyph;
    int number = projected->image.glyph;
    struct quad_style style =
        art_style(&projected->image, atlas->regions[number / ATLAS_GLYPHS_A_REGION], atlas);
    if (glyph->shadow) {
        add_art(mesh, &style, projected->bounds, atlas_glyph_palette(number, true),
                shape_paint(projected->shape, glyph->shadow));
    }
    for (int first = 0, end = 1; end <= FONT_HEIGHT; end++) {
        paint p = glyph_row_paint(projected, first);
        if (end == FONT_HEIGHT || glyph_row_paint(projected, end) != p) {
            add_art(mesh, &style,
                    pixels_of(projected, (struct box){0, first, 1, end}, 1, FONT_HEIGHT),
                    atlas_glyph_palette(number, false), p);
            first = end;
        }
    }
}

static void add_bitmap(struct mesh *mesh, const struct screen_shape *projected,
                       const struct atlas *atlas)
{
    const struct screen_image *image = &projected->image;
    mesh->incomplete |= mesh->bitmap != NULL;
    mesh->bitmap = projected->shape->bitmap.bitmap;
    struct quad_style style = plain_style(0);
    style.uv_x =
        slope_over(image, image->sideways, (float)ATLAS_LETTERS / (float)atlas->colours_width,
                   (float)(ATLAS_LETTERS + mesh->bitmap->width) / (float)atlas->colours_width);
    style.uv_y = slope_over(image, !image->sideways, 0,
                            (float)mesh->bitmap->height / (float)atlas->colours_height);
    add_art(mesh, &style, projected->bounds, PALETTE_NONE, projected->paint);
}

static void add_shape(struct mesh *mesh, const struct screen_shape *projected,
                      const struct atlas *atlas)
{
    switch (projected->kind) {
    case SHAPE_RECT: {
        struct quad_style style = plain_style(projected->paint);
        add_box(mesh, &style, projected->bounds);
        break;
    }
    case SHAPE_SPRITE:
        add_sprite(mesh, projected, atlas);
        break;
    case SHAPE_GLYPH:
        add_glyph(mesh, projected, atlas);
        break;
    case SHAPE_BITMAP:
        add_bitmap(mesh, projected, atlas);
        break;
    case SHAPE_POLYGON:
        add_polygon(mesh, projected);
        break;
    case SHAPE_STROKE:
        add_stroke(mesh, projected);
        break;
    }
}

void mesh_build(struct mesh *mesh, const struct screen_list *screen_list, const struct atlas *atlas)
{
    mesh->quad_count = 0;
    batches_clear(&mesh->batches);
    mesh->incomplete = false;
    mesh->bitmap = NULL;
    for (int i = 0; i < screen_list->count; i++) {
        add_shape(mesh, &screen_list->shapes[i], atlas);
    }
}

void mesh_add_scanlines(struct mesh *mesh, const struct viewport *viewport)
{
    struct quad_style style = plain_style(SCANLINE_PAINT);
    float thickness = roundf(viewport->scale.y * SCANLINE_SHARE) / viewport->scale.y;
    for (int row = 1; viewport->scale.y >= 2 && row <= (int)viewport->canvas.y; row++) {
        add_between(mesh, &style, viewport_to_pixels(viewport, vec(0, (float)row - thickness)),
                    viewport_to_pixels(viewport, vec(viewport->canvas.x, (float)row)));
    }
}

int mesh_add_screen(struct mesh *mesh, int width, int height)
{
    static const struct vec CORNERS[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (int i = 0; i < 4; i++) {
        mesh->vertices[4 * mesh->quad_count + i] = (struct vertex){
            .position = vec(CORNERS[i].x * (float)width, CORNERS[i].y * (float)height),
            .uv = vec(CORNERS[i].x, 1 - CORNERS[i].y),
        };
    }
    return mesh->quad_count++;
}
