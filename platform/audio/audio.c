#include "audio/audio.h"

#include <pthread.h>

#include "audio/report.h"
#include "clock.h"
#include "log.h"
#include "priority.h"
#include "worker.h"

#define FADE_OUT_NS (60 * NS_PER_MS)
#define FIRST_TICK_POLL_NS (5 * NS_PER_MS)

/* An ordinary Linux keeps its user's levels here. The cabinet's image has no such file. */
#define OWNERS_MIXER_SETTINGS "/var/lib/alsa/asound.state"

struct audio {
    struct worker worker;
    atomic_bool stopping;

    /* The loop's own. */
    struct speaker_request pending;
    struct mode mode;

    /* Shared. The lock is held only to copy these, and the loop never waits for it. */
    pthread_mutex_t lock;
    struct speaker_request request;
    struct audio_report report;

    /* The thread's own. */
    struct speaker speaker;
};

static struct speaker_request exchange(struct audio *audio, const struct audio_report *report)
{
    pthread_mutex_lock(&audio->lock);
    struct speaker_request request = audio->request;
    audio->request.cues.count = 0;
    audio->report = *report;
    pthread_mutex_unlock(&audio->lock);
    return request;
}

static void update_report(const struct speaker *speaker, struct audio_report *report)
{
    struct audio_report was = *report;
    audio_report(speaker, report);
    if (report->problem[0] && strcmp(report->problem, was.problem) != 0) {
        log_line("%s", report->problem);
    }
    if (report->audio.device[0] && (strcmp(report->audio.device, was.audio.device) != 0 ||
                                    report->audio.latency_ms != was.audio.latency_ms)) {
        log_line("sound on %s, with %.0f ms of buffer", report->audio.device,
                 report->audio.latency_ms);
    }
}

static void fade_out(struct speaker *speaker, struct speaker_request request)
{
    request.cues = (struct cues){0};
    for (int64_t end_ns = clock_now_ns() + FADE_OUT_NS;
         speaker->stream.pcm && clock_now_ns() < end_ns;) {
        clock_sleep_until(speaker_step(speaker, &request, clock_now_ns()));
    }
}

/* ALSA would print each failed try of a device, for months. The report tells of it once. */
static void ignore_alsa_message(const char *file, int line, const char *function, int error,
                                const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

static void run(void *argument)
{
    struct audio *audio = argument;
    struct audio_report report = {0};
    struct speaker_request request = {0};
    struct priority priority = {.rank = PRIORITY_SOUND};
    while (!audio->stopping) {
        priority_keep(&priority, clock_now_ns());
        request = exchange(audio, &report);
        if (!request.device[0]) {
            clock_sleep_until(clock_now_ns() + FIRST_TICK_POLL_NS);
            continue;
        }
        int64_t due_ns = speaker_step(&audio->speaker, &request, clock_now_ns());
        update_report(&audio->speaker, &report);
        clock_sleep_until(due_ns);
    }
    fade_out(&audio->speaker, request);
    speaker_finish(&audio->speaker);
}

struct audio *audio_create(void)
{
    struct audio *audio = calloc(1, sizeof *audio);
    if (!audio) {
        return NULL;
    }
    snd_lib_error_set_handler(ignore_alsa_message);
    audio->speaker.root = "";
    audio->speaker.keeps_levels = access(OWNERS_MIXER_SETTINGS, F_OK) == 0;
    pthread_mutex_init(&audio->lock, NULL);
    if (!worker_init(&audio->worker, true, run, audio)) {
        free(audio);
        return NULL;
    }
    worker_start(&audio->worker);
    return audio;
}

void audio_destroy(struct audio *audio)
{
    if (!audio) {
        return;
    }
    audio->stopping = true;
    worker_finish(&audio->worker);
    pthread_mutex_destroy(&audio->lock);
    free(audio);
}

/* Takes the newer cues, and keeps the effects that are still waiting to be heard. */
static void merge_cues(struct cues *waiting, const struct cues *newer)
{
    struct cues merged = *newer;
    for (int i = 0; i < waiting->count; i++) {
        cue_effect(&merged, waiting->effects[i].tune, waiting->effects[i].pan);
    }
    *waiting = merged;
}

void audio_tick(struct audio *audio, const struct cues *cues, const char *device,
                struct machine *machine)
{
    struct speaker_request *pending = &audio->pending;
    merge_cues(&pending->cues, cues);
    snprintf(pending->device, sizeof pending->device, "%s", device);
    pending->screen_changes += !mode_equal(audio->mode, machine->display.mode);
    audio->mode = machine->display.mode;
    if (pthread_mutex_trylock(&audio->lock) != 0) {
        return;
    }
    merge_cues(&audio->request.cues, &pending->cues);
    pending->cues = audio->request.cues;
    audio->request = *pending;
    machine->audio = audio->report.audio;
    memcpy(machine->problems[PROBLEM_SOUND], audio->report.problem, MESSAGE_BYTES);
    pthread_mutex_unlock(&audio->lock);
    pending->cues.count = 0;
}
