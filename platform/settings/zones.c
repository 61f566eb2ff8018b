#include "settings/zones.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "/usr/share/zoneinfo/"
#define MAGIC "TZif"

static int by_name(const void *a, const void *b)
{
    return strcmp(a, b);
}

/* A line of zone.tab has a country, a position and a zone. */
void zones_list(struct zones *zones)
{
    memcpy(zones->texts[0], "UTC", sizeof "UTC");
    zones->count = 1;
    FILE *file = fopen(FOLDER "zone.tab", "re");
    for (char line[LINE_MAX]; file && zones->count < ZONES_MAX && fgets(line, sizeof line, file);) {
        zones->count +=
            *line != '#' && sscanf(line, "%*s %*s %47s", zones->texts[zones->count]) == 1;
    }
    if (file) {
        fclose(file);
    }
    qsort(zones->texts, (size_t)zones->count, ZONE_NAME_BYTES, by_name);
    for (int i = 0; i < zones->count; i++) {
        zones->names[i] = zones->texts[i];
    }
}

bool zone_exists(const char *name)
{
    char path[PATH_MAX], magic[sizeof MAGIC] = "";
    snprintf(path, sizeof path, FOLDER "%s", name);
    FILE *file = fopen(path, "re");
    bool read = file && fgets(magic, sizeof magic, file);
    if (file) {
        fclose(file);
    }
    return strcmp(name, "UTC") == 0 || (read && strcmp(magic, MAGIC) == 0);
}

bool zone_find(char name[SETTING_TEXT_BYTES])
{
    struct zones zones;
    zones_list(&zones);
    for (int i = 0; i < zones.count; i++) {
        if (strcasecmp(name, zones.names[i]) == 0) {
            snprintf(name, SETTING_TEXT_BYTES, "%s", zones.names[i]);
        }
    }
    return zone_exists(name);
}
