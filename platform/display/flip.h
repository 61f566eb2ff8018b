/* The wait for a flip's event, which a driver may send late or never. */
#pragma once

#include "base/basics.h"

#define FLIP_TAGS 4

enum flip_outcome {
    FLIP_PENDING,
    FLIP_DONE,
    FLIP_LOST /* no event came in time; the picture has most likely changed all the same */
};

struct flip_tag {
    struct flip *owner;
};

/* A zeroed one waits for nothing. It must stay in its place while the card is open. */
struct flip {
    struct flip_tag tags[FLIP_TAGS]; /* taken in turn, so that a late event is known as one */
    int current;
    bool waiting, arrived;
    int64_t asked_ns, shown_ns;
    int lost_in_a_row;
};

/* What the next request's event must carry. */
void *flip_next_tag(struct flip *flip);

/* That request has been accepted. With `at_once`, it has also been carried out. */
void flip_begin(struct flip *flip, int64_t now_ns, bool at_once);

/* Reads the card's events, if it has any, and sets `shown_ns` for a flip that is done. */
enum flip_outcome flip_dispatch(struct flip *flip, int fd, int64_t period_ns, int64_t now_ns);
