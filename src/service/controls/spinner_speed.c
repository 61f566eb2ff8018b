/* Sets `controls.spinner_speed`, with a dial that turns as a ship would. */
#include <stdlib.h>

#include "base/trig.h"
#include "games/game.h"
#include "service/controls/diagram.h"
#include "service/controls/pages.h"
#include "service/controls/wizard_prompt.h"
#include "sound/jingles.h"

#define WAIT_TICKS TICKS_OF_SECONDS(15)
#define FINE_UP_TO 200
#define FINE_STEP 5
#define COARSE_STEP 25

struct dial {
    int counts, idle_ticks;
};

/* Below the slowest speed comes the slowest one the other way. */
static int next_speed(int speed, int step)
{
    const struct setting_info *info = setting_info(SETTING_SPINNER_SPEED);
    int next = speed + step * (abs(speed + step) < FINE_UP_TO ? FINE_STEP : COARSE_STEP);
    if (abs(next) < info->least) {
        return abs(speed) > info->least ? -step * info->least : step * info->least;
    }
    return clamp_int(next, -info->most, info->most);
}

static void store(struct core *core, int speed)
{
    char text[SETTING_TEXT_BYTES];
    char problem[SETTING_PROBLEM_BYTES];
    snprintf(text, sizeof text, "%d", speed);
    settings_set(&core_change_records(core)->settings, SETTING_SPINNER_SPEED, text, problem);
    cue_effect(&core->cues, &BLIP_MOVE, 0);
}

/* A tap on the left or the right third of the screen is a step that way. */
static int step_asked(const struct core *core)
{
    int third = (int)(3 * core->nav.tap.x / core->viewport.canvas.x);
    return core->nav.tapped ? clamp_int(third - 1, -1, 1) : core->nav.dx;
}

static void speed_tick(struct service *service)
{
    struct dial *dial = (struct dial *)service->state;
    struct core *core = service->core;
    int speed = core_setting(core, SETTING_SPINNER_SPEED);
    for (int seat = 0; seat < SEATS; seat++) {
        dial->counts = wrap_int(dial->counts + core->input.spin[seat], GAME_SPIN_COUNTS);
    }
    service->busy = true;
    dial->idle_ticks = core->input.stirred || core->nav.dx ? 0 : dial->idle_ticks + 1;
    if (step_asked(core) != 0) {
        store(core, next_speed(speed, step_asked(core)));
    } else if (core->input.pressed & control_any_seat(KEY_OF_UP)) {
        store(core, -speed);
    } else if (core_pressed(core, CONTROL_TEST) || dial->idle_ticks == WAIT_TICKS) {
        page_back(service);
    } else {
        page_leave_on_request(service);
    }
}

static void speed_draw(const struct service *service, struct draw_list *list)
{
    const struct dial *dial = (const struct dial *)service->state;
    struct wizard_prompt prompt = {.title = WORD_SET_SPINNER_SPEED,
                                   .headline = WORD_SPEED_N,
                                   .number = core_setting(service->core, SETTING_SPINNER_SPEED),
                                   .help = WORD_SPINNER_TRIAL_HELP,
                                   .ramp = RAMP_CYAN,
                                   .time_left = 1 - (float)dial->idle_ticks / WAIT_TICKS};
    diagram_draw_spinner(list, wizard_prompt_draw(list, &prompt), RAMP_CYAN,
                         (float)dial->counts * TAU / GAME_SPIN_COUNTS);
}

const struct page PAGE_SPINNER_SPEED = {
    .title = WORD_SET_SPINNER_SPEED, .tick = speed_tick, .draw = speed_draw, .bare = true};
