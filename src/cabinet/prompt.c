#include "cabinet/prompt.h"

#include <stdio.h>

#include "cabinet/reach.h"
#include "core/coins.h"
#include "core/price.h"
#include "ui/panel.h"
#include "ui/text.h"

#define PRICE_TURN_TICKS TICKS_OF_SECONDS(2)
#define PRICE_SHARE 0.58f
#define CALL_HEIGHT 14
#define WIDE_FOOTER 320
#define MOST_ADVICE 6

enum word prompt_invitation(const struct core *core, int players)
{
    if (coins_cover(core, players)) {
        return reach_is_touch_only(core) ? WORD_TOUCH_START : WORD_PRESS_START;
    }
    return coins_accepted(core) && !core->slot_closed ? WORD_INSERT_COIN : WORD_NO_COINS;
}

enum word prompt_next_step(const struct core *core)
{
    enum word step = prompt_invitation(core, 1);
    return coins_cover(core, 1) && core->input.touchscreen ? WORD_TOUCH_TO_PLAY : step;
}

void prompt_draw_call(const struct core *core, enum word call, struct rect area, int size,
                      struct draw_list *list)
{
    float pulse = panel_pulse(core->tick);
    struct text_style style =
        text_bold(colour_mix(WHITE, shade(RAMP_ORANGE, 2), pulse), ALIGN_CENTRE);
    style.lower = colour_mix(shade(RAMP_YELLOW, 2), shade(RAMP_RED, 1), pulse);
    style.size = size;
    text_line(list, word(list->language, call), area, style);
}

void prompt_draw_credits(const struct core *core, struct rect area, enum align align,
                         enum ramp ramp, struct draw_list *list)
{
    const struct money *money = &core->records.money;
    char text[64];
    if (core_setting(core, SETTING_FREE_PLAY)) {
        snprintf(text, sizeof text, "%s", word(list->language, WORD_FREE_PLAY));
    } else if (money->coins > 0) {
        snprintf(text, sizeof text, "%s %d %d/%d", word(list->language, WORD_CREDITS),
                 money->credits, money->coins, core_setting(core, SETTING_COINS_PER_CREDIT));
    } else {
        snprintf(text, sizeof text, "%s %d", word(list->language, WORD_CREDITS), money->credits);
    }
    text_block(list, text, area, text_small(shade(ramp, 3), align));
}

static bool has_price(const struct core *core)
{
    return !core_setting(core, SETTING_FREE_PLAY) && !core->records.price_unknown;
}

/* A bonus takes turns with the usual price, and a price that is too long with the credits. */
static void draw_price_and_credits(const struct core *core, struct rect line, enum ramp ramp,
                                   struct draw_list *list)
{
    struct text_style style = text_small(shade(ramp, 3), ALIGN_LEFT);
    char text[PRICE_TEXT_BYTES];
    int64_t turn = core->tick / PRICE_TURN_TICKS;
    if (turn % 4 < 2 || !*price_bonus_text(core, text)) {
        price_text(core, text);
    }
    bool both = text_width(text, style) <= line.w * PRICE_SHARE;
    if (both || turn % 2 == 0) {
        text_line(list, text, line, style);
    }
    if (both || turn % 2 == 1) {
        prompt_draw_credits(core, line, ALIGN_RIGHT, ramp, list);
    }
}

static enum word coin_advice(const struct core *core)
{
    if (core_setting(core, SETTING_FREE_PLAY)) {
        return WORD_NONE;
    }
    if (core->records.price_unknown) {
        return WORD_PRICE_NOT_SET;
    }
    enum coin_state state = controls_coin_state(core->controls, &core->context);
    return state == COINS_UNTAUGHT ? WORD_COINS_UNTAUGHT
           : state == COINS_ABSENT ? WORD_COINS_ABSENT
                                   : WORD_NONE;
}

/* Words for the owner, which players may see too. */
static int gather_advice(const struct core *core, enum word advice[MOST_ADVICE])
{
    int count = 0;
    if (!core->machine.storage.writable) {
        advice[count++] = WORD_CANNOT_SAVE;
    }
    if (core->records.lost) {
        advice[count++] = WORD_RECORDS_LOST;
    }
    if (coin_advice(core)) {
        advice[count++] = coin_advice(core);
    }
    if (*core->machine.problems[PROBLEM_CLOCK]) {
        advice[count++] = WORD_CLOCK_NOT_SET;
    }
    if (core->switches.stuck) {
        advice[count++] = WORD_STUCK_SWITCH;
    }
    if (core_offers_setup(core)) {
        advice[count++] = core->input.touchscreen ? WORD_SETUP_BY_TOUCH : WORD_SETUP_BY_BUTTON;
    }
    return count;
}

/* In free play a wide screen has room to say so beside the next step. */
static bool is_wide(const struct core *core)
{
    return core->viewport.canvas.x >= WIDE_FOOTER && !has_price(core);
}

float prompt_footer_height(const struct core *core)
{
    enum word advice[MOST_ADVICE];
    int lines = gather_advice(core, advice) + (is_wide(core) ? 0 : 1);
    return (float)(CALL_HEIGHT + lines * LINE_HEIGHT + 2);
}

void prompt_draw_footer(const struct core *core, float top, enum ramp ramp, struct draw_list *list)
{
    struct rect band = rect(0, top, list->canvas.x, prompt_footer_height(core));
    struct rect call = rect(4, top + 1, band.w - 8, CALL_HEIGHT);
    draw_rect(list, band, colour_fade(INK, 0.8f));
    draw_rect(list, rect(0, top > 0 ? top : band.h - 1, band.w, 1), shade(ramp, 1));
    prompt_draw_call(core, prompt_next_step(core), call, 1, list);
    struct rect line = rect(call.x, call.y + CALL_HEIGHT, call.w, LINE_HEIGHT);
    enum word advice[MOST_ADVICE];
    for (int i = 0, count = gather_advice(core, advice); i < count; i++) {
        text_line(list, word(list->language, advice[i]), line,
                  text_small(shade(ramp, 3), ALIGN_CENTRE));
        line.y += LINE_HEIGHT;
    }
    if (has_price(core)) {
        draw_price_and_credits(core, line, ramp, list);
    } else {
        prompt_draw_credits(core, is_wide(core) ? call : line, ALIGN_RIGHT, ramp, list);
    }
}

void prompt_draw_warning(int ticks_left, struct rect area, struct draw_list *list)
{
    text_linef(list, area, text_bold(WHITE, ALIGN_CENTRE), "%s %d",
               word(list->language, WORD_ENDS_IN), ticks_left / TICKS_PER_SECOND + 1);
}
