/* What the players' screens and the service menu share: records, machine, input and outputs. */
#pragma once

#include "controls/controls.h"
#include "core/machine.h"
#include "records/records.h"
#include "ui/nav.h"

#define SETUP_OFFER_TICKS TICKS_OF_SECONDS(120)

/* Settings that are in force without being stored. */
struct trial {
    struct settings settings;
    enum setting setting; /* the display setting that was changed last */
    int ticks;            /* until a display change is undone */
    bool price;           /* paid play waits until the owner has a way back into the menu */
};

/* The credits that were spent on the game under way. */
struct charges {
    unsigned seats;              /* whose credit is still being played */
    int refundable_until[SEATS]; /* in ticks of that game */
    uint64_t revision;           /* of the last charge */
};

/* Coin pulses that follow one another closely, as a cashless reader sends them. */
struct pulse_train {
    int64_t last_tick;
    int length; /* 0 before the first coin */
};

struct switches {
    int held_ticks[CONTROL_COUNT];
    bool stuck;
};

struct mutes {
    bool music, effects;
    enum word note; /* says what changed */
    int64_t noted_tick;
};

struct core {
    struct records records;
    bool changed_lazily;
    int64_t lazy_save_tick; /* such a change is saved no sooner */
    struct trial trial;
    struct charges charges;
    struct pulse_train pulses;
    int setup_offer_ticks;

    bool closed, quiet; /* by `hours.open` and `hours.quiet` */
    bool slot_closed;   /* it has been closed since a moment with no game under way */

    int language;        /* of all that is said now */
    int language_choice; /* the players', as an index for languages_at */

    struct machine machine;
    struct viewport viewport;
    struct mode last_mode; /* of the last screen that was there */

    int64_t tick;
    int screen_ticks; /* since the present screen or the service menu came up */
    int idle_ticks;   /* since then, or since anything was last touched */

    struct controls *controls;
    struct controls_context context;
    struct input input;
    struct nav nav;
    struct nav_repeat nav_repeat;
    struct switches switches;

    struct cues cues;
    struct mutes mutes;
    struct outputs outputs;
    int64_t meter_hold_ns; /* the meter's coil stays as it is until then */
};

/* `core` starts zeroed, and must not move. False if there is no memory. */
bool core_init(struct core *core, const struct records *stored);
void core_finish(struct core *core);

/* Samples the controls under `context`. While `deaf`, menus get no navigation. */
void core_begin_tick(struct core *core, bool deaf, int64_t now_ns);
void core_end_tick(struct core *core);

/* Restarts the counts of ticks, and makes a held direction wait for a fresh press. */
void core_enter_screen(struct core *core);

/* Fits the viewport to the machine's present mode and the settings in force. */
void core_update_viewport(struct core *core);

/* Marks the records as changed, and returns them to be changed. */
struct records *core_change_records(struct core *core);

/* The same for what a chattering switch can repeat for ever: it is saved at most once a minute. */
struct records *core_change_records_lazily(struct core *core);

/* The settings in force: the stored ones, or those on trial. */
const struct settings *core_settings(const struct core *core);

/* Audits starts or joins of a game, which also count for the day and the hour. */
void core_count_plays(struct core *core, int game, int players);

bool core_shows_game(const struct core *core, int game);

bool core_has_pin(const struct core *core);

/* Whether a long press now leads to the owner's set-up. */
bool core_offers_setup(const struct core *core);

/* The seats whose start was pressed in this tick. */
unsigned core_starts_pressed(const struct core *core);

static inline int core_setting(const struct core *core, enum setting which)
{
    return settings_number(core_settings(core), which);
}

static inline bool core_shows_mode(const struct core *core, int game, int mode)
{
    return !settings_hide(core_settings(core), game, mode);
}

/* How many continues a game may have; -1 for any number. */
static inline int core_continues(const struct core *core)
{
    return core_setting(core, SETTING_CONTINUES) - 1;
}

static inline struct local_time core_now(const struct core *core)
{
    return core->machine.clock.now;
}

/* YYYYMMDD; 0 while the time is unknown. */
static inline int core_date(const struct core *core)
{
    return local_time_date(core_now(core));
}

static inline bool core_pressed(const struct core *core, enum control control)
{
    return control_in(core->input.pressed, control);
}
