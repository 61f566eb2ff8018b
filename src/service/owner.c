/* The owner's set-up: what a new cabinet needs, for someone with no keyboard or test switch. */

#include "service/controls/pages.h"
#include "service/pages.h"

static void finish(struct service *service, int subject)
{
    (void)subject;
    service->core->setup_offer_ticks = 0;
    page_back(service);
}

static void owner_rows(const struct service *service, struct rows *rows)
{
    rows_add_page(rows, &PAGE_CONTROL_SETUP, "Press each control as it is named.");
    settings_add_row(service, rows, SETTING_ROTATE);
    rows_add_page(rows, &PAGE_TOUCH_CALIBRATION, "Touch five targets, if there is a touchscreen.");
    rows_add_page(rows, &PAGE_PRICING, "Free play, or what a game costs. Set a PIN as well.");
    settings_add_row(service, rows, SETTING_PIN);
    rows_add_action(rows, "FINISH OR DECLINE", finish, 0,
                    "End the offer for good. The service menu then needs a PIN or a test switch.");
}

const struct page PAGE_OWNER = {.title = "SET-UP", .rows = owner_rows};
