#include "controls/calibration.h"

/* The readings' covariance has 0.025 as its determinant when they span the sensor. */
#define LEAST_SPREAD 1e-5f
#define LARGEST_TERM 100.0f

/* Sums of products about the means, divided by the count. */
struct moments {
    struct vec reading_mean, target_mean;
    float xx, xy, yy;
    struct vec x_with_target, y_with_target;
};

static float apply_row(const int row[3], struct vec raw, int pixels)
{
    float parts = (float)row[0] * raw.x + (float)row[1] * raw.y + (float)row[2];
    return clamp_float(parts / CALIBRATION_UNIT, 0, 1) * (float)pixels;
}

struct vec calibration_to_canvas(const struct calibration *calibration,
                                 const struct viewport *viewport, struct vec raw)
{
    return viewport_to_canvas(viewport, vec(apply_row(calibration->x, raw, viewport->width),
                                            apply_row(calibration->y, raw, viewport->height)));
}

static struct vec mean_of(const struct vec points[], int count)
{
    struct vec sum = {0};
    for (int i = 0; i < count; i++) {
        sum = vec_add(sum, points[i]);
    }
    return vec_scale(sum, 1 / (float)count);
}

static struct moments moments_of(const struct vec readings[], const struct vec targets[], int count)
{
    struct moments m = {.reading_mean = mean_of(readings, count),
                        .target_mean = mean_of(targets, count)};
    float share = 1 / (float)count;
    for (int i = 0; i < count; i++) {
        struct vec reading = vec_sub(readings[i], m.reading_mean);
        struct vec target = vec_sub(targets[i], m.target_mean);
        m.xx += reading.x * reading.x * share;
        m.xy += reading.x * reading.y * share;
        m.yy += reading.y * reading.y * share;
        m.x_with_target = vec_add(m.x_with_target, vec_scale(target, reading.x * share));
        m.y_with_target = vec_add(m.y_with_target, vec_scale(target, reading.y * share));
    }
    return m;
}

static float spread_of(const struct moments *m)
{
    return m->xx * m->yy - m->xy * m->xy;
}

static int term(float value)
{
    return (int)lroundf(clamp_float(value, -LARGEST_TERM, LARGEST_TERM) * CALIBRATION_UNIT);
}

/* Least squares for one of the target's axes. */
static void fit_row(const struct moments *m, float with_x, float with_y, float mean, int row[3])
{
    struct vec slope = vec((with_x * m->yy - with_y * m->xy) / spread_of(m),
                           (with_y * m->xx - with_x * m->xy) / spread_of(m));
    row[0] = term(slope.x);
    row[1] = term(slope.y);
    row[2] = term(mean - vec_dot(slope, m->reading_mean));
}

bool calibration_fit(const struct vec readings[], const struct vec targets[], int count,
                     struct calibration *calibration)
{
    struct moments m = moments_of(readings, targets, count);
    if (spread_of(&m) < LEAST_SPREAD) {
        return false;
    }
    fit_row(&m, m.x_with_target.x, m.y_with_target.x, m.target_mean.x, calibration->x);
    fit_row(&m, m.x_with_target.y, m.y_with_target.y, m.target_mean.y, calibration->y);
    return true;
}
