/* The owner's set-up: what a new cabinet needs, for someone with no keyboard or test switch. */

#include "service/controls/pages.h"
#include "service/pages.h"

static void finish(struct service *service, int subject UNUSED)
{
    service->core->setup_offer_ticks = 0;
    page_back(service);
}

static void setup_rows(const struct service *service, struct rows *rows)
{
    rows_add_page(rows, &PAGE_CONTROL_SETUP, WORD_SETUP_CONTROLS_HELP);
    settings_add_row(service, rows, SETTING_ROTATE);
    rows_add_page(rows, &PAGE_TOUCH_CALIBRATION, WORD_SETUP_TOUCH_HELP);
    rows_add_page(rows, &PAGE_PRICING, WORD_SETUP_PRICING_HELP);
    settings_add_row(service, rows, SETTING_PIN);
    rows_add_action(rows, WORD_FINISH_OR_DECLINE, finish, 0, WORD_FINISH_HELP);
}

const struct page PAGE_SETUP = {.title = WORD_SETUP, .rows = setup_rows};
