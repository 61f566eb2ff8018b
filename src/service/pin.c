/* The PIN pad: asks for the PIN before the menu, and takes a new one twice. */
#include <stdio.h>
#include <string.h>

#include "service/pages.h"
#include "sound/jingles.h"
#include "ui/text.h"

#define KEYS_TOP 90
#define SHORTEST_PIN 4
#define LONGEST_PIN 8
#define FREE_GUESSES 2
#define FIRST_WAIT_SECONDS 15
#define MOST_DOUBLINGS 6
#define MOST_FAILURES 1000

struct pin_pad {
    struct keypad keypad;
    char first[KEYPAD_TEXT_BYTES]; /* a new PIN, until it has been typed again */
    enum word complaint;
};

int pin_wait_ticks(int failures)
{
    if (failures <= FREE_GUESSES) {
        return 0;
    }
    return TICKS_OF_SECONDS(FIRST_WAIT_SECONDS)
           << min_int(failures - FREE_GUESSES - 1, MOST_DOUBLINGS);
}

static struct keypad digits(void)
{
    return (struct keypad){.keys = "1234567890", .columns = 3, .longest = LONGEST_PIN};
}

static void start_again(struct service *service, struct pin_pad *pad, enum word complaint)
{
    *pad = (struct pin_pad){.keypad = digits(), .complaint = complaint};
    cue_effect(&service->core->cues, &BLIP_REFUSE, 0);
}

/* True when digits have been entered. OK with none leaves the page. */
static bool read_digits(struct service *service, struct pin_pad *pad)
{
    if (!pad->keypad.keys) {
        pad->keypad = digits();
    }
    if (!keypad_tick(&pad->keypad, service->core->viewport.canvas, KEYS_TOP, &service->core->nav,
                     &service->core->cues)) {
        return false;
    }
    if (!*pad->keypad.text) {
        page_back(service);
        return false;
    }
    return true;
}

static void pin_tick(struct service *service)
{
    struct pin_pad *pad = (struct pin_pad *)service->state;
    if (service->pin_wait_ticks[service->by_switch] > 0) {
        if (service->core->nav.choose || service->core->nav.back) {
            page_back(service);
        }
        return;
    }
    if (!read_digits(service, pad)) {
        return;
    }
    struct records *records = core_change_records(service->core);
    int *failures = service->by_switch ? &records->switch_pin_failures : &records->pin_failures;
    if (strcmp(pad->keypad.text, settings_text(&records->settings, SETTING_PIN)) == 0) {
        records->pin_failures = records->switch_pin_failures = 0;
        memset(service->pin_wait_ticks, 0, sizeof service->pin_wait_ticks);
        page_back(service);
        page_open(service, &PAGE_MAIN, 0);
        return;
    }
    *failures = min_int(*failures + 1, MOST_FAILURES);
    service->pin_wait_ticks[service->by_switch] = pin_wait_ticks(*failures);
    start_again(service, pad, WORD_PIN_WRONG);
}

static void new_pin_tick(struct service *service)
{
    struct pin_pad *pad = (struct pin_pad *)service->state;
    if (!read_digits(service, pad)) {
        return;
    }
    if (strlen(pad->keypad.text) < SHORTEST_PIN) {
        start_again(service, pad, WORD_PIN_TOO_SHORT);
    } else if (!*pad->first) {
        memcpy(pad->first, pad->keypad.text, sizeof pad->first);
        pad->keypad = digits();
        pad->complaint = WORD_NONE;
    } else if (strcmp(pad->first, pad->keypad.text) != 0) {
        start_again(service, pad, WORD_PINS_DIFFER);
    } else {
        settings_set(&core_change_records(service->core)->settings, SETTING_PIN, pad->first, NULL);
        bool leaving = page_top(service)->subject == PIN_TO_LEAVE;
        page_back(service);
        if (leaving) {
            page_back(service);
        }
    }
}

static void draw_pad(const struct service *service, enum word request, struct draw_list *list)
{
    const struct pin_pad *pad = (const struct pin_pad *)service->state;
    struct keypad keypad = pad->keypad.keys ? pad->keypad : digits();
    struct rect line = rect(0, KEYS_TOP - 44, list->canvas.x, LINE_HEIGHT);
    text_line(list, word(list->language, request), line, text_small(WHITE, ALIGN_CENTRE));
    int typed = (int)strlen(keypad.text);
    for (int i = 0; i < typed; i++) {
        draw_disc(list, vec(line.w / 2 + 7 * (float)(2 * i + 1 - typed), KEYS_TOP - 24), 4, 0,
                  shade(RAMP_YELLOW, 2));
    }
    line.y = KEYS_TOP - 14;
    text_line(list, word(list->language, pad->complaint ? pad->complaint : WORD_PIN_CANCEL_HELP),
              line, text_small(shade(pad->complaint ? RAMP_RED : RAMP_CYAN, 3), ALIGN_CENTRE));
    keypad_draw(&keypad, KEYS_TOP, RAMP_BLUE, service->page_ticks, list);
}

static void pin_draw(const struct service *service, struct draw_list *list)
{
    if (service->pin_wait_ticks[service->by_switch] == 0) {
        draw_pad(service, WORD_PIN_REQUEST, list);
        return;
    }
    text_linef(list, page_body(list->canvas), text_small(shade(RAMP_RED, 3), ALIGN_CENTRE),
               word(list->language, WORD_PIN_WAIT_N),
               service->pin_wait_ticks[service->by_switch] / TICKS_PER_SECOND + 1);
}

static void new_pin_draw(const struct service *service, struct draw_list *list)
{
    const struct pin_pad *pad = (const struct pin_pad *)service->state;
    enum word request =
        page_top(service)->subject == PIN_TO_LEAVE ? WORD_PIN_NEEDED : WORD_NEW_PIN_REQUEST;
    draw_pad(service, *pad->first ? WORD_NEW_PIN_AGAIN : request, list);
}

const struct page PAGE_PIN = {.title = WORD_ENTER_PIN, .tick = pin_tick, .draw = pin_draw};
const struct page PAGE_NEW_PIN = {
    .title = WORD_NEW_PIN, .tick = new_pin_tick, .draw = new_pin_draw};
