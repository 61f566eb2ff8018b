/* Looks through every card for the best connector, whatever the card's number and driver. */
#pragma once

#include "display/output.h"

struct search {
    struct connector best; /* unusable if there is none */
    struct card card;      /* its card, for the caller to take; closed if that is the output's */
    int open_error;        /* why a card could not be looked at: EBUSY, EACCES, or 0 */
};

/*
 * The connector in use wins among equals, and is read as `active_query` says while the others are
 * probed. If the output has no card and none has a screen, `card` is the first with KMS, to wait
 * on. It also lists all the connectors as the machine's ports.
 */
void search_cards(struct search *search, const struct output *output,
                  enum connector_query active_query);
