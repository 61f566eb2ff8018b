/*
 * Chooses a zone from the system's list: by region, in a large region by first letter, then by
 * city. A page lists the zones that share a prefix. Its subject is the first of them and that
 * length.
 */
#include <string.h>

#include "service/pages.h"

#define PREFIX_LIMIT 64
#define LONGEST_LIST 24

static int count_sharing(const struct machine_clock *clock, int first, size_t length)
{
    int end = first;
    while (end < clock->zone_count &&
           strncmp(clock->zones[first], clock->zones[end], length) == 0) {
        end++;
    }
    return end - first;
}

static void choose(struct service *service, int zone)
{
    settings_store(service, SETTING_ZONE, service->core->machine.clock.zones[zone]);
    while (page_top(service)->page == &PAGE_ZONES) {
        page_back(service);
    }
}

/* Adds the row for the zones that share `length` bytes with this one, and returns their number. */
static int add_row(const struct machine_clock *clock, struct rows *rows, int zone, size_t length)
{
    const char *name = clock->zones[zone], *slash = strchr(name, '/');
    int count = count_sharing(clock, zone, length);
    if (count == 1) {
        struct row *row = rows_add_action(rows, WORD_NONE, choose, zone, WORD_NONE);
        row_set_label(row, "%s", slash && length > strlen(name) ? slash + 1 : name);
        row_set_help(row, word(rows->language, WORD_ZONE_HELP), name);
    } else {
        struct row *row = rows_add_page(rows, &PAGE_ZONES, WORD_ZONE_GROUP_HELP);
        row_set_label(row, "%.*s…", (int)length, name);
        row->subject = zone * PREFIX_LIMIT + (int)length;
    }
    return count;
}

static void zone_rows(const struct service *service, struct rows *rows)
{
    const struct machine_clock *clock = &service->core->machine.clock;
    int first = page_top(service)->subject / PREFIX_LIMIT;
    size_t prefix = (size_t)(page_top(service)->subject % PREFIX_LIMIT);
    int count = count_sharing(clock, first, prefix);
    for (int zone = first; zone < first + count;) {
        const char *name = clock->zones[zone];
        bool by_letter = prefix > 0 && count > LONGEST_LIST && name[prefix - 1] == '/';
        size_t length = by_letter ? prefix : prefix ? strlen(name) : strcspn(name, "/");
        zone += add_row(clock, rows, zone, length + 1);
    }
}

const struct page PAGE_ZONES = {.title = WORD_SET_ZONE, .rows = zone_rows};
