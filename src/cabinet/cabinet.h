/*
 * The whole cabinet as a pure function of its input. The platform feeds its controls and its
 * machine, calls cabinet_tick sixty times a second, and carries away what comes out.
 */
#pragma once

#include "cabinet/machine.h"
#include "controls/controls.h"
#include "draw/viewport.h"
#include "games/games.h"
#include "records/records.h"
#include "records/replay.h"

struct cabinet;

/* Switches on with a copy of what was stored. NULL if there is no memory. */
struct cabinet *cabinet_create(const struct records *stored, uint64_t seed);
void cabinet_destroy(struct cabinet *cabinet);

/* The platform writes to these between ticks. */
struct controls *cabinet_controls(struct cabinet *cabinet);
struct machine *cabinet_machine(struct cabinet *cabinet);

/* Plays one tick; `now_ns` is on the clock of the controls' events. */
void cabinet_tick(struct cabinet *cabinet, int64_t now_ns);

/* What the last tick left. */
const struct cues *cabinet_cues(const struct cabinet *cabinet);
const struct outputs *cabinet_outputs(const struct cabinet *cabinet);

/* The settings in force: the stored ones, or a display change that awaits confirmation. */
const struct settings *cabinet_settings(const struct cabinet *cabinet);

/* To be stored whenever their revision has changed. */
const struct records *cabinet_records(const struct cabinet *cabinet);

/* Takes the records of a restored backup in place of its own. */
void cabinet_restore(struct cabinet *cabinet, const struct records *restored);

/* The transform for the machine's present mode under the settings in force. */
struct viewport cabinet_viewport(const struct cabinet *cabinet);

/* Draws the present frame. The list is the cabinet's, and lasts until the next call. */
const struct draw_list *cabinet_draw(struct cabinet *cabinet);

/* The index-th sheet of all that the cabinet draws from; NULL past the last. */
const struct sprite_sheet *cabinet_sheet(int index);

/* The status as one line of JSON, which the caller frees. NULL if there is no memory. */
char *cabinet_status(struct cabinet *cabinet);

/* The status's name for the present screen. */
const char *cabinet_screen_name(const struct cabinet *cabinet);

/* The recording of the present or the last game that was played; NULL if there is none. */
const struct replay *cabinet_recording(const struct cabinet *cabinet);

/* Not 0 after the tick that entered or saved a score: the id to store cabinet_recording under. */
uint64_t cabinet_recording_to_keep(const struct cabinet *cabinet);

/*
 * Not 0 while the cabinet waits for the replay of the score with that id. The platform answers
 * when it can, with NULL for one that is missing or damaged.
 */
uint64_t cabinet_wanted_replay(const struct cabinet *cabinet);
void cabinet_deliver_replay(struct cabinet *cabinet, uint64_t id, const struct replay *replay);

/* For scripts: begins a game at no credit. `players` must be within the mode's limit. */
void cabinet_start_game(struct cabinet *cabinet, int game, int mode, int players);

/* For scripts: hands the players' controls to the game's bot, or takes them back. */
void cabinet_use_bot(struct cabinet *cabinet, bool on);

/* Runs a playable replay to its end at once, and leaves its last moment on the screen. */
void cabinet_run_replay(struct cabinet *cabinet, const struct replay *replay);
