#include "screen/tube.h"

#define FIELD_HERTZ 60
#define LEAST_FIELD_MILLIHERTZ 49500
#define MOST_FIELD_MILLIHERTZ 61000

struct standard {
    struct timing_axis across, down;
    int widenings[TUBE_MODES]; /* 0 past the last */
    int least_line_hertz, most_line_hertz;
};

static const struct standard STANDARDS[] = {
    /* 15.72 kHz. A line: 48.9 us of picture, 2.4 of front porch, 4.9 of sync, 7.3 of back porch. */
    [TUBE_15KHZ] = {{320, 336, 368, 416}, {240, 243, 246, 262}, {1, 2, 4, 6, 8}, 15600, 15800},
    /* 24.96 kHz. A line: 32.1 us of picture, 1.0 of front porch, 4.0 of sync, 3.0 of back porch. */
    [TUBE_25KHZ] = {{512, 528, 592, 640}, {384, 387, 392, 416}, {1, 2, 3, 4}, 24500, 25200},
};

static struct timing widened(const struct standard *standard, int times)
{
    struct timing_axis line = standard->across;
    line = (struct timing_axis){line.active * times, line.sync_start * times, line.sync_end * times,
                                line.total * times};
    int clock_hertz = line.total * standard->down.total * FIELD_HERTZ;
    return (struct timing){(clock_hertz + 500) / 1000, line, standard->down};
}

int tube_timings(enum tube tube, struct mode named, struct timing timings[TUBE_MODES])
{
    const struct standard *standard = &STANDARDS[tube];
    int count = 0;
    for (int i = 0; i < TUBE_MODES && standard->widenings[i] > 0; i++) {
        timings[count] = widened(standard, standard->widenings[i]);
        count += timings[count].clock_khz >= TUBE_LEAST_KHZ ||
                 mode_matches(tube_mode(&timings[count]), named);
    }
    return count;
}

struct mode tube_mode(const struct timing *timing)
{
    return (struct mode){timing->across.active, timing->down.active, FIELD_HERTZ * 1000, false};
}

bool tube_accepts(enum tube tube, int line_hertz, int millihertz)
{
    const struct standard *standard = &STANDARDS[tube];
    return line_hertz >= standard->least_line_hertz && line_hertz <= standard->most_line_hertz &&
           millihertz >= LEAST_FIELD_MILLIHERTZ && millihertz <= MOST_FIELD_MILLIHERTZ;
}
