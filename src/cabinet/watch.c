/* The replay of a top ten's entry. */
#include "cabinet/scene.h"
#include "cabinet/screen.h"
#include "ui/text.h"

static void watch_open(void *state UNUSED, struct core *core UNUSED, struct shared *shared)
{
    playback_start_replay(&shared->playback);
    shared->playback.running = true;
}

static enum screen_id watch_tick(void *state UNUSED, struct core *core, struct shared *shared)
{
    const struct nav *nav = &core->nav;
    bool stopped =
        nav->choose || nav->back || nav->tapped || (core->input.pressed & CONTROLS_OF_COINS);
    return stopped || !playback_tick(&shared->playback, &core->cues) ? SCREEN_TOP_TENS
                                                                     : SCREEN_SAME;
}

static void watch_draw(const void *state UNUSED, const struct core *core,
                       const struct shared *shared, struct draw_list *list)
{
    struct rect line = rect(0, list->canvas.y - 12, list->canvas.x, 12);
    scene_draw_playback(core, &shared->playback, list);
    draw_rect(list, line, colour_fade(INK, 0.75f));
    text_line(
        list,
        word(list->language, core->input.touchscreen ? WORD_TOUCH_TO_STOP : WORD_PRESS_TO_STOP),
        line, text_small(WHITE, ALIGN_CENTRE));
}

const struct screen WATCH_SCREEN = {
    .name = "menu",
    .open = watch_open,
    .tick = watch_tick,
    .draw = watch_draw,
    .idle_factor = 10,
    .when_idle = SCREEN_ATTRACT,
};
