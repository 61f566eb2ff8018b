#include "storage/csv.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

static bool would_be_misread(const char *initials, enum csv_reader reader)
{
    if (!initials[0] || strcmp(initials, NO_INITIALS) == 0) {
        return false;
    }
    return reader == CSV_FOR_SPREADSHEETS ? !isalpha((unsigned char)initials[0])
                                          : strchr("=+-@", initials[0]) != NULL;
}

static void write_text(FILE *file, const char *text, enum csv_reader reader)
{
    const char *quote = strpbrk(text, ",;\"") ? "\"" : "";
    fprintf(file, "%s%s", quote, would_be_misread(text, reader) ? "'" : "");
    for (; *text; text++) {
        fprintf(file, "%s%c", *text == '"' ? "\"" : "", *text);
    }
    fputs(quote, file);
}

static void write_score(FILE *file, int rank, const struct score *score, enum csv_reader reader)
{
    fprintf(file, ",%d,", rank + 1);
    write_text(file, score->initials, reader);
    fprintf(file, ",%d,%d", score->points, score->level);
}

void csv_write_scores(FILE *file, const struct records *records, enum csv_reader reader)
{
    bool dated = reader == CSV_FOR_SPREADSHEETS;
    fprintf(file, "game,mode,rank,initials,score,level%s\n", dated ? ",date" : "");
    for (struct table_key key = TABLE_START; table_next(&key);) {
        const struct score_table *table = scores_table(&records->scores, key);
        char mode[SCORE_MODE_BYTES], date[DATE_TEXT_BYTES];
        for (int rank = 0; rank < table->count; rank++) {
            fprintf(file, "%s,%s", games_at(key.game)->id,
                    key.class == CLASS_CONTEST ? "contest" : table_mode_id(key, mode));
            write_score(file, rank, &table->entries[rank], reader);
            fprintf(file, dated ? ",%s\n" : "\n", date_text(table->entries[rank].date, date));
        }
    }
}

/* Without the byte order mark, Excel does not take a name for UTF-8. */
void csv_write_contests(FILE *file, const struct records *records, enum csv_reader reader)
{
    fputs("\xEF\xBB\xBF"
          "contest,from,until,game,mode,rank,initials,score,level\n",
          file);
    for (int i = records->results.count - 1; i >= 0; i--) {
        const struct contest_result *result = &records->results.items[i];
        const struct game *game = games_at(result->table.game);
        char began[DATE_TEXT_BYTES], ended[DATE_TEXT_BYTES];
        for (int rank = 0; rank < result->scores.count; rank++) {
            write_text(file, result->name, CSV_FOR_PROGRAMS);
            fprintf(file, ",%s,%s,%s,%s", date_text(result->began, began),
                    date_text(result->ended, ended), game->id, game->modes[result->table.mode].id);
            write_score(file, rank, &result->scores.entries[rank], reader);
            fputc('\n', file);
        }
    }
}

static void write_takings(FILE *file, const char *name, struct takings takings)
{
    char period[AMOUNT_TEXT_BYTES], lifetime[AMOUNT_TEXT_BYTES];
    fprintf(file, "takings%s%s,%s,%s\n", *name ? "." : "", name,
            amount_number(amount_of(takings.currency, takings.period), period),
            amount_number(amount_of(takings.currency, takings.lifetime), lifetime));
}

/* Those in the present currency, then each earlier one under its code. */
static void write_all_takings(FILE *file, const struct records *records)
{
    const char *present = settings_given(&records->settings, SETTING_CURRENCY);
    write_takings(file, "", ledger_takings(&records->ledger, present));
    for (int i = 0; i < records->ledger.takings_count; i++) {
        const struct takings *takings = &records->ledger.takings[i];
        if (strcmp(takings->currency, present) != 0) {
            write_takings(file, *takings->currency ? takings->currency : "none", *takings);
        }
    }
}

void csv_write_audits(FILE *file, const struct records *records, enum csv_reader reader UNUSED)
{
    fputs("name,period,lifetime\n", file);
    for (int audit = 0; audit < AUDIT_COUNT; audit++) {
        char name[AUDIT_NAME_BYTES];
        if (audit_name(audit, name)) {
            fprintf(file, "%s,%" PRId64 ",%" PRId64 "\n", name, records->audits.period[audit],
                    records->audits.lifetime[audit]);
        }
    }
    write_all_takings(file, records);
}
