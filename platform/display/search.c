#include "display/search.h"

#include <errno.h>
#include <string.h>

static void list_port(struct machine_display *display, const struct connector *connector)
{
    if (display->port_count < MACHINE_PORTS) {
        memcpy(display->ports[display->port_count++], connector->name, PORT_NAME_BYTES);
    }
}

/* True if the card has the best connector so far. `active` is the id of the one in use, or 0. */
static bool search_card(struct search *search, const struct output *output, int fd, uint32_t active,
                        enum connector_query active_query)
{
    bool found = false;
    drmModeRes *resources = drmModeGetResources(fd);
    for (int i = 0; resources != NULL && i < resources->count_connectors; i++) {
        struct connector connector;
        bool is_active = resources->connectors[i] == active;
        if (connector_read(&connector, fd, resources->connectors[i],
                           is_active ? active_query : CONNECTOR_PROBE, &output->settings.request)) {
            list_port(&output->client.machine->display, &connector);
        }
        if (connector.rank > search->best.rank ||
            (is_active && connector.rank == search->best.rank)) {
            search->best = connector;
            found = true;
        }
    }
    drmModeFreeResources(resources);
    return found;
}

static void search_other_card(struct search *search, const struct output *output, const char *path)
{
    struct card card;
    int error = card_open(&card, path);
    if (error != 0) {
        search->open_error = error == EBUSY || error == EACCES ? error : search->open_error;
    } else if (search_card(search, output, card.fd, 0, CONNECTOR_PROBE) ||
               (output->kms.card.fd < 0 && search->card.fd < 0)) {
        card_close(&search->card);
        search->card = card;
    } else {
        card_close(&card);
    }
}

void search_cards(struct search *search, const struct output *output,
                  enum connector_query active_query)
{
    const struct kms *kms = &output->kms;
    *search = (struct search){.card.fd = -1};
    output->client.machine->display.port_count = 0;
    if (kms->card.fd >= 0) {
        search_card(search, output, kms->card.fd, kms->active ? kms->connector.id : 0,
                    active_query);
    }
    glob_t paths = card_list(output->client.devices);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        if (strcmp(basename(paths.gl_pathv[i]), kms->card.name) != 0) {
            search_other_card(search, output, paths.gl_pathv[i]);
        }
    }
    globfree(&paths);
}
