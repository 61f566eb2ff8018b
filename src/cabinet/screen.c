#include "cabinet/screen.h"

/* A player may lean on one button through a whole wave. */
#define HELD_FACTOR 4

int screen_ticks_left(const struct screen *screen, const struct core *core)
{
    bool held = (core->input.held & CONTROLS_OF_SEATS) || input_finger_down(&core->input);
    int factor = screen->playing && held ? HELD_FACTOR : screen->idle_factor;
    return factor * TICKS_OF_SECONDS(core_setting(core, SETTING_IDLE_SECONDS)) +
           (screen->warns ? WARNING_TICKS : 0) - core->idle_ticks;
}
