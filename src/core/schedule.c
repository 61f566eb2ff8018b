#include "core/schedule.h"

#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "records/hours_read.h"

#define TIME_UNKNOWN                                                                               \
    "the time is not known, so the cabinet stays open and stores no dates: set the clock"

static bool is_within(const struct core *core, enum setting setting)
{
    struct hours hours;
    hours_read(settings_text(core_settings(core), setting), &hours);
    return hours_cover(&hours, core_now(core));
}

static bool is_set(const struct core *core, enum setting setting)
{
    return strcmp(settings_text(core_settings(core), setting), setting_info(setting)->initial) != 0;
}

/* The first period has no collection before it, so it begins when it is still empty. */
static void date_first_period(struct core *core)
{
    const int64_t *counts = core->records.audits.period;
    if (!core->records.ledger.period_began && !counts[AUDIT_COINS] && !counts[AUDIT_PLAYS]) {
        core->records.ledger.period_began = local_time_stamp(core_now(core));
    }
}

void schedule_follow_hours(struct core *core)
{
    bool known = core_date(core) != 0;
    bool opens = is_set(core, SETTING_OPEN_HOURS), quietens = is_set(core, SETTING_QUIET_HOURS);
    core->closed = known && opens && !is_within(core, SETTING_OPEN_HOURS);
    core->slot_closed = core->closed && (core->slot_closed || !core->records.unfinished.exists);
    core->quiet = known && quietens && is_within(core, SETTING_QUIET_HOURS);
    date_first_period(core);
    bool missed = !known && (opens || quietens || is_set(core, SETTING_ZONE));
    snprintf(core->machine.problems[PROBLEM_CLOCK], MESSAGE_BYTES, "%s",
             missed ? TIME_UNKNOWN : "");
}

static void end_contest(struct records *records, int date)
{
    struct unfinished_game *game = &records->unfinished;
    if (game->exists && game->table.class == CLASS_CONTEST) {
        scores_enter(&records->scores, scores_table(&records->scores, game->table), game->score);
        *game = (struct unfinished_game){0};
    }
    contest_keep_result(&records->results, &records->contest, &records->scores, date);
}

static void clear_contest_tables(struct scores *scores)
{
    for (struct table_key key = TABLE_START; table_next(&key);) {
        if (key.class == CLASS_CONTEST) {
            *scores_table(scores, key) = (struct score_table){0};
        }
    }
}

static void replace_contest(struct core *core)
{
    struct records *records = core_change_records(core);
    if (records->contest.running) {
        end_contest(records, core_date(core));
    }
    uint32_t seed = random_hash(records->revision << 32 ^ (uint64_t)core->tick);
    records->contest = contest_begin(&records->settings, seed, core_date(core));
    if (records->contest.running) {
        clear_contest_tables(&records->scores);
    }
}

void schedule_follow_contest(struct core *core)
{
    const struct contest *contest = &core->records.contest;
    const char *name = settings_given(&core->records.settings, SETTING_CONTEST_NAME);
    if (!contest_is_wanted(contest, &core->records.settings)) {
        replace_contest(core);
    } else if (contest->running && strcmp(name, contest->name) != 0) {
        snprintf(core_change_records(core)->contest.name, SETTING_TEXT_BYTES, "%s", name);
    }
}
