/* The GLSL ES 1.00 programs. All write premultiplied paint, so one blend serves them. */
#pragma once

#include <epoxy/gl.h>

#include "gpu/mesh.h"

/* These follow one for each brush. */
enum {
    SHADER_BLUR_ACROSS = BRUSHES, /* it also keeps only what is bright */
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

/* Compiles them, and describes the bound vertex buffer. */
bool shaders_build(GLuint programs[SHADER_COUNT]);

/* For a screen and a glow of those sizes. */
void shaders_set_sizes(const GLuint programs[SHADER_COUNT], struct vec screen, struct vec glow);

/* Tells them the size of the texture that holds the palettes. */
void shaders_fit_palettes(const GLuint programs[SHADER_COUNT], int width, int height);
