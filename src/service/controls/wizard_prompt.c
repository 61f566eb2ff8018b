#include "service/controls/wizard_prompt.h"

#include <stdio.h>
#include <string.h>

#include "service/page.h"
#include "ui/panel.h"
#include "ui/text.h"

#define HEIGHT 222
#define TIMER_WIDTH 160.0f

void wizard_prompt_draw_timer(struct draw_list *list, struct vec centre, enum ramp ramp,
                              float time_left)
{
    if (time_left > 0) {
        draw_rect(list, rect_around(centre, TIMER_WIDTH, 4), shade(ramp, 0));
        draw_rect(list, rect_around(centre, TIMER_WIDTH * time_left, 4), shade(ramp, 2));
    }
}

struct vec wizard_prompt_draw(struct draw_list *list, const struct wizard_prompt *prompt)
{
    struct rect body = rect_inset(page_body(list->canvas), 4);
    struct vec top = vec(floorf(list->canvas.x / 2), floorf((list->canvas.y - HEIGHT) / 2));
    panel_draw(list, rect(body.x, top.y, body.w, HEIGHT), prompt->ramp);
    body = rect_inset(body, 6);
    text_linef(list, rect(body.x, top.y + 8, body.w, 20),
               text_bright(prompt->ramp, ALIGN_CENTRE, 2), word(list->language, prompt->title),
               prompt->number);
    text_linef(list, rect(body.x, top.y + 36, body.w, 12), text_bold(WHITE, ALIGN_CENTRE),
               prompt->headline ? word(list->language, prompt->headline) : prompt->headline_text,
               prompt->number);
    wizard_prompt_draw_timer(list, vec(top.x, top.y + 150), prompt->ramp, prompt->time_left);
    text_line(list, prompt->note_text ? prompt->note_text : word(list->language, prompt->note),
              rect(body.x, top.y + 160, body.w, LINE_HEIGHT),
              text_small(shade(RAMP_YELLOW, 2), ALIGN_CENTRE));
    text_paragraph(list, word(list->language, prompt->help),
                   rect(body.x, top.y + 176, body.w, 4 * LINE_HEIGHT),
                   text_small(shade(RAMP_CYAN, 3), ALIGN_CENTRE));
    return vec(top.x, top.y + 98);
}

void wizard_prompt_draw_verdict(struct draw_list *list, struct vec centre, bool good)
{
    static const struct vec strokes[2][4] = {
        {{-11, -11}, {11, 11}, {11, -11}, {-11, 11}},
        {{-14, 1}, {-4, 11}, {-4, 11}, {14, -10}},
    };
    enum ramp ramp = good ? RAMP_GREEN : RAMP_RED;
    draw_disc(list, centre, 30, 0, shade(ramp, 0));
    draw_disc(list, centre, 27, 0, shade(ramp, 1));
    for (int i = 0; i < 4; i += 2) {
        draw_line(list, vec_add(centre, strokes[good][i]), vec_add(centre, strokes[good][i + 1]), 6,
                  0, WHITE);
    }
}

void wizard_prompt_name_input(int language, const struct raw_input *press,
                              char text[INPUT_NAME_BYTES])
{
    const struct physical_input *physical = &press->physical;
    static const char *const signs[] = {"-", "", "+"};
    const char *controller_end = strrchr(press->port, '-');
    snprintf(text, INPUT_NAME_BYTES, word(language, WORD_INPUT_NAME), physical->device.model.vendor,
             physical->device.model.product, controller_end ? controller_end + 1 : press->port,
             event_type_name(physical->source.type), physical->source.code,
             signs[physical->source.sign + 1]);
}
