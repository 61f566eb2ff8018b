/* The countdown after the last life, in a mode that can be continued. */
#include <stdio.h>

#include "cabinet/prompt.h"
#include "cabinet/scene.h"
#include "cabinet/screen.h"
#include "core/coins.h"
#include "sound/jingles.h"
#include "ui/buttons.h"
#include "ui/logo.h"
#include "ui/text.h"

#define COUNTDOWN_TICKS TICKS_OF_SECONDS(10)
#define DIGIT_HEIGHT 48

enum {
    GO_ON,
    GIVE_UP
};

static void continue_open(void *ticks, struct core *core, struct shared *shared)
{
    session_save(&shared->session, core);
    *(int *)ticks = COUNTDOWN_TICKS;
}

static float window_height(const struct core *core)
{
    float buttons = core->input.touchscreen ? touch_target(core->viewport.canvas) : 0;
    return WINDOW_HEADING_HEIGHT + DIGIT_HEIGHT + 3 * LINE_HEIGHT + buttons + 4;
}

/* For fingers only. At the stick, start goes on and the buttons hurry the count. */
static void lay_out(const struct core *core, const struct shared *shared, struct buttons *buttons)
{
    struct rect window = rect_inset(scene_window(core, &shared->session, window_height(core)), 4);
    float height = touch_target(core->viewport.canvas);
    struct rect half = rect(window.x, window.y + window.h - height, window.w / 2, height);
    buttons->count = 0;
    buttons_add(buttons, half, RAMP_GREEN, word(core->language, WORD_START));
    half.x += half.w;
    buttons_add(buttons, half, RAMP_RED, word(core->language, WORD_QUIT));
}

static int count_down(int *ticks, struct core *core)
{
    const struct nav *nav = &core->nav;
    if (coins_came(&core->input) || core_pressed(core, CONTROL_SERVICE)) {
        *ticks = COUNTDOWN_TICKS;
    } else if ((nav->choose && !nav->start) || nav->back) {
        *ticks = (*ticks - 1) / TICKS_PER_SECOND * TICKS_PER_SECOND;
    } else {
        --*ticks;
    }
    if (*ticks % TICKS_PER_SECOND == 0) {
        cue_effect(&core->cues, &BLIP_COUNT, 0);
    }
    return *ticks;
}

static enum screen_id continue_tick(void *ticks, struct core *core, struct shared *shared)
{
    struct buttons buttons;
    lay_out(core, shared, &buttons);
    const struct nav *nav = &core->nav;
    unsigned seats = nav->start ? core_starts_pressed(core) : 0;
    seats |= nav_tapped(nav, buttons.items[GO_ON].area) ? 1u << shared->session.touch_seat : 0;
    unsigned admitted = session_admit(&shared->session, core, seats);
    if (admitted) {
        shared->session.continued = true;
        session_tick(&shared->session, core, (struct game_command[SEATS]){0}, admitted);
        return SCREEN_PLAY;
    }
    bool over = count_down(ticks, core) <= 0 || nav_tapped(nav, buttons.items[GIVE_UP].area);
    return over ? SCREEN_GAME_OVER : SCREEN_SAME;
}

static void continue_draw(const void *ticks, const struct core *core, const struct shared *shared,
                          struct draw_list *list)
{
    struct rect rest = scene_draw_window(core, &shared->session, window_height(core), WORD_CONTINUE,
                                         RAMP_YELLOW, list);
    int seconds = (*(const int *)ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    char digits[16];
    snprintf(digits, sizeof digits, "%d", seconds);
    logo_draw(list, digits, rect(rest.x, rest.y, rest.w, DIGIT_HEIGHT - 4),
              seconds > 3 ? RAMP_CYAN : RAMP_RED, 5, 0);
    struct rect line = rect(rest.x, rest.y + DIGIT_HEIGHT + 2, rest.w, LINE_HEIGHT);
    prompt_draw_call(core, prompt_invitation(core, 1), line, 1, list);
    line.y += LINE_HEIGHT + 2;
    prompt_draw_credits(core, line, ALIGN_CENTRE, RAMP_GREY, list);
    if (core->input.touchscreen) {
        struct buttons buttons;
        lay_out(core, shared, &buttons);
        buttons_draw(list, &buttons, NO_BUTTON, 0);
    }
}

const struct screen CONTINUE_SCREEN = {
    .name = "continue",
    .state_bytes = sizeof(int),
    .open = continue_open,
    .tick = continue_tick,
    .draw = continue_draw,
    .shows_session = true,
    .after_mashing = true,
    .resumes = true,
};
