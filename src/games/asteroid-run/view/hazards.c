/* Blasts, the black hole, and the marks that warn of a blow. */
#include "games/asteroid-run/view/parts.h"

#define WELL_STREAKS 16
#define INFALL_TICKS TICKS_OF_SECONDS(3)
#define WELL_REACH 210.0f
#define TRACK_CHEVRON_PITCH 46.0f
#define SKY_HEIGHT 900.0f

static struct vec infall(int streak, float fallen)
{
    float distance = WELL_REACH + (AR_WELL_RADIUS - WELL_REACH) * fallen;
    return vec_scale(trig_heading(2.4f * (float)streak + 3.5f * fallen * fallen), distance);
}

void ar_draw_well(const struct ar_gc *field, const struct ar_state *game)
{
    struct ar_gc gc = ar_gc_at(field, ar_field_centre(game), -0.25f, 1);
    ar_light(&gc, vec(0, 0), 3.6f * AR_WELL_RADIUS, colour_fade(shade(RAMP_ORANGE, 2), 0.7f));
    ar_disc(&gc, vec(0, 0), AR_WELL_RADIUS + 4, 0, 0xff000000u);
    ar_beam_ring(&gc, vec(0, 0), AR_WELL_RADIUS + 4, RAMP_ORANGE);
    ar_line(&gc, vec(-62, 4), vec(62, 4), 0.7f, 2.5f, shade(RAMP_ORANGE, 3));
    for (int i = 0; i < WELL_STREAKS; i++) {
        float fallen = progress((game->ticks + i * 7 * INFALL_TICKS / WELL_STREAKS) % INFALL_TICKS,
                                INFALL_TICKS);
        ar_line(&gc, infall(i, fallen - 0.035f), infall(i, fallen), AR_LINE, 0,
                colour_fade(shade(RAMP_ORANGE, 3), fallen));
    }
}

void ar_draw_target(const struct ar_gc *field, struct vec at, float radius, float due)
{
    struct ar_gc gc = ar_gc_at(field, at, PI / 2 * due, radius);
    gc.opacity = fminf(0.3f + 2 * due, 1);
    ar_ring(&gc, vec(0, 0), 1, 2 * AR_LINE, 0, shade(RAMP_RED, 2));
    ar_ring(&gc, vec(0, 0), due, AR_LINE, 0, shade(RAMP_RED, 3));
    for (int i = 0; i < 4; i++) {
        struct vec outward = trig_heading(PI / 2 * (float)i);
        ar_beam(&gc, AR_PATH(vec_scale(outward, 0.75f), vec_scale(outward, 1.25f)), RAMP_RED);
    }
}

void ar_draw_track(const struct ar_gc *field, struct vec from, struct vec to, float due)
{
    struct ar_gc gc = ar_gc_at(field, from, trig_angle(vec_sub(to, from)), 1);
    int chevrons = (int)(ar_distance(from, to) / TRACK_CHEVRON_PITCH * fminf(3 * due, 1));
    for (int i = 1; i <= chevrons; i++) {
        float x = TRACK_CHEVRON_PITCH * (float)i;
        ar_stroke(&gc, AR_PATH({x - 8, -8}, {x, 0}, {x - 8, 8}), 2.4f,
                  colour_fade(shade(RAMP_RED, 2), 0.45f + 0.55f * due));
    }
}

void ar_draw_blast(const struct ar_gc *field, const struct ar_blast *blast)
{
    struct vec at = blast->body.at;
    if (blast->age < 0) {
        ar_draw_target(field, at, blast->reach,
                       progress(blast->warning_ticks + blast->age, blast->warning_ticks));
        return;
    }
    float left = 1 - progress(blast->age, AR_BLAST_TICKS);
    draw_blend(field->list, BLEND_ADD);
    if (blast->warning_ticks > 0) {
        ar_line(field, vec(at.x + SKY_HEIGHT / 4, at.y - SKY_HEIGHT), at, 3 * left, 5 * left,
                colour_fade(shade(RAMP_RED, 2), left));
    }
    ar_ring(field, at, 0.86f * blast->body.radius, 1, 0.2f * blast->body.radius * field->scale,
            colour_fade(shade(RAMP_ORANGE, 2), 0.2f + 0.6f * left));
    ar_disc(field, at, 0, 0.6f * blast->reach * left * field->scale,
            colour_fade(shade(RAMP_YELLOW, 3), left));
    draw_blend(field->list, BLEND_NORMAL);
}
