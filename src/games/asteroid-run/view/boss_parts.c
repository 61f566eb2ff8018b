/* Each part of a boss is drawn in its own coordinates, facing along X. */
#include "games/asteroid-run/view/parts.h"

#define PART_SIZE 1.2f
#define LEGS_A_SIDE 3
#define IRIS_SPOKES 12

static const struct ar_hull SHELL = {
    9, {{26, 0}, {34, 11}, {27, 27}, {16, 38}, {6, 54}, {-5, 42}, {-23, 33}, {-34, 15}, {-36, 0}}};
static const struct ar_hull WRIST = {5, {{10, 0}, {7, 15}, {-8, 17}, {-19, 8}, {-20, 0}}};
static const struct ar_hull HEAD = {
    9, {{36, 0}, {33, 9}, {17, 15}, {8, 25}, {-10, 28}, {-40, 36}, {-22, 16}, {-28, 7}, {-24, 0}}};
static const struct ar_hull LINK = {6, {{23, 0}, {17, 11}, {4, 18}, {-19, 22}, {-13, 9}, {-17, 0}}};
static const struct ar_hull PLATE = {6, {{25, 0}, {11, 8}, {7, 25}, {-10, 21}, {-12, 9}, {-9, 0}}};
static const struct ar_hull THORN = {3, {{17, 0}, {0, 9}, {-4, 0}}};

/* What the drawing of every part needs to know. */
struct pose {
    int ticks;
    float gape; /* 0 to 1 as it gets ready to fire */
    bool guarded;
};

static struct ar_gc gc_of(const struct ar_gc *field, const struct ar_boss_part *part)
{
    struct ar_gc gc = ar_gc_at(field, part->body.at, part->angle, PART_SIZE);
    gc.heat = progress(part->hurt_ticks, AR_HURT_TICKS);
    return gc;
}

/* A slanted eye with a slit, on the gc's +Y side. */
static void draw_eye(const struct ar_gc *gc, struct vec at)
{
    static const struct vec EYE[] = {{8, -5}, {3, 5}, {-7, 7}, {-2, -2}, {8, -5}};
    struct ar_gc eye = ar_gc_at(gc, at, 0, 1);
    ar_fill(&eye, EYE, COUNT_OF(EYE) - 1, shade(RAMP_YELLOW, 2));
    ar_beam(&eye, EYE, COUNT_OF(EYE), RAMP_YELLOW);
    ar_line(&eye, vec(-1.5f, 1), vec(3, 1), 2.6f * gc->scale, 0, INK);
}

static void draw_legs(const struct ar_gc *gc, int ticks)
{
    for (int i = 0; i < LEGS_A_SIDE; i++) {
        float stride = 0.4f * ar_pulse(ticks + 20 * i, TICKS_PER_SECOND);
        struct ar_gc hip = ar_gc_at(gc, vec(-6 - 10 * (float)i, 34 - 9 * (float)i),
                                    1.7f + 0.4f * (float)i + stride, 1);
        struct vec leg[] = {{0, 4}, {24, 3}, {38, -14}, {22, -3}, {0, -4}};
        ar_fill(&hip, (struct vec[]){leg[0], leg[1], leg[3], leg[4]}, 4, shade(RAMP_RED, 0));
        ar_beam(&hip, leg, COUNT_OF(leg), RAMP_RED);
    }
}

static void draw_finger(const struct ar_gc *wrist, float gape)
{
    static const struct vec FINGER[] = {{-4, -7}, {10, -4}, {15, -8}, {19, -4},
                                        {34, -9}, {21, 7},  {2, 9},   {-4, -7}};
    struct ar_gc gc = ar_gc_at(wrist, vec(4, 9), 0.5f * gape, 1);
    struct vec flesh[] = {FINGER[0], FINGER[1], FINGER[3], FINGER[4], FINGER[5], FINGER[6]};
    ar_fill(&gc, flesh, COUNT_OF(flesh), shade(RAMP_ORANGE, 1));
    ar_beam(&gc, FINGER, COUNT_OF(FINGER), RAMP_ORANGE);
}

static void draw_claw(const struct ar_gc *field, const struct ar_boss *boss, int index,
                      const struct pose *pose)
{
    const struct ar_boss_part *claw = &boss->parts[index];
    struct vec reach = vec_sub(claw->body.at, boss->parts[0].body.at);
    for (int joint = 0; joint < 2; joint++) {
        struct vec at = ar_along(claw->body.at, reach, -0.42f + 0.15f * (float)joint);
        ar_disc(field, at, 8, 0, shade(RAMP_RED, 0));
        ar_beam_ring(field, at, 8, RAMP_RED);
    }
    struct ar_gc gc = gc_of(field, claw);
    struct ar_gc mirror = ar_gc_mirror(&gc);
    bool next = ar_boss_gun(boss) == claw;
    float gape = next && pose->gape > 0 ? pose->gape : 0.3f * ar_pulse(pose->ticks, 50);
    draw_finger(&gc, gape);
    draw_finger(&mirror, gape);
    ar_draw_hull(&gc, &WRIST, RAMP_RED);
}

static void draw_pincer(const struct ar_gc *field, const struct ar_boss *boss,
                        const struct pose *pose)
{
    struct ar_gc sides[2] = {gc_of(field, &boss->parts[0])};
    sides[1] = ar_gc_mirror(&sides[0]);
    for (int side = 0; side < 2; side++) {
        draw_legs(&sides[side], pose->ticks + 30 * side);
        if (boss->parts[1 + side].health > 0) {
            draw_claw(field, boss, 1 + side, pose);
        }
    }
    ar_draw_hull(&sides[0], &SHELL, RAMP_RED);
    for (int side = 0; side < 2; side++) {
        static const struct vec RIDGE[] = {{-4, 0}, {0, 18}, {-8, 32}};
        static const struct vec TAIL[] = {{-21, 0}, {-17, 12}, {-22, 22}};
        static const struct vec FANG[] = {{27, 3}, {43, 4}, {33, 10}};
        ar_beam(&sides[side], RIDGE, COUNT_OF(RIDGE), RAMP_ORANGE);
        ar_beam(&sides[side], TAIL, COUNT_OF(TAIL), RAMP_ORANGE);
        ar_fill(&sides[side], FANG, COUNT_OF(FANG), WHITE);
        draw_eye(&sides[side], vec(16, 14));
    }
}

static void draw_serpent_face(const struct ar_gc *gc, const struct pose *pose)
{
    static const struct vec FANG[] = {{31, 10}, {46, 9}, {35, 4}};
    float flick = 36 + 26 * ar_pulse(pose->ticks, 45);
    struct vec tongue[] = {{36, 0}, {flick, 0}, {flick + 7, 5}};
    ar_beam(gc, tongue, COUNT_OF(tongue), RAMP_RED);
    ar_fill(gc, FANG, COUNT_OF(FANG), WHITE);
    ar_beam(gc, (struct vec[]){{4, 0}, {-8, 8}, {-20, 0}}, 3, RAMP_ORANGE);
    draw_eye(gc, vec(9, 12));
}

static void draw_serpent(const struct ar_gc *field, const struct ar_boss *boss,
                         const struct pose *pose)
{
    for (int i = boss->part_count - 1; i > 0; i--) {
        if (boss->parts[i].health > 0) {
            struct ar_gc gc = gc_of(field, &boss->parts[i]);
            float gleam = ar_pulse(pose->ticks + 8 * (AR_BOSS_LIMBS - i), 64);
            ar_draw_hull(&gc, &LINK, RAMP_PURPLE);
            ar_disc(&gc, vec(-3, 0), 3 + 2 * gleam, AR_GLOW, shade(RAMP_YELLOW, 2));
        }
    }
    struct ar_gc head = gc_of(field, &boss->parts[0]);
    struct ar_gc mirror = ar_gc_mirror(&head);
    ar_draw_hull(&head, &HEAD, RAMP_RED);
    draw_serpent_face(&head, pose);
    draw_serpent_face(&mirror, pose);
    if (pose->guarded) {
        ar_beam_ring(&head, vec(0, 0), 40, RAMP_CYAN);
    }
}

static void draw_great_eye(const struct ar_gc *gc, float gape)
{
    struct vec iris = vec(11, 0);
    ar_disc(gc, vec(0, 0), 42, 0, colour_mix(shade(RAMP_RED, 0), shade(RAMP_RED, 2), gc->heat));
    ar_disc(gc, vec(3, 0), 26, 12 * gc->scale, shade(RAMP_ORANGE, 3));
    ar_beam_ring(gc, vec(0, 0), 42, RAMP_RED);
    ar_disc(gc, iris, 20, 0, shade(RAMP_RED, 1));
    for (int i = 0; i < IRIS_SPOKES; i++) {
        struct vec outward = trig_heading(TAU * (float)i / IRIS_SPOKES);
        ar_line(gc, iris, ar_along(iris, outward, 17), AR_LINE, 0.8f, shade(RAMP_ORANGE, 2));
    }
    ar_ring(gc, iris, 20, 2 * AR_LINE, 0, shade(RAMP_RED, 0));
    ar_disc(gc, iris, 8 + 5 * gape, 0, INK);
}

static void draw_overseer(const struct ar_gc *field, const struct ar_boss *boss,
                          const struct pose *pose)
{
    const struct ar_boss_part *core = &boss->parts[0];
    for (int i = 1; i < boss->part_count; i++) {
        const struct ar_boss_part *plate = &boss->parts[i];
        struct vec root = ar_along(core->body.at, trig_heading(-plate->angle), 41 * PART_SIZE);
        struct ar_gc thorn = ar_gc_at(field, root, -plate->angle, PART_SIZE);
        ar_draw_hull(&thorn, &THORN, RAMP_RED);
        if (plate->health > 0) {
            struct ar_gc gc = gc_of(field, plate);
            ar_draw_hull(&gc, &PLATE, RAMP_PURPLE);
            ar_disc(&gc, vec(1, 0), 3, AR_GLOW, shade(RAMP_YELLOW, 2));
        }
    }
    struct ar_gc eye = gc_of(field, core);
    draw_great_eye(&eye, pose->gape);
    ar_disc(field, vec_add(core->body.at, vec(-11, -14)), 4, 1, WHITE);
}

void ar_draw_boss_parts(const struct ar_gc *gc, const struct ar_boss *boss, int ticks, bool guarded)
{
    static void (*const DRAW[AR_BOSS_KINDS])(const struct ar_gc *, const struct ar_boss *,
                                             const struct pose *) = {draw_pincer, draw_serpent,
                                                                     draw_overseer};
    DRAW[boss->kind](
        gc, boss, &(struct pose){ticks, 1 - progress(boss->reload_ticks, AR_AIM_TICKS), guarded});
}
