#include "audio/report.h"

/* The kernel's own ENOTSUPP, which a Pi's HDMI gives when the screen takes no sound. */
#define ERROR_NO_SCREEN (-524)

static const char *cause_of(const struct sink *sink)
{
    switch (sink->no_screen ? ERROR_NO_SCREEN : sink->error) {
    case ERROR_NO_SCREEN:
        return "no screen with speakers is on";
    case -ENOENT:
    case -ENODEV:
        return "it is not there";
    case -EBUSY:
        return "another program has it";
    case -EINVAL:
        return "the name is wrong, or it cannot play 48 kHz stereo";
    case -ETIMEDOUT:
        return "it stopped playing";
    default:
        return snd_strerror(sink->error);
    }
}

/* The sink that most needs explaining. A screen without speakers needs none if another plays. */
static const struct sink *sink_to_report(const struct speaker *speaker)
{
    const struct sinks *sinks = &speaker->sinks;
    for (int i = 0; i < sinks->count; i++) {
        const struct sink *sink = &sinks->list[i];
        if (strcmp(sink->name, speaker->playing) == 0) {
            return NULL;
        }
        if (sink->rank == SINK_CHOSEN || (!sink->no_screen && sink->error != ERROR_NO_SCREEN)) {
            return sink;
        }
    }
    return sinks->count > 0 ? sinks->list : NULL;
}

static void describe_problem(const struct speaker *speaker, char problem[MESSAGE_BYTES])
{
    const struct sink *sink = sink_to_report(speaker);
    if (speaker->sinks.count == 0) {
        snprintf(problem, MESSAGE_BYTES, "no sound card");
    } else if (sink) {
        snprintf(problem, MESSAGE_BYTES, "no sound from %s: %s", sink->name, cause_of(sink));
    }
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(a, b);
}

/* A PC has up to a dozen video ports a card, so those with no screen are left out. */
static void list_offered(const struct sinks *sinks, struct machine_audio *audio)
{
    for (int i = 0; i < sinks->count && audio->offered_count < COUNT_OF(audio->offered); i++) {
        if (sinks->list[i].on_card && !sinks->list[i].no_screen) {
            snprintf(audio->offered[audio->offered_count++], sizeof audio->offered[0], "%s",
                     sinks->list[i].name);
        }
    }
    /* By name, so that choosing one in the service menu does not shuffle them. */
    qsort(audio->offered, (size_t)audio->offered_count, sizeof audio->offered[0], compare_names);
}

void audio_report(const struct speaker *speaker, struct audio_report *report)
{
    *report = (struct audio_report){0};
    snprintf(report->audio.device, sizeof report->audio.device, "%s", speaker->playing);
    report->audio.latency_ms = (float)speaker->stream.buffer_frames * 1000 / SOUND_RATE;
    report->audio.xruns = speaker->xruns;
    list_offered(&speaker->sinks, &report->audio);
    describe_problem(speaker, report->problem);
}
