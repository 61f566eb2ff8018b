#include "core/core.h"

#include <stdio.h>

#define TUBE_ASPECT (4.0f / 3)
#define LAZY_SAVE_TICKS TICKS_OF_SECONDS(60)
#define ON_TIME_SAVE_TICKS TICKS_OF_SECONDS(10 * 60)
#define FINGER_JITTER 2
#define OFFER_PLAYS 10
#define RECORDS_LOST                                                                               \
    "the stored records were lost: check the price and the PIN, or restore a backup"

bool core_init(struct core *core, const struct records *stored)
{
    core->records = *stored;
    core->controls = controls_create();
    core->context.setup = &core->records.controls;
    core->context.viewport = &core->viewport;
    core->last_mode = (struct mode){.width = 1920, .height = 1080};
    core_update_viewport(core);
    return core->controls != NULL;
}

void core_finish(struct core *core)
{
    controls_destroy(core->controls);
}

void core_update_viewport(struct core *core)
{
    const struct machine_display *display = &core->machine.display;
    core->last_mode = display->mode.width > 0 ? display->mode : core->last_mode;
    int rotate = core_setting(core, SETTING_ROTATE);
    bool tube = core_setting(core, SETTING_MONITOR) != TUBE_NONE;
    float aspect = settings_aspect(core_settings(core));
    core->viewport = viewport_fit(
        core->last_mode.width, core->last_mode.height,
        rotate == ROTATE_AUTO ? display->panel_rotate : 90 * (rotate - ROTATE_0),
        core_setting(core, SETTING_MARGIN), aspect == 0 && tube ? TUBE_ASPECT : aspect);
}

static bool shows_activity(const struct input *before, const struct input *now)
{
    bool active = now->stirred || now->pressed || now->held != before->held;
    for (int i = 0; i < FINGERS; i++) {
        const struct finger *was = &before->fingers[i];
        const struct finger *is = &now->fingers[i];
        active |= is->began || is->down != was->down ||
                  (is->down && vec_length(vec_sub(is->at, was->at)) > FINGER_JITTER);
    }
    return active;
}

void core_begin_tick(struct core *core, bool deaf, int64_t now_ns)
{
    core->tick++;
    core->cues = (struct cues){0};
    core_update_viewport(core);
    core->trial.ticks = max_int(core->trial.ticks - 1, 0);
    core->context.paid = !core_setting(core, SETTING_FREE_PLAY);
    core->context.standard_coins = core_setting(core, SETTING_COIN_INPUTS) == INPUTS_STANDARD;
    core->context.spinner_speed = core_setting(core, SETTING_SPINNER_SPEED);
    struct input input = controls_sample(core->controls, &core->context, now_ns);
    core->idle_ticks =
        shows_activity(&core->input, &input) ? 0 : min_int(core->idle_ticks + 1, INT32_MAX - 1);
    core->screen_ticks = min_int(core->screen_ticks + 1, INT32_MAX - 1);
    core->input = input;
    core->nav = deaf ? (struct nav){0} : nav_read(&core->nav_repeat, &input);
    snprintf(core->machine.problems[PROBLEM_RECORDS], MESSAGE_BYTES, "%s",
             core->records.lost ? RECORDS_LOST : "");
}

/* Each second is counted, and goes to the disk with the next change, or else in ten minutes. */
void core_end_tick(struct core *core)
{
    if (core->tick % TICKS_PER_SECOND == 0) {
        audits_add(&core->records.audits, AUDIT_ON_SECONDS, 1);
    }
    core->changed_lazily |= core->tick % ON_TIME_SAVE_TICKS == 0;
    if (core->tick >= core->lazy_save_tick && core->changed_lazily) {
        core->lazy_save_tick = core->tick + LAZY_SAVE_TICKS;
        core->changed_lazily = false;
        core_change_records(core);
    }
}

void core_enter_screen(struct core *core)
{
    core->screen_ticks = core->idle_ticks = 0;
    core->nav_repeat = (struct nav_repeat){0};
}

struct records *core_change_records(struct core *core)
{
    core->records.revision++;
    return &core->records;
}

struct records *core_change_records_lazily(struct core *core)
{
    core->changed_lazily = true;
    return &core->records;
}

const struct settings *core_settings(const struct core *core)
{
    const struct trial *trial = &core->trial;
    return trial->ticks > 0 || trial->price ? &trial->settings : &core->records.settings;
}

void core_count_plays(struct core *core, int game, int players)
{
    struct records *records = core_change_records(core);
    ledger_add_plays(&records->ledger, players, core_now(core));
    audits_add(&records->audits, AUDIT_PLAYS, players);
    audits_add(&records->audits, AUDIT_PLAYS_BY_GAME + game, players);
}

bool core_shows_game(const struct core *core, int game)
{
    bool shown = false;
    for (int mode = 0; mode < games_at(game)->mode_count; mode++) {
        shown |= core_shows_mode(core, game, mode);
    }
    return shown;
}

bool core_has_pin(const struct core *core)
{
    return !settings_lists(&core->records.settings, SETTING_PIN, "none");
}

bool core_offers_setup(const struct core *core)
{
    return core->setup_offer_ticks > 0 && core->machine.storage.writable &&
           core_setting(core, SETTING_FREE_PLAY) && !core_has_pin(core) &&
           core->records.audits.period[AUDIT_PLAYS] < OFFER_PLAYS;
}

unsigned core_starts_pressed(const struct core *core)
{
    unsigned seats = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        seats |= core_pressed(core, control_of_seat(seat, KEY_OF_START)) ? 1u << seat : 0;
    }
    return seats;
}
