#include "records/scores.h"

#include <stdio.h>
#include <string.h>

static const char *const class_suffixes[SCORE_CLASSES] = {"", "-team", "-continued",
                                                          "-team-continued"};

static bool beats(const struct score *score, const struct score *other)
{
    if (score->points != other->points) {
        return score->points > other->points;
    }
    if (score->lives != other->lives) {
        return score->lives > other->lives;
    }
    return score->ticks < other->ticks;
}

int scores_rank(const struct score_table *table, const struct score *score)
{
    int place = table->count;
    while (place > 0 && beats(score, &table->entries[place - 1])) {
        place--;
    }
    return score->points > 0 && place < TOP_SCORES ? place : -1;
}

int scores_enter(struct scores *scores, struct score_table *table, struct score score)
{
    int place = scores_rank(table, &score);
    if (place < 0) {
        return -1;
    }
    table->count = min_int(table->count + 1, TOP_SCORES);
    memmove(&table->entries[place + 1], &table->entries[place],
            (size_t)(table->count - place - 1) * sizeof score);
    score.id = score.id ? score.id : ++scores->last_id;
    table->entries[place] = score;
    return place;
}

void scores_remove(struct score_table *table, int place)
{
    table->count--;
    memmove(&table->entries[place], &table->entries[place + 1],
            (size_t)(table->count - place) * sizeof(struct score));
    table->entries[table->count] = (struct score){0};
}

struct table_key table_key_at(int index)
{
    return (struct table_key){.game = index / (GAME_MODES * SCORE_CLASSES),
                              .mode = index / SCORE_CLASSES % GAME_MODES,
                              .class = (enum score_class)(index % SCORE_CLASSES)};
}

bool table_exists(struct table_key key)
{
    return key.game < games_count() && key.mode < games_at(key.game)->mode_count &&
           games_at(key.game)->modes[key.mode].scored;
}

void table_title(struct table_key key, char title[TABLE_TITLE_BYTES])
{
    static const enum word CLASS_NAMES[SCORE_CLASSES] = {
        [CLASS_TEAM] = WORD_CLASS_TEAM,
        [CLASS_CONTINUED] = WORD_CLASS_CONTINUED,
        [CLASS_TEAM_CONTINUED] = WORD_CLASS_TEAM_CONTINUED,
    };
    snprintf(title, TABLE_TITLE_BYTES, "%s%s%s", word(games_at(key.game)->modes[key.mode].name),
             key.class == CLASS_SOLO ? "" : " ", word(CLASS_NAMES[key.class]));
}

bool score_board_next(struct score_board *board)
{
    while (board->visited < games_count() * GAME_MODES * SCORE_CLASSES) {
        int index = board->visited++;
        board->game = index / SCORE_CLASSES / GAME_MODES;
        board->mode = index / SCORE_CLASSES % GAME_MODES;
        board->class = (enum score_class)(index % SCORE_CLASSES);
        const struct game *game = games_at(board->game);
        if (board->mode < game->mode_count) {
            snprintf(board->mode_name, sizeof board->mode_name, "%s%s", game->modes[board->mode].id,
                     class_suffixes[board->class]);
            return true;
        }
    }
    return false;
}

const struct score *scores_find(const struct scores *scores, uint64_t id)
{
    for (struct score_board board = {0}; score_board_next(&board);) {
        const struct score_table *table = SCORE_TABLE(scores, board);
        for (int place = 0; place < table->count; place++) {
            if (table->entries[place].id == id) {
                return &table->entries[place];
            }
        }
    }
    return NULL;
}
