#include "support/operator.h"

#include <string.h>

const struct page *operator_page(const struct app *app)
{
    assert_true(app->service.depth > 0);
    return page_top(&app->service)->page;
}

const struct rows *operator_rows(const struct app *app)
{
    static struct rows rows;
    rows.count = 0;
    rows.language = app->core.language;
    assert_non_null(operator_page(app)->rows);
    operator_page(app)->rows(&app->service, &rows);
    return &rows;
}

void operator_go_to(struct app *app, const char *label)
{
    for (int tries = 0; tries < ROWS_MAX; tries++) {
        const struct rows *rows = operator_rows(app);
        int cursor = page_top(&app->service)->cursor;
        if (cursor < rows->count && strstr(rows->items[cursor].label, label)) {
            return;
        }
        visit_tap(app, P1(DOWN));
    }
    fail_msg("%s has no row %s", word(ENGLISH, operator_page(app)->title), label);
}

void operator_choose(struct app *app, const char *label)
{
    operator_go_to(app, label);
    visit_tap(app, P1(A));
}

void operator_agree(struct app *app)
{
    assert_true(visit_reads(app, "ARE YOU SURE?"));
    visit_tap(app, P1(RIGHT));
    visit_tap(app, P1(A));
}

void operator_type(struct app *app, const char *keys)
{
    for (; *keys; keys++) {
        visit_touch_text(app, (char[]){*keys, '\0'});
    }
    visit_touch_text(app, "OK");
}
