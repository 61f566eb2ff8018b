/* The scene of a defeat, and the ceremony after a battle. */
#include "games/gridbomb/rules/battle.h"
#include "games/gridbomb/view/boss_figures.h"
#include "games/gridbomb/view/layers.h"

#define DIMMING_TICKS 24
#define DIMMING_STEPS 4
#define MIDDLE (FIELD_WIDTH / 2.0f)
#define TIERS 4
#define TIER_UNITS 22
#define SEAT_UNITS 20
#define WAVE_TICKS 150

static void view_spotlight(float floor, float half_width, enum ramp ramp, struct draw_list *list)
{
    struct vec cone[] = {{MIDDLE - 12, 0},
                         {MIDDLE + 12, 0},
                         {MIDDLE + half_width, floor},
                         {MIDDLE - half_width, floor}};
    draw_polygon(list, cone, COUNT_OF(cone), colour_fade(shade(ramp, 3), 0.16f));
}

static void view_gloating_boiler(int ticks, struct draw_list *list)
{
    struct boss boiler = {.kind = BOSS_BOILER, .act = BOSS_ATTACK, .health = 1};
    draw_push(list, FIELD, vec(MIDDLE, 86 + bounce(ticks, 4)), 2);
    gb_draw_boss(&boiler, vec(0, 0), ticks, list);
    draw_pop(list);
    draw_rect(list, FIELD, colour_fade(INK, 0.45f));
}

/* Once the cabinet has the result, only the dimmed field is left under its words. */
void gb_view_defeat(const struct world *world, bool words, struct draw_list *list)
{
    int step = min_int(world->phase_ticks * DIMMING_STEPS / DIMMING_TICKS, DIMMING_STEPS);
    bool showing = step == DIMMING_STEPS && world->result == RESULT_NONE;
    draw_rect(list, FIELD,
              colour_fade(INK, (world->result == RESULT_NONE ? 0.85f : 0.5f) *
                                   progress(step, DIMMING_STEPS)));
    if (!showing) {
        return;
    }
    view_gloating_boiler(world->phase_ticks, list);
    view_spotlight(FIELD_HEIGHT, 90, RAMP_BLUE, list);
    float x = -15 * (float)(gb_count_players(world, LIFE_OUT) - 1);
    draw_push(list, FIELD, vec(MIDDLE, 172), 2);
    for (int seat = 0; seat < SEATS; seat++) {
        if (world->players[seat].life == LIFE_OUT) {
            gb_draw_crying(seat, vec(x, 0), world->phase_ticks + 9 * seat, list);
            x += 30;
        }
    }
    draw_pop(list);
    if (words) {
        gb_draw_outlined(word(list->language, WORD_GB_BOILER_LAUGHS), vec(MIDDLE, 130),
                         (struct text_style){
                             .align = ALIGN_CENTRE, .colour = WHITE, .lower = shade(RAMP_RED, 2)},
                         list);
    }
}

/* The journey's enemies have come to watch, and a wave goes along them. */
static void view_tier(int tier, int tick, struct draw_list *list)
{
    float bench = (float)((tier + 1) * TIER_UNITS);
    draw_rect(list, rect(0, bench - 4, FIELD_WIDTH, 4), shade(RAMP_BLUE, 1));
    for (int x = 5 + tier % 2 * SEAT_UNITS / 2; x < FIELD_WIDTH; x += SEAT_UNITS) {
        uint32_t hash = random_hash((uint64_t)tier * FIELD_WIDTH + (uint64_t)x);
        float rise = arc(progress(wrap_int(tick - x / 2, WAVE_TICKS), BOUNCE_TICKS));
        gb_draw_enemy((enum enemy_kind)(hash % ENEMY_KINDS), (struct pose){.facing = WAY_DOWN},
                      vec((float)x, bench - 8 - floorf(6 * rise)), list);
    }
}

static void view_stands(int tick, struct draw_list *list)
{
    float lawn = TIERS * TIER_UNITS;
    draw_rect(list, rect(0, 0, FIELD_WIDTH, lawn), shade(RAMP_BLUE, 0));
    for (int tier = 0; tier < TIERS; tier++) {
        view_tier(tier, tick, list);
    }
    for (int band = 0; band < 6; band++) {
        draw_rect(list, rect(0, lawn + (float)band * 20, FIELD_WIDTH, 20),
                  colour_mix(shade(RAMP_GREEN, 1), shade(RAMP_GREEN, 2), band % 2 ? 0.3f : 0));
    }
    for (int x = 0; x < COLUMNS; x++) {
        paint(list, SPRITE_STADIUM_FACE + (x % 4 == 1), vec(centre_of(cell(x, 0)).x, lawn + 8),
              PLAIN);
    }
    draw_rect(list, FIELD, colour_fade(INK, 0.45f));
}

static void view_podium(float half_width, enum ramp ramp, struct draw_list *list)
{
    struct rect block = rect(MIDDLE - half_width, 168, 2 * half_width, 30);
    draw_rect(list, rect_inset(block, -1), INK);
    draw_rect(list, block, shade(ramp, 1));
    draw_rect(list, rect(block.x, block.y, block.w, 8), shade(ramp, 3));
    draw_rect(list, rect(block.x, block.y + 8, block.w, 2), shade(ramp, 2));
    for (int round = 0; round < ROUNDS_TO_WIN; round++) {
        paint(list, SPRITE_TROPHY, vec(MIDDLE + (float)(round - 1) * 17, block.y + 20), PLAIN);
    }
}

/* The winners stand on the podium, under the cup, and the others sit on either side. */
static void view_players(const struct world *world, int winners, struct draw_list *list)
{
    int placed = 0;
    int seated = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        if (gb_battle_is_winner(world, seat)) {
            draw_push(list, FIELD, vec(MIDDLE + (float)(40 * placed++ - 20 * (winners - 1)), 158),
                      2);
            gb_draw_cheering(seat, vec(0, 0), world->phase_ticks, list);
            draw_pop(list);
        } else {
            float x = (float)((seated % 2 ? 1 : -1) * (seated < 2 ? 100 : 70));
            gb_draw_crying(seat, vec(MIDDLE + x, 188), world->phase_ticks + 9 * seated++, list);
        }
    }
}

void gb_view_ceremony(const struct world *world, bool words, struct draw_list *list)
{
    enum ramp ramp = gb_team_ramp(&world->setup, world->winner);
    float lowering = 1 - progress(world->phase_ticks, TICKS_PER_SECOND);
    int winners = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        winners += gb_battle_is_winner(world, seat);
    }
    view_stands(world->phase_ticks, list);
    view_spotlight(FIELD_HEIGHT, 80, RAMP_YELLOW, list);
    view_podium((float)(12 + 20 * winners), ramp, list);
    view_players(world, winners, list);
    paint(list, SPRITE_CUP, vec(MIDDLE, 80 - 120 * lowering * lowering),
          (struct sprite_style){.scale = 2});
    for (int side = -1; side <= 1; side += 2) {
        gb_view_confetti(vec(MIDDLE + (float)side * 76, 100), world->phase_ticks, list);
    }
    if (words && lowering == 0) {
        gb_draw_outlined(
            word(list->language, winners > 1 ? WORD_GB_CHAMPIONS : WORD_GB_CHAMPION),
            vec(MIDDLE, 16),
            (struct text_style){
                .align = ALIGN_CENTRE, .size = 2, .colour = WHITE, .lower = shade(ramp, 2)},
            list);
    }
}
