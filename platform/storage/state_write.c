#include <inttypes.h>
#include <string.h>

#include "storage/contest_rows.h"
#include "storage/ledger_rows.h"

static void write_fact(FILE *file, const struct state *state, const struct fact *fact)
{
    const void *member = (const char *)state + fact->offset;
    fprintf(file, "fact %s ", fact->name);
    if (fact->type == FACT_TEXT) {
        fprintf(file, "%s\n", (const char *)member);
    } else if (fact->type == FACT_UINT64) {
        fprintf(file, "%" PRIu64 "\n", *(const uint64_t *)member);
    } else {
        fprintf(file, "%d\n",
                fact->type == FACT_INT ? *(const int *)member : *(const bool *)member);
    }
}

static void write_audit(FILE *file, const struct audits *audits, int audit)
{
    char name[AUDIT_NAME_BYTES];
    if ((audits->period[audit] || audits->lifetime[audit]) && audit_name(audit, name)) {
        fprintf(file, "audit %s %" PRId64 " %" PRId64 "\n", name, audits->period[audit],
                audits->lifetime[audit]);
    }
}

/* A row of its own, so that a release that knows no dates still reads the score. */
static void write_score(FILE *file, const char *kind, struct table_key key,
                        const struct score *score)
{
    row_write_score(file, kind, key, score);
    if (score->date) {
        fprintf(file, "date %" PRIu64 " %d\n", score->id, score->date);
    }
}

static void write_unfinished(FILE *file, const struct unfinished_game *game)
{
    if (game->exists) {
        write_score(file, "unfinished", game->table, &game->score);
    }
}

void state_write_counters(FILE *file, const struct state *state)
{
    for (int index = 0; state_fact(index); index++) {
        write_fact(file, state, state_fact(index));
    }
    for (int audit = 0; audit < AUDIT_COUNT; audit++) {
        write_audit(file, &state->records.audits, audit);
    }
    ledger_write_counters(file, &state->records.ledger);
    write_unfinished(file, &state->records.unfinished);
}

/* A default gets no row, so it never hides an unknown row with a later release's value. */
static void write_setting(FILE *file, const struct state *state, enum setting setting)
{
    char name[SETTING_NAME_BYTES];
    setting_name(setting, name);
    const char *value = settings_text(&state->records.settings, setting);
    if (setting == SETTING_PIN || setting == SETTING_FREE_PLAY ||
        strcmp(value, setting_info(setting)->initial) != 0) {
        fprintf(file, "setting %s %s\n", name, value);
    }
    if (state->last_read.values[setting][0]) {
        fprintf(file, "last_read %s %s\n", name, state->last_read.values[setting]);
    }
}

void state_write_tables(FILE *file, const struct state *state)
{
    fputs(state->unknown_rows, file);
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        write_setting(file, state, setting);
    }
    ledger_write_tables(file, &state->records.ledger);
    contest_write_rows(file, &state->records);
    char entry[SETUP_ENTRY_BYTES];
    for (int index = 0; control_setup_entry(&state->records.controls, index, entry); index++) {
        fprintf(file, "control %s\n", entry);
    }
    for (struct table_key key = TABLE_START; table_next(&key);) {
        const struct score_table *table = scores_table(&state->records.scores, key);
        for (int rank = 0; rank < table->count; rank++) {
            write_score(file, "score", key, &table->entries[rank]);
        }
    }
}
