#include "storage/ledger_rows.h"

#include <inttypes.h>
#include <string.h>

#define NO_CURRENCY "-"

static const char *code_of(const char *currency)
{
    return *currency ? currency : NO_CURRENCY;
}

static void write_counts(FILE *file, const int64_t *counts, int count)
{
    for (int i = 0; i < count; i++) {
        fprintf(file, " %" PRId64, counts[i]);
    }
}

static void write_hours(FILE *file, const char *kind, const char *code, const int64_t *counts)
{
    if (memcmp(counts, (int64_t[DAY_HOURS]){0}, DAY_HOURS * sizeof *counts) != 0) {
        fprintf(file, "%s%s", kind, code);
        write_counts(file, counts, DAY_HOURS);
        fputc('\n', file);
    }
}

static void write_takings(FILE *file, const struct takings *takings)
{
    const char *code = code_of(takings->currency);
    fprintf(file, "takings %s %" PRId64 " %" PRId64 " %" PRId64 "\n", code, takings->period,
            takings->lifetime, takings->unspent);
    for (int game = 0; game < games_count(); game++) {
        if (takings->by_game[game]) {
            fprintf(file, "game_takings %s %s %" PRId64 "\n", games_at(game)->id, code,
                    takings->by_game[game]);
        }
    }
    write_hours(file, "hour_takings ", code, takings->by_hour);
}

static void write_day(FILE *file, const struct ledger_day *day)
{
    fprintf(file, "day %d %" PRId64 " %s %" PRId64 "\n", day->date, day->plays,
            code_of(day->takings.currency), day->takings.thousandths);
}

static void write_collection(FILE *file, const struct collection *period)
{
    const int64_t counts[] = {period->number,        period->began, period->ended,
                              period->coins,         period->plays, period->service_credits,
                              period->lifetime_coins};
    fputs("collection", file);
    write_counts(file, counts, COUNT_OF(counts));
    for (int i = 0; i < period->takings_count; i++) {
        fprintf(file, " %s %" PRId64, code_of(period->takings[i].currency),
                period->takings[i].thousandths);
    }
    fputc('\n', file);
}

/* The oldest currency comes first, since each that is read becomes the newest. */
void ledger_write_counters(FILE *file, const struct ledger *ledger)
{
    for (int i = ledger->takings_count - 1; i >= 0; i--) {
        write_takings(file, &ledger->takings[i]);
    }
    write_hours(file, "hour_plays", "", ledger->plays_by_hour);
    if (ledger->day_count > 0) {
        write_day(file, &ledger->days[0]);
    }
}

void ledger_write_tables(FILE *file, const struct ledger *ledger)
{
    for (int i = 1; i < ledger->day_count; i++) {
        write_day(file, &ledger->days[i]);
    }
    for (int i = 0; i < ledger->collection_count; i++) {
        write_collection(file, &ledger->collections[i]);
    }
}

/* Any three capitals, since a later release may know more currencies. */
static struct amount take_currency(struct state_reader *reader, const char **at)
{
    struct amount amount = {0};
    if (!row_take_word(at, NO_CURRENCY)) {
        snprintf(amount.currency, CURRENCY_BYTES, "%.*s",
                 (int)strspn(*at, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), *at);
        reader->nonsense |= !*amount.currency || !row_take_word(at, amount.currency);
    }
    return amount;
}

static struct amount take_amount(struct state_reader *reader, const char **at)
{
    struct amount amount = take_currency(reader, at);
    amount.thousandths = row_take_count(reader, at, LARGE_MAX);
    return amount;
}

static struct takings *take_takings(struct state_reader *reader, const char **at)
{
    return ledger_open_takings(&reader->state->records.ledger, take_currency(reader, at).currency);
}

bool read_takings(struct state_reader *reader, const char *at)
{
    struct takings *takings = take_takings(reader, &at);
    takings->period = row_take_count(reader, &at, LARGE_MAX);
    takings->lifetime = row_take_count(reader, &at, LARGE_MAX);
    takings->unspent = row_take_count(reader, &at, LARGE_MAX);
    return true;
}

bool read_game_takings(struct state_reader *reader, const char *at)
{
    for (int game = 0; game < games_count(); game++) {
        if (row_take_word(&at, games_at(game)->id)) {
            struct takings *takings = take_takings(reader, &at);
            takings->by_game[game] = row_take_count(reader, &at, LARGE_MAX);
            return true;
        }
    }
    return false;
}

static bool take_hours(struct state_reader *reader, const char *at, int64_t *counts)
{
    for (int hour = 0; hour < DAY_HOURS; hour++) {
        counts[hour] = row_take_count(reader, &at, LARGE_MAX);
    }
    return true;
}

bool read_hour_takings(struct state_reader *reader, const char *at)
{
    struct takings *takings = take_takings(reader, &at);
    return take_hours(reader, at, takings->by_hour);
}

bool read_hour_plays(struct state_reader *reader, const char *at)
{
    return take_hours(reader, at, reader->state->records.ledger.plays_by_hour);
}

bool read_day(struct state_reader *reader, const char *at)
{
    struct ledger *ledger = &reader->state->records.ledger;
    if (ledger->day_count < LEDGER_DAYS) {
        struct ledger_day *day = &ledger->days[ledger->day_count++];
        day->date = (int)row_take_count(reader, &at, DATE_MAX);
        day->plays = row_take_count(reader, &at, LARGE_MAX);
        day->takings = take_amount(reader, &at);
    }
    return true;
}

bool read_collection(struct state_reader *reader, const char *at)
{
    struct ledger *ledger = &reader->state->records.ledger;
    if (ledger->collection_count == LEDGER_COLLECTIONS) {
        return true;
    }
    struct collection *period = &ledger->collections[ledger->collection_count++];
    period->number = row_take_count(reader, &at, LARGE_MAX);
    period->began = row_take_count(reader, &at, STAMP_MAX);
    period->ended = row_take_count(reader, &at, STAMP_MAX);
    period->coins = row_take_count(reader, &at, LARGE_MAX);
    period->plays = row_take_count(reader, &at, LARGE_MAX);
    period->service_credits = row_take_count(reader, &at, LARGE_MAX);
    period->lifetime_coins = row_take_count(reader, &at, LARGE_MAX);
    while (*at && period->takings_count < LEDGER_CURRENCIES) {
        period->takings[period->takings_count++] = take_amount(reader, &at);
    }
    return true;
}
