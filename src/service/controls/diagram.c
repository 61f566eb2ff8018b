#include "service/controls/diagram.h"

#include "base/trig.h"
#include "base/words.h"
#include "ui/panel.h"
#include "ui/text.h"

#define STICK vec(22, 21)
#define KNURLS 10

static const struct vec directions[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

static colour colour_of(const struct diagram *diagram, enum key key)
{
    enum control control = control_of_seat(diagram->seat, key);
    if (control_in(diagram->lit, control)) {
        return WHITE;
    }
    return control_in(diagram->done, control) ? shade(seat_ramp(diagram->seat), 2)
                                              : shade(RAMP_GREY, 1);
}

static void draw_arrow(struct draw_list *list, struct vec way, colour c)
{
    struct vec base = vec_add(STICK, vec_scale(way, 14));
    struct vec across = vec(6 * way.y, 6 * way.x);
    const struct vec corners[] = {vec_add(base, across), vec_add(base, vec_scale(way, 6)),
                                  vec_sub(base, across)};
    draw_polygon(list, corners, COUNT_OF(corners), c);
}

static void draw_stick(struct draw_list *list, const struct diagram *diagram)
{
    enum ramp ramp = seat_ramp(diagram->seat);
    struct vec ball = vec_add(STICK, vec_scale(diagram->lean, 5));
    for (int key = 0; key < COUNT_OF(directions); key++) {
        draw_arrow(list, directions[key], colour_of(diagram, key));
    }
    draw_disc(list, STICK, 11, 0, shade(RAMP_GREY, 0));
    draw_disc(list, ball, 7.5f, 0, shade(ramp, 1));
    draw_disc(list, vec_sub(ball, vec(0.7f, 0.7f)), 6, 0, shade(ramp, 2));
    draw_disc(list, vec_sub(ball, vec(2.5f, 2.5f)), 1.6f, 0, WHITE);
}

static void draw_round_button(struct draw_list *list, const char *label, struct vec centre,
                              colour c)
{
    draw_disc(list, centre, 10.5f, 0, shade(RAMP_GREY, 0));
    draw_disc(list, centre, 8.5f, 0, c);
    draw_text(list, label, vec(centre.x - 3.5f, centre.y - 3.5f),
              (struct text_style){.colour = INK});
}

void diagram_draw(struct draw_list *list, const struct diagram *diagram, struct vec centre,
                  float scale)
{
    struct rect area = rect_around(centre, DIAGRAM_WIDTH * scale, DIAGRAM_HEIGHT * scale);
    struct rect start = rect(55, 1, 39, 12);
    draw_push(list, area, vec(area.x, area.y), scale);
    draw_stick(list, diagram);
    draw_round_button(list, "A", vec(62.5f, 28.5f), colour_of(diagram, KEY_OF_A));
    draw_round_button(list, "B", vec(86.5f, 28.5f), colour_of(diagram, KEY_OF_B));
    panel_plate(list, start, colour_of(diagram, KEY_OF_START));
    draw_text(list, word(list->language, WORD_START), vec(start.x + 5, start.y + 2),
              (struct text_style){.font = FONT_SMALL, .colour = INK});
    draw_pop(list);
}

void diagram_draw_spinner(struct draw_list *list, struct vec centre, enum ramp ramp, float angle)
{
    draw_disc(list, centre, 34, 0, shade(RAMP_GREY, 0));
    draw_disc(list, centre, 29, 0, shade(ramp, 1));
    for (int i = 0; i < KNURLS; i++) {
        struct vec way = trig_heading(angle + (float)i * TAU / KNURLS);
        draw_disc(list, vec_add(centre, vec_scale(way, 29)), 3.5f, 0, shade(RAMP_GREY, 0));
    }
    draw_disc(list, centre, 21, 0, shade(ramp, 2));
    draw_line(list, centre, vec_add(centre, vec_scale(trig_heading(angle), 17)), 4, 0, WHITE);
}
