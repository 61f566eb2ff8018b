#include "cabinet/touch_controls.h"

#include "ui/buttons.h"
#include "ui/text.h"

/* The stick is at full tilt this far toward its rim, and takes a finger this far outside it. */
#define STICK_THROW 0.6f
#define STICK_REACH 8

static enum touch_control control_at(const struct layout *layout, struct vec point)
{
    for (int control = TOUCH_CONTROLS - 1; control >= 0; control--) {
        struct rect area = layout->touch[control];
        if (area.w > 0 &&
            rect_contains(rect_inset(area, control == TOUCH_JOYSTICK ? -STICK_REACH : 0), point)) {
            return (enum touch_control)control;
        }
    }
    return TOUCH_CONTROLS;
}

static enum finger_role role_at(const struct layout *layout, struct vec point)
{
    enum touch_control control = control_at(layout, point);
    if (control != TOUCH_CONTROLS) {
        return control == TOUCH_JOYSTICK ? FINGER_STICK : FINGER_BUTTONS;
    }
    bool aims = layout->touch[TOUCH_JOYSTICK].w == 0 && rect_contains(layout->field, point);
    return aims ? FINGER_AIM : FINGER_UNUSED;
}

static struct vec stick_tilt(struct rect stick, struct vec point)
{
    struct vec tilt = vec_scale(vec_sub(point, rect_centre(stick)), 2 / (stick.w * STICK_THROW));
    return vec_length(tilt) > 1 ? vec_unit(tilt) : tilt;
}

static void follow(struct touch_controls *touch, const struct layout *layout, enum finger_role role,
                   const struct finger *finger)
{
    enum touch_control control = control_at(layout, finger->at);
    if (role == FINGER_STICK && layout->touch[TOUCH_JOYSTICK].w > 0) {
        touch->held[TOUCH_JOYSTICK] = true;
        touch->stick = stick_tilt(layout->touch[TOUCH_JOYSTICK], finger->at);
    } else if (role == FINGER_BUTTONS && control != TOUCH_CONTROLS && control != TOUCH_JOYSTICK) {
        touch->held[control] = true;
        touch->tapped[control] |= finger->began;
    } else if (role == FINGER_AIM) {
        touch->aiming = true;
        touch->aim = vec(clamp_float((finger->at.x - layout->field.x) / layout->field.w, 0, 1),
                         clamp_float((finger->at.y - layout->field.y) / layout->field.h, 0, 1));
    }
}

void touch_controls_read(struct touch_controls *touch, const struct layout *layout,
                         const struct input *input)
{
    struct touch_controls now = {0};
    for (int i = 0; i < FINGERS; i++) {
        const struct finger *finger = &input->fingers[i];
        if (finger->down) {
            now.roles[i] = finger->began ? role_at(layout, finger->at) : touch->roles[i];
            follow(&now, layout, now.roles[i], finger);
        }
    }
    *touch = now;
}

static void draw_dome(struct draw_list *list, struct vec centre, float radius, enum ramp ramp,
                      bool held)
{
    struct vec top = vec(centre.x, centre.y - (held ? 0 : 2));
    draw_disc(list, centre, radius, 0, INK);
    draw_disc(list, centre, radius - 1, 0, shade(ramp, 0));
    draw_disc(list, top, radius - 2, 0, shade(ramp, held ? 3 : 2));
    draw_disc(list, vec(top.x, top.y + 1), radius - 3.5f, 0, shade(ramp, held ? 2 : 1));
}

static void draw_stick(const struct touch_controls *touch, struct rect area, struct draw_list *list)
{
    struct vec centre = rect_centre(area);
    float radius = area.w / 2 - 1;
    draw_disc(list, centre, radius, 0, colour_fade(INK, 0.45f));
    draw_ring(list, centre, radius - 1, 1.5f, 0, colour_fade(shade(RAMP_GREY, 3), 0.7f));
    const struct vec ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        struct vec base = vec_add(centre, vec_scale(ways[i], radius - 11));
        struct vec side = vec(4 * ways[i].y, 4 * ways[i].x);
        struct vec arrow[] = {vec_add(base, side), vec_add(base, vec_scale(ways[i], 6)),
                              vec_sub(base, side)};
        draw_polygon(list, arrow, COUNT_OF(arrow), colour_fade(shade(RAMP_GREY, 3), 0.7f));
    }
    draw_dome(list, vec_add(centre, vec_scale(touch->stick, radius * STICK_THROW)), radius * 0.4f,
              RAMP_RED, touch->held[TOUCH_JOYSTICK]);
}

static void draw_pause(struct rect area, struct draw_list *list)
{
    struct vec centre = rect_centre(area);
    draw_dome(list, centre, 10, RAMP_GREY, false);
    draw_rect(list, rect(floorf(centre.x) - 4, floorf(centre.y) - 5, 3, 8), WHITE);
    draw_rect(list, rect(floorf(centre.x) + 1, floorf(centre.y) - 5, 3, 8), WHITE);
}

static void draw_button(struct rect area, enum ramp ramp, const char *label, bool held, bool round,
                        struct draw_list *list)
{
    if (round) {
        draw_dome(list, rect_centre(area), area.w / 2 - 1, ramp, held);
    } else {
        button_draw(list, &(struct button){.area = area, .ramp = ramp}, held, 0);
    }
    text_line(list, label, rect_inset(area, 1), text_bold(WHITE, ALIGN_CENTRE));
}

void touch_controls_draw(const struct touch_controls *touch, const struct layout *layout,
                         const struct game_mode *mode, bool rejoin, struct draw_list *list)
{
    static const enum ramp RAMPS[TOUCH_CONTROLS] = {[TOUCH_LEFT] = RAMP_CYAN,
                                                    [TOUCH_RIGHT] = RAMP_CYAN,
                                                    [TOUCH_DOWN] = RAMP_PURPLE,
                                                    [TOUCH_B] = RAMP_BLUE,
                                                    [TOUCH_A] = RAMP_RED};
    const char *labels[TOUCH_CONTROLS] = {[TOUCH_LEFT] = SIGN_LEFT,
                                          [TOUCH_RIGHT] = SIGN_RIGHT,
                                          [TOUCH_DOWN] = word(list->language, mode->down),
                                          [TOUCH_B] = word(list->language, mode->b),
                                          [TOUCH_A] =
                                              word(list->language, rejoin ? WORD_START : mode->a)};
    bool round = layout->touch[TOUCH_JOYSTICK].w > 0;
    for (int control = 0; control < TOUCH_CONTROLS; control++) {
        struct rect area = layout->touch[control];
        if (area.w == 0) {
            continue;
        }
        if (control == TOUCH_JOYSTICK) {
            draw_stick(touch, area, list);
        } else if (control == TOUCH_PAUSE) {
            draw_pause(area, list);
        } else {
            draw_button(area, RAMPS[control], labels[control], touch->held[control], round, list);
        }
    }
}
