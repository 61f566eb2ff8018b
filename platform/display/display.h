/*
 * The screen. It finds a card, a connector and a mode by itself, keeps the picture going through
 * whatever comes and goes, and tells its client's machine and pacer how things stand.
 */
#pragma once

#include "display/client.h"

#define DISPLAY_DEVICES "/dev"

struct display;

/* NULL if there is no memory; no screen is no failure. */
struct display *display_create(struct display_client client);

/* Puts back what the screen showed before. Takes NULL. */
void display_destroy(struct display *display);

/* Readable when display_dispatch has something to do. */
int display_fd(const struct display *display);

/* Takes in finished flips and hotplug events. Call it at every wake; it is quick. */
void display_dispatch(struct display *display);

/* Draws the frame that the pacer has asked for, and asks for its flip. */
void display_present(struct display *display);

/* Follows the settings, sleep and the hardware. Call it after ticks; now and then it is slow. */
void display_update(struct display *display, struct display_settings settings);
