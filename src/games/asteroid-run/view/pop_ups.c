/* Points and names float up from where they were won. They keep inside the field, and apart. */
#include <stdio.h>
#include <string.h>

#include "games/asteroid-run/view/parts.h"
#include "games/kit/label_layout.h"

#define SMALL_SIZE 0.8f
#define MARGIN 2.0f
#define FADE_TICKS TICKS_OF_MS(200)

static void draw_pop_up(const struct ar_gc *field, struct label_layout *layout,
                        const struct ar_particle *particle)
{
    char points[sizeof("-2147483648")];
    snprintf(points, sizeof(points), "%d", particle->value);
    const char *text = particle->kind == AR_LABEL ? word((enum word)particle->value) : points;
    float size = particle->kind == AR_LABEL || particle->value >= AR_BIG_POINTS ? 1 : SMALL_SIZE;
    struct rect place =
        rect_around(ar_gc_to_canvas(field, particle->body.at),
                    AR_LETTER_PITCH * size * (float)strlen(text), FONT_HEIGHT * size);
    if (label_place(layout, &place)) {
        struct ar_gc gc = ar_gc(field->list, rect_centre(place), size);
        gc.opacity = progress(particle->life - particle->age, FADE_TICKS);
        ar_list_text(&gc, text);
        ar_draw_text(&gc, text, 0.8f, 0, shade(particle->ramp, 3));
    }
}

/* Names come first, and then the oldest points, which so keep their places. */
void ar_draw_pop_ups(const struct ar_gc *gc, const struct ar_state *game, struct rect banner)
{
    struct rect field = rect(0, 0, (float)game->setup.width, (float)game->setup.height);
    struct label_layout layout = {
        .field = rect_inset(field, MARGIN), .gap = 1, .lines = 4, .taken = {banner}, .count = 1};
    static const enum ar_particle_kind KINDS[] = {AR_LABEL, AR_POINTS};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        for (const struct ar_particle *it = game->particles;
             it < game->particles + game->particle_count; it++) {
            if (it->kind == KINDS[i]) {
                draw_pop_up(gc, &layout, it);
            }
        }
    }
}
