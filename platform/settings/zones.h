/* The system's time zones. */
#pragma once

#include "records/setting_value.h"

#define ZONES_MAX 640
#define ZONE_NAME_BYTES 48

/* Those to choose from: each country's own, and UTC, in order. It must not move. */
struct zones {
    const char *names[ZONES_MAX];
    char texts[ZONES_MAX][ZONE_NAME_BYTES];
    int count;
};

void zones_list(struct zones *zones);

/* Whether the system has it, listed or not. `name` must be a value of `clock.zone`. */
bool zone_exists(const char *name);

/* Gives `name` the system's own capitals. False if there is no such zone. */
bool zone_find(char name[SETTING_TEXT_BYTES]);
