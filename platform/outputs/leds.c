#include "outputs/leds.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define SEARCH_EVERY_NS (2 * NS_PER_SECOND)
#define METER_WAIT_NS (20 * NS_PER_SECOND) /* its driver may load after the program starts */
#define LAST_PULSE_NS (80 * NS_PER_MS)

enum {
    LED_LOCKOUT = SEATS,
    LED_METER,
    LED_COUNT
};

static const char *const names[LED_COUNT] = {"start1", "start2",  "start3",
                                             "start4", "lockout", "meter"};

struct led {
    int fd;     /* of its brightness; -1 while it is absent */
    bool known; /* `lit` has been written */
    bool lit;
};

struct leds {
    const char *folder;
    struct machine *machine;
    struct led led[LED_COUNT];
    int64_t first_search_ns, next_search_ns;
};

struct leds *leds_create(const char *folder, struct machine *machine)
{
    struct leds *leds = calloc(1, sizeof *leds);
    if (!leds) {
        return NULL;
    }
    leds->folder = folder;
    leds->machine = machine;
    machine->meter_pending = true;
    for (int i = 0; i < LED_COUNT; i++) {
        leds->led[i].fd = -1;
    }
    return leds;
}

static void complain(struct leds *leds, int index)
{
    if (errno != ENOENT && errno != ENODEV) {
        snprintf(leds->machine->problems[PROBLEM_OUTPUTS], MESSAGE_BYTES,
                 "cannot drive the output upright:%s: %s", names[index], strerror(errno));
    }
}

static void search(struct leds *leds)
{
    leds->machine->problems[PROBLEM_OUTPUTS][0] = '\0';
    for (int i = 0; i < LED_COUNT; i++) {
        if (leds->led[i].fd >= 0) {
            continue;
        }
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/upright:%s/brightness", leds->folder, names[i]);
        leds->led[i] = (struct led){.fd = open(path, O_WRONLY | O_CLOEXEC)};
        if (leds->led[i].fd < 0) {
            complain(leds, i);
        }
    }
}

/* The kernel lowers a brightness to the LED's greatest. */
static void set(struct leds *leds, int index, bool lit)
{
    struct led *led = &leds->led[index];
    if (led->fd < 0 || (led->known && led->lit == lit)) {
        return;
    }
    const char *brightness = lit ? "255\n" : "0\n";
    led->known = write(led->fd, brightness, strlen(brightness)) > 0;
    led->lit = lit;
    if (!led->known) {
        complain(leds, index);
        close(led->fd);
        led->fd = -1;
    }
}

void leds_drive(struct leds *leds, const struct outputs *outputs, int64_t now_ns)
{
    if (leds->next_search_ns == 0) {
        leds->first_search_ns = now_ns;
    }
    if (now_ns >= leds->next_search_ns) {
        leds->next_search_ns = now_ns + SEARCH_EVERY_NS;
        search(leds);
    }
    for (int seat = 0; seat < SEATS; seat++) {
        set(leds, seat, outputs->start_lamps[seat]);
    }
    set(leds, LED_LOCKOUT, outputs->accept_coins);
    set(leds, LED_METER, outputs->meter);
    leds->machine->meter_pending =
        leds->led[LED_METER].fd < 0 && now_ns - leds->first_search_ns < METER_WAIT_NS;
}

void leds_destroy(struct leds *leds)
{
    if (!leds) {
        return;
    }
    set(leds, LED_LOCKOUT, false);
    if (leds->led[LED_METER].lit) {
        nanosleep(&(struct timespec){.tv_nsec = LAST_PULSE_NS}, NULL);
    }
    for (int i = 0; i < LED_COUNT; i++) {
        set(leds, i, false);
        if (leds->led[i].fd >= 0) {
            close(leds->led[i].fd);
        }
    }
    free(leds);
}
