/* The card that explains a game: its goal, its controls, and who is worth what. */
#include "cabinet/attract_pages.h"
#include "cabinet/hints.h"
#include "ui/backdrop.h"
#include "ui/logo.h"
#include "ui/panel.h"
#include "ui/text.h"

#define WIDEST_CARD 340
#define LOGO_HEIGHT 32
#define GOAL_HEIGHT 16
#define HINTS_HEIGHT 36
#define LEAST_ROW 20
#define MOST_ROW 36
#define ENTRY_TICKS TICKS_OF_MS(250)

static void draw_entry(const struct game *game, const struct game_legend *entry, struct rect cell,
                       int ticks, struct draw_list *list)
{
    float scale = cell.h >= MOST_ROW && cell.w >= 130 ? 2 : 1;
    float indent = 16 * scale + 6;
    draw_push(list, rect_inset(cell, -4), vec(cell.x + 8 * scale + 2, floorf(rect_centre(cell).y)),
              scale);
    game->figure(entry->figure, 0, vec(0, 0), ticks, list);
    draw_pop(list);
    struct rect line = rect(cell.x + indent, floorf(rect_centre(cell).y) - (entry->points ? 9 : 4),
                            cell.w - indent, FONT_HEIGHT);
    text_line(list, word(list->language, entry->name), line, text_bold(WHITE, ALIGN_LEFT));
    if (entry->points) {
        line.y += FONT_HEIGHT + 1;
        text_linef(list, line, text_small(shade(RAMP_YELLOW, 2), ALIGN_LEFT), "%d %s",
                   entry->points, word(list->language, WORD_POINTS));
    }
}

/* In two columns, one entry after another. */
static void draw_legend(const struct game *game, struct rect area, int rows, int ticks,
                        struct draw_list *list)
{
    struct vec cell = vec(floorf(area.w / 2), floorf(area.h / (float)rows));
    for (int i = 0; i < game->legend_count && i * ENTRY_TICKS <= ticks; i++) {
        int column = i / rows;
        draw_entry(game, &game->legend[i],
                   rect(area.x + cell.x * (float)column, area.y + cell.y * (float)(i % rows),
                        cell.x, cell.y),
                   ticks, list);
    }
}

void how_to_draw(const struct core *core, const struct game *game, struct rect area, int ticks,
                 struct draw_list *list)
{
    int rows = max_int((game->legend_count + 1) / 2, 1);
    float fixed = LOGO_HEIGHT + GOAL_HEIGHT + HINTS_HEIGHT + 16;
    float legend =
        (float)rows * clamp_float(floorf((area.h - fixed) / (float)rows), LEAST_ROW, MOST_ROW);
    float top = floorf((area.h - fixed - legend) / 2) + 2;
    float width = fminf(area.w - 8, WIDEST_CARD);
    struct rect card = rect(floorf((area.w - width) / 2), top + LOGO_HEIGHT + 2, width,
                            GOAL_HEIGHT + HINTS_HEIGHT + legend + 10);
    backdrop_draw(list, game->ramp, core->tick);
    logo_draw(list, word(list->language, game->name), rect(4, top, area.w - 8, LOGO_HEIGHT - 4),
              game->ramp, 3, ticks);
    panel_draw(list, card, game->ramp);
    text_line(list, word(list->language, game->goal),
              rect(card.x + 4, card.y + 3, card.w - 8, GOAL_HEIGHT),
              text_bright(RAMP_YELLOW, ALIGN_CENTRE, 1));
    struct rect hints = rect(card.x, card.y + GOAL_HEIGHT + 2, card.w, HINTS_HEIGHT - 2);
    hints_draw(&game->modes[0], HINTS_ALL, hints, ticks, list);
    draw_rect(list, rect(card.x + 8, hints.y + hints.h, card.w - 16, 1), shade(game->ramp, 1));
    float margin = floorf(card.w / 30);
    draw_legend(game, rect(card.x + margin, hints.y + hints.h + 5, card.w - 2 * margin, legend),
                rows, ticks, list);
}
