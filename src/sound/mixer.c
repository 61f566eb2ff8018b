#include "sound/mixer.h"

#include <math.h>
#include <string.h>

#include "base/random.h"
#include "sound/jingles.h"

#define HURRY_TEMPO 1.25f
#define FADE_MS 20.0f
#define HEADROOM 0.7f /* only a pile of effects reaches the limiter's ceiling */
#define MOST_OF_ONE_EFFECT 3

/*
 * An idle sequencer, or else the one nearest its end, so that a long effect outlives a hail of
 * shots. An effect that is already playing several times takes the place of its own oldest.
 */
static struct sequencer *place_for(struct mixer *mixer, const struct tune *tune)
{
    struct sequencer *any = mixer->effects;
    struct sequencer *twin = NULL;
    int twins = 0;
    for (struct sequencer *each = mixer->effects; each < mixer->effects + MIXER_EFFECTS; each++) {
        if (any->cue.tune && (!each->cue.tune || each->left_ms < any->left_ms)) {
            any = each;
        }
        if (each->cue.tune == tune) {
            twin = !twin || each->left_ms < twin->left_ms ? each : twin;
            twins++;
        }
    }
    return twins >= MOST_OF_ONE_EFFECT ? twin : any;
}

void mixer_cue(struct mixer *mixer, const struct cues *cues)
{
    mixer->wanted = *cues;
    for (int i = 0; i < cues->count; i++) {
        struct cue cue = cues->effects[i];
        uint32_t seed = random_hash(++mixer->effects_started);
        bool fanfare = jingles_is_fanfare(cue.tune);
        sequencer_start(fanfare ? &mixer->fanfare : place_for(mixer, cue.tune), cue, false, seed);
    }
}

static void fade(struct block *block, float *gain, float target)
{
    float next = clamp_float(target, *gain - 1 / FADE_MS, *gain + 1 / FADE_MS);
    block_scale(block, *gain, next);
    *gain = next;
}

static bool music_may_play(const struct mixer *mixer)
{
    return mixer->wanted.music && !mixer->wanted.music_paused && !mixer->fanfare.cue.tune;
}

static void change_music(struct mixer *mixer)
{
    mixer->music = (struct sequencer){0};
    if (music_may_play(mixer)) {
        sequencer_start(&mixer->music, (struct cue){.tune = mixer->wanted.music}, true, 0);
        echo_start(&mixer->echo, mixer->wanted.music->step_ms);
        mixer->music_gain = 1;
    }
}

/* Music fades out, with its echo, before it pauses or gives way. */
static void run_music(struct mixer *mixer, struct block *block)
{
    const struct cues *wanted = &mixer->wanted;
    if (mixer->music.cue.tune != wanted->music && mixer->music_gain <= 0) {
        change_music(mixer);
    }
    bool heard = music_may_play(mixer) && wanted->music == mixer->music.cue.tune;
    if (heard || mixer->music_gain > 0) {
        sequencer_run(&mixer->music, wanted->hurry ? HURRY_TEMPO : 1, block);
        echo_run(&mixer->echo, block);
        fade(block, &mixer->music_gain, heard ? 1 : 0);
    }
}

/* The square makes even steps of the setting sound roughly even. */
static float gain_of_volume(int volume)
{
    float share = (float)clamp_int(volume, 0, 100) / 100;
    return share * share;
}

static void mix_block(struct mixer *mixer)
{
    struct block block = {0};
    run_music(mixer, &block);
    sequencer_run(&mixer->fanfare, 1, &block);
    for (int i = 0; i < MIXER_EFFECTS; i++) {
        sequencer_run(&mixer->effects[i], 1, &block);
    }
    block_scale(&block, HEADROOM, HEADROOM);
    limiter_run(&mixer->limiter, &block);
    fade(&block, &mixer->gain, gain_of_volume(mixer->wanted.volume));
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        mixer->ready[i].left = (int16_t)lrintf(block.left[i] * INT16_MAX);
        mixer->ready[i].right = (int16_t)lrintf(block.right[i] * INT16_MAX);
    }
    mixer->ready_count = BLOCK_FRAMES;
}

void mixer_render(struct mixer *mixer, struct sound_frame *frames, int count)
{
    for (int i = 0; i < count; i++) {
        if (mixer->ready_count == 0) {
            mix_block(mixer);
        }
        frames[i] = mixer->ready[BLOCK_FRAMES - mixer->ready_count--];
    }
}

void mixer_resume(struct mixer *mixer)
{
    memset(mixer->effects, 0, sizeof mixer->effects);
    mixer->fanfare = (struct sequencer){0};
    mixer->limiter = (struct limiter){0};
    mixer->gain = 0;
    mixer->ready_count = 0;
}

bool mixer_is_silent(const struct mixer *mixer)
{
    for (int i = 0; i < MIXER_EFFECTS; i++) {
        if (mixer->effects[i].cue.tune) {
            return false;
        }
    }
    return !mixer->fanfare.cue.tune && mixer->music_gain <= 0;
}
