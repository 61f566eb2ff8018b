/* What the status and the operator are told about the sound. */
#pragma once

#include "audio/speaker.h"
#include "core/machine.h"

struct audio_report {
    struct machine_audio audio;
    char problem[MESSAGE_BYTES]; /* empty if there is none */
};

void audio_report(const struct speaker *speaker, struct audio_report *report);
