#include "games/games.h"

#include <string.h>

#define GAME(name) extern const struct game name;
#include "game_list.def"
#undef GAME

static const struct game *const GAMES[] = {
#define GAME(name) &(name),
#include "game_list.def"
#undef GAME
};

_Static_assert(COUNT_OF(GAMES) <= GAMES_MAX, "the records have no room for so many games");

int games_count(void)
{
    return COUNT_OF(GAMES);
}

const struct game *games_at(int index)
{
    return GAMES[index];
}

int games_find(const char *id)
{
    for (int game = 0; game < games_count(); game++) {
        if (strcmp(GAMES[game]->id, id) == 0) {
            return game;
        }
    }
    return -1;
}

int games_find_mode(const struct game *game, const char *id)
{
    for (int mode = 0; mode < game->mode_count; mode++) {
        if (strcmp(game->modes[mode].id, id) == 0) {
            return mode;
        }
    }
    return -1;
}
