/*
 * Four targets give a calibration, and a fifth checks it before it is kept. Only raw readings are
 * used, so it works however wrong the panel is now. Any button, or waiting, leaves.
 */
#include "service/controls/pages.h"
#include "service/controls/wizard_prompt.h"
#include "sound/jingles.h"
#include "ui/panel.h"
#include "ui/text.h"

#define CORNERS 4
#define CHECK CORNERS
#define ATTEMPTS 3
#define SAME_SPOT 0.05f /* of the panel */
#define WAIT_TICKS TICKS_OF_SECONDS(10)
#define CLOSING_TICKS TICKS_OF_SECONDS(2)

/* In shares of the canvas. The check is off centre, where a mirrored panel would show. */
static const struct vec targets[] = {
    {0.12f, 0.12f}, {0.88f, 0.12f}, {0.88f, 0.88f}, {0.12f, 0.88f}, {0.35f, 0.72f}};

enum calibration_phase {
    AIMING,
    KEPT,
    DROPPED
};

struct calibration_wizard {
    enum calibration_phase phase;
    int target, failures;
    int ticks; /* since the last reading, or the phase began */
    struct device_model touchscreen;
    int finger, samples; /* of the touch under way; no samples if there is none */
    struct vec sum;
    struct vec readings[CHECK + 1];
};

static struct vec target_point(struct vec canvas, int target)
{
    return vec(roundf(targets[target].x * canvas.x), roundf(targets[target].y * canvas.y));
}

static bool fit_corners(const struct calibration_wizard *wizard, const struct viewport *viewport,
                        struct calibration *calibration)
{
    struct vec shares[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        struct vec pixel = viewport_to_pixels(viewport, target_point(viewport->canvas, i));
        shares[i] = vec(pixel.x / (float)viewport->width, pixel.y / (float)viewport->height);
    }
    return calibration_fit(wizard->readings, shares, CORNERS, calibration);
}

/* Whether every touch would have hit a button of the least size on its target. */
static bool hits_all(const struct calibration_wizard *wizard, const struct viewport *viewport,
                     const struct calibration *calibration)
{
    for (int i = 0; i <= CHECK; i++) {
        struct vec at = calibration_to_canvas(calibration, viewport, wizard->readings[i]);
        if (vec_length(vec_sub(at, target_point(viewport->canvas, i))) >
            touch_target(viewport->canvas) / 2) {
            return false;
        }
    }
    return true;
}

static void conclude(struct service *service, struct calibration_wizard *wizard)
{
    const struct viewport *viewport = service->core->context.viewport;
    struct calibration calibration;
    if (fit_corners(wizard, viewport, &calibration) && hits_all(wizard, viewport, &calibration)) {
        control_setup_calibrate(&core_change_records(service->core)->controls, wizard->touchscreen,
                                calibration);
        wizard->phase = KEPT;
    } else {
        wizard->target = 0;
        wizard->phase = ++wizard->failures < ATTEMPTS ? AIMING : DROPPED;
        cue_effect(&service->core->cues, &BLIP_REFUSE, 0);
    }
}

static void begin_touch(struct calibration_wizard *wizard, const struct input *input)
{
    for (int i = 0; i < FINGERS && wizard->samples == 0; i++) {
        const struct finger *finger = &input->fingers[i];
        if (finger->began &&
            (wizard->target == 0 || device_same_model(finger->touchscreen, wizard->touchscreen))) {
            wizard->touchscreen = finger->touchscreen;
            wizard->finger = i;
            wizard->sum = finger->raw;
            wizard->samples = 1;
        }
    }
}

static void end_touch(struct service *service, struct calibration_wizard *wizard)
{
    wizard->readings[wizard->target++] = vec_scale(wizard->sum, 1 / (float)wizard->samples);
    wizard->samples = 0;
    wizard->ticks = 0;
    cue_effect(&service->core->cues, &BLIP_CHOOSE, 0);
    if (wizard->target > CHECK) {
        conclude(service, wizard);
    }
}

/* A resistive panel can lose a light touch for a moment, and find it again on the same spot. */
static bool repeats_last(const struct calibration_wizard *wizard)
{
    struct vec mean = vec_scale(wizard->sum, 1 / (float)wizard->samples);
    return wizard->target > 0 &&
           vec_length(vec_sub(mean, wizard->readings[wizard->target - 1])) < SAME_SPOT;
}

/* A reading is the mean of a touch, from coming down to lifting. */
static void follow_touch(struct service *service, struct calibration_wizard *wizard)
{
    const struct finger *finger = &service->core->input.fingers[wizard->finger];
    if (wizard->samples > 0 && finger->down && !finger->began) {
        wizard->sum = vec_add(wizard->sum, finger->raw);
        wizard->samples++;
    } else if (wizard->samples > 0 && repeats_last(wizard)) {
        wizard->samples = 0;
    } else if (wizard->samples > 0) {
        end_touch(service, wizard);
    }
    begin_touch(wizard, &service->core->input);
}

static void calibration_tick(struct service *service)
{
    struct calibration_wizard *wizard = (struct calibration_wizard *)service->state;
    wizard->ticks++;
    service->busy = true;
    if (wizard->phase != AIMING) {
        if (wizard->ticks >= CLOSING_TICKS) {
            page_back(service);
        }
    } else if (wizard->ticks >= WAIT_TICKS || service->core->input.pressed) {
        *wizard = (struct calibration_wizard){.phase = DROPPED};
    } else {
        follow_touch(service, wizard);
    }
}

static void draw_target(struct draw_list *list, struct vec at, enum ramp ramp, float swell)
{
    draw_ring(list, at, 12 + 3 * swell, 2, 0, shade(ramp, 2));
    draw_rect(list, rect_around(at, 40, 2), WHITE);
    draw_rect(list, rect_around(at, 2, 40), WHITE);
    draw_disc(list, at, 3, 0, shade(ramp, 2));
}

static void draw_aiming(struct draw_list *list, const struct calibration_wizard *wizard, int tick)
{
    enum ramp ramp = wizard->target == CHECK ? RAMP_GREEN : RAMP_ORANGE;
    struct rect line = rect(8, floorf(list->canvas.y * 0.28f), list->canvas.x - 16, 16);
    enum word headline = wizard->target == CHECK                   ? WORD_TOUCH_TO_CHECK
                         : wizard->target == 0 && wizard->failures ? WORD_TOUCH_MISSED
                                                                   : WORD_TOUCH_THE_TARGET;
    text_linef(list, line, text_bright(ramp, ALIGN_CENTRE, 2),
               word(list->language, WORD_STEP_OF_ALL), wizard->target + 1, CHECK + 1);
    line.y += 22;
    text_line(list, word(list->language, headline), line, text_bold(WHITE, ALIGN_CENTRE));
    line.y += 16;
    text_line(list, word(list->language, WORD_PRESS_TO_LEAVE), line,
              text_small(shade(RAMP_CYAN, 3), ALIGN_CENTRE));
    wizard_prompt_draw_timer(list, vec(floorf(list->canvas.x / 2), line.y + 24), ramp,
                             1 - (float)wizard->ticks / WAIT_TICKS);
    draw_target(list, target_point(list->canvas, wizard->target), ramp,
                wizard->samples ? -2 : panel_pulse(tick));
}

static void calibration_draw(const struct service *service, struct draw_list *list)
{
    static const struct wizard_prompt kept = {WORD_SAVED, WORD_TOUCH_IS_CALIBRATED,
                                              .ramp = RAMP_GREEN};
    static const struct wizard_prompt dropped = {WORD_ENDED, WORD_NOTHING_HAS_CHANGED,
                                                 .ramp = RAMP_BLUE};
    const struct calibration_wizard *wizard = (const struct calibration_wizard *)service->state;
    bool good = wizard->phase == KEPT;
    if (wizard->phase == AIMING) {
        draw_aiming(list, wizard, service->page_ticks);
    } else {
        wizard_prompt_draw_verdict(list, wizard_prompt_draw(list, good ? &kept : &dropped), good);
    }
}

const struct page PAGE_TOUCH_CALIBRATION = {.title = WORD_CALIBRATE_TOUCH,
                                            .tick = calibration_tick,
                                            .draw = calibration_draw,
                                            .bare = true};
