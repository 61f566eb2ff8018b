#include "games/asteroid-run/view/parts.h"

#define BLINK_TICKS TICKS_OF_SECONDS(3)
#define FEATURE_WIDTH 0.08f

/* The right half of each seat's crest: a fin, two prongs, wings and a crown. */
static const struct vec CRESTS[SEATS][4] = {
    {{0, -1.4f}, {0.12f, -1.25f}, {0.26f, -0.9f}, {0, -0.9f}},
    {{0.3f, -0.9f}, {0.55f, -1.4f}, {0.7f, -1.3f}, {0.7f, -0.6f}},
    {{0.7f, -0.6f}, {1.4f, -0.95f}, {1.25f, -0.35f}, {0.9f, 0}},
    {{0, -1.15f}, {0.45f, -1.35f}, {0.45f, -0.8f}, {0, -0.8f}},
};

static colour skin_of(int seat, enum ar_face face)
{
    static const float DARKNESS[SEATS] = {0.1f, 0.75f, 0.35f, 0};
    colour skin = colour_mix(shade(RAMP_ORANGE, 3), shade(RAMP_ORANGE, 1), DARKNESS[seat]);
    return colour_mix(skin, shade(RAMP_GREY, 2), face == AR_FACE_BEATEN ? 0.45f : 0);
}

static void draw_pilot_eye(const struct ar_gc *gc, enum ar_face face, int ticks)
{
    if (face == AR_FACE_GLAD) {
        ar_stroke(gc, AR_PATH({0.14f, -0.02f}, {0.29f, -0.2f}, {0.44f, -0.02f}), FEATURE_WIDTH,
                  INK);
        ar_disc(gc, vec(0.48f, 0.2f), 0.1f, 0, colour_fade(shade(RAMP_RED, 3), 0.8f));
    } else if (face == AR_FACE_BEATEN) {
        ar_stroke(gc, AR_PATH({0.17f, -0.16f}, {0.41f, 0.08f}), FEATURE_WIDTH, INK);
        ar_stroke(gc, AR_PATH({0.17f, 0.08f}, {0.41f, -0.16f}), FEATURE_WIDTH, INK);
    } else {
        bool blinking = ticks % BLINK_TICKS >= BLINK_TICKS - 6;
        ar_disc(gc, vec(0.28f, 0), blinking ? 0 : 0.16f, 0, WHITE);
        ar_disc(gc, vec(0.26f, 0.01f), blinking ? 0.04f : 0.09f, 0, INK);
        ar_stroke(gc, AR_PATH({0.1f, -0.15f}, {0.46f, -0.26f}), FEATURE_WIDTH, INK);
    }
}

static void draw_mouth(const struct ar_gc *gc, enum ar_face face, int ticks)
{
    float swing = 0.07f * ar_pulse(ticks, TICKS_OF_MS(600));
    if (face == AR_FACE_GLAD) {
        ar_fill(gc,
                AR_PATH({-0.32f, 0.2f}, {0.32f, 0.2f}, {0.22f, 0.46f + swing}, {0, 0.55f + swing},
                        {-0.22f, 0.46f + swing}),
                shade(RAMP_RED, 0));
        ar_stroke(gc, AR_PATH({-0.22f, 0.25f}, {0.22f, 0.25f}), FEATURE_WIDTH, WHITE);
    } else if (face == AR_FACE_BEATEN) {
        ar_stroke(gc,
                  AR_PATH({-0.24f, 0.52f}, {-0.12f, 0.38f - swing / 2}, {0.12f, 0.38f - swing / 2},
                          {0.24f, 0.52f}),
                  FEATURE_WIDTH, INK);
    } else {
        ar_stroke(gc, AR_PATH({-0.18f, 0.42f}, {0.08f, 0.44f}, {0.24f, 0.34f}), FEATURE_WIDTH, INK);
    }
}

static void draw_damage(const struct ar_gc *gc, int ticks)
{
    ar_stroke(gc, AR_PATH({0.5f, -0.86f}, {0.3f, -0.66f}, {0.44f, -0.56f}, {0.26f, -0.4f}), 0.06f,
              INK);
    for (int i = 0; i < 3; i++) {
        float risen = progress((ticks + 30 * i) % 90, 90);
        ar_disc(gc, vec(0.55f + 0.5f * risen, -0.95f - 0.5f * risen), 0.08f + 0.16f * risen, 0,
                colour_fade(shade(RAMP_GREY, 2), 1 - risen));
    }
}

void ar_draw_pilot(const struct ar_gc *gc, int seat, enum ar_face face, int ticks)
{
    enum ramp ramp = seat_ramp(seat);
    struct ar_gc sides[2] = {*gc, *gc};
    sides[1].x_axis = vec_scale(gc->x_axis, -1);
    for (int side = 0; side < 2; side++) {
        ar_fill(&sides[side], CRESTS[seat], COUNT_OF(CRESTS[seat]), shade(ramp, 3));
        ar_disc(&sides[side], vec(0.94f, 0.15f), 0.22f, 0, shade(RAMP_GREY, 2));
    }
    ar_disc(gc, vec(0, 0), 1, 0, shade(ramp, 1));
    ar_disc(gc, vec(-0.05f, -0.06f), 0.91f, 0, shade(ramp, 2));
    ar_disc(gc, vec(0, 0.14f), 0.76f, 0, shade(ramp, 0));
    ar_disc(gc, vec(0, 0.14f), 0.68f, 0, skin_of(seat, face));
    ar_stroke(gc, AR_PATH({-0.58f, -0.6f}, {-0.34f, -0.77f}), 0.1f, colour_fade(WHITE, 0.8f));
    draw_pilot_eye(&sides[0], face, ticks);
    draw_pilot_eye(&sides[1], face, ticks);
    draw_mouth(gc, face, ticks);
    if (face == AR_FACE_BEATEN) {
        draw_damage(gc, ticks);
    }
}
