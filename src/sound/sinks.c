#include "sound/sinks.h"

#include <stdio.h>
#include <string.h>

#define FIRST_RETRY_NS (250 * NS_PER_MS)
#define LONGEST_REFUSAL_NS (2 * NS_PER_SECOND)
#define LONGEST_BREAK_NS (60 * NS_PER_SECOND)
#define HEALTHY_NS (10 * NS_PER_SECOND)

static bool same(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

int sinks_pi_connector(const struct pcm_facts *pcm)
{
    if (!same(pcm->driver, "vc4-hdmi")) {
        return 0;
    }
    return same(pcm->card_name, "vc4-hdmi-1") ? 2 : 1;
}

static bool could_have_speaker(const struct pcm_facts *pcm)
{
    static const char *const VIRTUAL_DRIVERS[] = {"Dummy", "Loopback", "PC-Speaker"};
    for (int i = 0; i < COUNT_OF(VIRTUAL_DRIVERS); i++) {
        if (same(pcm->driver, VIRTUAL_DRIVERS[i])) {
            return false;
        }
    }
    return pcm->video || (pcm->first && !strstr(pcm->name, "Modem"));
}

/* A card or cable that someone plugged in is meant to be used. A game pad's headset jack is not. */
static enum sink_rank rank_of(const struct pcm_facts *pcm)
{
    if (pcm->video) {
        return pcm->no_formats ? SINK_SCREEN_WITHOUT_FORMATS : SINK_SCREEN;
    }
    if (same(pcm->driver, "USB-Audio")) {
        return strstr(pcm->card_name, "Wireless Controller") ? SINK_GAMEPAD : SINK_USB;
    }
    return pcm->plugged ? SINK_PLUGGED : SINK_BUILT_IN;
}

static bool comes_before(const struct sink *a, const struct sink *b)
{
    return a->rank != b->rank ? a->rank < b->rank : strcmp(a->name, b->name) < 0;
}

/* Moves a sink forward to its place, from the empty or unwanted place `at`. */
static void insert_sorted(struct sinks *sinks, int at, struct sink sink)
{
    for (; at > 0 && comes_before(&sink, &sinks->list[at - 1]); at--) {
        sinks->list[at] = sinks->list[at - 1];
    }
    sinks->list[at] = sink;
}

/*
 * A Pi's HDMI takes only IEC958 frames, which `hdmi:` makes. Elsewhere `plughw:` converts what is
 * needed and, unlike `sysdefault:`, adds no shared mixer with a long buffer of its own.
 */
void sinks_add(struct sinks *sinks, const struct pcm_facts *pcm)
{
    if (!could_have_speaker(pcm) || sinks->count >= SINKS_MAX - 1) {
        return;
    }
    struct sink sink = {
        .rank = rank_of(pcm),
        .on_card = true,
        .video = pcm->video,
        .no_screen = pcm->video && !pcm->has_screen,
    };
    snprintf(sink.name, sizeof sink.name, "%s:CARD=%s,DEV=%d",
             sinks_pi_connector(pcm) ? "hdmi" : "plughw", pcm->card_id, pcm->device);
    insert_sorted(sinks, sinks->count++, sink);
}

void sinks_choose(struct sinks *sinks, const char *device)
{
    if (same(device, "auto")) {
        return;
    }
    struct sink *known = sinks_find(sinks, device);
    struct sink sink = known ? *known : (struct sink){.video = true};
    sink.rank = SINK_CHOSEN;
    snprintf(sink.name, sizeof sink.name, "%s", device);
    insert_sorted(sinks, known ? (int)(known - sinks->list) : sinks->count++, sink);
}

bool sinks_update(struct sinks *sinks, const struct sinks *found)
{
    bool changed = sinks->count != found->count;
    for (int i = 0; i < found->count && !changed; i++) {
        const struct sink *was = &sinks->list[i];
        const struct sink *is = &found->list[i];
        changed = !same(was->name, is->name) || was->rank != is->rank ||
                  was->no_screen != is->no_screen || was->on_card != is->on_card;
    }
    if (changed) {
        *sinks = *found;
    }
    return changed;
}

struct sink *sinks_find(struct sinks *sinks, const char *name)
{
    for (int i = 0; i < sinks->count; i++) {
        if (same(sinks->list[i].name, name)) {
            return &sinks->list[i];
        }
    }
    return NULL;
}

struct sink *sinks_next_to_try(struct sinks *sinks, const char *playing, int64_t now_ns)
{
    for (int i = 0; i < sinks->count && !same(sinks->list[i].name, playing); i++) {
        if (!sinks->list[i].no_screen && sinks->list[i].retry_ns <= now_ns) {
            return &sinks->list[i];
        }
    }
    return NULL;
}

static void back_off(struct sink *sink, int error, int64_t longest_ns, int64_t now_ns)
{
    int64_t doubled_ns = sink->back_off_ns ? 2 * sink->back_off_ns : FIRST_RETRY_NS;
    sink->back_off_ns = doubled_ns < longest_ns ? doubled_ns : longest_ns;
    sink->retry_ns = now_ns + sink->back_off_ns;
    sink->error = error;
}

void sink_refused(struct sink *sink, int error, int64_t now_ns)
{
    back_off(sink, error, LONGEST_REFUSAL_NS, now_ns);
}

void sink_broke(struct sink *sink, int error, int64_t played_ns, int64_t now_ns)
{
    if (played_ns >= HEALTHY_NS) {
        sink->back_off_ns = 0;
    }
    back_off(sink, error, LONGEST_BREAK_NS, now_ns);
}
