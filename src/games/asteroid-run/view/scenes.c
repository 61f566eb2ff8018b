/* How a game, or a round, ends. */
#include "games/asteroid-run/view/parts.h"

#define MENDING_TICKS TICKS_OF_MS(3500)
#define FLY_PAST_TICKS TICKS_OF_SECONDS(3)
#define EYE_OPENING_TICKS TICKS_OF_MS(900)
#define STANDINGS_DELAY_TICKS TICKS_OF_MS(400)
#define POP_TICKS TICKS_OF_MS(300)
#define STAGE_WIDTH 640.0f
#define STAGE_HEIGHT 480.0f

/* A space of at least the stage's size about the field's centre, whatever the field's shape. */
static struct ar_gc stage_of(const struct ar_gc *field, const struct ar_state *game)
{
    float size = fminf(game->field.x / STAGE_WIDTH, game->field.y / STAGE_HEIGHT);
    return ar_gc_at(field, ar_field_centre(game), 0, size);
}

static float eased(int ticks, int span)
{
    float left = 1 - progress(ticks, span);
    return 1 - left * left * left;
}

/* Where a seat's player stands in a row of those who took part. */
static float place_in_row(const struct ar_state *game, int seat, float pitch)
{
    int lead = 0;
    for (int other = 0; other < SEATS; other++) {
        lead += game->ships[other].phase == AR_SHIP_ABSENT ? 0 : (other < seat) - (other > seat);
    }
    return pitch * (float)lead / 2;
}

bool ar_is_homecoming(const struct ar_state *game)
{
    return ar_is_arcade(game) && game->phase == AR_VICTORY &&
           game->phase_ticks > AR_HOMECOMING_TICKS;
}

bool ar_shows_defeat(const struct ar_state *game)
{
    return game->defeat_ticks > 0 && ar_rules(game)->defeat_ticks > 0;
}

static void draw_hero(const struct ar_gc *stage, int seat, float x, int ticks)
{
    float flown = eased(ticks - 10 * seat, FLY_PAST_TICKS);
    float bob = 10 * ar_pulse(ticks + 17 * seat, TICKS_PER_SECOND);
    struct ar_gc ship = ar_gc_at(stage, vec(x * flown, 700 - 505 * flown), -PI / 2, 1.9f);
    ar_line(&ship, vec(-14, 0), vec(-20 - 200 * (1 - flown), 0), 0.5f, 4, shade(RAMP_ORANGE, 2));
    ar_draw_ship_model(&ship, seat);
    struct ar_gc pilot =
        ar_gc_at(stage, vec(x, 110 - bob), 0, 40 * eased(ticks - 2 * TICKS_PER_SECOND, POP_TICKS));
    if (pilot.scale > 0) {
        ar_draw_pilot(&pilot, seat, AR_FACE_GLAD, ticks);
    }
}

void ar_draw_homecoming(const struct ar_gc *field, const struct ar_state *game)
{
    static const struct ar_theme HOME = {
        .sky = RAMP_BLUE,
        .landmarks = {{AR_GALAXY, RAMP_PURPLE, {0.85f, 0.55f}, 110, 0.4f},
                      {AR_PLANET, RAMP_BLUE, {0.12f, 1.02f}, 260, 0.4f}}};
    int ticks = game->phase_ticks - AR_HOMECOMING_TICKS;
    struct ar_gc stage = stage_of(field, game);
    struct ar_gc moon = ar_gc_at(&stage, vec(0, -25), 0.3f, 72);
    float left = 1 - progress(ticks, MENDING_TICKS);
    ar_draw_sky(field, game, &HOME);
    ar_draw_moon(&moon, 2.5f * left * left);
    for (int seat = 0; seat < SEATS; seat++) {
        if (game->ships[seat].phase != AR_SHIP_ABSENT) {
            draw_hero(&stage, seat, place_in_row(game, seat, 135), ticks);
        }
    }
}

/* The eye opens over the field and follows the pilots as they tumble past. */
void ar_draw_defeat(const struct ar_gc *field, const struct ar_state *game)
{
    int ticks = game->defeat_ticks;
    struct ar_gc stage = stage_of(field, game);
    struct ar_gc eye = ar_gc_at(&stage, vec(0, 0), 0, 230);
    float drift = 0.8f * (float)ticks - 70;
    ar_draw_eye(&eye, eased(ticks, EYE_OPENING_TICKS), vec(drift / 100, 1), RAMP_RED);
    for (int seat = 0; seat < SEATS; seat++) {
        struct vec at = vec(place_in_row(game, seat, 110) + drift, 175);
        struct ar_gc pilot = ar_gc_at(&stage, at, drift / 140, 42 * eased(ticks, POP_TICKS));
        if (game->ships[seat].phase != AR_SHIP_ABSENT) {
            ar_draw_pilot(&pilot, seat, AR_FACE_BEATEN, ticks);
        }
    }
}

static void draw_standing(const struct ar_gc *gc, const struct ar_state *game, int seat, int ticks)
{
    bool won = ar_has_won(game, seat);
    int wins = game->ships[seat].score;
    float hop = won ? 14 * ar_pulse(ticks, TICKS_OF_MS(600)) : 0;
    struct ar_gc pilot = ar_gc_at(gc, vec(0, -hop), 0, won ? 48 : 34);
    ar_draw_pilot(&pilot, seat, won ? AR_FACE_GLAD : AR_FACE_BEATEN, ticks);
    ar_draw_team_mark(gc, game, seat, vec(-55, -65));
    for (int i = 0; i < ROUNDS_TO_WIN; i++) {
        struct vec at = vec(42 * (float)(i - 1), 82);
        float size =
            won && i == wins - 1 ? 20 + 50 * (1 - eased(ticks - POP_TICKS, POP_TICKS)) : 20;
        struct ar_gc trophy = ar_gc_at(gc, at, 0, size);
        if (i < wins) {
            ar_draw_trophy(&trophy, ticks);
        } else {
            ar_ring(gc, at, 6, AR_LINE, 0, shade(RAMP_GREY, 1));
        }
    }
}

void ar_draw_standings(const struct ar_gc *field, const struct ar_state *game)
{
    int ticks = game->phase_ticks - STANDINGS_DELAY_TICKS;
    if (ticks <= 0) {
        return;
    }
    struct ar_gc stage = stage_of(field, game);
    float half = 105 * eased(ticks, POP_TICKS);
    ar_fill(&stage,
            AR_PATH({-310, 70 - half}, {310, 70 - half}, {310, 70 + half}, {-310, 70 + half}),
            colour_fade(INK, 0.85f));
    ar_beam(&stage, AR_PATH({-310, 70 - half}, {310, 70 - half}), RAMP_YELLOW);
    ar_beam(&stage, AR_PATH({-310, 70 + half}, {310, 70 + half}), RAMP_YELLOW);
    for (int seat = 0; seat < SEATS; seat++) {
        struct ar_gc gc = ar_gc_at(&stage, vec(place_in_row(game, seat, 150), 55), 0, half / 105);
        draw_standing(&gc, game, seat, ticks);
    }
}
