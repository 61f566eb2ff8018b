/* Which ALSA devices the sound could come out of, which is best, and when to try one again. */
#pragma once

#include "base/basics.h"

#define SINKS_MAX 32
#define SINK_NAME_BYTES 100

/* What a card says about one of its playback devices. */
struct pcm_facts {
    const char *card_id, *card_name, *driver, *name;
    int device;
    bool first;      /* no device of the card comes before it */
    bool video;      /* HDMI or DisplayPort */
    bool has_screen; /* of a video port: it shows a picture, on a screen that may take sound */
    bool no_formats; /* of a video port: its screen lists no audio format */
    bool plugged;    /* the card senses a plug in one of its output jacks */
};

/* Best first. */
enum sink_rank {
    SINK_CHOSEN, /* by `sound.device` */
    SINK_USB,
    SINK_PLUGGED,
    SINK_SCREEN,
    SINK_BUILT_IN,
    SINK_SCREEN_WITHOUT_FORMATS, /* most likely mute, but basic stereo need not be listed */
    SINK_GAMEPAD,
};

struct sink {
    char name[SINK_NAME_BYTES]; /* for snd_pcm_open; it names the card by id, never by number */
    enum sink_rank rank;
    bool on_card;   /* a card has it, rather than only the setting */
    bool video;     /* its clock may come from the picture's, so it is opened anew with each mode */
    bool no_screen; /* a video port with no picture, which must not be opened */
    bool tried_alone; /* with no other stream open */
    int error;        /* of the last try, as a negative errno; 0 if it did not fail */
    int64_t retry_ns, back_off_ns;
};

/* In order of rank, then of name. A zeroed one is empty. */
struct sinks {
    struct sink list[SINKS_MAX];
    int count;
};

/* Whether the device is a Raspberry Pi's HDMI, and which: 1 for HDMI-A-1. 0 for any other. */
int sinks_pi_connector(const struct pcm_facts *pcm);

/* Adds a device's sink, unless no speaker could be behind it. */
void sinks_add(struct sinks *sinks, const struct pcm_facts *pcm);

/* Puts the value of `sound.device` first, unless it is auto. */
void sinks_choose(struct sinks *sinks, const char *device);

/*
 * Takes a new list. True if it differs from the last, and then all failures are forgotten,
 * since what came or went may have been their cause.
 */
bool sinks_update(struct sinks *sinks, const struct sinks *found);

/* NULL if there is none of that name. */
struct sink *sinks_find(struct sinks *sinks, const char *name);

/* The best sink that is due a try and better than the one `playing` ("" for none), or NULL. */
struct sink *sinks_next_to_try(struct sinks *sinks, const char *playing, int64_t now_ns);

/* It would not open: it is tried again within seconds. */
void sink_refused(struct sink *sink, int error, int64_t now_ns);

/* It opened and then failed. One that keeps doing so is left for longer, as a try is audible. */
void sink_broke(struct sink *sink, int error, int64_t played_ns, int64_t now_ns);
