#include "core/mutes.h"

void mutes_toggle(struct core *core, bool music, bool effects)
{
    struct mutes *mutes = &core->mutes;
    mutes->music ^= music;
    mutes->effects ^= effects;
    if (music || effects) {
        mutes->note = effects ? (mutes->effects ? WORD_EFFECTS_OFF : WORD_EFFECTS_ON)
                              : (mutes->music ? WORD_MUSIC_OFF : WORD_MUSIC_ON);
        mutes->noted_tick = core->tick;
    }
}

void mutes_tick(struct core *core, bool filter)
{
    mutes_toggle(core, core_pressed(core, CONTROL_MUTE_MUSIC),
                 core_pressed(core, CONTROL_MUTE_EFFECTS));
    core->cues.volume = core_setting(core, SETTING_VOLUME);
    if (filter && (core->mutes.music || !core_setting(core, SETTING_MUSIC))) {
        core->cues.music = NULL;
    }
    if (filter && (core->mutes.effects || !core_setting(core, SETTING_EFFECTS))) {
        core->cues.count = 0;
    }
}
