#include "service/list.h"

#include "service/pages.h"
#include "sound/jingles.h"
#include "ui/panel.h"
#include "ui/text.h"

#define DENSE_ROW_HEIGHT 12
#define PADDING 6
#define VALUE_MARGINS 28
#define HELP_CHARACTERS 100

/* Where the rows of the screenful with the cursor stand. */
struct list_layout {
    struct rect area, help;
    float row_height;
    int first, shown, per_screen;
};

static void go_back(struct service *service, int subject UNUSED)
{
    page_back(service);
}

static void gather(const struct service *service, struct rows *rows)
{
    bool last = service->depth == 1;
    rows->count = 0;
    rows->language = service->core->language;
    page_top(service)->page->rows(service, rows);
    rows_add_action(rows, last ? WORD_EXIT : WORD_BACK, go_back, 0,
                    last ? WORD_EXIT_HELP : WORD_BACK_HELP);
}

static struct list_layout lay_out(const struct service *service, const struct rows *rows)
{
    const struct page_frame *frame = page_top(service);
    struct rect body = page_body(service->core->viewport.canvas);
    float characters = frame->page->dense ? MESSAGE_BYTES + 30 : HELP_CHARACTERS;
    float width = body.w - 2 * PADDING;
    float height = LINE_HEIGHT * ceilf(characters * 6 / width);
    struct list_layout layout = {
        .area = rect(body.x, body.y, body.w, body.h - height - PADDING),
        .help = rect(body.x + PADDING, body.y + body.h - height - 2, width, height),
        .row_height =
            frame->page->dense ? DENSE_ROW_HEIGHT : touch_target(service->core->viewport.canvas),
    };
    layout.per_screen = (int)(layout.area.h / layout.row_height);
    layout.first = min_int(frame->cursor, rows->count - 1) / layout.per_screen * layout.per_screen;
    layout.shown = min_int(layout.per_screen, rows->count - layout.first);
    return layout;
}

static struct rect row_area(const struct list_layout *layout, int row)
{
    return rect(layout->area.x, layout->area.y + (float)(row - layout->first) * layout->row_height,
                layout->area.w, layout->row_height);
}

/* The right half of a row is its value, between an arrow for less and an arrow for more. */
static struct rect value_area(struct rect row)
{
    return rect(row.x + floorf(row.w / 2), row.y, ceilf(row.w / 2), row.h);
}

/* The title bar's button that shows the next screenful. */
static struct rect more_area(struct vec canvas)
{
    struct rect body = page_body(canvas);
    float width = touch_target(canvas) + 16;
    return rect(body.x + body.w - width, 0, width, touch_target(canvas));
}

static void use(struct service *service, const struct row *row, int step)
{
    if (row->opens) {
        cue_effect(&service->core->cues, &BLIP_CHOOSE, 0);
        page_open(service, row->opens, row->subject);
    } else if (row->adjust) {
        row->adjust(service, row->subject, step);
    } else if (row->confirmed) {
        page_confirm(service, row);
    } else if (row->act) {
        row->act(service, row->subject);
    }
}

static void follow_finger(struct service *service, const struct rows *rows, int *cursor)
{
    struct list_layout layout = lay_out(service, rows);
    const struct nav *nav = &service->core->nav;
    if (nav_tapped(nav, more_area(service->core->viewport.canvas))) {
        *cursor = layout.first + layout.shown < rows->count ? layout.first + layout.shown : 0;
    }
    for (int i = layout.first; i < layout.first + layout.shown; i++) {
        struct rect value = value_area(row_area(&layout, i));
        if (!nav_tapped(nav, row_area(&layout, i))) {
            continue;
        }
        *cursor = i;
        if (!rows->items[i].adjust) {
            use(service, &rows->items[i], 1);
        } else if (nav_tapped(nav, value)) {
            use(service, &rows->items[i], nav->tap.x < rect_centre(value).x ? -1 : 1);
        }
    }
}

void list_tick(struct service *service)
{
    const struct nav *nav = &service->core->nav;
    int *cursor = &service->stack[service->depth - 1].cursor;
    struct rows rows;
    gather(service, &rows);
    *cursor = min_int(*cursor, rows.count - 1);
    const struct row *row = &rows.items[*cursor];
    /* A direction that is held keeps adjusting, but must not tumble through page after page. */
    bool fresh = service->core->input.pressed != 0;
    if (nav->tapped) {
        follow_finger(service, &rows, cursor);
    } else if (nav->dy) {
        *cursor = wrap_int(*cursor + nav->dy, rows.count);
        cue_effect(&service->core->cues, &BLIP_MOVE, 0);
    } else if (nav->dx && row->adjust) {
        use(service, row, nav->dx);
    } else if (nav->choose || (nav->dx > 0 && fresh)) {
        use(service, row, 1);
    } else if ((nav->back || (nav->dx < 0 && fresh)) && service->depth > 1) {
        cue_effect(&service->core->cues, &BLIP_BACK, 0);
        page_back(service);
    }
}

/* A value with no arrows for less and more may spread into the room that its label leaves. */
static struct rect spread_value_area(const struct row *row, struct rect area)
{
    struct text_style small = text_small(WHITE, ALIGN_LEFT);
    struct rect half = value_area(area);
    float wanted = fminf(text_width(row->value, small) + VALUE_MARGINS,
                         area.w - text_width(row->label, small) - PADDING);
    float width = row->adjust ? half.w : fmaxf(half.w, wanted);
    return rect(area.x + area.w - width, area.y, width, area.h);
}

static void draw_value(const struct service *service, struct draw_list *list, const struct row *row,
                       struct rect area, bool lit)
{
    colour arrow = lit ? WHITE : shade(RAMP_BLUE, 2);
    struct rect value = rect_inset(spread_value_area(row, area), 4);
    if (row->adjust) {
        text_line(list, SIGN_LEFT, value, text_bold(arrow, ALIGN_LEFT));
    }
    if (row->adjust || row->opens) {
        text_line(list, SIGN_RIGHT, value, text_bold(arrow, ALIGN_RIGHT));
    }
    page_text(service, list, row->value, rect(value.x + 10, value.y, value.w - 20, value.h),
              text_bold(shade(RAMP_YELLOW, lit ? 3 : 2), ALIGN_CENTRE));
}

static void draw_row(const struct service *service, struct draw_list *list, const struct row *row,
                     struct rect area, bool lit)
{
    struct rect face = rect_inset(area, 1);
    panel_plate(list, face, lit ? shade(RAMP_BLUE, 1) : colour_mix(INK, shade(RAMP_BLUE, 0), 0.6f));
    if (lit) {
        panel_outline(list, face, shade(RAMP_BLUE, 3));
    }
    float width =
        (*row->value ? area.w - spread_value_area(row, area).w + 4 : area.w - 16) - PADDING;
    page_text(service, list, row->label, rect(area.x + PADDING, area.y, width, area.h),
              text_bold(lit ? WHITE : shade(RAMP_GREY, 3), ALIGN_LEFT));
    draw_value(service, list, row, area, lit);
}

static void draw_dense_row(struct draw_list *list, const struct row *row, struct rect area,
                           bool lit)
{
    if (lit) {
        panel_plate(list, area, shade(RAMP_BLUE, 1));
    }
    struct rect line = rect(area.x + PADDING, area.y, area.w - 2 * PADDING, area.h);
    struct text_style style = text_small(lit ? WHITE : shade(RAMP_GREY, 3), ALIGN_LEFT);
    float taken = fminf(text_width(row->label, style) + PADDING, line.w);
    text_line(list, row->label, line, style);
    text_line(list, row->value, rect(line.x + taken, line.y, line.w - taken, line.h),
              text_small(shade(RAMP_YELLOW, 2), ALIGN_RIGHT));
}

static void draw_more(struct draw_list *list, const struct list_layout *layout, int rows)
{
    struct button more = {.area = more_area(list->canvas), .ramp = RAMP_BLUE};
    button_draw(list, &more, false, 0);
    text_linef(list, more.area, text_small(WHITE, ALIGN_CENTRE), "%d/%d" SIGN_DOWN,
               layout->first / layout->per_screen + 1, (rows - 1) / layout->per_screen + 1);
}

void list_draw(const struct service *service, struct draw_list *list)
{
    struct rows rows;
    gather(service, &rows);
    struct list_layout layout = lay_out(service, &rows);
    const struct page_frame *frame = page_top(service);
    int cursor = min_int(frame->cursor, rows.count - 1);
    for (int i = layout.first; i < layout.first + layout.shown; i++) {
        if (frame->page->dense) {
            draw_dense_row(list, &rows.items[i], row_area(&layout, i), i == cursor);
        } else {
            draw_row(service, list, &rows.items[i], row_area(&layout, i), i == cursor);
        }
    }
    if (rows.count > layout.per_screen) {
        draw_more(list, &layout, rows.count);
    }
    draw_rect(list, rect(layout.area.x, layout.help.y - 3, layout.area.w, 1), shade(RAMP_BLUE, 1));
    text_paragraph(list, rows.items[cursor].help, layout.help,
                   text_small(shade(RAMP_CYAN, 3), ALIGN_LEFT));
}
