/* The page that hides games and single modes. */
#include <string.h>

#include "records/mode_names.h"
#include "service/pages.h"

#define WHOLE_GAME GAME_MODES

static int subject_of(int game, int mode)
{
    return game * (GAME_MODES + 1) + mode;
}

static bool is_shown(const struct core *core, int game, int mode)
{
    return mode == WHOLE_GAME ? core_shows_game(core, game) : core_shows_mode(core, game, mode);
}

static void list_hidden(const struct core *core, int game, int subject, char *list)
{
    size_t start = strlen(list);
    int count = 0;
    for (int mode = 0; mode < games_at(game)->mode_count; mode++) {
        bool hidden =
            subject == subject_of(game, WHOLE_GAME)
                ? core_shows_game(core, game)
                : core_shows_mode(core, game, mode) == (subject == subject_of(game, mode));
        char name[MODE_PATH_BYTES];
        size_t used = strlen(list);
        snprintf(list + used, SETTING_TEXT_BYTES - used, hidden ? " %s" : "",
                 mode_name_write(game, mode, name));
        count += hidden;
    }
    if (count == games_at(game)->mode_count) {
        snprintf(list + start, SETTING_TEXT_BYTES - start, " %s", games_at(game)->id);
    }
}

static void toggle(struct service *service, int subject, int step UNUSED)
{
    char list[SETTING_TEXT_BYTES] = "";
    for (int game = 0; game < games_count(); game++) {
        list_hidden(service->core, game, subject, list);
    }
    settings_store(service, SETTING_HIDDEN_GAMES, list);
}

static struct row *add_row(const struct service *service, struct rows *rows, int game, int mode)
{
    struct row *row = rows_add(rows, games_at(game)->name, WORD_HIDE_GAME_HELP);
    row_set_value(
        row, "%s",
        word(rows->language, is_shown(service->core, game, mode) ? WORD_SHOWN : WORD_HIDDEN));
    row->adjust = toggle;
    row->subject = subject_of(game, mode);
    return row;
}

static void mode_rows(const struct service *service, struct rows *rows)
{
    for (int game = 0; game < games_count(); game++) {
        add_row(service, rows, game, WHOLE_GAME);
        for (int mode = 0; mode < games_at(game)->mode_count; mode++) {
            row_set_label(add_row(service, rows, game, mode), "· %s",
                          word(rows->language, games_at(game)->modes[mode].name));
        }
    }
}

const struct page PAGE_MODES = {.title = WORD_SET_HIDDEN_GAMES, .rows = mode_rows};
