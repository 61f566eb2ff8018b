/*
 * The cabinet's lamps, coin lockout and coin meter, as the Linux LED devices upright:start1 to
 * upright:start4, upright:lockout (lit while coins are accepted) and upright:meter. Any of them may
 * be absent, or appear later.
 */
#pragma once

#include "core/machine.h"

#define LEDS_FOLDER "/sys/class/leds"

struct leds;

/* Both must last. It sets the machine's PROBLEM_OUTPUTS and `meter_pending`. NULL if no memory. */
struct leds *leds_create(const char *folder, struct machine *machine);

/* Lets a meter pulse finish, then switches everything off, which closes the lockout. */
void leds_destroy(struct leds *leds);

/* Call it after every tick, with CLOCK_MONOTONIC's present time. */
void leds_drive(struct leds *leds, const struct outputs *outputs, int64_t now_ns);
