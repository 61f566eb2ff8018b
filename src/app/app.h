/*
 * The whole cabinet as a pure function of its input. The platform feeds its controls and its
 * machine, calls app_tick sixty times a second, and carries away what comes out.
 */
#pragma once

#include "core/core.h"
#include "records/replay.h"

struct app;

/* Switches on with a copy of what was stored. NULL if there is no memory. */
struct app *app_create(const struct records *stored, uint64_t seed);
void app_destroy(struct app *app);

/*
 * Between ticks the platform feeds its controls and machine, carries away its cues and outputs,
 * stores its records whenever their revision has changed, and may put a backup's in their place.
 */
struct core *app_core(struct app *app);

/* Plays one tick; `now_ns` is on the clock of the controls' events. */
void app_tick(struct app *app, int64_t now_ns);

/* The transform for the machine's present mode under the settings in force. */
struct viewport app_viewport(struct app *app);

/* Draws the present frame. The list is the cabinet's, and lasts until the next call. */
const struct draw_list *app_draw(struct app *app);

/* The index-th sheet of all that the cabinet draws from; NULL past the last. */
const struct sprite_sheet *app_sheet(int index);

/* The status as one line of JSON, which the caller frees. NULL if there is no memory. */
char *app_status(struct app *app);

/* The status's name for the present screen. */
const char *app_screen_name(const struct app *app);

/* The recording of the present or the last game that was played; NULL if there is none. */
const struct replay *app_recording(const struct app *app);

/* Not 0 after the tick that entered or saved a score: the id to store app_recording under. */
uint64_t app_recording_to_keep(const struct app *app);

/*
 * Not 0 while the cabinet waits for the replay of the score with that id. The platform answers
 * when it can, with NULL for one that is missing or damaged.
 */
uint64_t app_wanted_replay(const struct app *app);
void app_deliver_replay(struct app *app, uint64_t id, const struct replay *replay);

/* For scripts: begins a game at no credit. `players` must be within the mode's limit. */
void app_start_game(struct app *app, int game, int mode, int players);

/* The same for an entry in the contest. False if none is running in that game. */
bool app_start_contest(struct app *app, int game);

/* For scripts: hands the players' controls to the game's bot, or takes them back. */
void app_use_bot(struct app *app, bool on);

/* Runs a playable replay to its end at once, and leaves its last moment on the screen. */
void app_run_replay(struct app *app, const struct replay *replay);
