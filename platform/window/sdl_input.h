/* The desktop's keyboard, mouse and pads, as a cabinet's input devices and touchscreen. */
#pragma once

#include "controls/controls.h"
#include "window/sdl_video.h"

void sdl_input_plug_keyboard(struct controls *controls);

/* Passes on an event of the keyboard, the mouse or a pad, and ignores any other. */
void sdl_input_event(struct controls *controls, const struct sdl_video *video,
                     const SDL_Event *event, int64_t now_ns);
