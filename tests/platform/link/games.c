#include "games.h"

#include <stdlib.h>

#include "records/replay_file.h"

void bot_game_start(struct bot_game *game, const struct group_rules *rules, uint64_t seed)
{
    const struct game *which = games_at(rules->table.game);
    struct vec field = which->field.x > 0 ? which->field : vec(426, 220);
    struct game_setup setup = {.seed = seed,
                               .mode = rules->table.mode,
                               .seats = rules->table.class == CLASS_TEAM ? 3 : 1,
                               .lives = rules->lives,
                               .difficulty = rules->difficulty,
                               .width = (int)field.x,
                               .height = (int)field.y};
    match_start(&game->match, rules->table.game, &setup);
    replay_begin(&game->replay, which, &game->match.setup);
}

struct score bot_game_play(struct bot_game *game, int ticks)
{
    struct match *match = &game->match;
    for (; ticks > 0 && !match->summary.result; ticks--) {
        struct game_command commands[SEATS] = {0};
        for (int seat = 0; seat < SEATS; seat++) {
            if (seat_in(match_people_alive(match), seat)) {
                commands[seat] = match_ask_bot(match, seat);
            }
        }
        replay_add(&game->replay, commands);
        match_tick(match, commands, &(struct cues){0});
    }
    return (struct score){.initials = "BOT",
                          .points = match_points(match),
                          .level = match->summary.level,
                          .lives = match_lives(match),
                          .ticks = match->ticks};
}

struct bytes bot_game_file(const struct bot_game *game)
{
    size_t size = replay_encoded_size(&game->replay);
    struct bytes file = {malloc(size), size};
    replay_encode(&game->replay, file.data);
    return file;
}
