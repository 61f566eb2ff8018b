/* The countdown after the last life, in a mode that can be continued. */
#include <stdio.h>

#include "cabinet/coins.h"
#include "cabinet/prompt.h"
#include "cabinet/scene.h"
#include "cabinet/screens.h"
#include "cabinet/turn.h"
#include "sound/jingles.h"
#include "ui/logo.h"
#include "ui/text.h"

#define COUNTDOWN_TICKS TICKS_OF_SECONDS(10)
#define DIGIT_HEIGHT 48

enum {
    GO_ON,
    GIVE_UP
};

void continue_open(struct cabinet *cabinet)
{
    turn_save(cabinet);
    cabinet->countdown_ticks = COUNTDOWN_TICKS;
    cabinet_show_screen(cabinet, &SCREEN_CONTINUE);
}

static float window_height(const struct cabinet *cabinet)
{
    float buttons = cabinet->input.touchscreen ? touch_target(cabinet->viewport.canvas) : 0;
    return WINDOW_HEADING_HEIGHT + DIGIT_HEIGHT + 3 * LINE_HEIGHT + buttons + 4;
}

/* For fingers only. At the stick, start goes on and the buttons hurry the count. */
static void lay_out(const struct cabinet *cabinet, struct buttons *buttons)
{
    struct rect window = rect_inset(scene_window(cabinet, window_height(cabinet)), 4);
    float height = touch_target(cabinet->viewport.canvas);
    struct rect half = rect(window.x, window.y + window.h - height, window.w / 2, height);
    buttons->count = 0;
    buttons_add(buttons, half, RAMP_GREEN, word(WORD_START));
    half.x += half.w;
    buttons_add(buttons, half, RAMP_RED, word(WORD_QUIT));
}

static void count_down(struct cabinet *cabinet)
{
    const struct nav *nav = &cabinet->nav;
    int *ticks = &cabinet->countdown_ticks;
    if (coins_came(&cabinet->input) || pressed(cabinet, CONTROL_SERVICE)) {
        *ticks = COUNTDOWN_TICKS;
    } else if ((nav->choose && !nav->start) || nav->back) {
        *ticks = (*ticks - 1) / TICKS_PER_SECOND * TICKS_PER_SECOND;
    } else {
        --*ticks;
    }
    if (*ticks % TICKS_PER_SECOND == 0) {
        cue_effect(&cabinet->cues, &BLIP_COUNT, 0);
    }
}

static void continue_tick(struct cabinet *cabinet)
{
    struct buttons buttons;
    lay_out(cabinet, &buttons);
    const struct nav *nav = &cabinet->nav;
    unsigned seats = nav->start ? turn_starts_pressed(cabinet) : 0;
    seats |= nav_tapped(nav, buttons.items[GO_ON].area) ? 1u << cabinet->turn.touch_seat : 0;
    unsigned admitted = turn_admit(cabinet, seats);
    if (admitted) {
        cabinet->turn.continued = true;
        turn_tick(cabinet, (struct game_command[SEATS]){0}, admitted);
        play_open(cabinet);
        return;
    }
    count_down(cabinet);
    if (cabinet->countdown_ticks <= 0 || nav_tapped(nav, buttons.items[GIVE_UP].area)) {
        game_over_open(cabinet);
    }
}

static void continue_draw(const struct cabinet *cabinet, struct draw_list *list)
{
    struct rect rest =
        scene_draw_window(cabinet, window_height(cabinet), word(WORD_CONTINUE), RAMP_YELLOW, list);
    int seconds = (cabinet->countdown_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    char digits[16];
    snprintf(digits, sizeof digits, "%d", seconds);
    logo_draw(list, digits, rect(rest.x, rest.y, rest.w, DIGIT_HEIGHT - 4),
              seconds > 3 ? RAMP_CYAN : RAMP_RED, 5, 0);
    struct rect line = rect(rest.x, rest.y + DIGIT_HEIGHT + 2, rest.w, LINE_HEIGHT);
    prompt_draw_call(cabinet, prompt_invitation(cabinet, 1), line, 1, list);
    line.y += LINE_HEIGHT + 2;
    prompt_draw_credits(cabinet, line, ALIGN_CENTRE, RAMP_GREY, list);
    if (cabinet->input.touchscreen) {
        struct buttons buttons;
        lay_out(cabinet, &buttons);
        buttons_draw(list, &buttons, NO_BUTTON, 0);
    }
}

const struct screen SCREEN_CONTINUE = {
    .name = "continue", .tick = continue_tick, .draw = continue_draw, .after_mashing = true};
