#include "gpu/shaders.h"

static const char VERTEX[] =
    "uniform vec2 screen;\n"
    "uniform float palette_pitch;\n"
    "attribute vec2 position, corner_uv;\n"
    "attribute vec4 corner_form, corner_paint;\n"
    "varying vec2 uv;\n"
    "varying vec4 form, paint;\n"
    "void main() {\n"
    "    gl_Position = vec4(position / screen * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);\n"
    "    uv = corner_uv;\n"
    "    form = vec4(corner_form.xyz, (corner_form.w + 0.5) * palette_pitch);\n"
    "    paint = corner_paint;\n"
    "}\n";

static const char PRECISION[] = "#ifdef GL_FRAGMENT_PRECISION_HIGH\n"
                                "precision highp float;\n"
                                "#else\n"
                                "precision mediump float;\n"
                                "#endif\n";

/* A stroke's strength is that of struct screen_stroke. Only BRUSH_ANY can draw the bitmap. */
static const char SHAPES[] =
    "uniform sampler2D letters, palettes;\n"
    "uniform vec2 letter_place;\n"
    "varying vec2 uv;\n"
    "varying vec4 form, paint;\n"
    "void main() {\n"
    "    vec4 result = paint;\n"
    "#ifdef ART\n"
    "    float letter = texture2D(letters, uv).r * letter_place.x + letter_place.y;\n"
    "    vec2 at = vec2(letter, form.w);\n"
    "#ifdef STROKES\n"
    "    at = form.w < 0.0 ? uv : at;\n"
    "#endif\n"
    "    result *= texture2D(palettes, at).bgra;\n"
    "#endif\n"
    "#ifdef STROKES\n"
    "    vec2 offset = vec2(max(abs(uv.x) - form.x, 0.01), uv.y);\n"
    "    float away = dot(offset, offset) * inversesqrt(dot(offset, offset));\n"
    "    float depth = clamp((form.z - abs(away - form.y)) / 16.0, 0.0, 1.0);\n"
    "    result *= depth * depth;\n"
    "#endif\n"
    "    gl_FragColor = result;\n"
    "}\n";

/* Each sample falls between two texels, so four of them make a bell eight texels wide. */
static const char BLUR[] =
    "uniform sampler2D source;\n"
    "uniform vec2 texel;\n"
    "varying vec2 uv;\n"
    "vec3 sample_at(float offset) {\n"
    "    vec3 light = texture2D(source, uv + offset * texel).rgb;\n"
    "#ifdef BRIGHT\n"
    "    light *= clamp(2.0 * max(light.r, max(light.g, light.b)) - 0.8, 0.0, 1.0);\n"
    "#endif\n"
    "    return light;\n"
    "}\n"
    "void main() {\n"
    "    gl_FragColor = vec4(0.33 * (sample_at(-0.7) + sample_at(0.7)) +\n"
    "                        0.17 * (sample_at(-2.4) + sample_at(2.4)), 1.0);\n"
    "}\n";

static const char ADD_GLOW[] = "uniform sampler2D source;\n"
                               "varying vec2 uv;\n"
                               "void main() {\n"
                               "    gl_FragColor = vec4(0.3 * texture2D(source, uv).rgb, 0.0);\n"
                               "}\n";

static const struct shader_source {
    const char *options, *body;
    int source_unit;
    struct vec direction;
} SOURCES[SHADER_COUNT] = {
    [BRUSH_SOLID] = {.options = "", .body = SHAPES},
    [BRUSH_PAINT] = {.options = "", .body = SHAPES},
    [BRUSH_ART] = {.options = "#define ART\n", .body = SHAPES},
    [BRUSH_STROKE] = {.options = "#define STROKES\n", .body = SHAPES},
    [BRUSH_ANY] = {.options = "#define ART\n#define STROKES\n", .body = SHAPES},
    [SHADER_BLUR_ACROSS] = {"#define BRIGHT\n", BLUR, UNIT_GLOW, {1, 0}},
    [SHADER_BLUR_DOWN] = {"", BLUR, UNIT_HALF_BLURRED, {0, 1}},
    [SHADER_ADD_GLOW] = {"", ADD_GLOW, UNIT_GLOW, {0, 0}},
};

static const struct attribute {
    const char *name;
    int count;
    GLenum type;
    const void *offset;
} ATTRIBUTES[] = {
    {"position", 2, GL_FLOAT, (const void *)offsetof(struct vertex, position)},
    {"corner_uv", 2, GL_FLOAT, (const void *)offsetof(struct vertex, uv)},
    {"corner_form", 4, GL_FLOAT, (const void *)offsetof(struct vertex, half_length)},
    {"corner_paint", 4, GL_UNSIGNED_BYTE, (const void *)offsetof(struct vertex, rgba)},
};

static void attach(GLuint program, GLenum kind, const char *const *parts, int count)
{
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, count, parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

/* 0 if it does not compile. */
static GLuint link_program(const struct shader_source *source)
{
    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, (const char *[]){VERTEX}, 1);
    attach(program, GL_FRAGMENT_SHADER, (const char *[]){PRECISION, source->options, source->body},
           3);
    for (int i = 0; i < COUNT_OF(ATTRIBUTES); i++) {
        glBindAttribLocation(program, i, ATTRIBUTES[i].name);
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    return linked ? program : 0;
}

/* GL ignores a uniform that the program lacks. */
static void set_uniforms(GLuint program, const struct shader_source *source, struct vec screen,
                         struct vec glow)
{
    glUseProgram(program);
    glUniform2f(glGetUniformLocation(program, "screen"), screen.x, screen.y);
    glUniform2f(glGetUniformLocation(program, "texel"), source->direction.x / glow.x,
                source->direction.y / glow.y);
    glUniform1i(glGetUniformLocation(program, "letters"), UNIT_LETTERS);
    glUniform1i(glGetUniformLocation(program, "palettes"), UNIT_PALETTES);
    glUniform1i(glGetUniformLocation(program, "source"), source->source_unit);
}

void shaders_set_sizes(const GLuint programs[SHADER_COUNT], struct vec screen, struct vec glow)
{
    for (int i = 0; i < SHADER_COUNT; i++) {
        set_uniforms(programs[i], &SOURCES[i], screen, glow);
    }
}

bool shaders_build(GLuint programs[SHADER_COUNT])
{
    for (int i = 0; i < SHADER_COUNT; i++) {
        programs[i] = link_program(&SOURCES[i]);
        if (!programs[i]) {
            return false;
        }
    }
    for (int i = 0; i < COUNT_OF(ATTRIBUTES); i++) {
        const struct attribute *attribute = &ATTRIBUTES[i];
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, attribute->count, attribute->type, attribute->type != GL_FLOAT,
                              sizeof(struct vertex), attribute->offset);
    }
    return true;
}

void shaders_fit_palettes(const GLuint programs[SHADER_COUNT], int width, int height)
{
    for (int i = 0; i < SHADER_COUNT; i++) {
        glUseProgram(programs[i]);
        glUniform1f(glGetUniformLocation(programs[i], "palette_pitch"), 1 / (float)height);
        glUniform2f(glGetUniformLocation(programs[i], "letter_place"), UINT8_MAX / (float)width,
                    0.5f / (float)width);
    }
}
