#include "records/scores.h"

#include <stdio.h>
#include <string.h>

static const char *const class_suffixes[SCORE_CLASSES] = {"", "-team", "-continued",
                                                          "-team-continued", "-contest"};

bool score_beats(const struct score *score, const struct score *other)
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
    int rank = table->count;
    while (rank > 0 && score_beats(score, &table->entries[rank - 1])) {
        rank--;
    }
    return score->points > 0 && rank < TOP_SCORES ? rank : -1;
}

int scores_enter(struct scores *scores, struct score_table *table, struct score score)
{
    int rank = scores_rank(table, &score);
    if (rank < 0) {
        return -1;
    }
    table->count = min_int(table->count + 1, TOP_SCORES);
    memmove(&table->entries[rank + 1], &table->entries[rank],
            (size_t)(table->count - rank - 1) * sizeof score);
    score.id = score.id ? score.id : ++scores->last_id;
    table->entries[rank] = score;
    return rank;
}

void scores_remove(struct score_table *table, int rank)
{
    table->count--;
    memmove(&table->entries[rank], &table->entries[rank + 1],
            (size_t)(table->count - rank) * sizeof(struct score));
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

void table_title(int language, struct table_key key, char title[TABLE_TITLE_BYTES])
{
    static const enum word CLASS_NAMES[SCORE_CLASSES] = {
        [CLASS_TEAM] = WORD_CLASS_TEAM,
        [CLASS_CONTINUED] = WORD_CLASS_CONTINUED,
        [CLASS_TEAM_CONTINUED] = WORD_CLASS_TEAM_CONTINUED,
        [CLASS_CONTEST] = WORD_CLASS_CONTEST,
    };
    snprintf(title, TABLE_TITLE_BYTES, "%s%s%s",
             word(language, games_at(key.game)->modes[key.mode].name),
             key.class == CLASS_SOLO ? "" : " ", word(language, CLASS_NAMES[key.class]));
}

bool table_next(struct table_key *key)
{
    key->class = (key->class + 1) % SCORE_CLASSES;
    if (key->class == CLASS_SOLO && ++key->mode == games_at(key->game)->mode_count) {
        *key = (struct table_key){.game = key->game + 1};
    }
    return key->game < games_count();
}

const char *table_mode_id(struct table_key key, char id[SCORE_MODE_BYTES])
{
    snprintf(id, SCORE_MODE_BYTES, "%s%s", games_at(key.game)->modes[key.mode].id,
             class_suffixes[key.class]);
    return id;
}

const struct score *scores_find(const struct scores *scores, uint64_t id)
{
    for (struct table_key key = TABLE_START; table_next(&key);) {
        const struct score_table *table = scores_table(scores, key);
        for (int rank = 0; rank < table->count; rank++) {
            if (table->entries[rank].id == id) {
                return &table->entries[rank];
            }
        }
    }
    return NULL;
}
