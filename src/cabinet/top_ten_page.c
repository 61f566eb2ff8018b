/* A top ten in the attract mode: a game's, a group's, a contest's, or a contest's result. */
#include <stdio.h>

#include "cabinet/attract_pages.h"
#include "cabinet/score_board.h"
#include "cabinet/standing.h"
#include "ui/backdrop.h"
#include "ui/logo.h"
#include "ui/panel.h"
#include "ui/text.h"

#define BOARD_WIDTH 224
#define GROUP_BOARD_WIDTH 304
#define BOARD_HEAD_HEIGHT 36
#define MOST_ROW_HEIGHT 20
#define CAPTION_BYTES (SETTING_TEXT_BYTES + TABLE_TITLE_BYTES)

struct board_page {
    const char *heading, *caption;
    enum ramp ramp;
    const struct score_table *table;
    int lit;
    const struct group_table *group; /* in place of `table` */
};

static void board_page_draw(const struct core *core, const struct board_page *page,
                            struct rect area, int ticks, struct draw_list *list)
{
    float row = fminf(floorf((area.h - BOARD_HEAD_HEIGHT - 14) / TOP_SCORES), MOST_ROW_HEIGHT);
    float width = page->group ? fminf(GROUP_BOARD_WIDTH, area.w - 4) : BOARD_WIDTH;
    float height = TOP_SCORES * row + 8;
    struct rect board =
        rect(floorf((area.w - width) / 2),
             area.y + floorf((area.h - height + BOARD_HEAD_HEIGHT) / 2), width, height);
    backdrop_draw(list, RAMP_BLUE, core->tick);
    logo_draw(list, page->heading, rect(4, board.y - BOARD_HEAD_HEIGHT, area.w - 8, 20), page->ramp,
              2, ticks);
    text_line(list, page->caption, rect(0, board.y - 12, area.w, LINE_HEIGHT),
              text_bold(WHITE, ALIGN_CENTRE));
    panel_draw(list, board, page->ramp);
    if (page->group) {
        score_board_draw_group(page->group, core_settings(core), rect_inset(board, 4), row, list);
    } else {
        score_board_draw(page->table, 0, rect_inset(board, 4), row, page->lit, core->tick, list);
    }
}

static const char *contest_title(int language, const char *name)
{
    return *name ? name : word(language, WORD_CLASS_CONTEST);
}

void top_ten_draw(const struct core *core, struct table_key key, int lit, struct rect area,
                  int ticks, struct draw_list *list)
{
    const struct game *game = games_at(key.game);
    struct score_table table = standing_table(core, key);
    char title[TABLE_TITLE_BYTES], caption[CAPTION_BYTES];
    struct board_page page = {
        word(list->language, game->name), caption, game->ramp, &table, lit, NULL};
    table_title(list->language, key, title);
    snprintf(caption, sizeof caption, "%s: %s", word(list->language, WORD_TOP_TEN), title);
    if (key.class == CLASS_CONTEST) {
        snprintf(caption, sizeof caption, "%s: %s", word(list->language, game->name),
                 word(list->language, game->modes[key.mode].name));
        page = (struct board_page){contest_title(list->language, core->records.contest.name),
                                   caption,
                                   RAMP_YELLOW,
                                   &table,
                                   lit,
                                   NULL};
    }
    board_page_draw(core, &page, area, ticks, list);
}

void result_draw(const struct core *core, struct rect area, int ticks, struct draw_list *list)
{
    const struct contest_result *result = &core->records.results.items[0];
    char heading[CAPTION_BYTES];
    snprintf(heading, sizeof heading, word(list->language, WORD_CONTEST_WON),
             result->scores.entries[0].initials);
    struct board_page page = {heading,     contest_title(list->language, result->name),
                              RAMP_YELLOW, &result->scores,
                              0,           NULL};
    board_page_draw(core, &page, area, ticks, list);
}

void group_top_ten_draw(const struct core *core, const struct group_table *table, struct rect area,
                        int ticks, struct draw_list *list)
{
    const struct game *game = games_at(table->key.game);
    char title[TABLE_TITLE_BYTES], caption[CAPTION_BYTES];
    table_title(list->language, table->key, title);
    snprintf(caption, sizeof caption, "%s: %s", word(list->language, WORD_ALL_CABINETS), title);
    struct board_page page = {word(list->language, game->name), caption, game->ramp,
                              .group = table};
    board_page_draw(core, &page, area, ticks, list);
}
