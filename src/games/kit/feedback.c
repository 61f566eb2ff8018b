#include "games/kit/feedback.h"

void feedback_tick(struct feedback *feedback)
{
    feedback->sounds = 0;
    feedback->shake_left -= feedback->shake_left > 0;
}

void feedback_sound(struct feedback *feedback, int sound, float pan)
{
    feedback->sounds |= UINT64_C(1) << sound;
    feedback->pans[sound] = pan;
}

void feedback_cue(const struct feedback *feedback, const struct tune *(*tune_of)(int sound),
                  struct cues *cues)
{
    for (int sound = 0; sound < FEEDBACK_SOUNDS; sound++) {
        if (feedback->sounds >> sound & 1) {
            cue_effect(cues, tune_of(sound), feedback->pans[sound]);
        }
    }
}
