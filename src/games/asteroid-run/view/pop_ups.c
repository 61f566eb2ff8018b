/* Points and names float up from where they were won. They keep inside the field, and apart. */
#include <stdio.h>

#include "games/asteroid-run/view/parts.h"
#include "games/kit/label_layout.h"

#define SMALL_SIZE 0.8f
#define MARGIN 2.0f
#define UNDER_SHIP 72.0f /* field units */
#define NO_FIRE_TICKS TICKS_OF_SECONDS(3)
#define NO_TURN_TICKS TICKS_OF_SECONDS(6)
#define LAST_TEACHING_WAVE 2
#define FADE_TICKS TICKS_OF_MS(200)

/* The context's origin, scale and opacity are the text's own, on the canvas. */
static void draw_label(struct ar_gc gc, struct label_layout *layout, const char *text, colour c)
{
    struct rect place = ar_text_bounds(&gc, text);
    if (*text && label_place(layout, &place)) {
        gc.origin = rect_centre(place);
        ar_draw_text(&gc, text, 0.8f, c, 0);
    }
}

static void draw_pop_up(const struct ar_gc *field, struct label_layout *layout,
                        const struct ar_particle *particle)
{
    char points[sizeof("-2147483648")];
    snprintf(points, sizeof(points), "%d", particle->value);
    const char *text = particle->kind == AR_LABEL
                           ? word(field->list->language, (enum word)particle->value)
                           : points;
    float size = particle->kind == AR_LABEL || particle->value >= AR_BIG_POINTS ? 1 : SMALL_SIZE;
    struct ar_gc gc = ar_gc(field->list, ar_gc_to_canvas(field, particle->body.at), size);
    gc.opacity = progress(particle->life - particle->age, FADE_TICKS);
    draw_label(gc, layout, text, shade(particle->ramp, 3));
}

/* For a player who has not found a control that is needed, or who sits in a strike's mark. */
static enum word prompt_for(const struct ar_state *game, const struct ar_ship *ship)
{
    bool falling = ar_wave_is(game, AR_WAVE_WELL) && ship->safe_ticks == 0;
    if ((ship->marked || falling) && !(ship->found & AR_HAS_THRUST)) {
        return WORD_AR_PROMPT_THRUST;
    }
    if (ship->marked && game->wave <= LAST_TEACHING_WAVE) {
        return WORD_AR_PROMPT_MOVE;
    }
    if (!(ship->found & AR_HAS_FIRED) && ship->flown_ticks > NO_FIRE_TICKS) {
        return WORD_AR_PROMPT_FIRE;
    }
    return !(ship->found & AR_HAS_TURNED) && ship->flown_ticks > NO_TURN_TICKS ? WORD_AR_PROMPT_TURN
                                                                               : WORD_NONE;
}

/* Whose ship it is while all stands still, and later any prompt. */
static void draw_ship_label(const struct ar_gc *field, struct label_layout *layout,
                            const struct ar_state *game, int seat)
{
    const struct ar_ship *ship = &game->ships[seat];
    char text[BANNER_TEXT_BYTES] = "";
    if (game->phase == AR_FIGHTING) {
        snprintf(text, sizeof(text), "%s", word(field->list->language, prompt_for(game, ship)));
    } else if (game->phase == AR_READY) {
        snprintf(text, sizeof(text), "%d%s", seat + 1,
                 word(field->list->language, WORD_AR_PLAYER_TAG));
    }
    struct vec at = ar_gc_to_canvas(field, vec(ship->body.at.x, ship->body.at.y + UNDER_SHIP));
    draw_label(ar_gc(field->list, at, 1), layout, text, shade(seat_ramp(seat), 3));
}

/* Prompts come first, then names, and then the oldest points, which so keep their places. */
void ar_draw_pop_ups(const struct ar_gc *gc, const struct ar_state *game, struct rect banner)
{
    struct rect field = rect(0, 0, (float)game->setup.width, (float)game->setup.height);
    struct label_layout layout = {
        .field = rect_inset(field, MARGIN), .gap = 1, .lines = 4, .taken = {banner}, .count = 1};
    for (int seat = 0; seat < SEATS; seat++) {
        if (game->ships[seat].phase == AR_SHIP_FLYING && !ar_is_computer(game, seat)) {
            draw_ship_label(gc, &layout, game, seat);
        }
    }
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
