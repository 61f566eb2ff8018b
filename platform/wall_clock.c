#include "wall_clock.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/timex.h>
#include <unistd.h>

#include "clock.h"
#include "storage/requests.h"

#define RTC_FILE "/sys/class/rtc/rtc0/since_epoch"
#define SYNCHRONIZED_FILE "/run/systemd/timesync/synchronized"
#define LOOK_EVERY_NS (10 * NS_PER_SECOND)

/* 2025 began then. An RTC whose battery is flat or missing starts from an earlier year. */
#define EARLIEST_SECONDS 1735689600
#define RTC_SLACK_SECONDS 600

void wall_clock_init(struct wall_clock *clock, bool live)
{
    *clock = (struct wall_clock){.live = live};
    zones_list(&clock->zones);
    setenv("TZ", "UTC0", true);
}

/* It may run between frames of play, so it allocates nothing. */
bool wall_clock_rtc_agrees(const char *since_epoch_file, int64_t system_seconds)
{
    char line[32] = "";
    int file = open(since_epoch_file, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    int64_t rtc_seconds = read(file, line, sizeof line - 1) > 0 ? strtoll(line, NULL, 10) : 0;
    close(file);
    return rtc_seconds >= EARLIEST_SECONDS &&
           llabs(rtc_seconds - system_seconds) <= RTC_SLACK_SECONDS;
}

/* The service's sandbox refuses adjtimex, so there timesyncd's file says the same. */
static bool is_system_clock_right(void)
{
    int state = adjtimex(&(struct timex){0});
    return request_clock_was_set() || file_exists(SYNCHRONIZED_FILE) ||
           (state >= 0 && state != TIME_ERROR) || wall_clock_rtc_agrees(RTC_FILE, time(NULL));
}

static void follow_zone(struct wall_clock *clock, const char *zone, char problem[MESSAGE_BYTES])
{
    if (strcmp(zone, clock->zone) == 0) {
        return;
    }
    snprintf(clock->zone, sizeof clock->zone, "%s", zone);
    clock->zone_exists = zone_exists(zone);
    clock->told_seconds = -1;
    setenv("TZ", strcmp(zone, "UTC") == 0 ? "UTC0" : zone, true);
    tzset();
    snprintf(problem, MESSAGE_BYTES,
             clock->zone_exists ? "" : "this system has no time zone called \"%s\"", zone);
}

static struct local_time local_time_of(time_t seconds)
{
    struct tm tm;
    if (seconds == 0 || !localtime_r(&seconds, &tm)) {
        return (struct local_time){0};
    }
    return (struct local_time){
        tm.tm_year + 1900, tm.tm_mon + 1,           tm.tm_mday, tm.tm_hour, tm.tm_min,
        tm.tm_sec,         (int)(tm.tm_gmtoff / 60)};
}

static int64_t read_seconds(struct wall_clock *clock, int64_t now_ns)
{
    if (clock->live && !clock->known && now_ns >= clock->look_ns) {
        clock->look_ns = now_ns + LOOK_EVERY_NS;
        clock->known = is_system_clock_right();
    }
    if (!clock->known || !clock->zone_exists) {
        return 0;
    }
    return clock->live ? time(NULL)
                       : clock->set_seconds + (now_ns - clock->set_at_ns) / NS_PER_SECOND;
}

void wall_clock_tell(struct wall_clock *clock, struct core *core, int64_t now_ns)
{
    struct machine *machine = &core->machine;
    machine->clock.zones = clock->zones.names;
    machine->clock.zone_count = clock->zones.count;
    follow_zone(clock, settings_text(core_settings(core), SETTING_ZONE),
                machine->problems[PROBLEM_ZONE]);
    int64_t seconds = read_seconds(clock, now_ns);
    if (seconds != clock->told_seconds) {
        clock->told_seconds = seconds;
        machine->clock.now = local_time_of((time_t)seconds);
    }
}

void wall_clock_set(struct wall_clock *clock, int64_t seconds, int64_t now_ns)
{
    clock->known = seconds != 0;
    clock->set_seconds = seconds;
    clock->set_at_ns = now_ns;
}

void wall_clock_heed(struct wall_clock *clock, struct machine_job *job, int64_t now_ns)
{
    if (job->running != JOB_SET_CLOCK) {
        return;
    }
    struct local_time time = job->time;
    job->time_seconds = mktime(&(struct tm){.tm_year = time.year - 1900,
                                            .tm_mon = time.month - 1,
                                            .tm_mday = time.day,
                                            .tm_hour = time.hour,
                                            .tm_min = time.minute,
                                            .tm_sec = time.second,
                                            .tm_isdst = -1});
    clock->look_ns = now_ns;
    if (!clock->live) {
        wall_clock_set(clock, job->time_seconds, now_ns);
        *job = (struct machine_job){.succeeded = true, .outcome = CLOCK_IS_SET};
    }
}
