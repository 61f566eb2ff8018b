#include "log.h"

#include <ctype.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "records/checksum.h"

#define LINE_BYTES 1024

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static struct {
    int64_t (*now_ns)(void);
    int64_t end_ns;
    uint32_t printed[LOG_LINES_A_PERIOD]; /* a hash of each line */
    int count;
    unsigned long long left_out;
} period;

static void begin_period(int64_t now_ns)
{
    if (period.left_out > 0) {
        fprintf(stderr, "upright: %llu repeated messages were left out\n", period.left_out);
    }
    period.end_ns = now_ns + LOG_PERIOD_SECONDS * NS_PER_SECOND;
    period.count = 0;
    period.left_out = 0;
}

static bool admit(uint32_t hash, int64_t now_ns)
{
    if (now_ns >= period.end_ns) {
        begin_period(now_ns);
    }
    int repeats = 0;
    for (int i = 0; i < period.count; i++) {
        repeats += period.printed[i] == hash;
    }
    if (repeats == LOG_REPEATS_A_PERIOD || period.count == LOG_LINES_A_PERIOD) {
        period.left_out++;
        return false;
    }
    period.printed[period.count++] = hash;
    return true;
}

void log_line(const char *format, ...)
{
    char line[LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (char *c = line; *c != '\0'; c++) {
        *c = iscntrl((unsigned char)*c) ? '?' : *c;
    }
    pthread_mutex_lock(&lock);
    if (period.now_ns == NULL || admit(checksum_of(line, strlen(line)), period.now_ns())) {
        fprintf(stderr, "upright: %s\n", line);
    }
    pthread_mutex_unlock(&lock);
}

void log_limit(int64_t (*now_ns)(void))
{
    pthread_mutex_lock(&lock);
    period.now_ns = now_ns;
    period.end_ns = INT64_MIN;
    pthread_mutex_unlock(&lock);
}
