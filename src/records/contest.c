#include "records/contest.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "records/mode_names.h"

bool contest_wanted(const struct settings *settings, struct table_key *table)
{
    *table = (struct table_key){.class = CLASS_CONTEST};
    return mode_name_read(settings_text(settings, SETTING_CONTEST_MODE), &table->game,
                          &table->mode);
}

static uint64_t given_seed(const struct settings *settings)
{
    return strtoull(settings_text(settings, SETTING_CONTEST_SEED), NULL, 10);
}

bool contest_is_wanted(const struct contest *contest, const struct settings *settings)
{
    struct table_key table;
    bool wanted = contest_wanted(settings, &table);
    if (!wanted || !contest->running) {
        return wanted == contest->running;
    }
    bool given = *settings_given(settings, SETTING_CONTEST_SEED);
    return table.game == contest->table.game && table.mode == contest->table.mode &&
           (given ? given_seed(settings) == contest->seed : !contest->seed_given);
}

struct contest contest_begin(const struct settings *settings, uint64_t spare_seed, int date)
{
    bool given = *settings_given(settings, SETTING_CONTEST_SEED);
    struct contest contest = {
        .seed = given ? given_seed(settings) : spare_seed,
        .seed_given = given,
        .lives = settings_number(settings, SETTING_LIVES),
        .difficulty = (enum difficulty)settings_number(settings, SETTING_DIFFICULTY),
        .began = date,
    };
    contest.running = contest_wanted(settings, &contest.table);
    snprintf(contest.name, sizeof contest.name, "%s",
             settings_given(settings, SETTING_CONTEST_NAME));
    return contest.running ? contest : (struct contest){0};
}

void contest_keep_result(struct contest_results *results, const struct contest *contest,
                         const struct scores *scores, int date)
{
    struct contest_result result = {.table = contest->table,
                                    .began = contest->began,
                                    .ended = date,
                                    .scores = *scores_table(scores, contest->table)};
    if (result.scores.count == 0) {
        return;
    }
    memcpy(result.name, contest->name, sizeof result.name);
    for (int rank = 0; rank < result.scores.count; rank++) {
        result.scores.entries[rank].id = 0;
    }
    results->count = min_int(results->count + 1, CONTEST_RESULTS);
    memmove(&results->items[1], results->items, (size_t)(results->count - 1) * sizeof result);
    results->items[0] = result;
    results->announce = true;
}

void contest_forget_result(struct contest_results *results, int index)
{
    results->count--;
    memmove(&results->items[index], &results->items[index + 1],
            (size_t)(results->count - index) * sizeof *results->items);
    results->items[results->count] = (struct contest_result){0};
    results->announce &= index > 0;
}
