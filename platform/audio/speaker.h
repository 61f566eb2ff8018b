/* Keeps the mixer playing on the best device that works. It is the audio thread's whole job. */
#pragma once

#include "audio/stream.h"
#include "sound/buffering.h"
#include "sound/sinks.h"

struct speaker_request {
    struct cues cues;
    char device[SINK_NAME_BYTES]; /* the setting */
    unsigned screen_changes;      /* goes up whenever the picture's mode has changed */
};

/* It is ready with `root` set and the rest zeroed. */
struct speaker {
    const char *root;  /* put before the paths of the system's files: "" on a real machine */
    bool keeps_levels; /* of the cards' mixers, where they can be heard */
    struct mixer mixer;
    struct stream stream;
    struct sinks sinks;
    struct buffering buffering;
    char playing[SINK_NAME_BYTES]; /* empty with no stream */
    unsigned screen_changes;
    uint64_t xruns;
    int64_t scan_ns;    /* when to look at the cards next */
    int64_t opened_ns;  /* when the stream was opened */
    int64_t moved_ns;   /* the last step that it took frames in, or the first that it did not */
    bool moving;        /* it took frames in the last step */
    int64_t written_ns; /* the soonest that a true device could have asked for all it was given */
};

/*
 * Does what is due, and waits on the device until it wants more. Returns the time before which it
 * need not be called again.
 */
int64_t speaker_step(struct speaker *speaker, const struct speaker_request *request,
                     int64_t now_ns);

void speaker_finish(struct speaker *speaker);
