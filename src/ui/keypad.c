#include "ui/keypad.h"

#include <string.h>

#include "base/words.h"
#include "sound/jingles.h"

#define WIDEST_KEY 44

static int erase_key(const struct keypad *keypad)
{
    return (int)strlen(keypad->keys);
}

static int ok_key(const struct keypad *keypad)
{
    return erase_key(keypad) + 1;
}

/* Ten keys to a row fill an upright screen exactly; a few keys can be more generous. */
static struct vec key_size(const struct keypad *keypad, struct vec canvas)
{
    float target = touch_target(canvas);
    float widest = keypad->columns > 3 ? target + 4 : fmaxf(target, WIDEST_KEY);
    return vec(fminf(widest, canvas.x / (float)keypad->columns), target);
}

float keypad_height(const struct keypad *keypad, struct vec canvas)
{
    int rows = ok_key(keypad) / keypad->columns + 1;
    return (float)rows * key_size(keypad, canvas).y;
}

static void lay_out(const struct keypad *keypad, struct vec canvas, float top, enum ramp ramp,
                    int language, struct buttons *buttons)
{
    struct vec size = key_size(keypad, canvas);
    float left = floorf((canvas.x - size.x * (float)keypad->columns) / 2);
    buttons->count = 0;
    for (int key = 0; key <= ok_key(keypad); key++) {
        int row = key / keypad->columns;
        struct rect area = rect(left + size.x * (float)(key % keypad->columns),
                                top + size.y * (float)row, size.x, size.y);
        if (key == erase_key(keypad)) {
            buttons_add(buttons, area, RAMP_RED, word(language, WORD_ERASE));
        } else if (key == ok_key(keypad)) {
            buttons_add(buttons, area, RAMP_GREEN, word(language, WORD_OK));
        } else if (keypad->keys[key] == *KEYPAD_SHIFT) {
            buttons_add(buttons, area, RAMP_YELLOW, SIGN_UP);
        } else {
            buttons_add(buttons, area, ramp, (char[]){keypad->keys[key], '\0'});
        }
    }
}

/* The text may have come from the settings file, so its last character may have several bytes. */
static void erase(struct keypad *keypad, struct cues *cues)
{
    int end = (int)strlen(keypad->text) - 1;
    while (end > 0 && (keypad->text[end] & 0xc0) == 0x80) {
        end--;
    }
    keypad->text[max_int(end, 0)] = '\0';
    cue_effect(cues, &BLIP_BACK, 0);
}

static void type(struct keypad *keypad, char character, struct cues *cues)
{
    int length = (int)strlen(keypad->text);
    bool fits = length < keypad->longest;
    if (fits) {
        keypad->text[length++] = character;
        keypad->text[length] = '\0';
    }
    if (length >= keypad->longest) {
        keypad->cursor = ok_key(keypad);
    }
    cue_effect(cues, fits ? &BLIP_CHOOSE : &BLIP_REFUSE, 0);
}

bool keypad_tick(struct keypad *keypad, struct vec canvas, float top, const struct nav *nav,
                 struct cues *cues)
{
    struct buttons buttons;
    lay_out(keypad, canvas, top, RAMP_GREY, ENGLISH, &buttons);
    int key = buttons_pick(&buttons, &keypad->cursor, nav, cues);
    if (key == erase_key(keypad) || nav->back) {
        erase(keypad, cues);
    } else if (key != NO_BUTTON && keypad->keys[min_int(key, erase_key(keypad))] == *KEYPAD_SHIFT) {
        keypad->shifts++;
        cue_effect(cues, &BLIP_CHOOSE, 0);
    } else if (key != NO_BUTTON && key != ok_key(keypad)) {
        type(keypad, keypad->keys[key], cues);
    }
    return key == ok_key(keypad);
}

void keypad_draw(const struct keypad *keypad, float top, enum ramp ramp, int64_t tick,
                 struct draw_list *list)
{
    struct buttons buttons;
    lay_out(keypad, list->canvas, top, ramp, list->language, &buttons);
    buttons_draw(list, &buttons, keypad->cursor, tick);
}
