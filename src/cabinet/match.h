/* One game under way, whoever plays it: people, the bot or a recording. */
#pragma once

#include "games/games.h"

#define NO_WINNER (-1)

struct match {
    const struct game *game;
    const struct game_mode *mode;
    int game_index;
    struct game_setup setup;
    struct game_summary summary;
    int ticks;
    _Alignas(max_align_t) unsigned char bots[SEATS][GAME_BOT_BYTES];
    _Alignas(max_align_t) unsigned char state[GAME_STATE_BYTES];
};

void match_start(struct match *match, int game, const struct game_setup *setup);

/* Puts the bot's command in each computer's seat. Call it before recording a tick. */
void match_add_bots(struct match *match, struct game_command commands[SEATS]);

/* A command with BUTTON_QUIT ends the game where it stands: lost, unless it is `decided`. */
void match_tick(struct match *match, const struct game_command commands[SEATS], struct cues *cues);

struct game_command match_ask_bot(struct match *match, int seat);

/* One tick in which the bot plays every seat. */
void match_tick_bots(struct match *match, struct cues *cues);

/* The seats of the people who have taken part, and of those who are still playing. */
unsigned match_people(const struct match *match);
unsigned match_people_alive(const struct match *match);

/* The seats of the player or the team that has won among rivals; 0 if none has. */
unsigned match_winners(const struct match *match);

/* The points and the lives of all players together. */
int match_points(const struct match *match);
int match_lives(const struct match *match);

/* Draws the field with its corner at `area`'s, scaled to `area`'s width. */
void match_draw(const struct match *match, struct rect area, bool banners, struct draw_list *list);

/* The colours that games give the teams. */
static inline enum ramp team_ramp(int team)
{
    return team == 1 ? RAMP_RED : RAMP_CYAN;
}
