/* What the story and the endings are about. */
#include "games/asteroid-run/view/parts.h"

#define MOON_PIECES 7
#define LID_POINTS 9
#define IRIS_SPOKES 14

/* The crack that starts at that piece's first corner, from the rim to a bend half way in. */
static struct vec bend_of(int piece)
{
    static const float SWERVES[MOON_PIECES] = {0.3f, -0.25f, 0.2f, 0.35f, -0.3f, 0.1f, -0.2f};
    return vec_scale(trig_heading(TAU * (float)piece / MOON_PIECES + SWERVES[piece % MOON_PIECES]),
                     0.55f);
}

static void draw_moon_piece(const struct ar_gc *moon, int piece, float apart)
{
    struct vec outward = trig_heading(TAU * ((float)piece + 0.5f) / MOON_PIECES);
    float drift = apart * (0.1f + 0.16f * (float)(piece * 3 % 5));
    struct ar_gc gc =
        ar_gc_at(moon, vec_scale(outward, drift), drift * (piece % 2 ? 0.5f : -0.4f), 1);
    struct vec corners[8] = {bend_of(piece + 1), {0.08f, -0.05f}, bend_of(piece)};
    for (int i = 0; i < 5; i++) {
        corners[3 + i] = trig_heading(TAU * ((float)piece + (float)i / 4) / MOON_PIECES);
    }
    colour face =
        colour_mix(shade(RAMP_GREY, 1), shade(RAMP_GREY, 3),
                   ar_sunlight(moon, outward) * (0.3f + 0.4f * apart) + 0.4f * (1 - apart));
    ar_fill(&gc, corners, COUNT_OF(corners), face);
    ar_disc(&gc, vec_scale(outward, 0.74f - 0.05f * (float)(piece % 2)),
            0.06f + 0.04f * (float)(piece % 3), 0, colour_mix(face, INK, 0.25f));
}

void ar_draw_moon(const struct ar_gc *gc, float apart)
{
    ar_light(gc, vec(0, 0), 1.7f,
             colour_fade(colour_mix(shade(RAMP_BLUE, 3), shade(RAMP_ORANGE, 2), 4 * apart), 0.6f));
    for (int piece = 0; piece < MOON_PIECES; piece++) {
        draw_moon_piece(gc, piece, apart);
    }
}

static void draw_iris(const struct ar_gc *iris, enum ramp ramp)
{
    ar_disc(iris, vec(0, 0), 1, 0, shade(ramp, 1));
    for (int i = 0; i < IRIS_SPOKES; i++) {
        struct vec outward = trig_heading(TAU * progress(i, IRIS_SPOKES));
        ar_line(iris, vec_scale(outward, 0.25f), vec_scale(outward, i % 2 ? 0.85f : 0.65f),
                0.07f * iris->scale, 0, shade(RAMP_ORANGE, 2));
    }
    ar_beam_ring(iris, vec(0, 0), 1, ramp);
    ar_fill(iris,
            AR_PATH({0, -0.92f}, {0.24f, -0.3f}, {0.24f, 0.3f}, {0, 0.92f}, {-0.24f, 0.3f},
                    {-0.24f, -0.3f}),
            INK);
    ar_disc(iris, vec(-0.4f, -0.42f), 0.1f, 0.1f * iris->scale, WHITE);
}

void ar_draw_eye(const struct ar_gc *gc, float open, struct vec gaze, enum ramp ramp)
{
    struct vec lids[2 * LID_POINTS - 1];
    for (int i = 0; i < COUNT_OF(lids); i++) {
        float x = trig_cos(PI * (float)i / (LID_POINTS - 1));
        lids[i] = vec(x, open * (1 - x * x) * (i < LID_POINTS ? 0.42f : -0.42f));
    }
    ar_fill(gc, lids, COUNT_OF(lids) - 1, shade(ramp, 0));
    struct ar_gc iris = ar_gc_at(gc, vec(0.25f * gaze.x, 0.04f * open * gaze.y), 0, 0.34f * open);
    if (open > 0) {
        draw_iris(&iris, ramp);
    }
    ar_beam(gc, lids, COUNT_OF(lids), ramp);
    for (int i = 2; i < COUNT_OF(lids) - 2; i++) {
        struct vec tip =
            vec(1.25f * lids[i].x, lids[i].y * 1.2f + (i < LID_POINTS ? 0.1f : -0.16f) * open);
        if (fabsf(lids[i].x) < 0.8f) {
            ar_beam(gc, AR_PATH(lids[i], tip), ramp);
        }
    }
}

/* One side of a cup with handles, on a stem and a plinth. */
static void draw_trophy_side(const struct ar_gc *gc, int light)
{
    ar_stroke(gc, AR_PATH({0.5f, -0.75f}, {0.9f, -0.75f}, {0.85f, -0.35f}, {0.4f, -0.05f}), 0.13f,
              shade(RAMP_YELLOW, 1));
    ar_fill(gc,
            AR_PATH({0, -0.95f}, {0.6f, -0.95f}, {0.56f, -0.35f}, {0.36f, 0.02f}, {0.1f, 0.2f},
                    {0.1f, 0.5f}, {0.4f, 0.68f}, {0, 0.68f}),
            shade(RAMP_YELLOW, light));
    ar_fill(gc, AR_PATH({0, 0.68f}, {0.52f, 0.68f}, {0.58f, 1}, {0, 1}),
            shade(RAMP_ORANGE, light - 1));
}

void ar_draw_trophy(const struct ar_gc *gc, int ticks)
{
    struct ar_gc left = *gc;
    left.x_axis = vec_scale(gc->x_axis, -1);
    draw_trophy_side(gc, 1);
    draw_trophy_side(&left, 2);
    ar_stroke(gc, AR_PATH({-0.62f, -0.95f}, {0.62f, -0.95f}), 0.12f, shade(RAMP_YELLOW, 3));
    ar_stroke(gc, AR_PATH({-0.36f, -0.72f}, {-0.32f, -0.35f}), 0.1f,
              colour_fade(WHITE, 0.5f + 0.5f * ar_pulse(ticks, TICKS_PER_SECOND)));
    ar_stroke(gc, AR_PATH({-0.2f, 0.84f}, {0.2f, 0.84f}), 0.1f, shade(RAMP_YELLOW, 3));
}
