/* A real cabinet and display on the fake kernel, driven as the loop drives them. */
#pragma once

#include "display/display.h"
#include "fake.h"
#include "host.h"
#include "support/test.h"

#define SMALL "320x240@60"
#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, rig_set_up, rig_tear_down)

struct rig {
    struct host host;
    struct display *display;
    int64_t cost_ns; /* of drawing a frame */
    int ticks, wakes;
};

extern struct rig rig;

/* Tearing down checks that all was given back to the kernel. */
int rig_set_up(void **fixture);
int rig_tear_down(void **fixture);

/* Makes the device's file, empty. */
ino_t rig_make_device(const char *name, off_t bytes);
void rig_remove_device(const char *name);
void rig_read_device(const char *name, off_t offset, void *to, size_t bytes);

/* A card with an HDMI and a VGA port, and a screen of these modes on the first unless NULL. */
struct fake_card *rig_add_card(int number, const char *modes);
void rig_remove_card(int number);

/* Changes what is on a port, which the kernel learns only by a probe or by rig_notice. */
void rig_connect(struct fake_port *port, const char *modes);
void rig_notice(struct fake_port *port);

/* Leaves the port as the console would have it. */
void rig_show_console(struct fake_card *card, int port, int crtc);

void rig_set(enum setting setting, const char *value);

/* The first call starts the display. */
void rig_run(int ms);
void rig_stop(void);

/* The display's line of the problems. */
const char *rig_problem(void);

/* The present frame drawn afresh, with no padding; the caller frees it. */
uint32_t *rig_expected_pixels(void);

/* That port alone has a signal that its screen is locked to, in the mode that the status gives. */
void assert_active(const struct fake_card *card, int port, const char *mode);

/* It is lit, and the next flip shows the cabinet's frame, pixel for pixel. */
void assert_showing(const struct fake_card *card, int port, const char *mode);

void assert_no_picture(const char *problem);
