#include "records/calendar.h"

#include <stdio.h>
#include <stdlib.h>

/* Zeller's congruence, in which a year runs from March so that it ends with its leap day. */
int date_weekday(int date)
{
    int month = date / 100 % 100, early = month < 3;
    int year = date / 10000 - early;
    int days =
        date % 100 + 13 * (month + 12 * early + 1) / 5 + year + year / 4 - year / 100 + year / 400;
    return wrap_int(days - 2, WEEKDAYS);
}

int month_days(int year, int month)
{
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return month == 2 ? 28 + leap : 30 + (month + month / 8) % 2;
}

const char *date_text(int date, char text[DATE_TEXT_BYTES])
{
    snprintf(text, DATE_TEXT_BYTES, date ? "%04d-%02d-%02d" : "", date / 10000, date / 100 % 100,
             date % 100);
    return text;
}

const char *stamp_text(int64_t stamp, char text[DATE_TEXT_BYTES])
{
    char date[DATE_TEXT_BYTES];
    snprintf(text, DATE_TEXT_BYTES, stamp ? "%s %02d:%02d" : "",
             date_text((int)(stamp / 10000), date), (int)(stamp / 100 % 100), (int)(stamp % 100));
    return text;
}

const char *local_time_iso(struct local_time time, char text[DATE_TEXT_BYTES])
{
    char date[DATE_TEXT_BYTES];
    int offset = abs(time.utc_offset_minutes);
    snprintf(text, DATE_TEXT_BYTES, time.year ? "%sT%02d:%02d:%02d%c%02d:%02d" : "",
             date_text(local_time_date(time), date), time.hour, time.minute, time.second,
             time.utc_offset_minutes < 0 ? '-' : '+', offset / HOUR_MINUTES, offset % HOUR_MINUTES);
    return text;
}
