/* The map between stages: the way so far, and what waits on the next island. */
#include "games/gridbomb/roster.h"
#include "games/gridbomb/rules/editions.h"
#include "games/gridbomb/view/layers.h"
#include "games/gridbomb/view/themes.h"

#define SEA_UNITS 146
#define ISLANDS_A_ROW 4
#define STEPPING_STONES 7
#define WAVES 26
#define WAVE_FRAME_TICKS 30
#define SET_OFF_TICKS 15
#define TRAVEL_TICKS 45

/* The way winds up from the bottom left. */
static struct vec island_of(int stage)
{
    int row = stage / ISLANDS_A_ROW;
    int column = row % 2 ? ISLANDS_A_ROW - 1 - stage % ISLANDS_A_ROW : stage % ISLANDS_A_ROW;
    return vec((float)(29 + column * 61), (float)(126 - row * 45 - stage % 2 * 7));
}

static struct vec between(struct vec from, struct vec to, float part)
{
    return vec_add(from, vec_scale(vec_sub(to, from), part));
}

/* It grows darker toward the Boiler. */
static void view_sea(int tick, struct draw_list *list)
{
    for (int band = 0; band < 8; band++) {
        colour water = colour_mix(shade(RAMP_PURPLE, 0), shade(RAMP_BLUE, 1), (float)band / 7);
        draw_rect(list, rect(0, (float)(band * 19), FIELD_WIDTH, 19), water);
    }
    for (int i = 0; i < WAVES; i++) {
        uint32_t hash = random_hash((uint64_t)i);
        paint(list, SPRITE_WAVE, vec((float)(hash % FIELD_WIDTH), (float)(hash / 256 % SEA_UNITS)),
              (struct sprite_style){.fade = 0.5f, .flip_x = (tick / WAVE_FRAME_TICKS + i) % 2});
    }
}

static void view_stones(int stage, bool travelled, struct draw_list *list)
{
    for (int i = 1; i < STEPPING_STONES; i++) {
        struct vec at = between(island_of(stage - 1), island_of(stage), (float)i / STEPPING_STONES);
        draw_rect(list, rect(floorf(at.x) - 2, floorf(at.y) - 3, 5, 5), INK);
        draw_rect(list, rect(floorf(at.x) - 1, floorf(at.y) - 2, 3, 3),
                  travelled ? shade(RAMP_YELLOW, 2) : shade(RAMP_GREY, 2));
    }
}

static void view_island(const struct world *world, int index, struct draw_list *list)
{
    const struct stage *stage = &gb_rules(world)->stages[index];
    const struct theme *theme = gb_theme_of(stage->area);
    struct vec at = island_of(index);
    paint(list, SPRITE_ISLAND, shifted(at, 0, 2), (struct sprite_style){.ramp = theme->island});
    if (stage->boss != BOSS_NONE && index >= world->stage) {
        gb_figure(FIGURE_OF_BOSS(stage->boss), 0, shifted(at, 5, -11),
                  index == world->stage ? world->tick : 0, list);
    } else {
        paint(list, theme->tiles + TILE_SOFT_RARE, shifted(at, 7, -9), PLAIN);
        paint(list, theme->ornaments, shifted(at, -8, -5), PLAIN);
    }
    if (index < world->stage) {
        paint(list, SPRITE_FLAG, shifted(at, 12, -20), (struct sprite_style){.ramp = RAMP_RED});
    }
}

static void view_travellers(const struct world *world, struct draw_list *list)
{
    struct vec from = island_of(world->stage - 1);
    struct vec to = island_of(world->stage);
    float part = progress(world->phase_ticks - SET_OFF_TICKS, TRAVEL_TICKS);
    struct vec at = shifted(between(from, to, part), -10, -5 - 16 * arc(part));
    struct pose pose = {.facing = part < 1 ? way_major((int)(to.x - from.x), (int)(to.y - from.y))
                                           : WAY_DOWN,
                        .stride = world->phase_ticks * FIRST_SPEED};
    for (int seat = 0; seat < SEATS; seat++) {
        if (gb_is_playing(&world->players[seat])) {
            gb_draw_hero(seat, pose, at, list);
            at = shifted(at, 11, 4);
        }
    }
}

static void view_panel(const struct world *world, bool words, struct draw_list *list)
{
    const struct stage *stage = gb_stage(world);
    int figure =
        stage->boss != BOSS_NONE ? FIGURE_OF_BOSS(stage->boss) : FIGURE_OF_ENEMY(stage->featured);
    struct text_style bold = {.colour = WHITE, .lower = shade(RAMP_YELLOW, 2)};
    struct text_style small = {.font = FONT_SMALL, .colour = shade(RAMP_CYAN, 3)};
    draw_rect(list, rect(0, SEA_UNITS, FIELD_WIDTH, FIELD_HEIGHT - SEA_UNITS), INK);
    draw_rect(list, rect(0, SEA_UNITS + 1, FIELD_WIDTH, 1), shade(RAMP_YELLOW, 2));
    draw_rect(list, rect(4, SEA_UNITS + 29, FIELD_WIDTH - 8, 30), shade(RAMP_GREY, 0));
    gb_figure(figure, 0, vec(24, SEA_UNITS + 45), world->tick, list);
    if (words) {
        draw_textf(list, vec(8, SEA_UNITS + 6), bold, "%d %s", world->level,
                   word(list->language, gb_theme(world)->name));
        draw_text(list, word(list->language, stage->note), vec(8, SEA_UNITS + 17), small);
        bold.lower = shade(RAMP_RED, 2);
        small.colour = WHITE;
        draw_text(list, word(list->language, gb_roster_entry(figure)->name),
                  vec(46, SEA_UNITS + 34), bold);
        draw_text(list, word(list->language, gb_roster_entry(figure)->note),
                  vec(46, SEA_UNITS + 46), small);
    }
    for (int i = 0; i < COUNT_OF(stage->gifts) && stage->gifts[i] != ITEM_NONE; i++) {
        gb_draw_item(stage->gifts[i], vec((float)(FIELD_WIDTH - 12 - 18 * i), SEA_UNITS + 15), 0,
                     list);
    }
}

/* The sun, behind bars at the journey's end. */
static void view_captive(struct vec at, struct draw_list *list)
{
    paint(list, SPRITE_SUN, at, PLAIN);
    paint(list, SPRITE_SUN_SAD, shifted(at, 0, 1), PLAIN);
    for (int bar = -1; bar <= 2; bar++) {
        struct rect upright = rect(at.x - 9 + (float)(bar * 15), at.y - 20, 3, 40);
        draw_rect(list, upright, INK);
        draw_rect(list, rect(upright.x, upright.y, 2, upright.h), shade(RAMP_GREY, 2));
    }
    for (int end = -1; end <= 1; end += 2) {
        draw_rect(list, rect_around(shifted(at, 0, (float)end * 21), 52, 6), INK);
        draw_rect(list, rect_around(shifted(at, 0, (float)end * 21), 50, 4), shade(RAMP_GREY, 1));
    }
}

void gb_view_journey(const struct world *world, bool words, struct draw_list *list)
{
    int stages = gb_rules(world)->stage_count;
    view_sea(world->tick, list);
    for (int stage = 1; stage < stages; stage++) {
        view_stones(stage, stage <= world->stage, list);
    }
    view_captive(shifted(island_of(stages), -4, -2), list);
    for (int stage = stages - 1; stage >= 0; stage--) {
        view_island(world, stage, list);
    }
    view_travellers(world, list);
    view_panel(world, words, list);
}
