/* The first page of the service menu. */
#include "service/controls/pages.h"
#include "service/pages.h"

static void main_rows(const struct service *service, struct rows *rows)
{
    rows_add_page(rows, &PAGE_AUDITS, "Coins, credits and plays, for the period and for life.");
    rows_add_page(rows, &PAGE_PRICING, "Free play, or what a game costs.");
    rows_add_page(rows, &PAGE_GAMES, "Lives, difficulty, and which games are offered.");
    rows_add_page(rows, &PAGE_CABINET, "The name, the PIN, initials and idle time.");
    rows_add_page(rows, &PAGE_DISPLAY, "The screen's mode, rotation, margin and effects.");
    rows_add_page(rows, &PAGE_SOUND, "Volume, music and the sound card.");
    rows_add_page(rows, &PAGE_CONTROLS, "Teach the sticks, buttons and touchscreen.");
    rows_add_page(rows, &PAGE_TESTS, "Check the controls, monitor, speakers and lamps.");
    struct row *system = rows_add_page(rows, &PAGE_SYSTEM, "Version, devices and problems.");
    if (machine_problem(&service->core->machine, 0)) {
        row_set_value(system, "PROBLEMS");
    }
    rows_add_page(rows, &PAGE_SCORES, "Remove one score or all, or reset the cabinet.");
    rows_add_page(rows, &PAGE_BACKUP, "Copy everything to a USB stick, or bring it back.");
    rows_add_page(rows, &PAGE_POWER, "Restart the cabinet or switch it off.");
}

const struct page PAGE_MAIN = {.title = "SERVICE MENU", .rows = main_rows};
