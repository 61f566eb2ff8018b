/* What leaves the cabinet besides the picture: lamps, lockout, meter, and the sound that is let
 * out. */
#pragma once

#include "cabinet/state.h"

/* Before the screen's tick, so that the lamp test can overrule it. */
void outputs_drive(struct cabinet *cabinet, int64_t now_ns);

/* After it: follows the mute controls, and takes out of the cues what must not be heard. */
void outputs_mute(struct cabinet *cabinet);

void outputs_toggle_music(struct cabinet *cabinet);
void outputs_toggle_effects(struct cabinet *cabinet);
