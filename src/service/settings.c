/* The pages that change settings, each made from one section of the settings table. */
#include <stdio.h>
#include <string.h>

#include "service/controls/pages.h"
#include "service/pages.h"
#include "sound/jingles.h"

#define TRIAL_TICKS TICKS_OF_SECONDS(15)
#define OPTIONS_MAX (MACHINE_MODES + 1)

/* The values that left and right step through. */
struct options {
    char texts[OPTIONS_MAX][SETTING_TEXT_BYTES];
    int count;
};

static void offer(struct options *options, const char *text)
{
    for (int i = 0; i < options->count; i++) {
        if (strcmp(options->texts[i], text) == 0) {
            return;
        }
    }
    snprintf(options->texts[options->count++], SETTING_TEXT_BYTES, "%s", text);
}

static void gather(const struct machine *machine, const struct setting_info *info,
                   struct options *options)
{
    options->count = 0;
    for (const char *const *choice = info->choices; choice && *choice; choice++) {
        offer(options, *choice);
    }
    offer(options, info->initial);
    if (info->kind == KIND_SWITCH) {
        offer(options, "yes");
        offer(options, "no");
    }
    for (int i = 0; info->kind == KIND_PORT && i < machine->display.port_count; i++) {
        offer(options, machine->display.ports[i]);
    }
    for (int i = 0; info->kind == KIND_MODE && i < machine->display.offered_count; i++) {
        char name[MODE_NAME_BYTES];
        mode_format(machine->display.offered[i], name);
        offer(options, name);
    }
    for (int i = 0; info->kind == KIND_DEVICE && i < machine->audio.offered_count; i++) {
        offer(options, machine->audio.offered[i]);
    }
}

static void next_option(const struct service *service, enum setting setting, int step, char *text)
{
    struct options options;
    gather(&service->core->machine, setting_info(setting), &options);
    int next = 0;
    for (int i = 0; i < options.count; i++) {
        if (strcmp(options.texts[i], settings_text(core_settings(service->core), setting)) == 0) {
            next = wrap_int(i + step, options.count);
        }
    }
    snprintf(text, SETTING_TEXT_BYTES, "%s", options.texts[next]);
}

static void next_number(const struct service *service, enum setting setting, int step, char *text)
{
    const struct setting_info *info = setting_info(setting);
    int stride = info->most - info->least >= 100 ? 5 : 1;
    int number = core_setting(service->core, setting) + step * stride;
    snprintf(text, SETTING_TEXT_BYTES, "%d", clamp_int(number, info->least, info->most));
}

bool settings_store(struct service *service, enum setting setting, const char *text)
{
    bool taken = settings_set(&core_change_records(service->core)->settings, setting, text, NULL);
    cue_effect(&service->core->cues, taken ? &BLIP_CHOOSE : &BLIP_REFUSE, 0);
    return taken;
}

static void set_free_play(struct settings *settings, bool free_play)
{
    settings_set(settings, SETTING_FREE_PLAY, free_play ? "yes" : "no", NULL);
}

void settings_settle_price(struct service *service)
{
    if (service->core->trial.price && service_has_way_back(service)) {
        service->core->trial.price = false;
        set_free_play(&core_change_records(service->core)->settings, false);
    } else if (service->core->trial.price) {
        if (service->core->trial.ticks == 0) {
            service->core->trial.settings = service->core->records.settings;
        }
        set_free_play(&service->core->trial.settings, false);
    }
}

static void confirm_price(struct service *service, int subject UNUSED)
{
    core_change_records(service->core)->price_unknown = false;
    cue_effect(&service->core->cues, &BLIP_CHOOSE, 0);
    if (!core_setting(service->core, SETTING_FREE_PLAY) &&
        controls_coin_state(service->core->controls, &service->core->context) == COINS_UNTAUGHT) {
        page_open(service, &PAGE_COIN_TEACHING, 0);
    }
}

static void toggle_free_play(struct service *service, int subject, int step UNUSED)
{
    service->core->trial.price = core_setting(service->core, SETTING_FREE_PLAY);
    set_free_play(&core_change_records(service->core)->settings, true);
    settings_settle_price(service);
    confirm_price(service, subject);
}

/* The trial's own row moves to the setting last changed, which shifts the rows below it. */
static void try_out(struct service *service, enum setting setting, const char *text)
{
    if (service->core->trial.ticks == 0) {
        service->core->trial.settings = service->core->records.settings;
    } else if (service->core->trial.setting < setting) {
        service->stack[service->depth - 1].cursor--;
    }
    settings_set(&service->core->trial.settings, setting, text, NULL);
    service->core->trial.setting = setting;
    service->core->trial.ticks = TRIAL_TICKS;
}

static void keep_trial(struct service *service, int subject UNUSED)
{
    core_change_records(service->core)->settings = service->core->trial.settings;
    if (service->core->trial.price) {
        set_free_play(&service->core->records.settings, true);
    }
    service->core->trial.ticks = 0;
    service->stack[service->depth - 1].cursor--;
    cue_effect(&service->core->cues, &BLIP_CHOOSE, 0);
}

static void adjust(struct service *service, int subject, int step)
{
    enum setting setting = (enum setting)subject;
    const struct setting_info *info = setting_info(setting);
    char text[SETTING_TEXT_BYTES];
    (info->kind == KIND_NUMBER ? next_number : next_option)(service, setting, step, text);
    if (strcmp(info->section, "display") == 0) {
        try_out(service, setting, text);
    } else {
        settings_store(service, setting, text);
    }
}

static void add_trial_row(const struct service *service, struct rows *rows)
{
    enum word help = WORD_KEEP_HELP;
    row_set_help(&rows->items[rows->count - 1], "%s", word(rows->language, help));
    row_set_value(rows_add_action(rows, WORD_KEEP, keep_trial, 0, help),
                  word(rows->language, WORD_UNDO_IN_N),
                  (service->core->trial.ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
}

/* NULL for a setting that left and right step through. */
static const struct page *editor_of(enum setting_kind kind)
{
    static const struct page *const EDITORS[] = {
        [KIND_PIN] = &PAGE_NEW_PIN,         [KIND_NAME] = &PAGE_TYPING,
        [KIND_INITIALS] = &PAGE_TYPING,     [KIND_CURRENCY] = &PAGE_TYPING,
        [KIND_AMOUNT] = &PAGE_TYPING,       [KIND_BONUS] = &PAGE_TYPING,
        [KIND_SEED] = &PAGE_TYPING,         [KIND_GAMES] = &PAGE_MODES,
        [KIND_LANGUAGES] = &PAGE_LANGUAGES, [KIND_HOURS] = &PAGE_HOURS,
        [KIND_BROKER] = &PAGE_TYPING,       [KIND_TEXT] = &PAGE_TYPING,
        [KIND_PASSWORD] = &PAGE_TYPING,     [KIND_GROUP] = &PAGE_TYPING,
    };
    return (int)kind < COUNT_OF(EDITORS) ? EDITORS[kind] : NULL;
}

void settings_add_row(const struct service *service, struct rows *rows, enum setting setting)
{
    const struct setting_info *info = setting_info(setting);
    struct row *row = rows_add(rows, info->label, info->help);
    row->subject = (int)setting;
    const char *value = settings_shown(core_settings(service->core), setting);
    bool owners_text = info->kind == KIND_NAME && strcmp(value, info->initial) != 0;
    row_set_value(row, "%s", owners_text ? value : message_translate(rows->language, value).text);
    row->opens = editor_of(info->kind);
    if (!row->opens) {
        row->adjust = setting == SETTING_FREE_PLAY ? toggle_free_play : adjust;
    }
    if (service->core->trial.ticks > 0 && service->core->trial.setting == setting) {
        add_trial_row(service, rows);
    }
}

static void section_rows(const struct service *service, struct rows *rows)
{
    const char *section = page_top(service)->page->section;
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (strcmp(setting_info(setting)->section, section) == 0) {
            settings_add_row(service, rows, setting);
            if (setting == SETTING_FREE_PLAY) {
                controls_add_coin_row(service, rows);
            }
        }
    }
}

static void pricing_rows(const struct service *service, struct rows *rows)
{
    section_rows(service, rows);
    if (service->core->records.price_unknown) {
        rows_add_action(rows, WORD_USE_THIS_PRICE, confirm_price, 0, WORD_USE_THIS_PRICE_HELP);
    }
}

static void remove_pin(struct service *service, int subject UNUSED)
{
    settings_store(service, SETTING_PIN, "none");
}

static void remove_logo(struct service *service, int subject UNUSED)
{
    service->core->machine.logo.forget = true;
}

static void cabinet_rows(const struct service *service, struct rows *rows)
{
    section_rows(service, rows);
    bool free_play = core_setting(service->core, SETTING_FREE_PLAY);
    if (core_has_pin(service->core) && (service->by_switch || free_play)) {
        rows_add_question(rows, WORD_REMOVE_THE_PIN, remove_pin, 0, WORD_REMOVE_THE_PIN_HELP);
    }
    if (service->core->machine.logo.only_kept) {
        rows_add_question(rows, WORD_REMOVE_THE_LOGO, remove_logo, 0, WORD_REMOVE_THE_LOGO_HELP);
    }
}

const struct page PAGE_PRICING = {.title = WORD_PRICING, .rows = pricing_rows, .section = "coins"};
const struct page PAGE_GAMES = {.title = WORD_GAMES, .rows = section_rows, .section = "game"};
const struct page PAGE_CABINET = {
    .title = WORD_CABINET, .rows = cabinet_rows, .section = "cabinet"};
const struct page PAGE_DISPLAY = {
    .title = WORD_DISPLAY, .rows = section_rows, .section = "display"};
const struct page PAGE_SOUND = {.title = WORD_SOUND, .rows = section_rows, .section = "sound"};
