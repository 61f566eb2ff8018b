/* Plays and takings by game, by day and by hour, and games by their length. */
#include "core/price.h"
#include "service/bars.h"
#include "service/pages.h"

static struct takings present_takings(const struct core *core)
{
    return ledger_takings(&core->records.ledger, price_of_coins(core, 0).currency);
}

/* Returns the room for its label. */
static char *add_bar(struct bars *bars, int64_t plays, struct amount takings)
{
    bars->items[bars->count] = (struct bar){.plays = plays, .takings = takings};
    return bars->items[bars->count++].label;
}

static void draw_by_game(const struct service *service, struct draw_list *list)
{
    const int64_t *plays = &service->core->records.audits.period[AUDIT_PLAYS_BY_GAME];
    struct takings takings = present_takings(service->core);
    struct bars bars = {0};
    for (int game = 0; game < games_count(); game++) {
        snprintf(add_bar(&bars, plays[game], amount_of(takings.currency, takings.by_game[game])),
                 ROW_TEXT_BYTES, "%s", word(list->language, games_at(game)->name));
    }
    bars_draw(service, &bars, list);
}

static void draw_by_day(const struct service *service, struct draw_list *list)
{
    const struct ledger *ledger = &service->core->records.ledger;
    struct bars bars = {0};
    for (int i = 0; i < ledger->day_count; i++) {
        const struct ledger_day *day = &ledger->days[i];
        struct amount takings =
            day->takings.thousandths ? day->takings : price_of_coins(service->core, 0);
        date_text(day->date, add_bar(&bars, day->plays, takings));
    }
    bars_draw(service, &bars, list);
}

static void draw_by_hour(const struct service *service, struct draw_list *list)
{
    const int64_t *plays = service->core->records.ledger.plays_by_hour;
    struct takings takings = present_takings(service->core);
    struct bars bars = {0};
    for (int hour = 0; hour < DAY_HOURS; hour++) {
        snprintf(add_bar(&bars, plays[hour], amount_of(takings.currency, takings.by_hour[hour])),
                 ROW_TEXT_BYTES, "%02d:00", hour);
    }
    bars_draw(service, &bars, list);
}

static void draw_by_length(const struct service *service, struct draw_list *list)
{
    const int64_t *plays = &service->core->records.audits.period[AUDIT_PLAYS_BY_TIME];
    struct bars bars = {0};
    for (int band = 0; band < PLAY_TIME_BANDS; band++) {
        snprintf(add_bar(&bars, plays[band], amount_of("", 0)), ROW_TEXT_BYTES,
                 word(list->language, band < PLAY_TIME_BANDS - 1 ? WORD_MINUTES_BAND : WORD_LONGER),
                 band, band + 1);
    }
    bars_draw(service, &bars, list);
}

const struct page PAGE_BY_GAME = {.title = WORD_BY_GAME, .tick = bars_tick, .draw = draw_by_game};
const struct page PAGE_BY_DAY = {.title = WORD_BY_DAY, .tick = bars_tick, .draw = draw_by_day};
const struct page PAGE_BY_HOUR = {.title = WORD_BY_HOUR, .tick = bars_tick, .draw = draw_by_hour};
const struct page PAGE_BY_LENGTH = {
    .title = WORD_PLAY_TIME, .tick = bars_tick, .draw = draw_by_length};
