#include "audio/speaker.h"

#include "audio/cards.h"
#include "audio/unmute.h"

#define SCAN_NS (500 * NS_PER_MS)
#define IDLE_NS (50 * NS_PER_MS)
#define LEAST_REST_NS NS_PER_MS
#define STALL_NS NS_PER_SECOND
#define FRAME_NS (NS_PER_SECOND / SOUND_RATE)

/* No real device's clock is fast by as much as a hundredth. */
#define FASTEST_FRAME_NS (FRAME_NS * 99 / 100)

static void close_stream(struct speaker *speaker)
{
    stream_close(&speaker->stream);
    speaker->playing[0] = '\0';
}

/*
 * ALSA reads the configuration of the cards that are there when it first needs any, and never
 * again, so a card that came later would have no `hdmi:` or `sysdefault:` until it is told to
 * forget.
 */
static void scan_cards(struct speaker *speaker, const char *device)
{
    struct sinks found;
    cards_list_sinks(speaker->root, &found);
    sinks_choose(&found, device);
    if (sinks_update(&speaker->sinks, &found)) {
        snd_config_update_free_global();
    }
    const struct sink *playing = sinks_find(&speaker->sinks, speaker->playing);
    if (!playing || playing->no_screen) {
        close_stream(speaker);
    }
}

/* A Pi works out the HDMI sound's clock from the picture's, once, when the stream is prepared. */
static void follow_screen(struct speaker *speaker)
{
    const struct sink *playing = sinks_find(&speaker->sinks, speaker->playing);
    if (playing && playing->video) {
        close_stream(speaker);
    }
    speaker->sinks.count = 0;
    speaker->scan_ns = 0;
}

/*
 * The setting may be another name for the device that is playing, which is then busy because of us.
 * Closing it to find out is a gap in the sound, so that is tried only once.
 */
static int open_sink(struct speaker *speaker, struct sink *sink, struct stream *stream)
{
    int error = stream_open(stream, sink->name, BUFFERING_LEAST_MS);
    if (error != -EBUSY || sink->on_card || !speaker->stream.pcm) {
        return error;
    }
    if (sink->tried_alone) {
        return sink->error;
    }
    sink->tried_alone = true;
    close_stream(speaker);
    return stream_open(stream, sink->name, BUFFERING_LEAST_MS);
}

static void try_sink(struct speaker *speaker, struct sink *sink, int64_t now_ns)
{
    struct stream stream;
    int error = open_sink(speaker, sink, &stream);
    if (error < 0) {
        sink_refused(sink, error, now_ns);
        return;
    }
    close_stream(speaker);
    sink->error = 0;
    sink->tried_alone = false;
    memcpy(speaker->playing, sink->name, sizeof speaker->playing);
    speaker->stream = stream;
    speaker->buffering = (struct buffering){0};
    speaker->opened_ns = speaker->moved_ns = now_ns;
    speaker->written_ns = INT64_MIN;
    mixer_resume(&speaker->mixer);
    int card = stream_card(&stream);
    if (card >= 0) {
        unmute_card(card, speaker->keeps_levels);
    }
}

static void choose_sink(struct speaker *speaker, const char *device, int64_t now_ns)
{
    scan_cards(speaker, device);
    struct sink *sink;
    while ((sink = sinks_next_to_try(&speaker->sinks, speaker->playing, now_ns))) {
        try_sink(speaker, sink, now_ns);
    }
    speaker->scan_ns = now_ns + SCAN_NS;
}

/* Returns the frames that the device took, or why it is of no more use. */
static int fill(struct speaker *speaker, int64_t now_ns)
{
    int result = stream_fill(&speaker->stream, &speaker->mixer);
    if (result == -EPIPE) {
        speaker->xruns++;
        buffering_underrun(&speaker->buffering, now_ns);
    }
    if (result == -EPIPE || result == -ESTRPIPE ||
        (mixer_is_silent(&speaker->mixer) && buffering_shrink(&speaker->buffering, now_ns))) {
        result = stream_restart(&speaker->stream, buffering_ms(&speaker->buffering));
    }
    if (result > 0 || speaker->moving) {
        speaker->moved_ns = now_ns;
    }
    speaker->moving = result > 0;
    return result == 0 && now_ns - speaker->moved_ns > STALL_NS ? -ETIMEDOUT : result;
}

/* Some devices, such as `null`, take all they are given at once. They must not spin the thread. */
static int64_t pace(struct speaker *speaker, int frames, int64_t now_ns)
{
    int64_t slack_ns = 2 * FRAME_NS * speaker->stream.buffer_frames;
    if (speaker->written_ns < now_ns - slack_ns) {
        speaker->written_ns = now_ns - slack_ns;
    }
    speaker->written_ns += frames * FASTEST_FRAME_NS;
    int64_t soonest_ns = now_ns + LEAST_REST_NS;
    return speaker->written_ns > soonest_ns ? speaker->written_ns : soonest_ns;
}

static int64_t play(struct speaker *speaker, int64_t now_ns)
{
    int result = fill(speaker, now_ns);
    if (result < 0) {
        sink_broke(sinks_find(&speaker->sinks, speaker->playing), result,
                   now_ns - speaker->opened_ns, now_ns);
        close_stream(speaker);
        return now_ns + IDLE_NS;
    }
    stream_wait(&speaker->stream);
    return pace(speaker, result, now_ns);
}

int64_t speaker_step(struct speaker *speaker, const struct speaker_request *request, int64_t now_ns)
{
    if (request->screen_changes != speaker->screen_changes) {
        speaker->screen_changes = request->screen_changes;
        follow_screen(speaker);
    }
    if (now_ns >= speaker->scan_ns) {
        choose_sink(speaker, request->device, now_ns);
    }
    if (!speaker->stream.pcm) {
        return now_ns + IDLE_NS;
    }
    mixer_cue(&speaker->mixer, &request->cues);
    return play(speaker, now_ns);
}

void speaker_finish(struct speaker *speaker)
{
    close_stream(speaker);
    snd_config_update_free_global();
}
