#include "window/sdl_audio.h"

#include "log.h"

#define PERIOD_FRAMES 512

static void fill(void *context, Uint8 *bytes, int size)
{
    mixer_render(context, (struct sound_frame *)bytes, size / (int)sizeof(struct sound_frame));
}

void sdl_audio_open(struct sdl_audio *sound, struct machine *machine)
{
    SDL_AudioSpec wanted = {
        .freq = SOUND_RATE,
        .format = AUDIO_S16SYS,
        .channels = SOUND_CHANNELS,
        .samples = PERIOD_FRAMES,
        .callback = fill,
        .userdata = &sound->mixer,
    };
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        sound->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    }
    if (!sound->device) {
        snprintf(machine->problems[PROBLEM_SOUND], MESSAGE_BYTES, "no sound: %s", SDL_GetError());
        log_line("%s", machine->problems[PROBLEM_SOUND]);
        return;
    }
    struct machine_audio *audio = &machine->audio;
    snprintf(audio->device, sizeof audio->device, "%s", SDL_GetCurrentAudioDriver());
    audio->latency_ms = 1000.0f * PERIOD_FRAMES / SOUND_RATE;
    SDL_PauseAudioDevice(sound->device, false);
}

void sdl_audio_close(struct sdl_audio *sound)
{
    SDL_CloseAudioDevice(sound->device);
    sound->device = 0;
}

void sdl_audio_cue(struct sdl_audio *sound, const struct cues *cues)
{
    SDL_LockAudioDevice(sound->device);
    mixer_cue(&sound->mixer, cues);
    SDL_UnlockAudioDevice(sound->device);
}
