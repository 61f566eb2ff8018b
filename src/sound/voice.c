#include "sound/voice.h"

#include <math.h>

#include "base/trig.h"

#define LEAST_ATTACK_MS 2.0f
#define LEAST_DECAY_MS 2.0f
#define CUT_MS 4.0f
#define INAUDIBLE 0.0005f
#define A4_KEY 69
#define A4_HZ 440.0f

/* A full pan stays a little in the other speaker, since some cabinets have only one wired. */
#define STEREO_WIDTH 0.7f
#define TWIN_PAN 1.0f
#define TWIN_LEVEL 0.707f /* two voices at this have the power of one */

static void fade_over(struct voice *voice, float ms)
{
    voice->fall_per_ms = fmaxf(voice->fall_per_ms, fmaxf(voice->envelope, INAUDIBLE) / ms);
}

void voice_strike(struct voice *voice, struct stroke stroke)
{
    fade_over(voice, CUT_MS);
    voice->waiting = stroke;
}

void voice_release(struct voice *voice)
{
    if (voice->sounding.instrument) {
        fade_over(voice, fmaxf(voice->sounding.instrument->release_ms, CUT_MS));
    }
    voice->waiting.instrument = NULL;
}

void voice_cut(struct voice *voice)
{
    voice_strike(voice, (struct stroke){0});
}

bool voice_is_silent(const struct voice *voice)
{
    return !voice->sounding.instrument && !voice->waiting.instrument;
}

static struct vec gains_at(float pan, float level)
{
    float angle = (1 + STEREO_WIDTH * clamp_float(pan, -1, 1)) * PI / 4;
    return vec_scale(trig_heading(angle), level);
}

static void begin_waiting_note(struct voice *voice)
{
    struct stroke stroke = voice->waiting;
    bool twin = stroke.instrument->spread > 0;
    float level = stroke.instrument->level * (twin ? TWIN_LEVEL : 1);
    float apart = twin ? TWIN_PAN : 0;
    *voice = (struct voice){
        .sounding = stroke,
        .oscillators = {{.phase = 0.25f, .noise = stroke.seed}, {.noise = ~stroke.seed}},
        .gains = {gains_at(stroke.pan - apart, level), gains_at(stroke.pan + apart, level)},
    };
}

/* The envelope at the end of this millisecond; 0 when the note is over. */
static float next_envelope(const struct voice *voice)
{
    const struct instrument *instrument = voice->sounding.instrument;
    float attack_ms = fmaxf(instrument->attack_ms, LEAST_ATTACK_MS);
    float age_ms = (float)(voice->age_ms + 1);
    if (voice->fall_per_ms > 0) {
        return fmaxf(voice->envelope - voice->fall_per_ms, 0);
    }
    if (age_ms <= attack_ms) {
        return age_ms / attack_ms;
    }
    float decay = expf((attack_ms - age_ms) / fmaxf(instrument->decay_ms, LEAST_DECAY_MS));
    float envelope = instrument->sustain + (1 - instrument->sustain) * decay;
    return envelope > INAUDIBLE ? envelope : 0;
}

static float hertz_now(const struct voice *voice, float detune)
{
    const struct instrument *instrument = voice->sounding.instrument;
    float seconds = (float)voice->age_ms / 1000;
    float bend = detune + instrument->slide * seconds +
                 instrument->vibrato * trig_sin(TAU * instrument->vibrato_hz * seconds);
    return A4_HZ * exp2f(((float)(voice->sounding.key - A4_KEY) + bend) / 12);
}

static void add_wave(struct voice *voice, int which, float envelope, struct block *restrict block)
{
    const struct instrument *instrument = voice->sounding.instrument;
    struct vec gains = voice->gains[which];
    float send = which == 0 ? instrument->echo * instrument->level : 0;
    float wave[BLOCK_FRAMES];
    float hertz = hertz_now(voice, ((float)which - 0.5f) * instrument->spread);
    oscillator_run(&voice->oscillators[which], instrument, hertz, wave);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float sample = wave[i] * block_glide(voice->envelope, envelope, i);
        block->left[i] += sample * gains.x;
        block->right[i] += sample * gains.y;
        block->send[i] += sample * send;
    }
}

static void add_note(struct voice *voice, struct block *block)
{
    float envelope = next_envelope(voice);
    add_wave(voice, 0, envelope, block);
    if (voice->sounding.instrument->spread > 0) {
        add_wave(voice, 1, envelope, block);
    }
    voice->envelope = envelope;
    voice->age_ms++;
}

void voice_run(struct voice *voice, struct block *block)
{
    if (!voice->sounding.instrument && voice->waiting.instrument) {
        begin_waiting_note(voice);
    }
    if (voice->sounding.instrument) {
        add_note(voice, block);
    }
    if (voice->envelope <= 0) {
        voice->sounding.instrument = NULL;
    }
}
