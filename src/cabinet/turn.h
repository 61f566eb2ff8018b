/* The bookkeeping of the players' game: its start, who joins, its recording, and its score. */
#pragma once

#include "cabinet/state.h"

/* `strength` is that of a rival mode's bots; other modes take the operator's difficulty. */
void turn_begin(struct cabinet *cabinet, int game, int mode, unsigned seats,
                enum difficulty strength);

/* Whether `seat` could join or continue, besides the seats that are `joining` in this tick. */
bool turn_has_room(const struct turn *turn, unsigned joining, int seat);

/* Charges and admits those of `seats` that have room and credit. Returns who they are. */
unsigned turn_admit(struct cabinet *cabinet, unsigned seats);

/* Records and plays one tick, in which the seats that were admitted join. */
void turn_tick(struct cabinet *cabinet, struct game_command commands[SEATS], unsigned admitted);

/* Puts the game's score and time so far into the records, where a power cut leaves them. */
void turn_save(struct cabinet *cabinet);
void turn_save_when_due(struct cabinet *cabinet);

/* Audits the game that was last saved, and enters its score. */
void turn_count_unfinished(struct cabinet *cabinet);

/* Gives the game up if it is not over, audits it and stores its score. */
void turn_finish(struct cabinet *cabinet);

/* The table that it competes in, as things stand. */
struct table_key turn_table(const struct turn *turn);

/* Its score's place in that table from 0; -1 if it is not there. */
int turn_place(const struct cabinet *cabinet);

/* The seats whose start was pressed in this tick. */
unsigned turn_starts_pressed(const struct cabinet *cabinet);
