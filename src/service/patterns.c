/* Monitor patterns. These are test signals, so their colours are pure and not the palette's. */
#include "service/pages.h"
#include "ui/panel.h"
#include "ui/text.h"

#define PURE_BLACK 0xff000000u
#define PURE_WHITE 0xffffffffu
#define GRID_PITCH 16
#define RAMP_STEPS 16
/* Whole screens of colour must not follow each other fast enough to flash. */
#define SHORTEST_TICKS TICKS_OF_MS(400)

static const colour PRIMARIES[] = {0xffff0000, 0xff00ff00, 0xff0000ff, PURE_WHITE};

enum {
    GRID,
    RAMPS,
    FIELDS,
    PATTERNS = FIELDS + COUNT_OF(PRIMARIES)
};

struct showing {
    int pattern, ticks;
};

static void patterns_tick(struct service *service)
{
    struct showing *showing = (struct showing *)service->state;
    const struct nav *nav = &service->core->nav;
    bool next = nav->choose || nav->tapped || nav->dx > 0;
    if (next && showing->ticks >= SHORTEST_TICKS) {
        *showing = (struct showing){.pattern = showing->pattern + 1};
    }
    showing->ticks++;
    if (showing->pattern == PATTERNS || nav->back || nav->dx < 0 ||
        core_pressed(service->core, CONTROL_TEST)) {
        page_back(service);
    }
}

static void draw_grid(struct draw_list *list)
{
    struct vec size = list->canvas;
    struct vec centre = vec(floorf(size.x / 2), floorf(size.y / 2));
    for (int x = (int)centre.x % GRID_PITCH; x < (int)size.x; x += GRID_PITCH) {
        draw_rect(list, rect((float)x, 0, 1, size.y), PURE_WHITE);
    }
    for (int y = (int)centre.y % GRID_PITCH; y < (int)size.y; y += GRID_PITCH) {
        draw_rect(list, rect(0, (float)y, size.x, 1), PURE_WHITE);
    }
    draw_ring(list, centre, fminf(centre.x, centre.y) - 8, 1.5f, 0, PRIMARIES[1]);
    panel_outline(list, rect(0, 0, size.x, size.y), PRIMARIES[0]);
}

static void draw_ramps(struct draw_list *list)
{
    struct vec cell = vec(list->canvas.x / RAMP_STEPS, list->canvas.y / COUNT_OF(PRIMARIES));
    for (int row = 0; row < COUNT_OF(PRIMARIES); row++) {
        for (int step = 0; step < RAMP_STEPS; step++) {
            draw_rect(list, rect(cell.x * (float)step, cell.y * (float)row, cell.x, cell.y),
                      colour_mix(PURE_BLACK, PRIMARIES[row], (float)step / (RAMP_STEPS - 1)));
        }
    }
}

static void patterns_draw(const struct service *service, struct draw_list *list)
{
    int pattern = ((const struct showing *)service->state)->pattern;
    struct rect all = rect(0, 0, list->canvas.x, list->canvas.y);
    draw_rect(list, all, pattern >= FIELDS ? PRIMARIES[pattern - FIELDS] : PURE_BLACK);
    enum word help = WORD_FIELD_PATTERN_HELP;
    if (pattern == GRID) {
        draw_grid(list);
        help = WORD_GRID_PATTERN_HELP;
    } else if (pattern == RAMPS) {
        draw_ramps(list);
        help = WORD_RAMP_PATTERN_HELP;
    }
    struct rect label = rect_around(rect_centre(all), 228, 14);
    panel_plate(list, label, PURE_BLACK);
    text_linef(list, label, text_small(PURE_WHITE, ALIGN_CENTRE), "%d/%d %s", pattern + 1, PATTERNS,
               word(list->language, help));
}

const struct page PAGE_PATTERNS = {
    .title = WORD_MONITOR_PATTERNS, .tick = patterns_tick, .draw = patterns_draw, .bare = true};
