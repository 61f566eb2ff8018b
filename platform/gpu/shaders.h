/* The GLSL ES 1.00 programs. All write premultiplied paint, so the blend never changes. */
#pragma once

#include <epoxy/gl.h>

#include "gpu/mesh.h"

/* Those up to NEEDS_ALL draw the batches with those needs. */
enum {
    SHADER_BLUR_ACROSS = NEEDS_ALL + 1, /* it also keeps only what is bright */
    SHADER_BLUR_DOWN,
    SHADER_ADD_GLOW,
    SHADER_COUNT
};

/* Every texture stays bound to its own unit. */
enum {
    UNIT_LETTERS,
    UNIT_PALETTES,
    UNIT_GLOW,
    UNIT_HALF_BLURRED,
};

/* Compiles them for a screen and a glow of those sizes, and describes the bound vertex buffer. */
bool shaders_build(GLuint programs[SHADER_COUNT], struct vec screen, struct vec glow);

/* Tells them the size of the texture that holds the palettes. */
void shaders_fit_palettes(const GLuint programs[SHADER_COUNT], int width, int height);
