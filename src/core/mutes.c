#include "core/mutes.h"

static void toggle(struct core *core, bool *muted, enum word off, enum word on)
{
    *muted = !*muted;
    core->mutes.note = *muted ? off : on;
    core->mutes.noted_tick = core->tick;
}

void mutes_toggle_music(struct core *core)
{
    toggle(core, &core->mutes.music, WORD_MUSIC_OFF, WORD_MUSIC_ON);
}

void mutes_toggle_effects(struct core *core)
{
    toggle(core, &core->mutes.effects, WORD_EFFECTS_OFF, WORD_EFFECTS_ON);
}

void mutes_tick(struct core *core, bool filter)
{
    if (core_pressed(core, CONTROL_MUTE_MUSIC)) {
        mutes_toggle_music(core);
    }
    if (core_pressed(core, CONTROL_MUTE_EFFECTS)) {
        mutes_toggle_effects(core);
    }
    core->cues.volume = core_setting(core, SETTING_VOLUME);
    if (filter && (core->mutes.music || !core_setting(core, SETTING_MUSIC))) {
        core->cues.music = NULL;
    }
    if (filter && (core->mutes.effects || !core_setting(core, SETTING_EFFECTS))) {
        core->cues.count = 0;
    }
}
