/* upright-window: the same cabinet, in a window on a desktop. */
#include <signal.h>

#include "host.h"
#include "log.h"
#include "status.h"
#include "window/sdl_audio.h"
#include "window/sdl_input.h"

static const char USAGE[] = "Usage: upright-window [--config FILE] [--state-dir DIR]\n"
                            "Plays the Upright cabinet in a window.\n\n";

static const char KEYS[] =
    "           Up, down, left, right   Button a, b                    Start        Coin\n"
    "Player 1   arrows                  Space or left Ctrl, left Alt   Enter or 1   5\n"
    "Player 2   R F D G                 A, S                           2            6\n"
    "Player 3   I K J L                 right Ctrl, right Shift        3            7\n"
    "Player 4   Y N V U                 B, E                           4            8\n"
    "\n"
    "W A S D also steer player 1. The mouse is a finger, and game pads work.\n"
    "P pause   F7 music   F8 effects   F2 service menu   F11 full screen   Esc close\n";

struct desktop {
    struct host host;
    struct sdl_video video;
    struct sdl_audio sound;
    struct status_server status;
    bool closing;
};

static void after_tick(void *context)
{
    struct desktop *desktop = context;
    sdl_audio_cue(&desktop->sound, &app_core(desktop->host.app)->cues);
}

static bool is_press_of(const SDL_Event *event, SDL_Keycode key)
{
    return event->type == SDL_KEYDOWN && !event->key.repeat && event->key.keysym.sym == key;
}

static void take_events(struct desktop *desktop)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT || is_press_of(&event, SDLK_ESCAPE)) {
            desktop->closing = true;
        } else if (is_press_of(&event, SDLK_F11)) {
            sdl_video_toggle_fullscreen(&desktop->video);
        } else {
            sdl_input_event(app_core(desktop->host.app)->controls, &desktop->video, &event,
                            clock_now_ns());
        }
    }
}

static bool follow_size(struct desktop *desktop)
{
    struct mode mode = sdl_video_measure(&desktop->video);
    if (mode_equal(mode, desktop->video.mode)) {
        return true;
    }
    host_set_mode(&desktop->host, mode);
    return sdl_video_set_mode(&desktop->video, mode);
}

static void draw(struct desktop *desktop)
{
    struct frame frame = host_frame(&desktop->host);
    sdl_video_paint(&desktop->video, &frame);
    pacer_submitted(&desktop->host.pacer, clock_now_ns());
    sdl_video_flip(&desktop->video);
    pacer_flipped(&desktop->host.pacer, clock_now_ns());
}

/* False if the window failed. */
static bool play(struct desktop *desktop)
{
    while (!desktop->closing) {
        clock_sleep_until(pacer_wake_ns(&desktop->host.pacer));
        take_events(desktop);
        if (!follow_size(desktop)) {
            return false;
        }
        if (host_step(&desktop->host, clock_now_ns())) {
            draw(desktop);
        }
        status_answer(&desktop->status, desktop->host.app);
    }
    return true;
}

static bool open_and_play(struct desktop *desktop)
{
    /* With no desktop SDL would otherwise open a window that nobody can see. */
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !sdl_video_open(&desktop->video) ||
        !follow_size(desktop)) {
        return false;
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_StopTextInput();
    sdl_input_plug_keyboard(app_core(desktop->host.app)->controls);
    sdl_audio_open(&desktop->sound, desktop->host.machine);
    desktop->host.after_tick = after_tick;
    desktop->host.context = desktop;
    fputs(KEYS, stdout);
    fflush(stdout);
    return play(desktop);
}

static int run(const struct options *options)
{
    struct desktop desktop = {0};
    signal(SIGPIPE, SIG_IGN);
    if (!host_init_live(&desktop.host, options)) {
        return EXIT_FAILURE;
    }
    status_listen(&desktop.status, options->state_path);
    bool played = open_and_play(&desktop);
    if (!played) {
        log_line("cannot open a window: %s", SDL_GetError());
    }
    sdl_audio_close(&desktop.sound);
    sdl_video_close(&desktop.video);
    SDL_Quit();
    status_close(&desktop.status);
    host_finish(&desktop.host);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    struct options options;
    if (!options_parse(argc, argv, &options)) {
        return EXIT_USAGE;
    }
    switch (options.command) {
    case COMMAND_RUN:
        return run(&options);
    case COMMAND_HELP:
        printf("%s%s", USAGE, KEYS);
        return EXIT_SUCCESS;
    case COMMAND_VERSION:
        puts("upright-window " UPRIGHT_VERSION);
        return EXIT_SUCCESS;
    default:
        log_line("upright-window takes no command; give it to upright");
        return EXIT_USAGE;
    }
}
