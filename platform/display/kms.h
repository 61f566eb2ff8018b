/* The picture on one connector of one card. What returns an int returns 0 or an errno. */
#pragma once

#include "display/card.h"
#include "display/flip.h"
#include "display/swapchain.h"

/* It is ready with `card` set, to an open one or one whose `fd` is -1, and the rest zeroed. */
struct kms {
    struct card card;
    bool active;
    bool all_off;               /* we have switched all of the card's connectors off */
    struct connector connector; /* these describe the picture */
    int mode;                   /* an index into the connector's */
    bool by_atomic;
    struct atomic atomic;
    struct swapchain swapchain;
    struct gpu *gpu; /* it outlasts a modeset and a sleep, since starting one takes long */
    struct flip flip;
};

/* Closes the card, and may be called again. */
void kms_finish(struct kms *kms);

/*
 * These three show the picture at once and go on in that way; one that fails changes nothing.
 * kms_modeset draws on the CPU at the mode's size, and kms_halve on the CPU at half of it.
 * kms_use_gpu keeps the size, takes over from the CPU only, and returns NULL or why it could not.
 */
int kms_modeset(struct kms *kms, const struct connector *connector, int mode,
                const struct frame *frame);
int kms_halve(struct kms *kms, const struct frame *frame);
const char *kms_use_gpu(struct kms *kms, const struct frame *frame,
                        const struct sprite_sheet *(*sheet)(int index), bool allow_software);

/* Destroys the GPU renderer, unless it is the one that draws. */
void kms_drop_idle_gpu(struct kms *kms);

/* Ends the signal on every connector, and keeps the card. */
void kms_disable(struct kms *kms);

/* Draws the picture and asks for its flip. ENOTRECOVERABLE says that the renderer has failed. */
int kms_present(struct kms *kms, const struct frame *frame, int64_t (*now_ns)(void));

enum flip_outcome kms_dispatch(struct kms *kms, int64_t now_ns);
