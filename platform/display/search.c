#include "display/search.h"

#include <errno.h>
#include <string.h>

static void consider(struct search *search, const char *path, bool holding,
                     const struct mode_request *request)
{
    struct card card;
    struct connector connector;
    int error = card_open(&card, path);
    if (error != 0) {
        search->open_error = error == EBUSY || error == EACCES ? error : search->open_error;
        return;
    }
    card_best_connector(&card, NULL, CONNECTOR_PROBE, request, &connector);
    if (connector.rank > search->connector.rank || (!holding && search->card.fd < 0)) {
        card_close(&search->card);
        search->card = card;
        search->connector = connector;
    } else {
        card_close(&card);
    }
}

void search_cards(struct search *search, const char *devices, const struct kms *held,
                  enum connector_query active_query, const struct mode_request *request)
{
    *search = (struct search){.card.fd = -1};
    if (held->card.fd >= 0) {
        card_best_connector(&held->card, held->active ? &held->connector : NULL, active_query,
                            request, &search->connector);
    }
    glob_t paths = card_list(devices);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        if (strcmp(basename(paths.gl_pathv[i]), held->card.name) != 0) {
            consider(search, paths.gl_pathv[i], held->card.fd >= 0, request);
        }
    }
    globfree(&paths);
}
