#include "app/app.h"

#include <stdlib.h>

#include "app/state.h"
#include "cabinet/scene.h"
#include "core/coins.h"
#include "core/languages.h"
#include "core/mutes.h"
#include "core/schedule.h"
#include "core/switches.h"
#include "ui/icons.h"

#define MASHING_TICKS TICKS_OF_SECONDS(1)

struct app *app_create(const struct records *stored, uint64_t seed)
{
    struct app *app = calloc(1, sizeof *app);
    if (!app || !core_init(&app->core, stored) || !cabinet_init(&app->cabinet, &app->core, seed)) {
        app_destroy(app);
        return NULL;
    }
    service_init(&app->service, &app->core);
    return app;
}

void app_destroy(struct app *app)
{
    if (app) {
        cabinet_finish(&app->cabinet);
        core_finish(&app->core);
        free(app);
    }
}

static void update_language(struct app *app)
{
    struct core *core = &app->core;
    core->language = service_is_open(&app->service) ? languages_for_owner(core)
                                                    : languages_at(core, core->language_choice);
}

static void read_input(struct app *app, int64_t now_ns)
{
    struct core *core = &app->core;
    const struct session *session = &app->cabinet.shared.session;
    const struct screen *screen = app->cabinet.screen;
    bool on_screen = !service_is_open(&app->service);
    core->context.playing = on_screen && screen->playing;
    core->context.seats_in_game = session->under_way ? match_people(&session->match) : 0;
    core_begin_tick(core, on_screen && screen->after_mashing && core->screen_ticks < MASHING_TICKS,
                    now_ns);
    switches_tick(core);
    schedule_follow_hours(core);
    schedule_follow_contest(core);
    coins_tick(core, service_is_private(&app->service), now_ns);
}

static void run_service(struct app *app)
{
    bool abandoned = !service_tick(&app->service);
    if (abandoned) {
        app->cabinet.shared.session.announce = false;
    }
    if (!service_is_open(&app->service)) {
        cabinet_resume(&app->cabinet, &app->core);
        cabinet_open(&app->cabinet, &app->core, abandoned ? SCREEN_ATTRACT : SCREEN_SAME);
    }
}

void app_tick(struct app *app, int64_t now_ns)
{
    struct core *core = &app->core;
    struct cabinet *cabinet = &app->cabinet;
    cabinet->shared.session.recording_id = 0;
    update_language(app);
    read_input(app, now_ns);
    cabinet_drive_outputs(cabinet, core);
    service_count_down(&app->service);
    if (core->machine.system.on_trial) {
        update_trial_tick(&app->update_trial, core);
    } else if (service_entry_tick(&app->entry, &app->service, cabinet->screen->takes_long_press)) {
        cabinet->shared.playback.running = cabinet->shared.asleep = false;
    } else if (service_is_open(&app->service)) {
        run_service(app);
    } else {
        cabinet_tick(cabinet, core);
    }
    session_save_when_due(&cabinet->shared.session, core);
    mutes_tick(core, !service_is_private(&app->service));
    core_end_tick(core);
}

const struct draw_list *app_draw(struct app *app)
{
    update_language(app);
    draw_begin(&app->list, app_viewport(app).canvas);
    app->list.language = app->core.language;
    if (app->core.machine.system.on_trial) {
        update_trial_draw(&app->update_trial, &app->core, &app->list);
    } else if (service_is_open(&app->service)) {
        service_draw(&app->service, &app->list);
    } else {
        cabinet_draw(&app->cabinet, &app->core, &app->list);
    }
    return &app->list;
}

struct viewport app_viewport(struct app *app)
{
    core_update_viewport(&app->core);
    return app->core.viewport;
}

const struct sprite_sheet *app_sheet(int index)
{
    if (index > games_count()) {
        return NULL;
    }
    return index == 0 ? &ICON_SHEET : &games_at(index - 1)->sheet;
}

static void play_at_once(struct app *app)
{
    service_close(&app->service);
    cabinet_open(&app->cabinet, &app->core, SCREEN_PLAY);
    app->cabinet.shared.session.ignored = 0;
}

void app_start_game(struct app *app, int game, int mode, int players)
{
    core_update_viewport(&app->core);
    session_begin(&app->cabinet.shared.session, &app->core, game,
                  scene_setup(&app->core, game, mode, seats_fill(0, players)));
    play_at_once(app);
}

bool app_start_contest(struct app *app, int game)
{
    struct core *core = &app->core;
    const struct contest *contest = &core->records.contest;
    schedule_follow_contest(core);
    if (!contest->running || contest->table.game != game) {
        return false;
    }
    core_update_viewport(core);
    session_begin_contest(&app->cabinet.shared.session, core,
                          scene_setup(core, game, contest->table.mode, 1));
    play_at_once(app);
    return true;
}

void app_use_bot(struct app *app, bool on)
{
    app->cabinet.shared.session.bot = on;
}

void app_run_replay(struct app *app, const struct replay *replay)
{
    struct match *match = &app->cabinet.shared.session.match;
    struct replay_reader reader = {0};
    match_start(match, replay_game(replay), &replay->setup);
    while (replay_next(replay, &reader)) {
        match_tick(match, reader.commands, &(struct cues){0});
    }
    cabinet_open(&app->cabinet, &app->core, match->summary.result ? SCREEN_GAME_OVER : SCREEN_PLAY);
}

struct core *app_core(struct app *app)
{
    return &app->core;
}

const char *app_screen_name(const struct app *app)
{
    if (app->core.machine.system.on_trial) {
        return "trial";
    }
    if (!service_is_open(&app->service)) {
        return app->cabinet.screen->name;
    }
    return service_is_private(&app->service) ? "service" : "menu";
}

const struct replay *app_recording(const struct app *app)
{
    const struct replay *recording = &app->cabinet.shared.session.recording;
    return *recording->game ? recording : NULL;
}

uint64_t app_recording_to_keep(const struct app *app)
{
    return app->cabinet.shared.session.recording_id;
}

uint64_t app_wanted_replay(const struct app *app)
{
    return playback_wanted(&app->cabinet.shared.playback);
}

void app_deliver_replay(struct app *app, uint64_t id, const struct replay *replay)
{
    playback_deliver(&app->cabinet.shared.playback, id, replay);
}
