#include "app/update_trial.h"

#include "ui/panel.h"
#include "ui/text.h"

#define WIDEST 280
#define HEIGHT 130

static enum word what_is_missing(const struct core *core)
{
    if (!core->machine.storage.writable) {
        return WORD_TRIAL_NEEDS_STORAGE;
    }
    return controls_device(core->controls, 0) ? WORD_NONE : WORD_TRIAL_NEEDS_CONTROL;
}

void update_trial_tick(struct update_trial *trial, struct core *core)
{
    struct machine *machine = &core->machine;
    if (machine->job.running != JOB_NONE) {
        return;
    }
    if (trial->good_ticks == UPDATE_TRIAL_TICKS) {
        machine->system.on_trial = !machine->job.succeeded;
        trial->good_ticks = 0;
        core_enter_screen(core);
    } else if (machine->display.mode.width > 0 && !what_is_missing(core) &&
               ++trial->good_ticks == UPDATE_TRIAL_TICKS) {
        /* A job waits for the records to be saved, so this proves that they still can be. */
        core_change_records(core);
        machine->job.running = JOB_KEEP_UPDATE;
    }
}

void update_trial_draw(const struct update_trial *trial, const struct core *core,
                       struct draw_list *list)
{
    float width = fminf(list->canvas.x - 16, WIDEST);
    struct rect panel = rect(floorf((list->canvas.x - width) / 2),
                             floorf((list->canvas.y - HEIGHT) / 2), width, HEIGHT);
    struct rect area = rect_inset(panel, 10);
    enum word missing = what_is_missing(core);
    panel_draw(list, panel, RAMP_BLUE);
    text_line(list, word(list->language, WORD_TRIAL), rect(area.x, area.y, area.w, 16),
              text_bright(RAMP_YELLOW, ALIGN_CENTRE, 1));
    panel_progress(list, rect(area.x, area.y + 24, area.w, 12),
                   (float)trial->good_ticks / UPDATE_TRIAL_TICKS);
    text_block(list, word(list->language, missing ? missing : WORD_TRIAL_HELP),
               rect(area.x, area.y + 42, area.w, area.h - 42), text_small(WHITE, ALIGN_CENTRE));
}
