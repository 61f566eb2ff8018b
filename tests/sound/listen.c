#include "sound/listen.h"

#include <math.h>
#include <stdlib.h>

struct heard listen_for(struct listener *listener, int ms)
{
    mixer_cue(&listener->mixer, &listener->cues);
    listener->cues.count = 0;
    int count = ms * (SOUND_RATE / 1000);
    int peak = 0, steepest = 0, cycles = 0;
    double left = 0, right = 0, sum = 0, both = 0;
    for (int i = 0; i < count; i++) {
        struct sound_frame was = listener->last;
        mixer_render(&listener->mixer, &listener->last, 1);
        struct sound_frame is = listener->last;
        peak = max_int(peak, max_int(abs(is.left), abs(is.right)));
        steepest = max_int(steepest, max_int(abs(is.left - was.left), abs(is.right - was.right)));
        cycles += was.left < 0 && is.left >= 0;
        left += is.left * is.left;
        right += is.right * is.right;
        sum += is.left;
        both += 2.0 * is.left * is.right;
    }
    return (struct heard){
        .peak = (float)peak / INT16_MAX,
        .left = (float)sqrt(left / count) / INT16_MAX,
        .right = (float)sqrt(right / count) / INT16_MAX,
        .width = (float)sqrt((left + right - both) / fmax(left + right + both, 1)),
        .mean = (float)(sum / count) / INT16_MAX,
        .steepest = (float)steepest / INT16_MAX,
        .cycles = cycles,
    };
}
