#include "audio/cards.h"

#include <alsa/asoundlib.h>
#include <glob.h>
#include <limits.h>

/* An ELD describes the sound that a screen takes. This byte is never 0 in one that is there. */
#define ELD_VERSION_BYTE 0
#define ELD_FORMATS_BYTE 5 /* its high four bits count the audio formats */

/* False if the card has no such control. */
static bool read_control(snd_ctl_t *card, snd_ctl_elem_iface_t interface, const char *name,
                         int device, snd_ctl_elem_value_t *value)
{
    snd_ctl_elem_value_clear(value);
    snd_ctl_elem_value_set_interface(value, interface);
    snd_ctl_elem_value_set_name(value, name);
    snd_ctl_elem_value_set_device(value, (unsigned)device);
    return snd_ctl_elem_read(card, value) >= 0;
}

static bool senses_plug(snd_ctl_t *card)
{
    static const char *const JACKS[] = {"Line Out Jack", "Line Out Front Jack", "Headphone Jack",
                                        "Front Headphone Jack", "Speaker Jack"};
    snd_ctl_elem_value_t *value;
    snd_ctl_elem_value_alloca(&value);
    for (int i = 0; i < COUNT_OF(JACKS); i++) {
        if (read_control(card, SND_CTL_ELEM_IFACE_CARD, JACKS[i], 0, value) &&
            snd_ctl_elem_value_get_boolean(value, 0)) {
            return true;
        }
    }
    return false;
}

static bool file_says(const char *path, const char *expected)
{
    char line[16];
    FILE *file = fopen(path, "re");
    if (!file) {
        return false;
    }
    bool says = fgets(line, sizeof line, file) && strcmp(line, expected) == 0;
    fclose(file);
    return says;
}

static bool connector_says(const char *root, int connector, const char *attribute,
                           const char *expected)
{
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/sys/class/drm/card*-HDMI-A-%d/%s", root, connector,
             attribute);
    glob_t paths = {0};
    bool says = glob(pattern, 0, NULL, &paths) == 0 && file_says(paths.gl_pathv[0], expected);
    globfree(&paths);
    return says;
}

static bool shows_picture(const char *root, int connector)
{
    return !connector_says(root, connector, "status", "disconnected\n") &&
           !connector_says(root, connector, "enabled", "disabled\n") &&
           !connector_says(root, connector, "dpms", "Off\n");
}

/*
 * A PC's driver has an ELD for a port only while it drives a screen there. The Pi's may fill it in
 * only once a stream is open, and lets one be opened on a port with no picture, so the connector
 * is asked instead.
 */
static void look_for_screen(const char *root, snd_ctl_t *card, struct pcm_facts *pcm)
{
    snd_ctl_elem_value_t *eld;
    snd_ctl_elem_value_alloca(&eld);
    bool has_eld = read_control(card, SND_CTL_ELEM_IFACE_PCM, "ELD", pcm->device, eld);
    bool is_filled = has_eld && snd_ctl_elem_value_get_byte(eld, ELD_VERSION_BYTE) != 0;
    int connector = sinks_pi_connector(pcm);
    pcm->video = connector || has_eld || strstr(pcm->name, "HDMI");
    pcm->has_screen = connector ? shows_picture(root, connector) : is_filled;
    pcm->no_formats = is_filled && snd_ctl_elem_value_get_byte(eld, ELD_FORMATS_BYTE) >> 4 == 0;
}

static void list_devices(const char *root, snd_ctl_t *card, struct pcm_facts pcm,
                         struct sinks *found)
{
    snd_pcm_info_t *info;
    snd_pcm_info_alloca(&info);
    snd_pcm_info_set_stream(info, SND_PCM_STREAM_PLAYBACK);
    while (snd_ctl_pcm_next_device(card, &pcm.device) == 0 && pcm.device >= 0) {
        snd_pcm_info_set_device(info, (unsigned)pcm.device);
        if (snd_ctl_pcm_info(card, info) == 0) {
            pcm.name = snd_pcm_info_get_name(info);
            look_for_screen(root, card, &pcm);
            sinks_add(found, &pcm);
            pcm.first = false;
        }
    }
}

static void list_card(const char *root, snd_ctl_t *card, struct sinks *found)
{
    snd_ctl_card_info_t *info;
    snd_ctl_card_info_alloca(&info);
    if (snd_ctl_card_info(card, info) < 0) {
        return;
    }
    struct pcm_facts pcm = {
        .card_id = snd_ctl_card_info_get_id(info),
        .card_name = snd_ctl_card_info_get_name(info),
        .driver = snd_ctl_card_info_get_driver(info),
        .device = -1,
        .first = true,
        .plugged = senses_plug(card),
    };
    list_devices(root, card, pcm, found);
}

void cards_list_sinks(const char *root, struct sinks *found)
{
    found->count = 0;
    for (int number = -1; snd_card_next(&number) == 0 && number >= 0;) {
        char name[16];
        snprintf(name, sizeof name, "hw:%d", number);
        snd_ctl_t *card;
        if (snd_ctl_open(&card, name, 0) == 0) {
            list_card(root, card, found);
            snd_ctl_close(card);
        }
    }
}
