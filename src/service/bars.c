#include "service/bars.h"

#include <string.h>

#include "ui/text.h"

#define PITCH 14
#define PADDING 6
#define TEXT_GAP 2
#define TAKINGS_SHARE 0.55f

struct columns {
    struct rect label, plays, takings; /* of the present line */
    int64_t most_plays;
};

/* The state counts screenfuls turned, and may be negative. */
void bars_tick(struct service *service)
{
    const struct nav *nav = &service->core->nav;
    *(int *)service->state += nav->tapped ? 1 : nav->dy;
    if (!nav->tapped) {
        page_leave_on_request(service);
    }
}

static struct columns lay_out(const struct bars *bars, struct rect line)
{
    float label = 0;
    int64_t most = 1;
    bool money = false;
    for (int i = 0; i < bars->count; i++) {
        label = fmaxf(label, text_width(bars->items[i].label, text_small(WHITE, ALIGN_LEFT)));
        most = bars->items[i].plays > most ? bars->items[i].plays : most;
        money |= bars->items[i].takings.thousandths > 0;
    }
    label = fminf(label, floorf(line.w / 3)) + PADDING;
    float takings = money ? floorf((line.w - label) * TAKINGS_SHARE) : 0;
    return (struct columns){
        rect(line.x, line.y, label, line.h),
        rect(line.x + label, line.y, line.w - label - takings - PADDING, line.h),
        rect(line.x + line.w - takings, line.y, takings, line.h), most};
}

/* Bars compare only with those of their own currency. */
static int64_t most_takings(const struct bars *bars, const char *currency)
{
    int64_t most = 1;
    for (int i = 0; i < bars->count; i++) {
        const struct amount *takings = &bars->items[i].takings;
        if (strcmp(takings->currency, currency) == 0 && takings->thousandths > most) {
            most = takings->thousandths;
        }
    }
    return most;
}

static void draw_bar(struct draw_list *list, struct rect area, float share, const char *figure,
                     enum ramp ramp)
{
    draw_rect(list, rect(area.x, area.y + 1, 1 + floorf((area.w - 1) * share), area.h - 2),
              shade(ramp, 1));
    text_line(list, figure, rect(area.x + TEXT_GAP, area.y, area.w - TEXT_GAP, area.h),
              text_small(WHITE, ALIGN_LEFT));
}

static void draw_entry(struct draw_list *list, const struct bars *bars, const struct bar *bar,
                       const struct columns *columns)
{
    char figure[AMOUNT_TEXT_BYTES];
    text_line(list, bar->label, columns->label, text_small(shade(RAMP_GREY, 3), ALIGN_LEFT));
    snprintf(figure, sizeof figure, "%.0f", (double)bar->plays);
    draw_bar(list, columns->plays, (float)bar->plays / (float)columns->most_plays, figure,
             RAMP_BLUE);
    if (columns->takings.w > 0) {
        float most = (float)most_takings(bars, bar->takings.currency);
        draw_bar(list, columns->takings, (float)bar->takings.thousandths / most,
                 amount_shown(bar->takings, figure), RAMP_GREEN);
    }
}

static void draw_headings(struct draw_list *list, const struct columns *columns, int sheet,
                          int sheets)
{
    struct text_style style = text_small(shade(RAMP_CYAN, 3), ALIGN_LEFT);
    if (sheets > 1) {
        text_linef(list, columns->label, style, "%d/%d" SIGN_DOWN, sheet + 1, sheets);
    }
    text_line(list, word(list->language, WORD_PLAYS), columns->plays, style);
    if (columns->takings.w > 0) {
        text_line(list, word(list->language, WORD_TAKINGS), columns->takings, style);
    }
}

void bars_draw(const struct service *service, const struct bars *bars, struct draw_list *list)
{
    struct rect body = rect_inset(page_body(list->canvas), PADDING);
    if (bars->count == 0) {
        text_line(list, word(list->language, WORD_NOTHING_YET), body,
                  text_small(WHITE, ALIGN_CENTRE));
        return;
    }
    struct columns columns = lay_out(bars, rect(body.x, body.y, body.w, PITCH));
    int sheets = (bars->count - 1) / ((int)(body.h / PITCH) - 1) + 1;
    int lines = (bars->count - 1) / sheets + 1,
        sheet = wrap_int(*(const int *)service->state, sheets);
    draw_headings(list, &columns, sheet, sheets);
    for (int i = sheet * lines; i < min_int((sheet + 1) * lines, bars->count); i++) {
        columns.label.y = columns.plays.y = columns.takings.y += PITCH;
        draw_entry(list, bars, &bars->items[i], &columns);
    }
}
