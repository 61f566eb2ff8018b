#include "service/page.h"

#include <string.h>

#include "ui/text.h"

#define WIDEST_BODY 360

struct row *rows_add(struct rows *rows, enum word label, enum word help)
{
    rows->count = min_int(rows->count + 1, ROWS_MAX);
    struct row *row = &rows->items[rows->count - 1];
    *row = (struct row){0};
    row_set_label(row, "%s", word(rows->language, label));
    row_set_help(row, "%s", word(rows->language, help));
    return row;
}

struct row *rows_add_page(struct rows *rows, const struct page *page, enum word help)
{
    struct row *row = rows_add(rows, page->title, help);
    row->opens = page;
    return row;
}

struct row *rows_add_action(struct rows *rows, enum word label, row_action *act, int subject,
                            enum word help)
{
    struct row *row = rows_add(rows, label, help);
    row->act = act;
    row->subject = subject;
    return row;
}

struct row *row_confirm(struct row *row)
{
    row->confirmed = true;
    return row;
}

static void turn_page(struct service *service)
{
    memset(service->state, 0, sizeof service->state);
    service->page_ticks = 0;
    service->core->trial.ticks = 0;
}

void page_open(struct service *service, const struct page *page, int subject)
{
    service->stack[service->depth++] = (struct page_frame){.page = page, .subject = subject};
    turn_page(service);
}

void page_back(struct service *service)
{
    service->depth = max_int(service->depth - 1, 0);
    turn_page(service);
}

const struct page_frame *page_top(const struct service *service)
{
    return &service->stack[service->depth - 1];
}

struct rect page_body(struct vec canvas)
{
    float width = fminf(canvas.x, WIDEST_BODY);
    float top = touch_target(canvas) + 2;
    return rect(floorf((canvas.x - width) / 2), top, width, canvas.y - top);
}

void page_text(const struct service *service, struct draw_list *list, const char *text,
               struct rect area, struct text_style style)
{
    struct vec scale = service->core->viewport.scale;
    if (fminf(scale.x, scale.y) < 2 && text_has_fine_strokes(text)) {
        style.font = FONT_SMALL;
        style.size = 2;
    }
    text_line(list, text, area, style);
}

void page_leave_on_request(struct service *service)
{
    const struct nav *nav = &service->core->nav;
    if (nav->choose || nav->back || nav->tapped || nav->dx < 0) {
        page_back(service);
    }
}
