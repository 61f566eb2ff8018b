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

static void write_initials(FILE *file, const char *initials, enum csv_reader reader)
{
    const char *quote = strpbrk(initials, ",;\"") ? "\"" : "";
    fprintf(file, "%s%s", quote, would_be_misread(initials, reader) ? "'" : "");
    for (; *initials; initials++) {
        fprintf(file, "%s%c", *initials == '"' ? "\"" : "", *initials);
    }
    fputs(quote, file);
}

void csv_write_scores(FILE *file, const struct records *records, enum csv_reader reader)
{
    fputs("game,mode,rank,initials,score,level\n", file);
    for (struct table_key key = TABLE_START; table_next(&key);) {
        const struct score_table *table = scores_table(&records->scores, key);
        for (int rank = 0; rank < table->count; rank++) {
            const struct score *score = &table->entries[rank];
            fprintf(file, "%s,%s,%d,", games_at(key.game)->id,
                    table_mode_id(key, (char[SCORE_MODE_BYTES]){0}), rank + 1);
            write_initials(file, score->initials, reader);
            fprintf(file, ",%d,%d\n", score->points, score->level);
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
}
