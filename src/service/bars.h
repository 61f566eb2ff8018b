/* Pages of bars: a line for each game, day or hour, with its plays and its takings. */
#pragma once

#include "service/page.h"

#define BARS_MAX LEDGER_DAYS

struct bar {
    char label[ROW_TEXT_BYTES];
    int64_t plays;
    struct amount takings;
};

struct bars {
    struct bar items[BARS_MAX];
    int count;
};

/* Up, down or a tap turns to another screenful; left or a button goes back. */
void bars_tick(struct service *service);

/* Takings get their column only if there are any. */
void bars_draw(const struct service *service, const struct bars *bars, struct draw_list *list);
