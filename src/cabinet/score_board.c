#include "cabinet/score_board.h"

#include "cabinet/blocklist.h"
#include "records/calendar.h"
#include "ui/icons.h"
#include "ui/panel.h"
#include "ui/text.h"

static enum ramp ramp_of(int rank)
{
    static const enum ramp MEDALS[] = {RAMP_YELLOW, RAMP_GREY, RAMP_ORANGE};
    return rank < COUNT_OF(MEDALS) ? MEDALS[rank] : rank % 2 ? RAMP_CYAN : RAMP_BLUE;
}

/* A part of the row's width, in percent. */
static struct rect part(struct rect row, float from, float to)
{
    return rect(row.x + floorf(row.w * from / 100), row.y + 1, floorf(row.w * (to - from) / 100),
                row.h - 1);
}

static bool has_dates(const struct score_table *table)
{
    bool dated = false;
    for (int rank = 0; rank < table->count; rank++) {
        dated |= table->entries[rank].date != 0;
    }
    return dated;
}

static void draw_rank(int rank, bool filled, struct rect area, struct text_style style,
                      struct draw_list *list)
{
    if (rank == 0 && filled) {
        icon_draw(list, ICON_CROWN, vec(area.x + area.w - 5, floorf(area.y + (area.h - 1) / 2) - 1),
                  (struct sprite_style){.ramp = RAMP_YELLOW});
    } else {
        text_linef(list, area, style, "%d", rank + 1);
    }
}

static void draw_row(const struct score_table *table, int rank, struct rect row,
                     struct draw_list *list)
{
    bool filled = rank < table->count;
    struct text_style style = filled ? text_bright(ramp_of(rank), ALIGN_RIGHT, 1)
                                     : text_bold(shade(RAMP_GREY, 1), ALIGN_RIGHT);
    draw_rank(rank, filled, part(row, 0, 12), style, list);
    if (!filled) {
        text_line(list, NO_INITIALS, part(row, 14, 34), style);
        if (rank == table->count) {
            text_line(list, word(list->language, WORD_YOUR_NAME_HERE), part(row, 40, 97),
                      text_small(shade(RAMP_CYAN, 2), ALIGN_RIGHT));
        }
        return;
    }
    const struct score *score = &table->entries[rank];
    struct text_style small = text_small(shade(RAMP_GREY, 2), ALIGN_RIGHT);
    bool dated = has_dates(table);
    text_line(list, score->id ? score->initials : word(list->language, WORD_HOUSE),
              part(row, 14, dated ? 26 : 34), style);
    text_linef(list, dated ? part(row, 27, 55) : part(row, 36, 76), style, "%d", score->points);
    text_linef(list, dated ? part(row, 56, 69) : part(row, 78, 97), small, "%s%d",
               word(list->language, WORD_LEVEL_INITIAL), score->level);
    text_line(list, date_text(score->date, (char[DATE_TEXT_BYTES]){0}), part(row, 70, 99), small);
}

void score_board_draw(const struct score_table *table, int first, struct rect area,
                      float row_height, int lit, int64_t tick, struct draw_list *list)
{
    struct rect row = rect(area.x, area.y, area.w, row_height);
    for (int rank = first; rank < TOP_SCORES && row.y + row.h <= area.y + area.h; rank++) {
        if (rank == lit) {
            panel_plate(list, row, shade(RAMP_PURPLE, 0));
            panel_outline(list, row, colour_mix(WHITE, shade(RAMP_PURPLE, 2), panel_pulse(tick)));
        } else if (rank % 2) {
            draw_rect(list, row, colour_fade(shade(RAMP_GREY, 0), 0.5f));
        }
        draw_row(table, rank, row, list);
        row.y += row_height;
    }
}

void score_board_draw_group(const struct group_table *table, const struct settings *settings,
                            struct rect area, float row_height, struct draw_list *list)
{
    for (int rank = 0; rank < table->count; rank++) {
        struct rect row = rect(area.x, area.y + (float)rank * row_height, area.w, row_height);
        struct score score = blocklist_filter(settings, table->entries[rank].score);
        struct text_style style = text_bright(ramp_of(rank), ALIGN_RIGHT, 1);
        if (rank % 2) {
            draw_rect(list, row, colour_fade(shade(RAMP_GREY, 0), 0.5f));
        }
        draw_rank(rank, true, part(row, 0, 8), style, list);
        text_line(list, score.initials, part(row, 9, 21), style);
        text_linef(list, part(row, 22, 46), style, "%d", score.points);
        text_line(list, table->entries[rank].name, part(row, 49, 100),
                  text_small(shade(RAMP_GREY, 3), ALIGN_LEFT));
    }
}
