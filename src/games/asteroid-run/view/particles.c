#include "games/asteroid-run/view/parts.h"

#define EMBER_TRAIL_SECONDS 0.045f

/* `spent` goes from 0 to 1 over a particle's life. */
static colour cooling(enum ramp ramp, float spent)
{
    return colour_fade(colour_mix(shade(ramp, 3), shade(ramp, 2), spent * 2), 2 - 2 * spent);
}

static void draw_shock(const struct ar_gc *gc, const struct ar_particle *ring, float spent)
{
    float left = 1 - spent;
    float radius = ring->body.radius * (1 - 0.85f * left * left * left);
    colour c = colour_fade(cooling(ring->ramp, spent), left);
    ar_ring(gc, ring->body.at, radius, AR_LINE * left, 0.5f + 1.5f * left, c);
}

static void draw_particle(const struct ar_gc *gc, const struct ar_particle *particle)
{
    float spent = (float)particle->age / (float)particle->life;
    float left = 1 - spent;
    struct vec at = particle->body.at;
    colour c = cooling(particle->ramp, spent);
    if (particle->kind == AR_EMBER) {
        ar_line(gc, at, ar_along(at, particle->body.velocity, -EMBER_TRAIL_SECONDS), 0.3f, 1, c);
    } else if (particle->kind == AR_SHARD) {
        struct vec half =
            vec_scale(trig_heading(particle->angle), particle->body.radius * (1 - spent / 2));
        ar_line(gc, vec_sub(at, half), vec_add(at, half), 0.3f, 1.1f, c);
    } else if (particle->kind == AR_WARP) {
        struct vec half =
            vec_scale(trig_heading(particle->angle), particle->body.radius * sqrtf(spent));
        ar_line(gc, vec_sub(at, half), vec_add(at, half), left, 4 * left, c);
    } else if (particle->kind == AR_RING) {
        draw_shock(gc, particle, spent);
    } else if (particle->kind == AR_LIGHT) {
        ar_disc(gc, at, 0, particle->body.radius * gc->scale * left, colour_fade(c, left));
    }
}

void ar_draw_particles(const struct ar_gc *gc, const struct ar_state *game)
{
    draw_blend(gc->list, BLEND_ADD);
    for (int i = 0; i < game->particle_count; i++) {
        draw_particle(gc, &game->particles[i]);
    }
    draw_blend(gc->list, BLEND_NORMAL);
}
