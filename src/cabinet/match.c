#include "cabinet/match.h"

#include <string.h>

void match_start(struct match *match, int game, const struct game_setup *setup)
{
    match->game = games_at(game);
    match->mode = &match->game->modes[setup->mode];
    match->game_index = game;
    match->setup = *setup;
    match->setup.edition = setup->edition ? setup->edition : match->game->edition;
    match->ticks = 0;
    memset(match->bots, 0, sizeof match->bots);
    match->game->start(match->state, &match->setup);
    match->summary = match->game->summary(match->state);
}

void match_add_bots(struct match *match, struct game_command commands[SEATS])
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (match->summary.players[seat].computer && !(commands[seat].buttons & BUTTON_QUIT)) {
            commands[seat] = match_ask_bot(match, seat);
        }
    }
}

/* A game that is won stays won, but for those that the first release recorded as lost. */
static void quit(struct match *match)
{
    bool won = match->summary.decided && !match->setup.bots_unrecorded;
    match->summary.result = won ? RESULT_WON : RESULT_LOST;
    match->summary.winner = won ? match->summary.winner : NO_WINNER;
}

void match_tick(struct match *match, const struct game_command commands[SEATS], struct cues *cues)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (commands[seat].buttons & BUTTON_QUIT) {
            quit(match);
            return;
        }
    }
    struct game_command all[SEATS];
    memcpy(all, commands, sizeof all);
    if (match->setup.bots_unrecorded) {
        match_add_bots(match, all);
    }
    match->game->tick(match->state, all, cues);
    match->summary = match->game->summary(match->state);
    match->ticks++;
}

struct game_command match_ask_bot(struct match *match, int seat)
{
    return match->game->bot(match->state, seat, match->bots[seat]);
}

void match_tick_bots(struct match *match, struct cues *cues)
{
    struct game_command commands[SEATS] = {0};
    for (int seat = 0; seat < SEATS; seat++) {
        if (seat_in(match_people_alive(match), seat)) {
            commands[seat] = match_ask_bot(match, seat);
        }
    }
    match_add_bots(match, commands);
    match_tick(match, commands, cues);
}

unsigned match_people(const struct match *match)
{
    unsigned seats = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        const struct game_player *player = &match->summary.players[seat];
        seats |= player->in_game && !player->computer ? 1u << seat : 0;
    }
    return seats;
}

/* Among rivals, a player who is knocked out is back for the next round. */
unsigned match_people_alive(const struct match *match)
{
    unsigned seats = match_people(match);
    for (int seat = 0; seat < SEATS && !match->mode->rivals; seat++) {
        seats &= match->summary.players[seat].lives > 0 ? ~0u : ~(1u << seat);
    }
    return seats;
}

unsigned match_winners(const struct match *match)
{
    const struct game_summary *summary = &match->summary;
    if (!match->mode->rivals || summary->result == RESULT_NONE || summary->winner == NO_WINNER) {
        return 0;
    }
    int team = summary->players[summary->winner].team;
    unsigned seats = 1u << summary->winner;
    for (int seat = 0; seat < SEATS && team > 0; seat++) {
        seats |= summary->players[seat].team == team ? 1u << seat : 0;
    }
    return seats;
}

int match_points(const struct match *match)
{
    int64_t points = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        points += match->summary.players[seat].score;
    }
    return points < INT32_MAX ? (int)points : INT32_MAX;
}

int match_lives(const struct match *match)
{
    int lives = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        lives += match->summary.players[seat].lives;
    }
    return lives;
}

void match_draw(const struct match *match, struct rect area, bool banners, struct draw_list *list)
{
    draw_push(list, area, vec(area.x, area.y), area.w / (float)match->setup.width);
    match->game->view(match->state, banners, list);
    draw_blend(list, BLEND_NORMAL);
    draw_pop(list);
}
