#include "storage/csv_ledger.h"

#include <inttypes.h>

/* The columns "takings,currency", which end each line. */
static void end_line(FILE *file, struct amount amount)
{
    char number[AMOUNT_TEXT_BYTES];
    fprintf(file, ",%s,%s\n", amount_number(amount, number), amount.currency);
}

/* The period's currencies in turn, or with no takings the present one; false past the last. */
static bool find_takings(const struct records *records, int index, struct takings *takings)
{
    struct collection period =
        ledger_period(&records->ledger, &records->audits, (struct local_time){0});
    const char *currency = index < period.takings_count
                               ? period.takings[index].currency
                               : settings_given(&records->settings, SETTING_CURRENCY);
    *takings = ledger_takings(&records->ledger, currency);
    return index < max_int(period.takings_count, 1);
}

/* Plays stand only in the lines of the first currency, so that a column can be summed. */
void csv_write_games(FILE *file, const struct records *records, enum csv_reader reader UNUSED)
{
    const int64_t *counts = records->audits.period;
    fputs("game,plays,continues,takings,currency\n", file);
    struct takings takings;
    for (int i = 0; find_takings(records, i, &takings); i++) {
        for (int game = 0; game < games_count(); game++) {
            fprintf(file, "%s,%" PRId64 ",%" PRId64, games_at(game)->id,
                    i ? 0 : counts[AUDIT_PLAYS_BY_GAME + game],
                    i ? 0 : counts[AUDIT_CONTINUES_BY_GAME + game]);
            end_line(file, amount_of(takings.currency, takings.by_game[game]));
        }
    }
}

void csv_write_hours(FILE *file, const struct records *records, enum csv_reader reader UNUSED)
{
    fputs("hour,plays,takings,currency\n", file);
    struct takings takings;
    for (int i = 0; find_takings(records, i, &takings); i++) {
        for (int hour = 0; hour < DAY_HOURS; hour++) {
            fprintf(file, "%d,%" PRId64, hour, i ? 0 : records->ledger.plays_by_hour[hour]);
            end_line(file, amount_of(takings.currency, takings.by_hour[hour]));
        }
    }
}

void csv_write_days(FILE *file, const struct records *records, enum csv_reader reader UNUSED)
{
    fputs("date,plays,takings,currency\n", file);
    for (int i = records->ledger.day_count - 1; i >= 0; i--) {
        const struct ledger_day *day = &records->ledger.days[i];
        char date[DATE_TEXT_BYTES];
        fprintf(file, "%s,%" PRId64, date_text(day->date, date), day->plays);
        end_line(file, day->takings);
    }
}

static void write_collection(FILE *file, struct collection period)
{
    for (int i = 0; i < max_int(period.takings_count, 1); i++) {
        char began[DATE_TEXT_BYTES], ended[DATE_TEXT_BYTES];
        fprintf(file, "%" PRId64 ",%s,%s,%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64,
                period.number, stamp_text(period.began, began), stamp_text(period.ended, ended),
                period.coins, period.plays, period.service_credits, period.lifetime_coins);
        end_line(file, period.takings[i]);
        period.coins = period.plays = period.service_credits = 0;
    }
}

void csv_write_collections(FILE *file, const struct records *records, enum csv_reader reader UNUSED)
{
    fputs("collection,from,until,coins,plays,service_credits,lifetime_coins,takings,currency\n",
          file);
    for (int i = records->ledger.collection_count - 1; i >= 0; i--) {
        write_collection(file, records->ledger.collections[i]);
    }
}
