#include "core/coins.h"

#include <stdio.h>

#include "core/price.h"
#include "sound/jingles.h"

/* The lockout closes here. A coin that gets past it still counts. */
#define ENOUGH_CREDITS 99
/* A meter's coil needs 60 ms on, and as long off, to count. */
#define METER_PULSE_NS (80 * NS_PER_MS)
#define MOST_HELD 999999
#define REFUND_TICKS TICKS_OF_SECONDS(60)

/* Pulses this close share a jingle. */
#define JINGLE_GAP_TICKS TICKS_OF_MS(250)

/* No hand feeds this many coins this closely. Such a train is saved in parts, and at its end. */
#define TRAIN_GAP_TICKS TICKS_OF_MS(130)
#define TRAIN_PULSES 4
#define TRAIN_SAVE_TICKS TICKS_OF_MS(500)
#define TRAIN_METER_PULSES_A_SAVE 8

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

static void hear_pulse(struct core *core)
{
    struct pulse_train *train = &core->pulses;
    int64_t gap = train->length ? core->tick - train->last_tick : INT64_MAX;
    if (gap > JINGLE_GAP_TICKS) {
        cue_effect(&core->cues, &JINGLE_COIN, 0);
    }
    train->length = gap > TRAIN_GAP_TICKS ? 1 : min_int(train->length + 1, TRAIN_PULSES);
    train->last_tick = core->tick;
}

bool coins_save_can_wait(const struct core *core)
{
    return core->pulses.length == TRAIN_PULSES && core->tick % TRAIN_SAVE_TICKS != 0 &&
           core->tick - core->pulses.last_tick <= TRAIN_GAP_TICKS;
}

/* In free play a coin buys nothing, since the price may come back, and is no money. */
static void take_coin(struct core *core, int slot)
{
    struct records *records = change_money(core);
    int value = core_setting(core, (enum setting)(SETTING_SLOT1 + slot));
    audits_add(&records->audits, AUDIT_COINS, 1);
    audits_add(&records->audits, AUDIT_COINS_BY_SLOT + slot, 1);
    if (core->context.paid) {
        add_capped(&records->money.coins, value);
        ledger_add_coin(&records->ledger, price_of_coins(core, value), core_now(core));
    }
    add_capped(&records->money.meter_pulses, value);
    hear_pulse(core);
}

bool coins_came(const struct input *input)
{
    int pulses = 0;
    for (int slot = 0; slot < COIN_SLOTS; slot++) {
        pulses += input->coin_pulses[slot];
    }
    return pulses > 0;
}

/* Makes up what the coins have bought so far to what the bonus promises for them. */
static void give_bonus(struct core *core, struct price bonus)
{
    struct money *money = &core->records.money;
    int coins = money->bonus_coins + money->coins;
    if (coins >= bonus.coins && money->coins > 0) {
        int promised = min_int(coins / bonus.coins, MOST_HELD) * bonus.credits;
        add_credits(core, AUDIT_CREDITS_BOUGHT, max_int(promised - money->bonus_credits, 0));
        money->coins = min_int(coins % bonus.coins, money->coins);
        money->bonus_coins = money->bonus_credits = 0;
    }
}

static void exchange_coins(struct core *core)
{
    struct money *money = &core->records.money;
    if (money->coins == 0 || core->records.price_unknown) {
        return;
    }
    struct price usual = price_usual(core), bonus = price_bonus(core);
    if (bonus.coins) {
        give_bonus(core, bonus);
    }
    int purchases = min_int(money->coins / usual.coins, MOST_HELD);
    if (purchases > 0) {
        add_credits(core, AUDIT_CREDITS_BOUGHT, purchases * usual.credits);
        money->bonus_coins += bonus.coins ? purchases * usual.coins : 0;
        money->bonus_credits += bonus.coins ? purchases * usual.credits : 0;
        money->coins %= usual.coins;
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
    if (*settings_given(core_settings(core), SETTING_BONUS) && !price_bonus(core).coins) {
        return "coins.bonus is not used, since it is no better than the usual price";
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
        int owed = --core->records.money.meter_pulses;
        if (core->pulses.length < TRAIN_PULSES || owed % TRAIN_METER_PULSES_A_SAVE == 0) {
            change_money(core);
        }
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

/* The game gets the credits' share of the money that paid for all that is held. */
static void spend(struct core *core, int credits)
{
    struct money *money = &core->records.money;
    struct price price = price_usual(core);
    int64_t held = (int64_t)money->credits * price.coins + (int64_t)money->coins * price.credits;
    ledger_spend(&core->records.ledger, core->records.unfinished.table.game,
                 (int64_t)credits * price.coins, held);
    money->credits -= credits;
    money->bonus_coins = money->bonus_credits = 0;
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
    spend(core, seats_count(seats));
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
    return !core->machine.system.on_trial && !job_installs(core->machine.job.running) &&
           core->machine.storage.writable && !core->records.price_unknown && !core->slot_closed &&
           controls_coin_state(core->controls, &core->context) == COINS_READY;
}
