/* Types the value of a setting: a name, a code or a number. With nothing typed it has its default,
 * but a password, which is never shown, stays as it is. */
#include <stdio.h>

#include "service/pages.h"
#include "sound/jingles.h"
#include "ui/panel.h"
#include "ui/text.h"

#define KEYS_TOP 76

struct typing {
    struct keypad keypad;
    char problem[SETTING_PROBLEM_BYTES];
};

/* Between them, all of ASCII. The shift key stands in the same place in each. */
static const char *const LAYERS[] = {
    "abcdefghijklmnopqrstuvwxyz0123456789.-_:/ " KEYPAD_SHIFT,
    KEYPAD_LETTERS ".-_:/ " KEYPAD_SHIFT,
    "!\"#$%&'()*+,;<=>?@[\\]^`{|}0123456789~-_:/ " KEYPAD_SHIFT,
};

static bool has_layers(enum setting_kind kind)
{
    return kind == KIND_BROKER || kind == KIND_TEXT || kind == KIND_PASSWORD;
}

static struct keypad keypad_for(enum setting_kind kind)
{
    switch (kind) {
    case KIND_AMOUNT:
        return (struct keypad){.keys = "1234567890.", .columns = 5};
    case KIND_BONUS:
        return (struct keypad){.keys = "1234567890:", .columns = 5};
    case KIND_SEED:
        return (struct keypad){.keys = "1234567890", .columns = 5};
    default:
        return (struct keypad){.keys = KEYPAD_LETTERS " .-'!&?+:,", .columns = 10};
    }
}

static void begin(const struct service *service, struct typing *typing, enum setting setting)
{
    enum setting_kind kind = setting_info(setting)->kind;
    typing->keypad = keypad_for(kind);
    typing->keypad.longest = kind == KIND_CURRENCY ? CURRENCY_BYTES - 1 : KEYPAD_TEXT_BYTES - 1;
    snprintf(typing->keypad.text, KEYPAD_TEXT_BYTES, "%s",
             kind == KIND_PASSWORD ? "" : settings_given(core_settings(service->core), setting));
}

static void typing_tick(struct service *service)
{
    struct typing *typing = (struct typing *)service->state;
    enum setting setting = (enum setting)page_top(service)->subject;
    if (!typing->keypad.keys) {
        begin(service, typing, setting);
    }
    enum setting_kind kind = setting_info(setting)->kind;
    if (has_layers(kind)) {
        typing->keypad.keys = LAYERS[typing->keypad.shifts % COUNT_OF(LAYERS)];
    }
    if (!keypad_tick(&typing->keypad, service->core->viewport.canvas, KEYS_TOP, &service->core->nav,
                     &service->core->cues)) {
        return;
    }
    const char *untyped = kind == KIND_PASSWORD
                              ? settings_text(core_settings(service->core), setting)
                              : setting_info(setting)->initial;
    const char *text = *typing->keypad.text ? typing->keypad.text : untyped;
    if (settings_set(&core_change_records(service->core)->settings, setting, text,
                     typing->problem)) {
        cue_effect(&service->core->cues, &BLIP_CHOOSE, 0);
        page_back(service);
    } else {
        cue_effect(&service->core->cues, &BLIP_REFUSE, 0);
    }
}

static void typing_draw(const struct service *service, struct draw_list *list)
{
    const struct typing *typing = (const struct typing *)service->state;
    if (!typing->keypad.keys) {
        return;
    }
    struct rect body = rect_inset(page_body(list->canvas), 4);
    struct rect entry = rect(body.x, KEYS_TOP - 38, body.w, 36);
    char text[KEYPAD_TEXT_BYTES + 1];
    snprintf(text, sizeof text, "%s_", typing->keypad.text);
    panel_draw(list, entry, RAMP_BLUE);
    text_paragraph(list, text, rect_inset(entry, 4), text_small(WHITE, ALIGN_LEFT));
    keypad_draw(&typing->keypad, KEYS_TOP, RAMP_BLUE, service->page_ticks, list);
    float top = KEYS_TOP + keypad_height(&typing->keypad, list->canvas) + 4;
    const struct setting_info *info = setting_info((enum setting)page_top(service)->subject);
    const char *help = word(list->language, info->help);
    if (has_layers(info->kind)) {
        /* The keys' own typeface has only capitals. */
        text_linef(list, rect(entry.x, entry.y + entry.h - 11, entry.w - 4, 8),
                   text_small(shade(RAMP_YELLOW, 3), ALIGN_RIGHT), SIGN_UP "%.3s",
                   typing->keypad.keys);
    }
    text_paragraph(
        list, *typing->problem ? message_translate(list->language, typing->problem).text : help,
        rect(body.x, top, body.w, list->canvas.y - top),
        text_small(shade(*typing->problem ? RAMP_RED : RAMP_CYAN, 3), ALIGN_LEFT));
}

const struct page PAGE_TYPING = {
    .title = WORD_TYPE_IT_IN, .tick = typing_tick, .draw = typing_draw};
