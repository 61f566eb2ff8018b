/* Shows every control as the games see it, and the last raw press with its device. */
#include <stdio.h>

#include "service/controls/diagram.h"
#include "service/controls/pages.h"
#include "service/controls/wizard_prompt.h"
#include "ui/panel.h"
#include "ui/text.h"

#define LEAVE_TICKS TICKS_OF_SECONDS(2)
#define SEAT_HEIGHT 64
#define LAMP_HEIGHT 14
#define COUNTER_WRAP 1000

struct input_counts {
    int coin_pulses[COIN_SLOTS], spin[SEATS];
    int held_ticks;
    char last[INPUT_NAME_BYTES];
};

static void test_tick(struct service *service)
{
    struct input_counts *counts = (struct input_counts *)service->state;
    const struct input *input = &service->core->input;
    controls_let_coins_in(service);
    for (int slot = 0; slot < COIN_SLOTS; slot++) {
        counts->coin_pulses[slot] =
            (counts->coin_pulses[slot] + input->coin_pulses[slot]) % COUNTER_WRAP;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        counts->spin[seat] = (counts->spin[seat] + input->spin[seat]) % COUNTER_WRAP;
    }
    if (input->raw.pressed) {
        wizard_prompt_name_input(service->core->language, &input->raw, counts->last);
    }
    bool holding = (input->held || input->any_button) && !input->pressed && !input->raw.pressed;
    counts->held_ticks = holding ? counts->held_ticks + 1 : 0;
    if (counts->held_ticks == LEAVE_TICKS) {
        page_back(service);
    }
}

static void draw_seat(struct draw_list *list, const struct service *service, int seat,
                      struct rect area)
{
    const struct input_counts *counts = (const struct input_counts *)service->state;
    struct diagram diagram = {
        .seat = seat, .lit = service->core->input.held, .lean = service->core->input.stick[seat]};
    struct rect heading = rect(area.x + 5, area.y + 3, area.w - 10, LINE_HEIGHT);
    panel_draw(list, area, seat_ramp(seat));
    text_linef(list, heading, text_small(shade(seat_ramp(seat), 3), ALIGN_LEFT),
               word(list->language, WORD_PLAYER_N), seat + 1);
    if (counts->spin[seat]) {
        text_linef(list, heading, text_small(WHITE, ALIGN_RIGHT), "%+d", counts->spin[seat]);
    }
    diagram_draw(list, &diagram, vec(floorf(rect_centre(area).x), area.y + 36), 1);
}

/* The index-th of `count` equal parts of a row. */
static struct rect part_of(struct rect row, int index, int count)
{
    float width = floorf(row.w / (float)count);
    return rect_inset(rect(row.x + width * (float)index, row.y, width, row.h), 1);
}

static void draw_lamp(struct draw_list *list, struct rect area, const char *label, bool lit)
{
    panel_plate(list, area, lit ? shade(RAMP_YELLOW, 2) : shade(RAMP_GREY, 0));
    text_line(list, label, area,
              (struct text_style){.font = FONT_SMALL,
                                  .align = ALIGN_CENTRE,
                                  .colour = lit ? INK : shade(RAMP_GREY, 3)});
}

static void draw_lamps(struct draw_list *list, const struct service *service, struct rect row)
{
    static const enum word labels[] = {WORD_SERVICE, WORD_TILT, WORD_PAUSE, WORD_SET_MUSIC,
                                       WORD_SET_EFFECTS};
    static const enum control switches[] = {CONTROL_SERVICE, CONTROL_TILT, CONTROL_PAUSE,
                                            CONTROL_MUTE_MUSIC, CONTROL_MUTE_EFFECTS};
    const struct input_counts *counts = (const struct input_counts *)service->state;
    for (int slot = 0; slot < COIN_SLOTS; slot++) {
        char label[ROW_TEXT_BYTES];
        snprintf(label, sizeof label, word(list->language, WORD_COIN_PULSES), slot + 1,
                 counts->coin_pulses[slot]);
        draw_lamp(list, part_of(row, slot, COIN_SLOTS), label,
                  control_in(service->core->input.held, CONTROL_COIN1 + slot));
    }
    row.y += row.h;
    for (int i = 0; i < COUNT_OF(switches); i++) {
        draw_lamp(list, part_of(row, i, COUNT_OF(switches)), word(list->language, labels[i]),
                  control_in(service->core->input.held, switches[i]));
    }
}

static void draw_fingers(struct draw_list *list, const struct input *input)
{
    for (int i = 0; i < FINGERS; i++) {
        if (input->fingers[i].down) {
            draw_ring(list, input->fingers[i].at, 16, 2, 0, shade(RAMP_ORANGE, 2));
            draw_disc(list, input->fingers[i].at, 2, 0, WHITE);
        }
    }
}

static void test_draw(const struct service *service, struct draw_list *list)
{
    const struct input_counts *counts = (const struct input_counts *)service->state;
    struct rect body = rect_inset(page_body(list->canvas), 2);
    for (int seat = 0; seat < SEATS; seat++) {
        float y = body.y + (seat < 2 ? 0 : SEAT_HEIGHT);
        draw_seat(list, service, seat, part_of(rect(body.x, y, body.w, SEAT_HEIGHT), seat % 2, 2));
    }
    struct rect row = rect(body.x, body.y + 2 * SEAT_HEIGHT + 2, body.w, LAMP_HEIGHT);
    draw_lamps(list, service, row);
    row.y += 2 * LAMP_HEIGHT + 4;
    text_line(list, *counts->last ? counts->last : word(list->language, WORD_PRESS_ANYTHING), row,
              text_small(shade(RAMP_YELLOW, 2), ALIGN_CENTRE));
    row.y += LAMP_HEIGHT;
    text_line(list, word(list->language, WORD_HOLD_TO_LEAVE), row,
              text_small(shade(RAMP_CYAN, 3), ALIGN_CENTRE));
    wizard_prompt_draw_timer(list, vec(floorf(list->canvas.x / 2), row.y + LAMP_HEIGHT + 6),
                             RAMP_CYAN, (float)counts->held_ticks / LEAVE_TICKS);
    draw_fingers(list, &service->core->input);
}

const struct page PAGE_INPUT_TEST = {
    .title = WORD_INPUT_TEST, .tick = test_tick, .draw = test_draw};
