#include "cabinet/coins.h"

#include <stdio.h>

#include "sound/jingles.h"

/* The lockout closes here. A coin that gets past it still counts. */
#define ENOUGH_CREDITS 99
#define MOST_HELD 999999
#define REFUND_TICKS TICKS_OF_SECONDS(60)

/* Adds as much as fits, and returns the rest. */
static int add_capped(int *held, int amount)
{
    int added = clamp_int(MOST_HELD - *held, 0, amount);
    *held += added;
    return amount - added;
}

static void add_credits(struct cabinet *cabinet, enum audit audit, int credits)
{
    struct records *records = cabinet_change_records(cabinet);
    audits_add(&records->audits, audit, credits);
    audits_add(&records->audits, AUDIT_CREDITS_CLEARED,
               add_capped(&records->money.credits, credits));
}

/* In free play a coin buys nothing: any pad can send one, and the price may come back. */
static void take_coin(struct cabinet *cabinet, int slot)
{
    bool paid = cabinet->context.paid;
    struct records *records =
        paid ? cabinet_change_records(cabinet) : cabinet_change_records_lazily(cabinet);
    int value = setting(cabinet, (enum setting)(SETTING_SLOT1 + slot));
    audits_add(&records->audits, AUDIT_COINS, 1);
    audits_add(&records->audits, AUDIT_COINS_BY_SLOT + slot, 1);
    add_capped(&records->money.coins, paid ? value : 0);
    add_capped(&records->money.meter_pulses, value);
    cue_effect(&cabinet->cues, &JINGLE_COIN, 0);
}

bool coins_came(const struct input *input)
{
    int pulses = 0;
    for (int slot = 0; slot < COIN_SLOTS; slot++) {
        pulses += input->coin_pulses[slot];
    }
    return pulses > 0;
}

static void exchange_coins(struct cabinet *cabinet)
{
    int price = setting(cabinet, SETTING_COINS_PER_CREDIT);
    int purchases = cabinet->records.money.coins / price;
    if (purchases > 0 && !cabinet->records.price_unknown) {
        add_credits(cabinet, AUDIT_CREDITS_BOUGHT,
                    min_int(purchases, MOST_HELD) * setting(cabinet, SETTING_CREDITS_PER_COIN));
        cabinet->records.money.coins %= price;
    }
}

static const char *coin_problem(const struct cabinet *cabinet)
{
    if (!cabinet->context.paid) {
        return "";
    }
    if (cabinet->records.price_unknown) {
        return "no coins are taken until the price is set, in upright.ini or on the pricing page";
    }
    const char *problem = controls_coin_problem(cabinet->controls, &cabinet->context);
    return problem ? problem : "";
}

void coins_tick(struct cabinet *cabinet)
{
    for (int slot = 0; slot < COIN_SLOTS; slot++) {
        for (int pulse = 0; pulse < cabinet->input.coin_pulses[slot]; pulse++) {
            take_coin(cabinet, slot);
        }
    }
    /* A price that the operator is only stepping through must not turn part credits into whole. */
    if (cabinet->screen != &SCREEN_SERVICE || coins_came(&cabinet->input)) {
        exchange_coins(cabinet);
    }
    if (cabinet->context.paid && pressed(cabinet, CONTROL_SERVICE)) {
        add_credits(cabinet, AUDIT_SERVICE_CREDITS, 1);
        cue_effect(&cabinet->cues, &JINGLE_COIN, 0);
    }
    if (cabinet->input.drops > 0) {
        audits_add(&cabinet_change_records_lazily(cabinet)->audits, AUDIT_INPUT_DROPS,
                   cabinet->input.drops);
    }
    snprintf(cabinet->machine.problems[PROBLEM_COINS], MESSAGE_BYTES, "%s", coin_problem(cabinet));
}

bool coins_cover(const struct cabinet *cabinet, int players)
{
    return setting(cabinet, SETTING_FREE_PLAY) ||
           (cabinet->records.money.credits >= players && cabinet->machine.storage.writable);
}

bool coins_may_start(const struct cabinet *cabinet, int players)
{
    bool meant = cabinet->nav.start || cabinet->nav.tapped || setting(cabinet, SETTING_FREE_PLAY);
    return meant && coins_cover(cabinet, players);
}

void coins_charge(struct cabinet *cabinet, unsigned seats)
{
    if (setting(cabinet, SETTING_FREE_PLAY)) {
        return;
    }
    struct turn *turn = &cabinet->turn;
    struct records *records = cabinet_change_records(cabinet);
    for (int seat = 0; seat < SEATS; seat++) {
        if (seat_in(seats, seat)) {
            bool on_refund = records->money.refunded > 0;
            records->money.refunded -= on_refund;
            turn->refundable_until[seat] = on_refund ? 0 : turn->match.ticks + REFUND_TICKS;
        }
    }
    records->money.credits -= seats_count(seats);
    audits_add(&records->audits, AUDIT_CREDITS_USED, seats_count(seats));
    coins_keep_at_risk(cabinet, turn->paid_seats |= seats);
    turn->charged_revision = records->revision;
}

void coins_keep_at_risk(struct cabinet *cabinet, unsigned seats)
{
    struct turn *turn = &cabinet->turn;
    int at_risk = 0;
    turn->paid_seats &= seats;
    for (int seat = 0; seat < SEATS; seat++) {
        at_risk +=
            seat_in(turn->paid_seats, seat) && turn->match.ticks < turn->refundable_until[seat];
    }
    if (at_risk != cabinet->records.money.at_risk) {
        cabinet_change_records(cabinet)->money.at_risk = at_risk;
    }
}

void coins_refund(struct cabinet *cabinet)
{
    struct money *money = &cabinet->records.money;
    if (money->at_risk > 0) {
        add_credits(cabinet, AUDIT_REFUNDS, money->at_risk);
        money->refunded = min_int(money->refunded + money->at_risk, money->credits);
        money->at_risk = 0;
    }
}

bool coins_undo_unsaved_charge(struct cabinet *cabinet)
{
    const struct machine_storage *storage = &cabinet->machine.storage;
    const struct turn *turn = &cabinet->turn;
    if (storage->writable || !turn->paid_seats ||
        storage->saved_revision >= turn->charged_revision) {
        return false;
    }
    add_credits(cabinet, AUDIT_REFUNDS, seats_count(turn->paid_seats));
    coins_keep_at_risk(cabinet, 0);
    return true;
}

bool coins_accepted(const struct cabinet *cabinet)
{
    return cabinet->machine.storage.writable && !cabinet->records.price_unknown &&
           controls_coin_state(cabinet->controls, &cabinet->context) == COINS_READY;
}

bool coins_wanted(const struct cabinet *cabinet)
{
    return !setting(cabinet, SETTING_FREE_PLAY) && coins_accepted(cabinet) &&
           cabinet->records.money.credits < ENOUGH_CREDITS;
}
