#include "cabinet/outputs.h"

#include "cabinet/coins.h"
#include "cabinet/turn.h"

/* A meter's coil needs 60 ms on, and as long off, to count. */
#define METER_PULSE_NS (80 * NS_PER_SECOND / 1000)
#define BLINK_TICKS TICKS_OF_MS(500)

/* By the clock, since ticks that catch up come all at once. */
static void drive_meter(struct cabinet *cabinet, int64_t now_ns)
{
    bool due = cabinet->records.money.meter_pulses > 0 && !cabinet->machine.meter_pending;
    if (now_ns < cabinet->meter_hold_ns || !(due || cabinet->outputs.meter)) {
        return;
    }
    cabinet->meter_hold_ns = now_ns + METER_PULSE_NS;
    cabinet->outputs.meter = !cabinet->outputs.meter;
    if (cabinet->outputs.meter) {
        (cabinet->context.paid ? cabinet_change_records : cabinet_change_records_lazily)(cabinet)
            ->money.meter_pulses--;
    }
}

/* Steady for those who play, and blinking where a press would let someone in. */
static bool lamp_is_lit(const struct cabinet *cabinet, int seat)
{
    const struct turn *turn = &cabinet->turn;
    if (turn->under_way && seat_in(match_people_alive(&turn->match), seat)) {
        return true;
    }
    bool open = turn->under_way ? turn_has_room(turn, 0, seat) : !cabinet->attract.asleep;
    return open && coins_cover(cabinet, 1) && cabinet->tick / BLINK_TICKS % 2 == 0;
}

void outputs_drive(struct cabinet *cabinet, int64_t now_ns)
{
    drive_meter(cabinet, now_ns);
    for (int seat = 0; seat < SEATS; seat++) {
        cabinet->outputs.start_lamps[seat] = lamp_is_lit(cabinet, seat);
    }
    cabinet->outputs.accept_coins = coins_wanted(cabinet);
    cabinet->outputs.screen_asleep = cabinet->attract.asleep;
}

static void toggle(struct cabinet *cabinet, bool *muted, enum word off, enum word on)
{
    *muted = !*muted;
    cabinet->mutes.note = *muted ? off : on;
    cabinet->mutes.noted_tick = cabinet->tick;
}

void outputs_toggle_music(struct cabinet *cabinet)
{
    toggle(cabinet, &cabinet->mutes.music, WORD_MUSIC_OFF, WORD_MUSIC_ON);
}

void outputs_toggle_effects(struct cabinet *cabinet)
{
    toggle(cabinet, &cabinet->mutes.effects, WORD_EFFECTS_OFF, WORD_EFFECTS_ON);
}

void outputs_mute(struct cabinet *cabinet)
{
    if (pressed(cabinet, CONTROL_MUTE_MUSIC)) {
        outputs_toggle_music(cabinet);
    }
    if (pressed(cabinet, CONTROL_MUTE_EFFECTS)) {
        outputs_toggle_effects(cabinet);
    }
    struct cues *cues = &cabinet->cues;
    cues->volume = setting(cabinet, SETTING_VOLUME);
    if (cabinet->screen == &SCREEN_SERVICE) {
        return;
    }
    if (cabinet->mutes.music || !setting(cabinet, SETTING_MUSIC)) {
        cues->music = NULL;
    }
    if (cabinet->mutes.effects || !setting(cabinet, SETTING_EFFECTS)) {
        cues->count = 0;
    }
}
