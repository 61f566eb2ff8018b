#include "cabinet/hud.h"

#include "ui/panel.h"
#include "ui/text.h"

#define HURRY_SECONDS 30

static void draw_clock(int seconds, struct rect area, struct draw_list *list)
{
    text_linef(list, area,
               text_bright(seconds <= HURRY_SECONDS ? RAMP_RED : RAMP_GREY, ALIGN_CENTRE, 1),
               "%d:%02d", seconds / 60, seconds % 60);
}

static void draw_best(const struct hud *hud, const struct match *match, const struct layout *layout,
                      struct draw_list *list)
{
    struct rect area = layout->best;
    enum word words = hud->note || match->mode->scored ? hud->note : match->mode->name;
    int best = max_int(hud->best, match_points(match));
    struct text_style style =
        text_bright(RAMP_YELLOW, layout->sides ? ALIGN_CENTRE : ALIGN_RIGHT, 1);
    if (hud->turn_seconds > 0 && !hud->note) {
        text_linef(list, rect_inset(area, layout->sides ? 3 : 0), style,
                   word(list->language, WORD_TURN_CLOCK), hud->turn_seconds / 60,
                   hud->turn_seconds % 60);
    } else if (hud->note && layout->sides) {
        style.font = FONT_SMALL;
        text_block(list, word(list->language, hud->note), rect_inset(area, 3), style);
    } else if (words) {
        text_line(list, word(list->language, words), rect_inset(area, layout->sides ? 3 : 0),
                  style);
    } else if (layout->sides) {
        text_line(list, word(list->language, WORD_HIGH_SCORE),
                  rect(area.x + 3, area.y + 4, area.w - 6, LINE_HEIGHT),
                  text_small(shade(RAMP_GREY, 3), ALIGN_CENTRE));
        text_linef(list, rect(area.x, area.y + 14, area.w, LINE_HEIGHT), style, "%d", best);
    } else {
        text_linef(list, area, style, "%s %d", word(list->language, WORD_HI), best);
    }
}

static void draw_info(const struct hud *hud, const struct match *match, const struct layout *layout,
                      struct draw_list *list)
{
    struct rect level = layout->level;
    struct rect clock = layout->clock;
    if (layout->sides) {
        panel_draw(list, rect(level.x, level.y, level.w, level.h + clock.h), match->game->ramp);
        panel_draw(list, layout->best, match->game->ramp);
        level.y += 2;
        clock.y -= 2;
    }
    text_linef(list, level, text_bright(RAMP_CYAN, layout->sides ? ALIGN_CENTRE : ALIGN_LEFT, 1),
               "%s %d", word(list->language, match->mode->level_name), match->summary.level);
    if (match->summary.seconds_left >= 0) {
        draw_clock(match->summary.seconds_left, clock, list);
    }
    draw_best(hud, match, layout, list);
}

/* The seats in the game, and as many of the first free ones as the mode has room for. */
static unsigned seats_shown(const struct match *match)
{
    unsigned seats = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        seats |= match->summary.players[seat].in_game ? 1u << seat : 0;
    }
    return seats_fill(seats, match->mode->players);
}

void hud_draw(const struct hud *hud, const struct match *match, const struct layout *layout,
              struct draw_list *list)
{
    draw_info(hud, match, layout, list);
    unsigned seats = seats_shown(match);
    for (int seat = 0, column = 0; seat < SEATS; seat++) {
        if (seat_in(seats, seat)) {
            seat_panel_draw(hud, match, seat, layout->seats[column++], list);
        }
    }
}
