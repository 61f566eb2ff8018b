/* The window itself, painted by the CPU renderer. On a failure, SDL_GetError says why. */
#pragma once

#include <SDL.h>

#include "raster/raster.h"
#include "screen/mode.h"

/* A zeroed one is closed. */
struct sdl_video {
    SDL_Window *window;
    SDL_Renderer *renderer;
    struct mode mode; /* its size in pixels, at the refresh rate of the screen that it is on */
    struct raster *raster;
    SDL_Surface *pixels;
    SDL_Texture *texture;
};

bool sdl_video_open(struct sdl_video *video);
void sdl_video_close(struct sdl_video *video);

/* The mode that the window has now. If it is not the last one set, call sdl_video_set_mode. */
struct mode sdl_video_measure(const struct sdl_video *video);
bool sdl_video_set_mode(struct sdl_video *video, struct mode mode);

void sdl_video_paint(struct sdl_video *video, const struct frame *frame);

/* Shows what was painted. It waits for the screen's refresh where the desktop allows. */
void sdl_video_flip(struct sdl_video *video);

void sdl_video_toggle_fullscreen(struct sdl_video *video);
