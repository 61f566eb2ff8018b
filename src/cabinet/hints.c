#include "cabinet/hints.h"

#include "ui/icons.h"
#include "ui/text.h"

#define HINT_WIDTH 54
#define HINT_HEIGHT 30
#define POSE_TICKS TICKS_OF_MS(450)

struct hint {
    enum word label;
    enum icon icon;
    struct sprite_style style;
};

static int gather(const struct game_mode *mode, unsigned which, int64_t tick, struct hint *hints)
{
    int pose = (int)(tick / POSE_TICKS % 4);
    const struct hint all[] = {
        {mode->stick,
         pose % 2 ? ICON_STICK_LEANING : ICON_STICK,
         {.ramp = RAMP_RED, .flip_x = pose == 3}},
        {mode->down, pose >= 2 ? ICON_STICK_DOWN : ICON_STICK, {.ramp = RAMP_RED}},
        {mode->a, pose == 1 ? ICON_BUTTON_PRESSED : ICON_BUTTON, {.ramp = RAMP_RED}},
        {mode->b, pose == 3 ? ICON_BUTTON_PRESSED : ICON_BUTTON, {.ramp = RAMP_BLUE}},
    };
    int count = 0;
    for (int i = 0; i < COUNT_OF(all); i++) {
        if (all[i].label && which & (i < 2 ? HINTS_STICK : HINTS_BUTTONS)) {
            hints[count++] = all[i];
        }
    }
    return count;
}

void hints_draw(const struct game_mode *mode, unsigned which, struct rect area, int64_t tick,
                struct draw_list *list)
{
    struct hint hints[4];
    int count = gather(mode, which, tick, hints);
    bool across = area.w >= (float)(count * HINT_WIDTH);
    struct vec step = across ? vec(HINT_WIDTH, 0) : vec(0, HINT_HEIGHT);
    struct vec at = vec_sub(rect_centre(area), vec_scale(step, (float)(count - 1) / 2));
    at = vec(floorf(at.x), floorf(at.y));
    for (int i = 0; i < count; i++) {
        icon_draw(list, hints[i].icon, vec(at.x, at.y - 5), hints[i].style);
        text_line(list, word(list->language, hints[i].label),
                  rect_around(vec(at.x, at.y + 9), HINT_WIDTH, LINE_HEIGHT),
                  text_bold(shade(RAMP_GREY, 3), ALIGN_CENTRE));
        at = vec_add(at, step);
    }
}
