#include "core/coins.h"

#include <stdio.h>

#include "sound/jingles.h"

/* The lockout closes here. A coin that gets past it still counts. */
#define ENOUGH_CREDITS 99
/* A meter's coil needs 60 ms on, and as long off, to count. */
#define METER_PULSE_NS (80 * NS_PER_MS)
#define MOST_HELD 999999
#define REFUND_TICKS TICKS_OF_SECONDS(60)

/* Adds as much as fits, and returns the rest. */
static int add_capped(int *held, int amount)
{
    int added = clamp_int(MOST_HELD - *held, 0, amount);
    *held += added;
    return amount - added;
}

static void add_credits(struct core *core, enum audit audit, int credits)
{
    struct records *records = core_change_records(core);
    audits_add(&records->audits, audit, credits);
    audits_add(&records->audits, AUDIT_CREDITS_CLEARED,
               add_capped(&records->money.credits, credits));
}

/* In free play any pad can send a coin, so none is worth a write of its own. */
static struct records *change_money(struct core *core)
{
    return core->context.paid ? core_change_records(core) : core_change_records_lazily(core);
}

/* In free play a coin buys nothing, since the price may come back. */
static void take_coin(struct core *core, int slot)
{
    struct records *records = change_money(core);
    int value = core_setting(core, (enum setting)(SETTING_SLOT1 + slot));
    audits_add(&records->audits, AUDIT_COINS, 1);
    audits_add(&records->audits, AUDIT_COINS_BY_SLOT + slot, 1);
    add_capped(&records->money.coins, core->context.paid ? value : 0);
    add_capped(&records->money.meter_pulses, value);
    cue_effect(&core->cues, &JINGLE_COIN, 0);
}

bool coins_came(const struct input *input)
{
    int pulses = 0;
    for (int slot = 0; slot < COIN_SLOTS; slot++) {
        pulses += input->coin_pulses[slot];
    }
    return pulses > 0;
}

static void exchange_coins(struct core *core)
{
    int price = core_setting(core, SETTING_COINS_PER_CREDIT);
    int purchases = core->records.money.coins / price;
    if (purchases > 0 && !core->records.price_unknown) {
        add_credits(core, AUDIT_CREDITS_BOUGHT,
                    min_int(purchases, MOST_HELD) * core_setting(core, SETTING_CREDITS_PER_COIN));
        core->records.money.coins %= price;
    }
}

static const char *coin_problem(const struct core *core)
{
    if (!core->context.paid) {
        return "";
    }
    if (core->records.price_unknown) {
        return "no coins are taken until the price is set, in upright.ini or on the pricing page";
    }
    const char *problem = controls_coin_problem(core->controls, &core->context);
    return problem ? problem : "";
}

/* By the clock, since ticks that catch up come all at once. */
static void drive_meter(struct core *core, int64_t now_ns)
{
    bool due = core->records.money.meter_pulses > 0 && !core->machine.meter_pending;
    if (now_ns < core->meter_hold_ns || !(due || core->outputs.meter)) {
        return;
    }
    core->meter_hold_ns = now_ns + METER_PULSE_NS;
    core->outputs.meter = !core->outputs.meter;
    if (core->outputs.meter) {
        change_money(core)->money.meter_pulses--;
    }
}

void coins_tick(struct core *core, bool in_service, int64_t now_ns)
{
    for (int slot = 0; slot < COIN_SLOTS; slot++) {
        for (int pulse = 0; pulse < core->input.coin_pulses[slot]; pulse++) {
            take_coin(core, slot);
        }
    }
    /* A price that the operator is only stepping through must not turn part credits into whole. */
    if (!in_service || coins_came(&core->input)) {
        exchange_coins(core);
    }
    if (core->context.paid && core_pressed(core, CONTROL_SERVICE)) {
        add_credits(core, AUDIT_SERVICE_CREDITS, 1);
        cue_effect(&core->cues, &JINGLE_COIN, 0);
    }
    if (core->input.drops > 0) {
        audits_add(&core_change_records_lazily(core)->audits, AUDIT_INPUT_DROPS, core->input.drops);
    }
    snprintf(core->machine.problems[PROBLEM_COINS], MESSAGE_BYTES, "%s", coin_problem(core));
    drive_meter(core, now_ns);
    core->outputs.accept_coins =
        core->context.paid && coins_accepted(core) && core->records.money.credits < ENOUGH_CREDITS;
}

bool coins_cover(const struct core *core, int players)
{
    return core_setting(core, SETTING_FREE_PLAY) ||
           (core->records.money.credits >= players && core->machine.storage.writable);
}

bool coins_may_start(const struct core *core, int players)
{
    bool meant = core->nav.start || core->nav.tapped || core_setting(core, SETTING_FREE_PLAY);
    return meant && coins_cover(core, players);
}

void coins_charge(struct core *core, unsigned seats, int game_ticks)
{
    if (core_setting(core, SETTING_FREE_PLAY)) {
        return;
    }
    struct records *records = core_change_records(core);
    for (int seat = 0; seat < SEATS; seat++) {
        if (seat_in(seats, seat)) {
            bool on_refund = records->money.refunded > 0;
            records->money.refunded -= on_refund;
            core->charges.refundable_until[seat] = on_refund ? 0 : game_ticks + REFUND_TICKS;
        }
    }
    records->money.credits -= seats_count(seats);
    audits_add(&records->audits, AUDIT_CREDITS_USED, seats_count(seats));
    coins_keep_at_risk(core, core->charges.seats |= seats, game_ticks);
    core->charges.revision = records->revision;
}

void coins_keep_at_risk(struct core *core, unsigned seats, int game_ticks)
{
    int at_risk = 0;
    core->charges.seats &= seats;
    for (int seat = 0; seat < SEATS; seat++) {
        at_risk +=
            seat_in(core->charges.seats, seat) && game_ticks < core->charges.refundable_until[seat];
    }
    if (at_risk != core->records.money.at_risk) {
        core_change_records(core)->money.at_risk = at_risk;
    }
}

void coins_refund(struct core *core)
{
    struct money *money = &core->records.money;
    if (money->at_risk > 0) {
        add_credits(core, AUDIT_REFUNDS, money->at_risk);
        money->refunded = min_int(money->refunded + money->at_risk, money->credits);
        money->at_risk = 0;
    }
}

bool coins_undo_unsaved_charge(struct core *core)
{
    const struct machine_storage *storage = &core->machine.storage;
    if (storage->writable || !core->charges.seats ||
        storage->saved_revision >= core->charges.revision) {
        return false;
    }
    add_credits(core, AUDIT_REFUNDS, seats_count(core->charges.seats));
    coins_keep_at_risk(core, 0, 0);
    return true;
}

bool coins_accepted(const struct core *core)
{
    return core->machine.storage.writable && !core->records.price_unknown &&
           controls_coin_state(core->controls, &core->context) == COINS_READY;
}
