/* Asks before something is done that cannot be undone. The cursor starts on NO. */
#include "service/pages.h"
#include "sound/jingles.h"
#include "ui/text.h"

#define BUTTON_WIDTH 80

enum {
    NO,
    YES
};

struct question {
    struct row row;
    int cursor;
};

static void lay_out(const struct core *core, struct buttons *buttons)
{
    struct vec canvas = core->viewport.canvas;
    struct rect area = rect(floorf(canvas.x / 2) - BUTTON_WIDTH - 4, floorf(canvas.y / 2) + 16,
                            BUTTON_WIDTH, touch_target(canvas));
    buttons->count = 0;
    buttons_add(buttons, area, RAMP_BLUE, word(core->language, WORD_NO));
    area.x += BUTTON_WIDTH + 8;
    buttons_add(buttons, area, RAMP_RED, word(core->language, WORD_YES));
}

static void confirm_tick(struct service *service)
{
    struct question *question = (struct question *)service->state;
    struct buttons buttons;
    lay_out(service->core, &buttons);
    struct nav nav = service->core->nav;
    /* The stick that opened the page may still be held. */
    nav.dx = service->core->input.pressed ? nav.dx : 0;

    nav.back |= nav.dx < 0 && question->cursor == NO;
    int answer =
        nav.back ? NO : buttons_pick(&buttons, &question->cursor, &nav, &service->core->cues);
    if (answer == NO_BUTTON) {
        return;
    }
    row_action *act = question->row.act;
    int subject = question->row.subject;
    cue_effect(&service->core->cues, answer == YES ? &BLIP_CHOOSE : &BLIP_BACK, 0);
    page_back(service);
    if (answer == YES) {
        act(service, subject);
    }
}

static void confirm_draw(const struct service *service, struct draw_list *list)
{
    const struct question *question = (const struct question *)service->state;
    struct rect body = rect_inset(page_body(list->canvas), 12);
    body.y = floorf(list->canvas.y / 2) - text_height(question->row.help, body.w);
    text_paragraph(list, question->row.help, body, text_small(WHITE, ALIGN_CENTRE));
    struct buttons buttons;
    lay_out(service->core, &buttons);
    buttons_draw(list, &buttons, question->cursor, service->page_ticks);
}

static const struct page PAGE_CONFIRM = {
    .title = WORD_ARE_YOU_SURE, .tick = confirm_tick, .draw = confirm_draw};

void page_confirm(struct service *service, const struct row *row)
{
    page_open(service, &PAGE_CONFIRM, 0);
    *(struct question *)service->state = (struct question){.row = *row};
}
