/* The pause window: resume, the two mutes, quit, and a slower game. */
#include "cabinet/prompt.h"
#include "cabinet/scene.h"
#include "cabinet/screen.h"
#include "core/mutes.h"
#include "ui/buttons.h"
#include "ui/text.h"

#define BUTTON_INSET 8

enum {
    RESUME,
    MUSIC,
    EFFECTS,
    QUIT,
    CHOICES,
    SPEED = CHOICES /* beside the first */
};

static float window_height(const struct core *core)
{
    return WINDOW_HEADING_HEIGHT + CHOICES * touch_target(core->viewport.canvas) + LINE_HEIGHT + 6;
}

static void lay_out(const struct core *core, const struct shared *shared, struct buttons *buttons)
{
    const enum word labels[CHOICES] = {
        [RESUME] = WORD_RESUME,
        [MUSIC] = core->mutes.music ? WORD_MUSIC_OFF : WORD_MUSIC_ON,
        [EFFECTS] = core->mutes.effects ? WORD_EFFECTS_OFF : WORD_EFFECTS_ON,
        [QUIT] = WORD_QUIT,
    };
    struct rect window = scene_window(core, &shared->session, window_height(core));
    struct rect area = rect(window.x + BUTTON_INSET, window.y + WINDOW_HEADING_HEIGHT,
                            window.w - 2 * BUTTON_INSET, touch_target(core->viewport.canvas));
    buttons->count = 0;
    for (int choice = 0; choice < CHOICES; choice++) {
        buttons_add(buttons, area, choice == QUIT ? RAMP_RED : RAMP_BLUE,
                    word(core->language, labels[choice]));
        area.y += area.h;
    }
    if (!shared->session.contest) {
        struct rect *first = &buttons->items[RESUME].area;
        first->w /= 2;
        buttons_add(buttons, rect(first->x + first->w, first->y, first->w, first->h), RAMP_GREEN,
                    word(core->language, shared->session.slow ? WORD_FULL_SPEED : WORD_SLOWER));
    }
}

static void pause_open(void *cursor, struct core *core UNUSED, struct shared *shared UNUSED)
{
    *(int *)cursor = RESUME;
}

static enum screen_id pause_tick(void *cursor, struct core *core, struct shared *shared)
{
    struct buttons buttons;
    lay_out(core, shared, &buttons);
    int choice = buttons_pick(&buttons, cursor, &core->nav, &core->cues);
    core->cues.music = shared->session.music;
    core->cues.music_paused = true;
    if (choice == RESUME || core->nav.back || core_pressed(core, CONTROL_PAUSE)) {
        return SCREEN_PLAY;
    }
    if (choice == SPEED) {
        session_toggle_slow(&shared->session, core);
    }
    mutes_toggle(core, choice == MUSIC, choice == EFFECTS);
    return choice == QUIT ? SCREEN_GAME_OVER : SCREEN_SAME;
}

static void pause_draw(const void *cursor, const struct core *core, const struct shared *shared,
                       struct draw_list *list)
{
    struct rect rest = scene_draw_window(core, &shared->session, window_height(core), WORD_PAUSED,
                                         RAMP_CYAN, list);
    struct buttons buttons;
    lay_out(core, shared, &buttons);
    buttons_draw(list, &buttons, *(const int *)cursor, core->tick);
    int ticks_left = min_int(screen_ticks_left(&PAUSE_SCREEN, core),
                             STALL_TICKS + WARNING_TICKS - shared->session.stalled_ticks);
    struct rect line = rect(rest.x, rest.y + rest.h - LINE_HEIGHT, rest.w, LINE_HEIGHT);
    if (ticks_left < WARNING_TICKS) {
        prompt_draw_warning(ticks_left, line, list);
    } else if (shared->session.unranked || *(const int *)cursor == SPEED) {
        text_line(list, word(list->language, WORD_SLOW_IS_UNRANKED), line,
                  text_small(WHITE, ALIGN_CENTRE));
    }
}

const struct screen PAUSE_SCREEN = {
    .name = "paused",
    .state_bytes = sizeof(int),
    .open = pause_open,
    .tick = pause_tick,
    .draw = pause_draw,
    .idle_factor = 1,
    .when_idle = SCREEN_ATTRACT,
    .warns = true,
    .shows_session = true,
};
