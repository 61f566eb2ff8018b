/* The window's parts on SDL's drivers that need no screen and no sound card. */
#include "host.h"
#include "support/test.h"
#include "window/sdl_audio.h"
#include "window/sdl_input.h"

#define PATIENCE_MS 60000

static struct host host;
static struct sdl_video video;
static int64_t now_ns;

static int switch_on(void **fixture __attribute__((unused)))
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0 ||
        !host_init_virtual(&host, &(struct options){0}) || !sdl_video_open(&video) ||
        !sdl_video_set_mode(&video, sdl_video_measure(&video))) {
        return -1;
    }
    host_set_mode(&host, video.mode);
    sdl_input_plug_keyboard(app_core(host.app)->controls);
    return 0;
}

static int switch_off(void **fixture __attribute__((unused)))
{
    sdl_video_close(&video);
    SDL_Quit();
    host_finish(&host);
    return 0;
}

/* Passes on SDL's events, and gives the controls as they are once any bounce is over. */
static struct input settle(void)
{
    struct controls *controls = app_core(host.app)->controls;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        sdl_input_event(controls, &video, &event, now_ns);
    }
    struct viewport viewport = app_viewport(host.app);
    struct controls_context context = {&(struct control_setup){0}, &viewport, .paid = true};
    controls_sample(controls, &context, now_ns += NS_PER_SECOND / 10);
    return controls_sample(controls, &context, now_ns += NS_PER_SECOND / 10);
}

static control_set held_by(SDL_Scancode code)
{
    SDL_Event event = {.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.scancode = code}};
    SDL_PushEvent(&event);
    control_set held = settle().held;
    event.key.type = SDL_KEYUP;
    event.key.state = SDL_RELEASED;
    SDL_PushEvent(&event);
    assert_int_equal(settle().held, 0);
    return held;
}

TEST(every_control_has_a_key)
{
    control_set reached = 0;
    for (int code = 0; code < SDL_NUM_SCANCODES; code++) {
        reached |= held_by((SDL_Scancode)code);
    }
    assert_int_equal(reached, control_bit(CONTROL_COUNT) - 1);
    assert_int_equal(held_by(SDL_SCANCODE_SPACE), control_bit(control_find("p1.a")));
    assert_int_equal(held_by(SDL_SCANCODE_KP_8), control_bit(control_find("p4.up")));
}

TEST(the_mouse_is_a_finger_while_its_button_is_down)
{
    SDL_Event event = {.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                  .state = SDL_PRESSED, .x = video.mode.width / 4,
                                  .y = video.mode.height / 2}};
    SDL_PushEvent(&event);
    struct finger finger = settle().fingers[0];
    assert_true(finger.down);
    assert_float_equal(finger.at.x, 80, 1);
    assert_float_equal(finger.at.y, 120, 1);
    event.button.type = SDL_MOUSEBUTTONUP;
    event.button.state = SDL_RELEASED;
    SDL_PushEvent(&event);
    assert_false(settle().fingers[0].down);
}

TEST(a_pad_plays_until_it_is_unplugged)
{
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
    assert_int_equal(settle().held, 0);
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    control_set held = settle().held;
    assert_true(held & control_any_seat(KEY_OF_A));
    assert_true(held & control_any_seat(KEY_OF_LEFT));
    SDL_JoystickDetachVirtual(index);
    assert_int_equal(settle().held, 0);
}

TEST(a_resized_window_is_painted_at_its_new_size)
{
    SDL_SetWindowSize(video.window, 480, 640);
    settle();
    assert_true(sdl_video_set_mode(&video, sdl_video_measure(&video)));
    assert_int_equal(video.mode.height, 640);
    host_set_mode(&host, video.mode);
    app_tick(host.app, now_ns);
    struct frame frame = host_frame(&host);
    sdl_video_paint(&video, &frame);
    uint32_t row[480];
    SDL_RenderReadPixels(video.renderer, &(SDL_Rect){0, 500, 480, 1}, SDL_PIXELFORMAT_XRGB8888, row,
                         sizeof row);
    const uint32_t *painted = (uint32_t *)video.pixels->pixels + 500 * 480;
    assert_int_not_equal(row[400] & 0xffffff, 0);
    assert_int_equal(row[400] & 0xffffff, painted[400] & 0xffffff);
}

TEST(cues_are_played_by_sdls_thread)
{
    static const struct instrument PIP = {.level = 0.3f, .sustain = 1};
    static const struct tune TUNE = {20, {{&PIP, "A4", 0}}};
    static struct sdl_audio sound;
    sdl_audio_open(&sound, host.machine);
    assert_string_equal(host.machine->audio.device, "dummy");
    sdl_audio_cue(&sound, &(struct cues){.effects = {{.tune = &TUNE}}, .count = 1});
    bool over = false;
    for (int ms = 0; ms < PATIENCE_MS && !over; ms++) {
        SDL_Delay(1);
        SDL_LockAudioDevice(sound.device);
        over = sound.mixer.effects_started == 1 && mixer_is_silent(&sound.mixer);
        SDL_UnlockAudioDevice(sound.device);
    }
    sdl_audio_close(&sound);
    assert_true(over);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_control_has_a_key),
        cmocka_unit_test(the_mouse_is_a_finger_while_its_button_is_down),
        cmocka_unit_test(a_pad_plays_until_it_is_unplugged),
        cmocka_unit_test(a_resized_window_is_painted_at_its_new_size),
        cmocka_unit_test(cues_are_played_by_sdls_thread),
    };
    return cmocka_run_group_tests(tests, switch_on, switch_off);
}
