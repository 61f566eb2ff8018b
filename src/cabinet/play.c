/* The screen on which a game is played: turns the controls into its commands. */
#include <string.h>

#include "cabinet/prompt.h"
#include "cabinet/scene.h"
#include "cabinet/screen.h"
#include "sound/jingles.h"
#include "ui/panel.h"
#include "ui/text.h"

#define HOLD_TO_PAUSE_TICKS TICKS_OF_SECONDS(1)
#define AIM_RANGE 255
#define WARNING_HEIGHT 64

struct play {
    int start_held_ticks[SEATS];

    /* In a slow game every other tick is skipped, and what is pressed in it waits for the next. */
    bool skip, hurry;
    struct game_command waiting[SEATS];
    unsigned joining;
};

static void play_open(void *state, struct core *core, struct shared *shared)
{
    *(struct play *)state = (struct play){0};
    shared->session.ignored = core->input.held;
    shared->session.touch = (struct touch_controls){0};
}

static bool holds(const struct session *session, const struct core *core, int seat, enum key key)
{
    return control_in(core->input.held & ~session->ignored, control_of_seat(seat, key));
}

static int8_t stick_axis(float tilt)
{
    return (int8_t)lrintf(clamp_float(tilt, -1, 1) * GAME_STICK_RANGE);
}

static struct game_command command_of(const struct session *session, const struct core *core,
                                      int seat)
{
    static const struct touch_controls UNTOUCHED = {0};
    const struct touch_controls *touch = seat == session->touch_seat ? &session->touch : &UNTOUCHED;
    struct vec buttons =
        vec((float)(touch->held[TOUCH_RIGHT] - touch->held[TOUCH_LEFT]), touch->held[TOUCH_DOWN]);
    struct vec stick = vec_add(core->input.stick[seat], vec_add(touch->stick, buttons));
    bool a = holds(session, core, seat, KEY_OF_A) || touch->held[TOUCH_A];
    bool b = holds(session, core, seat, KEY_OF_B) || touch->held[TOUCH_B];
    return (struct game_command){
        .buttons =
            (uint8_t)((a ? BUTTON_A : 0) | (b ? BUTTON_B : 0) | (touch->aiming ? BUTTON_AIM : 0)),
        .x = stick_axis(stick.x),
        .y = stick_axis(stick.y),
        .aim_x = (uint8_t)lrintf(touch->aim.x * AIM_RANGE),
        .aim_y = (uint8_t)lrintf(touch->aim.y * AIM_RANGE),
        .spin = (int16_t)clamp_int(core->input.spin[seat], INT16_MIN, INT16_MAX),
    };
}

static bool wants_pause(struct play *play, const struct session *session, const struct core *core)
{
    bool wanted = core_pressed(core, CONTROL_PAUSE) || session->touch.tapped[TOUCH_PAUSE];
    for (int seat = 0; seat < SEATS; seat++) {
        bool held = seat_in(match_people_alive(&session->match), seat) &&
                    holds(session, core, seat, KEY_OF_START);
        play->start_held_ticks[seat] = held ? play->start_held_ticks[seat] + 1 : 0;
        wanted |= play->start_held_ticks[seat] >= HOLD_TO_PAUSE_TICKS;
    }
    return wanted;
}

static void gather_commands(struct play *play, struct session *session, const struct core *core)
{
    for (int seat = 0; seat < SEATS; seat++) {
        struct game_command before = play->waiting[seat];
        if (seat_in(match_people_alive(&session->match), seat)) {
            play->waiting[seat] = command_of(session, core, seat);
            play->waiting[seat].buttons |= before.buttons & (BUTTON_A | BUTTON_B);
            play->waiting[seat].spin =
                (int16_t)clamp_int(play->waiting[seat].spin + before.spin, INT16_MIN, INT16_MAX);
        }
    }
    play->joining |= core_starts_pressed(core) |
                     (session->touch.tapped[TOUCH_A] ? 1u << session->touch_seat : 0);
}

static void play_one_tick(struct play *play, struct session *session, struct core *core)
{
    for (int seat = 0; seat < SEATS && session->bot; seat++) {
        if (seat_in(match_people_alive(&session->match), seat)) {
            play->waiting[seat] = match_ask_bot(&session->match, seat);
        }
    }
    unsigned admitted = session_admit(session, core, play->joining);
    for (int seat = 0; seat < SEATS; seat++) {
        session->ignored |=
            seat_in(admitted, seat) ? control_bit(control_of_seat(seat, KEY_OF_START)) : 0;
    }
    session_tick(session, core, play->waiting, admitted);
    session->music = core->cues.music;
    play->hurry = core->cues.hurry;
    play->joining = 0;
    memset(play->waiting, 0, sizeof play->waiting);
}

static enum screen_id play_tick(void *state, struct core *core, struct shared *shared)
{
    struct session *session = &shared->session;
    struct layout layout = scene_layout(core, &session->match, core->input.touchscreen);
    session->ignored &= core->input.held & ~core->input.pressed;
    touch_controls_read(&session->touch, &layout, &core->input);
    if (session->bot) {
        core->idle_ticks = 0;
    }
    if (wants_pause(state, session, core)) {
        cue_effect(&core->cues, &BLIP_PAUSE, 0);
        core->cues.music = session->music;
        return SCREEN_PAUSE;
    }
    struct play *play = state;
    gather_commands(play, session, core);
    if (play->skip) {
        core->cues.music = session->music;
        core->cues.hurry = play->hurry;
    } else {
        play_one_tick(play, session, core);
    }
    play->skip = session->slow && !play->skip;
    if (session->ticks_left > 0 && session->ticks_left <= WARNING_TICKS &&
        session->ticks_left % TICKS_PER_SECOND == 0) {
        cue_effect(&core->cues, &BLIP_COUNT, 0);
    }
    if (session->match.summary.result == RESULT_LOST && session_open_seats(session)) {
        return SCREEN_CONTINUE;
    }
    return session->match.summary.result ? SCREEN_GAME_OVER : SCREEN_SAME;
}

/* A strip, since the players must still be able to see what to hit. */
static void draw_warning_strip(const struct core *core, const struct session *session,
                               struct draw_list *list)
{
    bool turn_ends = session->ticks_left >= 0 && session->ticks_left <= WARNING_TICKS;
    int ticks_left =
        turn_ends ? session->ticks_left : STALL_TICKS + WARNING_TICKS - session->stalled_ticks;
    if (ticks_left <= WARNING_TICKS) {
        struct rect field = scene_layout(core, &session->match, core->input.touchscreen).field;
        struct rect strip = rect_around(
            vec(floorf(rect_centre(field).x), floorf(field.y + field.h * 0.2f)), 224, 18);
        panel_draw(list, strip, RAMP_RED);
        text_linef(list, rect_inset(strip, 3), text_bright(RAMP_YELLOW, ALIGN_CENTRE, 1),
                   word(list->language, turn_ends ? WORD_TURN_ENDS_IN : WORD_SCORE_OR_END),
                   (ticks_left - 1) / TICKS_PER_SECOND + 1);
    }
}

static void play_draw(const void *state UNUSED, const struct core *core,
                      const struct shared *shared, struct draw_list *list)
{
    int ticks_left = screen_ticks_left(&PLAY_SCREEN, core);
    if (ticks_left >= WARNING_TICKS) {
        scene_draw_session(core, &shared->session, true, list);
        draw_warning_strip(core, &shared->session, list);
        return;
    }
    struct rect rest = scene_draw_window(core, &shared->session, WARNING_HEIGHT, WORD_STILL_THERE,
                                         RAMP_YELLOW, list);
    prompt_draw_warning(ticks_left, rest, list);
}

const struct screen PLAY_SCREEN = {
    .name = "play",
    .state_bytes = sizeof(struct play),
    .open = play_open,
    .tick = play_tick,
    .draw = play_draw,
    .idle_factor = 1,
    .when_idle = SCREEN_GAME_OVER,
    .warns = true,
    .playing = true,
    .shows_session = true,
};
