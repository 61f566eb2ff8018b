/* The cards' playback streams. */
#include <alsa/asoundlib.h>
#include <alsa/pcm_external.h>
#include <sys/eventfd.h>

#include "platform/audio/fake_alsa.h"
#include "sound/mixer.h"

#define ERROR_NO_SCREEN (-524)
#define FRAME_BYTES ((unsigned)sizeof(struct sound_frame))

struct fake_stream {
    snd_pcm_ioplug_t plug;
    struct fake_device *device;
    int64_t started_ns;
};

static int last_card;

static int start(snd_pcm_ioplug_t *plug)
{
    struct fake_stream *stream = plug->private_data;
    stream->started_ns = fake.now_ns;
    stream->device->starts++;
    return 0;
}

static int stop(snd_pcm_ioplug_t *plug UNUSED)
{
    return 0;
}

/* The device plays by the fake clock, and runs dry as a real one does. */
static snd_pcm_sframes_t pointer(snd_pcm_ioplug_t *plug)
{
    const struct fake_stream *stream = plug->private_data;
    if (plug->state != SND_PCM_STATE_RUNNING || stream->device->stalled) {
        return (snd_pcm_sframes_t)plug->hw_ptr;
    }
    int64_t played = (fake.now_ns - stream->started_ns) * SOUND_RATE / NS_PER_SECOND;
    return played >= (int64_t)plug->appl_ptr ? -EPIPE : played;
}

static snd_pcm_sframes_t transfer(snd_pcm_ioplug_t *plug, const snd_pcm_channel_area_t *areas,
                                  snd_pcm_uframes_t offset, snd_pcm_uframes_t size)
{
    struct fake_device *device = ((struct fake_stream *)plug->private_data)->device;
    int error = device->write_error;
    if (error) {
        device->write_error = --device->failing_writes == 0 ? 0 : error;
        return error;
    }
    const struct sound_frame *frames = (const struct sound_frame *)areas->addr + offset;
    for (snd_pcm_uframes_t i = 0; i < size; i++) {
        device->loud_frames += frames[i].left != 0;
    }
    device->frames += (int64_t)size;
    return (snd_pcm_sframes_t)size;
}

static int release(snd_pcm_ioplug_t *plug)
{
    struct fake_stream *stream = plug->private_data;
    stream->device->open = false;
    fake.handles--;
    close(plug->poll_fd);
    free(stream);
    return 0;
}

static void set_limits(snd_pcm_ioplug_t *plug, const struct fake_device *device, bool iec958_only)
{
    unsigned access = SND_PCM_ACCESS_RW_INTERLEAVED;
    unsigned format = iec958_only ? SND_PCM_FORMAT_IEC958_SUBFRAME_LE : SND_PCM_FORMAT_S16;
    unsigned period = (unsigned)device->period_frames * FRAME_BYTES;
    unsigned periods = (unsigned)device->periods;
    snd_pcm_ioplug_set_param_list(plug, SND_PCM_IOPLUG_HW_ACCESS, 1, &access);
    snd_pcm_ioplug_set_param_list(plug, SND_PCM_IOPLUG_HW_FORMAT, 1, &format);
    snd_pcm_ioplug_set_param_minmax(plug, SND_PCM_IOPLUG_HW_PERIOD_BYTES, period ? period : 128,
                                    period ? period : 65536);
    snd_pcm_ioplug_set_param_minmax(plug, SND_PCM_IOPLUG_HW_PERIODS, periods ? periods : 1,
                                    periods ? periods : 32);
}

static int open_device(snd_pcm_t **pcm, int card, struct fake_device *device, const char *name,
                       int mode)
{
    static const snd_pcm_ioplug_callback_t CALLBACKS = {
        .start = start, .stop = stop, .pointer = pointer, .transfer = transfer, .close = release};
    bool pi = strcmp(fake.cards[card].driver, "vc4-hdmi") == 0;
    if (device->open_error || device->open || (pi && !device->screen)) {
        return device->open_error ? device->open_error : device->open ? -EBUSY : ERROR_NO_SCREEN;
    }
    struct fake_stream *stream = calloc(1, sizeof *stream);
    *stream = (struct fake_stream){
        .plug = {.version = SND_PCM_IOPLUG_VERSION,
                 .flags = SND_PCM_IOPLUG_FLAG_BOUNDARY_WA,
                 .poll_fd = eventfd(0, 0),
                 .callback = &CALLBACKS,
                 .private_data = stream},
        .device = device,
    };
    snd_pcm_ioplug_create(&stream->plug, name, SND_PCM_STREAM_PLAYBACK, mode);
    set_limits(&stream->plug, device, pi && strstr(name, "hw:"));
    *pcm = stream->plug.pcm;
    device->open = true;
    device->opens++;
    fake.handles++;
    last_card = card;
    return 0;
}

/* Knows the names that end in ":CARD=id,DEV=number". */
int snd_pcm_open(snd_pcm_t **pcm, const char *name, snd_pcm_stream_t stream UNUSED, int mode)
{
    fake.tries++;
    for (int card = 0; card < FAKE_CARDS; card++) {
        for (struct fake_device *device = fake.cards[card].devices;
             fake.cards[card].id && device->name; device++) {
            char ending[64];
            snprintf(ending, sizeof ending, ":CARD=%s,DEV=%d", fake.cards[card].id, device->number);
            if (strstr(name, ending)) {
                return open_device(pcm, card, device, name, mode);
            }
        }
    }
    return -ENODEV;
}

int snd_pcm_info_get_card(const snd_pcm_info_t *obj UNUSED)
{
    return last_card;
}

int snd_pcm_wait(snd_pcm_t *pcm, int timeout)
{
    snd_pcm_uframes_t buffer, period;
    snd_pcm_get_params(pcm, &buffer, &period);
    int64_t period_ns = (int64_t)period * NS_PER_SECOND / SOUND_RATE;
    fake.now_ns += period_ns < timeout * NS_PER_MS ? period_ns : timeout * NS_PER_MS;
    return period_ns < timeout * NS_PER_MS;
}
