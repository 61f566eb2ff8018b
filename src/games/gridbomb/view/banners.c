/* The ribbon across the field that opens a stage or round, warns, and tells how it ended. */
#include "games/gridbomb/roster.h"
#include "games/gridbomb/rules/battle.h"
#include "games/gridbomb/rules/editions.h"
#include "games/gridbomb/rules/stages.h"
#include "games/gridbomb/view/layers.h"
#include "games/gridbomb/view/themes.h"
#include "games/kit/banner.h"

#define ALARM_TICKS EFFECT_TICKS
#define UNFOLD_TICKS 8
#define TALLY_DELAY_TICKS 50

/* Heights on the field for the middle of a banner. */
#define ON_BORDER 10.0f
#define ABOVE_MIDDLE 48.0f
#define MIDDLE 104.0f
#define BELOW_MIDDLE 152.0f

#define TITLE_UNITS 24.0f
#define CAPTION_UNITS 11.0f
#define TALLY_UNITS 35.0f

struct ribbon {
    struct banner banner;
    float middle;
    bool tally;     /* with the rounds that each seat has won */
    enum word note; /* a third line */
};

static bool is_time_up(const struct world *world, int *age)
{
    for (int i = 0; i < world->effects.count; i++) {
        if (world->effects.pool[i].kind == EFFECT_TIME_UP) {
            *age = world->effects.pool[i].age;
            return true;
        }
    }
    return false;
}

static struct ribbon opening(const struct world *world)
{
    const struct stage *stage = gb_stage(world);
    struct banner banner = banner_of(WORD_GB_BONUS, gb_theme(world)->name, RAMP_YELLOW,
                                     world->level_ticks, READY_TICKS);
    if (stage->boss != BOSS_NONE) {
        const struct game_legend *boss = gb_roster_entry(FIGURE_OF_BOSS(stage->boss));
        banner = banner_of(boss->name, boss->note, RAMP_RED, banner.age, banner.ticks);
        return (struct ribbon){banner, .middle = BELOW_MIDDLE};
    }
    if (!world->in_vault) {
        banner.title =
            banner_number(world->mode == MODE_BATTLE ? WORD_GB_ROUND : WORD_GB_STAGE, world->level);
    }
    return (struct ribbon){banner, MIDDLE, .note = stage->note};
}

/* Where a banner hides nobody who is celebrating. */
static float clear_of_players(const struct world *world)
{
    const struct player *player = gb_nearest_player(world, cell(COLUMNS / 2, ROWS / 2));
    int row = player ? cell_of(player->at).y : 0;
    return row < 4 || row > 10 ? MIDDLE : row <= ROWS / 2 ? BELOW_MIDDLE : ABOVE_MIDDLE;
}

static struct ribbon stage_cleared(const struct world *world)
{
    struct banner banner =
        banner_of(WORD_GB_CLEAR, WORD_NONE, RAMP_GREEN, world->phase_ticks, CLEARED_TICKS);
    if (world->time_bonus > 0) {
        banner.caption = banner_number(WORD_GB_TIME_BONUS, world->time_bonus);
    }
    return (struct ribbon){banner, .middle = clear_of_players(world)};
}

static struct ribbon round_over(const struct world *world)
{
    enum word title = WORD_GB_DRAW;
    enum ramp ramp = RAMP_GREY;
    if (world->winner != NOBODY) {
        int team = world->setup.teams[world->winner];
        title = team ? WORD_GB_TEAM_1_WINS + team - 1 : WORD_GB_FROG_WINS + world->winner;
        ramp = gb_team_ramp(&world->setup, world->winner);
    }
    struct banner banner = banner_of(title, WORD_NONE, ramp, world->phase_ticks - TALLY_DELAY_TICKS,
                                     ROUND_OVER_TICKS - TALLY_DELAY_TICKS);
    return (struct ribbon){banner, clear_of_players(world), .tally = true};
}

/* Play goes on under it, so it keeps to the border. */
static struct ribbon alarm(enum word title, int age)
{
    return (struct ribbon){banner_of(title, WORD_NONE, RAMP_RED, age, ALARM_TICKS),
                           .middle = ON_BORDER};
}

static struct ribbon ribbon_now(const struct world *world)
{
    int age = 0;
    if (world->phase == PHASE_OVER) {
        return world->mode == MODE_BATTLE ? round_over(world) : stage_cleared(world);
    }
    if (is_time_up(world, &age)) {
        return alarm(WORD_GB_TIME_UP, age);
    }
    bool hurrying = world->clock_left <= HURRY_TICKS && !world->in_vault &&
                    gb_count_players(world, LIFE_ALIVE) > 0;
    return hurrying ? alarm(WORD_GB_HURRY, HURRY_TICKS - world->clock_left) : opening(world);
}

static void view_tally(const struct world *world, float top, struct draw_list *list)
{
    for (int seat = 0; seat < SEATS; seat++) {
        struct vec at = vec(FIELD_WIDTH / 2.0f + ((float)seat - 1.5f) * 56, top + 8);
        gb_draw_head(seat,
                     (struct pose){.mood = gb_battle_is_winner(world, seat) ? MOOD_GLAD : MOOD_SAD},
                     at, list);
        for (int round = 0; round < ROUNDS_TO_WIN; round++) {
            bool won = round < world->players[seat].score;
            paint(list, SPRITE_TROPHY, shifted(at, (float)(round - 1) * 15, 16),
                  (struct sprite_style){.fade = won ? 0 : 0.8f});
        }
    }
}

static void view_ribbon(struct rect strip, enum ramp ramp, struct draw_list *list)
{
    draw_rect(list, strip, colour_fade(INK, 0.68f));
    for (int i = 0; i < 3; i++) {
        colour edge = i == 2 ? INK : shade(ramp, 1 + 2 * i);
        draw_rect(list, rect(strip.x, strip.y - 1 - (float)i, strip.w, 1), edge);
        draw_rect(list, rect(strip.x, strip.y + strip.h + (float)i, strip.w, 1), edge);
    }
}

static float height_of(const struct ribbon *ribbon)
{
    if (ribbon->middle == ON_BORDER) {
        return TITLE_UNITS - 6;
    }
    return TITLE_UNITS + (ribbon->banner.caption.word ? CAPTION_UNITS : 0) +
           (ribbon->note ? CAPTION_UNITS : 0) + (ribbon->tally ? TALLY_UNITS : 0);
}

static void view_words(const struct ribbon *ribbon, struct rect strip, struct draw_list *list)
{
    const struct banner *banner = &ribbon->banner;
    struct text_style title = {.align = ALIGN_CENTRE,
                               .size = 2,
                               .colour = WHITE,
                               .lower = shade(banner->ramp, 2),
                               .shadow = shade(banner->ramp, 0)};
    struct text_style caption = {.font = FONT_SMALL, .align = ALIGN_CENTRE, .colour = WHITE};
    float margin = fminf(strip.h, TITLE_UNITS) / 2 - FONT_HEIGHT + 1;
    char text[BANNER_TEXT_BYTES];
    draw_text(list, banner_text(list->language, banner->title, text),
              vec(FIELD_WIDTH / 2.0f, strip.y + margin), title);
    if (banner->caption.word) {
        draw_text(list, banner_text(list->language, banner->caption, text),
                  vec(FIELD_WIDTH / 2.0f, strip.y + TITLE_UNITS), caption);
    }
    if (ribbon->note) {
        caption.colour = shade(RAMP_CYAN, 3);
        draw_text(list, word(list->language, ribbon->note),
                  vec(FIELD_WIDTH / 2.0f, strip.y + TITLE_UNITS + CAPTION_UNITS), caption);
    }
}

struct rect gb_view_banner(const struct world *world, struct draw_list *list)
{
    struct ribbon ribbon = ribbon_now(world);
    struct banner banner = ribbon.banner;
    float open = progress(min_int(banner.age, banner.ticks - banner.age), UNFOLD_TICKS);
    float height = floorf(height_of(&ribbon) * open);
    struct rect strip = rect(0, floorf(ribbon.middle - height / 2), FIELD_WIDTH, height);
    if (open > 0) {
        view_ribbon(strip, banner.ramp, list);
    }
    if (open == 1) {
        view_words(&ribbon, strip, list);
    }
    if (open == 1 && ribbon.tally) {
        view_tally(world, strip.y + TITLE_UNITS, list);
    }
    return strip;
}
