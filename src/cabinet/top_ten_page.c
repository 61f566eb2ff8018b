/* A top ten in the attract mode. */
#include "cabinet/attract_pages.h"
#include "cabinet/score_board.h"
#include "cabinet/standing.h"
#include "ui/backdrop.h"
#include "ui/logo.h"
#include "ui/panel.h"
#include "ui/text.h"

#define BOARD_WIDTH 224
#define BOARD_HEAD_HEIGHT 36
#define MOST_ROW_HEIGHT 20

void top_ten_draw(const struct core *core, struct table_key key, int lit, struct rect area,
                  int ticks, struct draw_list *list)
{
    struct score_table table = standing_table(core, key);
    const struct game *game = games_at(key.game);
    float row = fminf(floorf((area.h - BOARD_HEAD_HEIGHT - 14) / TOP_SCORES), MOST_ROW_HEIGHT);
    float height = TOP_SCORES * row + 8;
    struct rect board =
        rect(floorf((area.w - BOARD_WIDTH) / 2),
             area.y + floorf((area.h - height + BOARD_HEAD_HEIGHT) / 2), BOARD_WIDTH, height);
    char title[TABLE_TITLE_BYTES];
    table_title(key, title);
    backdrop_draw(list, RAMP_BLUE, core->tick);
    logo_draw(list, word(game->name), rect(0, board.y - BOARD_HEAD_HEIGHT, area.w, 20), game->ramp,
              2, ticks);
    text_linef(list, rect(0, board.y - 12, area.w, LINE_HEIGHT), text_bold(WHITE, ALIGN_CENTRE),
               "%s: %s", word(WORD_TOP_TEN), title);
    panel_draw(list, board, game->ramp);
    score_board_draw(&table, 0, rect_inset(board, 4), row, lit, core->tick, list);
}
