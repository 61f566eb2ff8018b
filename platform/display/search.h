/* Looks through every card for the best connector, whatever the card's number and driver. */
#pragma once

#include "display/kms.h"

struct search {
    struct connector connector; /* unusable if there is none */
    struct card
        card; /* the connector's, which the caller must take; closed if that is the one held */
    int open_error; /* why a card could not be looked at: EBUSY, EACCES, or 0 */
};

/* If no card is held and none has a connector, `card` is the first with KMS, to wait on. */
void search_cards(struct search *search, const char *devices, const struct kms *held,
                  enum connector_query active_query, const struct mode_request *request);
