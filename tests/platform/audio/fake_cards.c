/* The cards' control interface and mixer. */
#include <alsa/asoundlib.h>

#include "platform/audio/fake_alsa.h"

#define ZERO_DB 80
#define ELD_VERSION 0x10

struct fake_alsa fake;

/* ALSA's records are opaque, so a getter answers for what was last asked about. */
static struct fake_card *asked_card;
static struct fake_device *asked_device;

static struct fake_card *card_named(const char *name)
{
    return &fake.cards[strtol(name + strlen("hw:"), NULL, 10)];
}

static struct fake_device *device_numbered(snd_ctl_t *ctl, unsigned number)
{
    struct fake_device *device = ((struct fake_card *)ctl)->devices;
    while (device->name && device->number != (int)number) {
        device++;
    }
    return device;
}

int snd_card_next(int *card)
{
    do {
        ++*card;
    } while (*card < FAKE_CARDS && !fake.cards[*card].id);
    *card = *card < FAKE_CARDS ? *card : -1;
    return 0;
}

int snd_ctl_open(snd_ctl_t **ctl, const char *name, int mode UNUSED)
{
    asked_card = card_named(name);
    *ctl = (snd_ctl_t *)asked_card;
    fake.handles++;
    return 0;
}

int snd_ctl_close(snd_ctl_t *ctl UNUSED)
{
    fake.handles--;
    return 0;
}

int snd_ctl_card_info(snd_ctl_t *ctl UNUSED, snd_ctl_card_info_t *info UNUSED)
{
    return 0;
}

const char *snd_ctl_card_info_get_id(const snd_ctl_card_info_t *obj UNUSED)
{
    return asked_card->id;
}

const char *snd_ctl_card_info_get_name(const snd_ctl_card_info_t *obj UNUSED)
{
    return asked_card->name;
}

const char *snd_ctl_card_info_get_driver(const snd_ctl_card_info_t *obj UNUSED)
{
    return asked_card->driver;
}

int snd_ctl_pcm_next_device(snd_ctl_t *ctl, int *device)
{
    const struct fake_device *next = ((struct fake_card *)ctl)->devices;
    while (next->name && next->number <= *device) {
        next++;
    }
    *device = next->name ? next->number : -1;
    return 0;
}

int snd_ctl_pcm_info(snd_ctl_t *ctl, snd_pcm_info_t *info)
{
    asked_device = device_numbered(ctl, snd_pcm_info_get_device(info));
    return 0;
}

const char *snd_pcm_info_get_name(const snd_pcm_info_t *obj UNUSED)
{
    return asked_device->name;
}

int snd_ctl_elem_read(snd_ctl_t *ctl, snd_ctl_elem_value_t *data)
{
    const char *name = snd_ctl_elem_value_get_name(data);
    if (snd_ctl_elem_value_get_interface(data) == SND_CTL_ELEM_IFACE_CARD) {
        const char *jack = ((struct fake_card *)ctl)->plugged_jack;
        snd_ctl_elem_value_set_boolean(data, 0, jack && strcmp(name, jack) == 0);
        return 0;
    }
    const struct fake_device *device = device_numbered(ctl, snd_ctl_elem_value_get_device(data));
    snd_ctl_elem_value_set_byte(data, 0, device->screen ? ELD_VERSION : 0);
    snd_ctl_elem_value_set_byte(data, 5, device->screen && !device->no_formats ? 1 << 4 : 0);
    return device->has_eld && strcmp(name, "ELD") == 0 ? 0 : -ENOENT;
}

int snd_mixer_attach(snd_mixer_t *mixer UNUSED, const char *name)
{
    asked_card = card_named(name);
    return 0;
}

snd_mixer_elem_t *snd_mixer_first_elem(snd_mixer_t *mixer UNUSED)
{
    return asked_card->controls->name ? (snd_mixer_elem_t *)asked_card->controls : NULL;
}

snd_mixer_elem_t *snd_mixer_elem_next(snd_mixer_elem_t *elem)
{
    struct fake_control *next = (struct fake_control *)elem + 1;
    return next->name ? (snd_mixer_elem_t *)next : NULL;
}

const char *snd_mixer_selem_get_name(snd_mixer_elem_t *elem)
{
    return ((struct fake_control *)elem)->name;
}

int snd_mixer_selem_get_playback_volume_range(snd_mixer_elem_t *elem UNUSED, long *min, long *max)
{
    *min = 0;
    *max = 100;
    return 0;
}

int snd_mixer_selem_get_playback_volume(snd_mixer_elem_t *elem,
                                        snd_mixer_selem_channel_id_t channel UNUSED, long *value)
{
    *value = ((struct fake_control *)elem)->level;
    return 0;
}

int snd_mixer_selem_set_playback_dB_all(snd_mixer_elem_t *elem, long value, int dir UNUSED)
{
    ((struct fake_control *)elem)->level = ZERO_DB + value / 100;
    return 0;
}

int snd_mixer_selem_set_playback_switch_all(snd_mixer_elem_t *elem, int value)
{
    ((struct fake_control *)elem)->on = value;
    return 0;
}

int snd_config_update_free_global(void)
{
    fake.forgotten++;
    return 0;
}
