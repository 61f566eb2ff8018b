#include "records/group.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "records/checksum.h"

static bool is_shared(const struct records *records, struct table_key key)
{
    const struct contest *contest = &records->contest;
    if (key.class == CLASS_CONTEST) {
        return contest->running && contest->seed_given && contest->table.game == key.game &&
               contest->table.mode == key.mode;
    }
    return table_exists(key) &&
           (key.class == CLASS_SOLO ||
            (key.class == CLASS_TEAM && games_at(key.game)->modes[key.mode].players > 1)) &&
           !settings_hide(&records->settings, key.game, key.mode);
}

static void name_rules(struct group_rules *rules)
{
    const struct game *game = games_at(rules->table.game);
    char mode[SCORE_MODE_BYTES], adjusted[32] = "", seed[32] = "";
    if (game->modes[rules->table.mode].adjustable) {
        snprintf(adjusted, sizeof adjusted, ".%s.lives%d",
                 setting_info(SETTING_DIFFICULTY)->choices[rules->difficulty], rules->lives);
    }
    if (rules->table.class == CLASS_CONTEST) {
        snprintf(seed, sizeof seed, ".seed%" PRIu64, rules->seed);
    }
    snprintf(rules->name, sizeof rules->name, "%s.%s.edition%d%s.minutes%d%s", game->id,
             table_mode_id(rules->table, mode), game->edition, adjusted, rules->max_minutes, seed);
}

static struct group_rules rules_of(const struct records *records, struct table_key key)
{
    struct group_rules rules = {
        .table = key,
        .lives = settings_number(&records->settings, SETTING_LIVES),
        .difficulty = (enum difficulty)settings_number(&records->settings, SETTING_DIFFICULTY),
        .max_minutes = settings_number(&records->settings, SETTING_MAX_MINUTES),
    };
    if (key.class == CLASS_CONTEST) {
        rules.lives = records->contest.lives;
        rules.difficulty = records->contest.difficulty;
        rules.seed = records->contest.seed;
    }
    name_rules(&rules);
    return rules;
}

int group_list_rules(const struct records *records, struct group_rules list[GROUP_TABLES])
{
    int count = 0;
    for (struct table_key key = TABLE_START; table_next(&key);) {
        if (*settings_given(&records->settings, SETTING_GROUP) && is_shared(records, key)) {
            list[count++] = rules_of(records, key);
        }
    }
    return count;
}

uint64_t group_entry_id(const char *cabinet_id, const struct score *score)
{
    char text[80];
    int length = snprintf(text, sizeof text, "%s %d %d %d %d", cabinet_id, score->points,
                          score->level, score->lives, score->ticks);
    return GROUP_ID_BIT | (uint64_t)checksum_of(cabinet_id, strlen(cabinet_id)) << 32 |
           checksum_of(text, (size_t)length);
}

bool group_entry_reads_alike(const struct group_entry *a, const struct group_entry *b)
{
    return a->score.id == b->score.id && strcmp(a->score.initials, b->score.initials) == 0 &&
           strcmp(a->name, b->name) == 0;
}

static const char *removal_of(uint64_t entry_id, char text[GROUP_REMOVAL_BYTES + 1])
{
    snprintf(text, GROUP_REMOVAL_BYTES + 1, "%08" PRIx32 "-", (uint32_t)entry_id);
    return text;
}

void group_remove(struct records *records, uint64_t entry_id)
{
    char *list = records->group_removals, text[GROUP_REMOVAL_BYTES + 1];
    memmove(list + GROUP_REMOVAL_BYTES, list, (size_t)(GROUP_REMOVALS - 1) * GROUP_REMOVAL_BYTES);
    memcpy(list, removal_of(entry_id, text), GROUP_REMOVAL_BYTES);
}

bool group_is_removed(const struct records *records, uint64_t entry_id)
{
    return strstr(records->group_removals,
                  removal_of(entry_id, (char[GROUP_REMOVAL_BYTES + 1]){0}));
}
