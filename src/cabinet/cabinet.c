#include "cabinet/cabinet.h"

#include <stdlib.h>

#include "cabinet/coins.h"
#include "cabinet/doors.h"
#include "cabinet/outputs.h"
#include "cabinet/scene.h"
#include "cabinet/screens.h"
#include "cabinet/switches.h"
#include "cabinet/turn.h"
#include "ui/icons.h"

#define MASHING_TICKS TICKS_OF_SECONDS(1)
#define TUBE_ASPECT (4.0f / 3)
#define LAZY_SAVE_TICKS TICKS_OF_SECONDS(60)
#define ON_TIME_SAVE_TICKS TICKS_OF_SECONDS(10 * 60)
/* The operator reads and thinks, and a player may lean on one button through a whole wave. */
#define LONG_PATIENCE 4
#define WATCHING_PATIENCE 10

enum {
    GAME_SEEDS,
    DEMO_SEEDS
};

static void lend_to_service(struct cabinet *cabinet)
{
    struct service *service = &cabinet->service;
    service->records = &cabinet->records;
    service->machine = &cabinet->machine;
    service->controls = cabinet->controls;
    service->context = &cabinet->context;
    service->input = &cabinet->input;
    service->nav = &cabinet->nav;
    service->cues = &cabinet->cues;
    service->outputs = &cabinet->outputs;
    service_init(service);
}

static void follow_screen(struct cabinet *cabinet)
{
    if (cabinet->machine.display.mode.width > 0) {
        cabinet->last_mode = cabinet->machine.display.mode;
    }
    cabinet->viewport = cabinet_viewport(cabinet);
}

struct cabinet *cabinet_create(const struct records *stored, uint64_t seed)
{
    struct cabinet *cabinet = calloc(1, sizeof *cabinet);
    struct controls *controls = controls_create();
    if (!cabinet || !controls) {
        free(cabinet);
        controls_destroy(controls);
        return NULL;
    }
    cabinet->records = *stored;
    cabinet->controls = controls;
    cabinet->context.setup = &cabinet->records.controls;
    cabinet->context.viewport = &cabinet->viewport;
    cabinet->last_mode = (struct mode){.width = 1920, .height = 1080};
    cabinet->game_seeds = random_stream(seed, GAME_SEEDS);
    cabinet->demo_seeds = random_stream(seed, DEMO_SEEDS);
    lend_to_service(cabinet);
    follow_screen(cabinet);
    cabinet->save_due_tick = ON_TIME_SAVE_TICKS;
    coins_refund(cabinet);
    turn_count_unfinished(cabinet);
    attract_begin(cabinet);
    return cabinet;
}

void cabinet_destroy(struct cabinet *cabinet)
{
    if (cabinet) {
        controls_destroy(cabinet->controls);
        free(cabinet);
    }
}

void cabinet_show_screen(struct cabinet *cabinet, const struct screen *screen)
{
    cabinet->screen = screen;
    cabinet->screen_ticks = 0;
    cabinet->idle_ticks = 0;
    cabinet->cursor = 0;
    cabinet->nav_repeat = (struct nav_repeat){0};
}

struct records *cabinet_change_records(struct cabinet *cabinet)
{
    cabinet->records.revision++;
    return &cabinet->records;
}

struct records *cabinet_change_records_lazily(struct cabinet *cabinet)
{
    if (cabinet->save_due_tick > cabinet->tick + LAZY_SAVE_TICKS) {
        cabinet->save_due_tick = cabinet->tick + LAZY_SAVE_TICKS;
    }
    return &cabinet->records;
}

int cabinet_patience(const struct cabinet *cabinet)
{
    const struct screen *screen = cabinet->screen;
    int ticks = TICKS_OF_SECONDS(setting(cabinet, SETTING_IDLE_SECONDS));
    if (screen == &SCREEN_SERVICE || (screen == &SCREEN_PLAY && switches_any_held(cabinet))) {
        ticks *= LONG_PATIENCE;
    } else if (screen == &SCREEN_WATCH) {
        ticks *= WATCHING_PATIENCE;
    }
    if (screen == &SCREEN_PLAY || screen == &SCREEN_PAUSE) {
        ticks += WARNING_TICKS;
    }
    return ticks - cabinet->idle_ticks;
}

static void read_controls(struct cabinet *cabinet, int64_t now_ns)
{
    cabinet->context.paid = !setting(cabinet, SETTING_FREE_PLAY);
    cabinet->context.standard_coins = setting(cabinet, SETTING_COIN_INPUTS) == INPUTS_STANDARD;
    cabinet->context.playing = cabinet->screen == &SCREEN_PLAY;
    cabinet->context.seats_in_game =
        cabinet->turn.under_way ? match_people(&cabinet->turn.match) : 0;
    struct input input = controls_sample(cabinet->controls, &cabinet->context, now_ns);
    bool stirred = switches_stirred(&cabinet->input, &input);
    cabinet->idle_ticks = stirred ? 0 : min_int(cabinet->idle_ticks + 1, INT32_MAX - 1);
    cabinet->input = input;
    bool deaf = cabinet->screen->after_mashing && cabinet->screen_ticks < MASHING_TICKS;
    cabinet->nav = deaf ? (struct nav){0} : nav_read(&cabinet->nav_repeat, &input);
}

static void run_screen(struct cabinet *cabinet)
{
    const struct screen *screen = cabinet->screen;
    cabinet->screen_ticks = min_int(cabinet->screen_ticks + 1, INT32_MAX - 1);
    if (screen->abandon && cabinet_patience(cabinet) <= 0) {
        screen->abandon(cabinet);
    } else {
        screen->tick(cabinet);
    }
}

/* Each second is counted, and goes to the disk with the next change, or else in ten minutes. */
static void count_time_on(struct cabinet *cabinet)
{
    if (cabinet->tick % TICKS_PER_SECOND == 0) {
        audits_add(&cabinet->records.audits, AUDIT_ON_SECONDS, 1);
    }
    if (cabinet->tick >= cabinet->save_due_tick) {
        cabinet->save_due_tick = cabinet->tick + ON_TIME_SAVE_TICKS;
        cabinet_change_records(cabinet);
    }
}

void cabinet_tick(struct cabinet *cabinet, int64_t now_ns)
{
    cabinet->tick++;
    cabinet->cues = (struct cues){0};
    cabinet->turn.recording_id = 0;
    follow_screen(cabinet);
    read_controls(cabinet, now_ns);
    switches_watch(cabinet);
    coins_tick(cabinet);
    outputs_drive(cabinet, now_ns);
    service_count_down(&cabinet->service);
    if (!doors_tick(cabinet)) {
        run_screen(cabinet);
    }
    turn_save_when_due(cabinet);
    outputs_mute(cabinet);
    count_time_on(cabinet);
}

const struct draw_list *cabinet_draw(struct cabinet *cabinet)
{
    follow_screen(cabinet);
    draw_begin(&cabinet->list, cabinet->viewport.canvas);
    cabinet->screen->draw(cabinet, &cabinet->list);
    return &cabinet->list;
}

struct viewport cabinet_viewport(const struct cabinet *cabinet)
{
    const struct machine_display *display = &cabinet->machine.display;
    struct mode mode = display->mode.width > 0 ? display->mode : cabinet->last_mode;
    int turn = setting(cabinet, SETTING_ROTATE);
    bool tube = setting(cabinet, SETTING_MONITOR) != TUBE_NONE;
    float aspect = settings_aspect(cabinet_settings(cabinet));
    return viewport_fit(mode.width, mode.height,
                        turn == ROTATE_AUTO ? display->panel_rotate : 90 * (turn - ROTATE_0),
                        setting(cabinet, SETTING_MARGIN),
                        aspect == 0 && tube ? TUBE_ASPECT : aspect);
}

const struct sprite_sheet *cabinet_sheet(int index)
{
    if (index > games_count()) {
        return NULL;
    }
    return index == 0 ? &ICON_SHEET : &games_at(index - 1)->sheet;
}

void cabinet_restore(struct cabinet *cabinet, const struct records *restored)
{
    cabinet->records = *restored;
}

void cabinet_start_game(struct cabinet *cabinet, int game, int mode, int players)
{
    service_close(&cabinet->service);
    follow_screen(cabinet);
    turn_begin(cabinet, game, mode, seats_first(players),
               (enum difficulty)setting(cabinet, SETTING_DIFFICULTY));
    play_open(cabinet);
    cabinet->turn.ignored = 0;
}

void cabinet_use_bot(struct cabinet *cabinet, bool on)
{
    cabinet->bot = on;
}

void cabinet_run_replay(struct cabinet *cabinet, const struct replay *replay)
{
    struct match *match = &cabinet->turn.match;
    struct replay_reader reader = {0};
    match_start(match, replay_game(replay), &replay->setup);
    while (replay_next(replay, &reader)) {
        match_tick(match, reader.commands, &(struct cues){0});
    }
    cabinet_show_screen(cabinet, match->summary.result ? &SCREEN_GAME_OVER : &SCREEN_PLAY);
}

struct controls *cabinet_controls(struct cabinet *cabinet)
{
    return cabinet->controls;
}

struct machine *cabinet_machine(struct cabinet *cabinet)
{
    return &cabinet->machine;
}

const struct cues *cabinet_cues(const struct cabinet *cabinet)
{
    return &cabinet->cues;
}

const struct outputs *cabinet_outputs(const struct cabinet *cabinet)
{
    return &cabinet->outputs;
}

const struct settings *cabinet_settings(const struct cabinet *cabinet)
{
    return service_settings(&cabinet->service);
}

const struct records *cabinet_records(const struct cabinet *cabinet)
{
    return &cabinet->records;
}

const char *cabinet_screen_name(const struct cabinet *cabinet)
{
    return cabinet->screen->name;
}
