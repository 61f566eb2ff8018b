/* Three initials for a score that is already in its table. */
#include <stdio.h>
#include <string.h>

#include "cabinet/blocklist.h"
#include "cabinet/reach.h"
#include "cabinet/screen.h"
#include "cabinet/standing.h"
#include "sound/jingles.h"
#include "ui/backdrop.h"
#include "ui/keypad.h"
#include "ui/logo.h"
#include "ui/panel.h"
#include "ui/text.h"

#define HEAD_HEIGHT 112
#define SLOT_SIZE 36
/* After the third letter there is this long to erase it. */
#define SECOND_THOUGHTS_TICKS TICKS_OF_SECONDS(3)

static void initials_open(void *keypad, struct core *core, struct shared *shared UNUSED)
{
    *(struct keypad *)keypad =
        (struct keypad){.keys = KEYPAD_LETTERS ".!", .columns = 10, .longest = INITIALS_LENGTH};
    cue_effect(&core->cues, &JINGLE_HIGH_SCORE, 0);
}

static float keys_top(const struct keypad *keypad, const struct core *core)
{
    struct vec canvas = core->viewport.canvas;
    return fmaxf(floorf((canvas.y - keypad_height(keypad, canvas) + HEAD_HEIGHT) / 2),
                 reach_area(core).y);
}

/* Each letter is stored as it is typed, so walking away or a power cut loses none. */
static void store(const struct keypad *keypad, struct core *core, struct shared *shared)
{
    struct scores *scores = &core_change_records(core)->scores;
    const uint64_t ids[] = {shared->session.score_id, shared->session.solo_id};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        struct score *score = (struct score *)scores_find(scores, ids[i]);
        if (score) {
            snprintf(score->initials, sizeof score->initials, "%.3s%s", keypad->text, NO_INITIALS);
        }
    }
}

static enum screen_id initials_tick(void *state, struct core *core, struct shared *shared)
{
    struct keypad *keypad = state;
    size_t before = strlen(keypad->text);
    bool done =
        keypad_tick(keypad, core->viewport.canvas, keys_top(keypad, core), &core->nav, &core->cues);
    if (blocklist_has(core_settings(core), keypad->text)) {
        *keypad->text = '\0';
        keypad->cursor = 0;
        cue_effect(&core->cues, &BLIP_REFUSE, 0);
    }
    size_t typed = strlen(keypad->text);
    if (typed != before) {
        store(keypad, core, shared);
    }
    if (done || (typed == INITIALS_LENGTH && core->idle_ticks >= SECOND_THOUGHTS_TICKS)) {
        cue_effect(&core->cues, &BLIP_CHOOSE, 0);
        return SCREEN_ATTRACT;
    }
    return SCREEN_SAME;
}

static void draw_slots(const struct keypad *keypad, const struct core *core, float top,
                       struct draw_list *list)
{
    const char *text = keypad->text;
    int typed = (int)strlen(text);
    for (int i = 0; i < INITIALS_LENGTH; i++) {
        struct rect slot =
            rect(floorf(list->canvas.x / 2) + (SLOT_SIZE + 4) * ((float)i - 1.5f) + 2, top,
                 SLOT_SIZE, SLOT_SIZE);
        panel_draw(list, slot, i == typed ? RAMP_YELLOW : RAMP_GREY);
        if (i < typed) {
            logo_draw(list, (char[]){text[i], '\0'}, rect(slot.x + 2, slot.y, slot.w, slot.h),
                      RAMP_YELLOW, 3, 0);
        } else if (i == typed) {
            draw_rect(list, rect(slot.x + 7, slot.y + SLOT_SIZE - 9, SLOT_SIZE - 14, 3),
                      colour_mix(shade(RAMP_YELLOW, 0), WHITE, panel_pulse(core->tick)));
        }
    }
}

static void initials_draw(const void *state, const struct core *core, const struct shared *shared,
                          struct draw_list *list)
{
    const struct keypad *keypad = state;
    float top = keys_top(keypad, core) - HEAD_HEIGHT;
    float width = list->canvas.x;
    struct standing standing = standing_of(&shared->session, core);
    backdrop_draw(list, RAMP_PURPLE, core->tick);
    logo_draw(list, word(list->language, standing.rank == 0 ? WORD_NEW_HIGH_SCORE : WORD_TOP_TEN),
              rect(4, top, width - 8, 26), RAMP_YELLOW, 3, core->screen_ticks);
    text_linef(list, rect(0, top + 32, width, LINE_HEIGHT), text_bright(RAMP_CYAN, ALIGN_CENTRE, 1),
               "%s %d   %d", word(list->language, WORD_RANK), standing.rank + 1, standing.points);
    text_line(list, word(list->language, WORD_ENTER_INITIALS),
              rect(0, top + 50, width, LINE_HEIGHT), text_bold(WHITE, ALIGN_CENTRE));
    draw_slots(keypad, core, top + 66, list);
    keypad_draw(keypad, keys_top(keypad, core), RAMP_BLUE, core->tick, list);
}

const struct screen INITIALS_SCREEN = {
    .name = "initials",
    .state_bytes = sizeof(struct keypad),
    .open = initials_open,
    .tick = initials_tick,
    .draw = initials_draw,
    .idle_factor = 1,
    .when_idle = SCREEN_ATTRACT,
    .shows_session = true,
    .after_mashing = true,
    .resumes = true,
};
