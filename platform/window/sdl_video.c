#include "window/sdl_video.h"

#define GRID_WIDTH 320
#define GRID_HEIGHT 240
#define USUAL_HERTZ 60

/* The largest whole multiple of the art's grid that leaves some of the desktop in view. */
static int first_scale(void)
{
    SDL_Rect desktop = {0};
    SDL_GetDisplayUsableBounds(0, &desktop);
    return max_int(min_int(desktop.w * 9 / 10 / GRID_WIDTH, desktop.h * 9 / 10 / GRID_HEIGHT), 1);
}

bool sdl_video_open(struct sdl_video *video)
{
    int scale = first_scale();
    video->window = SDL_CreateWindow("Upright", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                     scale * GRID_WIDTH, scale * GRID_HEIGHT,
                                     SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!video->window) {
        return false;
    }
    SDL_SetWindowMinimumSize(video->window, GRID_HEIGHT, GRID_HEIGHT);
    video->renderer = SDL_CreateRenderer(video->window, -1, SDL_RENDERER_PRESENTVSYNC);
    return video->renderer != NULL;
}

static void drop_pixels(struct sdl_video *video)
{
    SDL_DestroyTexture(video->texture);
    SDL_FreeSurface(video->pixels);
    raster_destroy(video->raster);
}

void sdl_video_close(struct sdl_video *video)
{
    drop_pixels(video);
    SDL_DestroyRenderer(video->renderer);
    SDL_DestroyWindow(video->window);
    *video = (struct sdl_video){0};
}

struct mode sdl_video_measure(const struct sdl_video *video)
{
    SDL_DisplayMode screen = {0};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(video->window), &screen);
    struct mode mode = {.millihertz =
                            1000 * (screen.refresh_rate ? screen.refresh_rate : USUAL_HERTZ)};
    SDL_GetRendererOutputSize(video->renderer, &mode.width, &mode.height);
    return mode;
}

bool sdl_video_set_mode(struct sdl_video *video, struct mode mode)
{
    drop_pixels(video);
    video->mode = mode;
    video->raster = raster_create(mode.width, mode.height);
    video->pixels =
        SDL_CreateRGBSurfaceWithFormat(0, mode.width, mode.height, 32, SDL_PIXELFORMAT_XRGB8888);
    video->texture = SDL_CreateTexture(video->renderer, SDL_PIXELFORMAT_XRGB8888,
                                       SDL_TEXTUREACCESS_STREAMING, mode.width, mode.height);
    if (!video->raster) {
        SDL_OutOfMemory();
    }
    return video->raster && video->pixels && video->texture;
}

void sdl_video_paint(struct sdl_video *video, const struct frame *frame)
{
    struct raster_target target = {video->pixels->pixels, video->pixels->pitch, 0};
    raster_set_quality(video->raster, frame->style.quality);
    raster_draw(video->raster, frame->list, &frame->viewport, target);
    SDL_UpdateTexture(video->texture, NULL, target.pixels, target.pitch);
    SDL_RenderCopy(video->renderer, video->texture, NULL, NULL);
}

void sdl_video_flip(struct sdl_video *video)
{
    SDL_RenderPresent(video->renderer);
}

void sdl_video_toggle_fullscreen(struct sdl_video *video)
{
    bool full = SDL_GetWindowFlags(video->window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(video->window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}
