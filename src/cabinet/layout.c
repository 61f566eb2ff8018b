#include "cabinet/layout.h"

#include "ui/nav.h"

#define GAP 4
#define LEAST_SIDE 78
#define INFO_HEIGHT 10
#define BAR_HEIGHT 20
#define PANEL_HEIGHT 48
#define WIDEST_SEAT 160
#define SIDE_INFO_HEIGHT 28
#define THUMBS_HEIGHT 80
#define MARQUEE_HEIGHT 48
#define STICK_SIZE 76
#define ROUND_BUTTON_SIZE 44
/* Even pixels may cost the field this much of its size, but no more. */
#define LEAST_EVEN_SHARE 0.74f

static int common_divisor(int a, int b)
{
    while (b) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

struct rect layout_fit(const struct viewport *viewport, struct vec size, struct rect space)
{
    float steps = (float)max_int(common_divisor((int)viewport->scale.x, (int)viewport->scale.y), 1);
    float most = fminf(space.w / size.x, space.h / size.y);
    float even = floorf(most * steps) / steps;
    float scale = even >= 1 || even >= most * LEAST_EVEN_SHARE ? even : most;
    struct rect field = rect_around(rect_centre(space), size.x * scale, size.y * scale);
    return rect(floorf(field.x), floorf(field.y), field.w, field.h);
}

/* Takes a strip off the top or the bottom of `rest`. */
static struct rect take_top(struct rect *rest, float height)
{
    struct rect strip = rect(rest->x, rest->y, rest->w, height);
    rest->y += height;
    rest->h -= height;
    return strip;
}

static struct rect take_bottom(struct rect *rest, float height)
{
    rest->h -= height;
    return rect(rest->x, rest->y + rest->h, rest->w, height);
}

static struct rect column_of(struct rect row, int column, int columns)
{
    float left = floorf(row.w * (float)column / (float)columns);
    float right = floorf(row.w * (float)(column + 1) / (float)columns);
    return rect(row.x + left, row.y, right - left, row.h);
}

static void place_sides(struct layout *layout, struct vec canvas, int players)
{
    float width = fminf(layout->field.x - 3 * GAP, 2 * PANEL_HEIGHT);
    float inset = floorf((layout->field.x - GAP - width) / 2);
    for (int side = 0; side < 2; side++) {
        struct rect rest =
            rect(side ? canvas.x - inset - width : inset, GAP, width, canvas.y - 2 * GAP);
        *(side ? &layout->best : &layout->level) = take_top(&rest, SIDE_INFO_HEIGHT);
        for (int seat = side; seat < players; seat += 2) {
            take_top(&rest, GAP);
            layout->seats[seat] = take_top(&rest, PANEL_HEIGHT);
        }
        layout->hints[side] = take_bottom(&rest, fminf(rest.h - GAP, THUMBS_HEIGHT));
    }
    layout->clock = take_bottom(&layout->level, floorf(SIDE_INFO_HEIGHT / 2.0f));
}

static void place_stack(struct layout *layout, struct vec canvas, const struct game *game,
                        int players, bool touch)
{
    struct rect rest = rect(0, 0, canvas.x, canvas.y);
    float spare = game->field.y > 0 ? canvas.y - game->field.y - INFO_HEIGHT - BAR_HEIGHT : 0;
    bool tall = spare >= THUMBS_HEIGHT + PANEL_HEIGHT + MARQUEE_HEIGHT + 4 * GAP;
    if (tall) {
        layout->marquee = take_top(&rest, MARQUEE_HEIGHT);
    }
    struct rect info = rect_inset(take_top(&rest, INFO_HEIGHT + (tall ? GAP : 0)), 1);
    info = rect(info.x + 2, info.y, info.w - 4, INFO_HEIGHT - 2);
    layout->level = column_of(info, 0, 3);
    layout->clock = column_of(info, 1, 3);
    layout->best = column_of(info, 2, 3);
    if (spare >= THUMBS_HEIGHT) {
        struct rect below = take_bottom(&rest, THUMBS_HEIGHT + (tall ? 4 * GAP : 0));
        layout->hints[0] = column_of(below, 0, 2);
        layout->hints[1] = column_of(below, 1, 2);
    } else if (touch && game->touch == TOUCH_STEER) {
        take_bottom(&rest, touch_target(canvas) + 3 * GAP);
    }
    struct rect bar = tall ? take_bottom(&rest, PANEL_HEIGHT) : take_top(&rest, BAR_HEIGHT);
    float width = fminf(bar.w, (float)(players * WIDEST_SEAT));
    bar = rect(floorf((bar.w - width) / 2), bar.y, width, bar.h);
    for (int seat = 0; seat < players; seat++) {
        layout->seats[seat] = column_of(bar, seat, players);
    }
    layout->space = rest;
}

/* Steering under the left thumb and the buttons under the right, all along the bottom. */
static void place_steering_controls(struct layout *layout, struct vec canvas,
                                    const struct game_mode *mode)
{
    float height = touch_target(canvas) + 3 * GAP;
    float width = fminf(floorf(canvas.x / 6), 2 * height);
    struct rect control = rect(0, canvas.y - height, width, height);
    layout->touch[TOUCH_LEFT] = control;
    layout->touch[TOUCH_RIGHT] = rect(width, control.y, width, height);
    layout->touch[TOUCH_PAUSE] = rect(floorf(canvas.x / 2) - height, control.y, height, height);
    layout->touch[TOUCH_DOWN] =
        rect(canvas.x - 3 * width, control.y, mode->down ? width : 0, height);
    layout->touch[TOUCH_B] = rect(canvas.x - 2 * width, control.y, width, height);
    layout->touch[TOUCH_A] = rect(canvas.x - width, control.y, width, height);
}

/* The stick under the left thumb, the buttons under the right, and pause out of reach of both. */
static void place_stick_controls(struct layout *layout, struct vec canvas,
                                 const struct game_mode *mode)
{
    struct rect field = layout->field;
    bool below = canvas.y - field.y - field.h >= THUMBS_HEIGHT;
    float target = touch_target(canvas);
    float room = below ? canvas.x / 2 : field.x;
    float size = fmaxf(fminf(ROUND_BUTTON_SIZE, room - 2), target);
    float edge = clamp_float(floorf((room - STICK_SIZE) / 2), 1, 3 * GAP);
    struct rect a = rect(canvas.x - size - edge, canvas.y - size - GAP, size, size);
    struct vec to_b = below ? vec(-size, -size / 2) : vec(layout->sides ? -6 * GAP : 0, -size);
    layout->touch[TOUCH_JOYSTICK] = rect(edge, canvas.y - STICK_SIZE - 2, STICK_SIZE, STICK_SIZE);
    layout->touch[TOUCH_A] = a;
    layout->touch[TOUCH_B] = rect(a.x + to_b.x, a.y + to_b.y, mode->b ? size : 0, size);
    float corner = fminf(field.x + field.w + GAP, canvas.x);
    layout->touch[TOUCH_PAUSE] = rect(corner - target, fmaxf(field.y - GAP, 0), target, target);
}

struct layout layout_of(const struct viewport *viewport, const struct game *game,
                        const struct game_mode *mode, struct vec field, bool touch)
{
    struct vec canvas = viewport->canvas;
    struct layout layout = {.sides = game->field.x > 0 && canvas.x > canvas.y &&
                                     canvas.x >= game->field.x + 2 * LEAST_SIDE};
    if (layout.sides) {
        layout.space = rect(LEAST_SIDE, GAP, canvas.x - 2 * LEAST_SIDE, canvas.y - 2 * GAP);
    } else {
        place_stack(&layout, canvas, game, mode->players, touch);
    }
    layout.field = field.x > 0 ? layout_fit(viewport, field, layout.space) : layout.space;
    if (layout.sides) {
        place_sides(&layout, canvas, mode->players);
    }
    if (touch) {
        layout.hints[0].w = layout.hints[1].w = 0;
        (game->touch == TOUCH_STEER ? place_steering_controls : place_stick_controls)(&layout,
                                                                                      canvas, mode);
    }
    return layout;
}

void layout_adapt_touch(struct layout *layout, struct rect reach, bool mirror)
{
    for (struct rect *area = layout->touch; area < layout->touch + TOUCH_CONTROLS; area++) {
        if (area->y < reach.y) {
            *area = rect(floorf((reach.w - area->w) / 2), reach.y + reach.h - area->h, area->w,
                         area->h);
        }
        area->x = mirror ? reach.w - area->x - area->w : area->x;
    }
    if (mirror) {
        struct rect left = layout->touch[TOUCH_RIGHT];
        layout->touch[TOUCH_RIGHT] = layout->touch[TOUCH_LEFT];
        layout->touch[TOUCH_LEFT] = left;
    }
}
