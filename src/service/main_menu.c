/* The first page of the service menu. */
#include "service/controls/pages.h"
#include "service/pages.h"

static void main_rows(const struct service *service, struct rows *rows)
{
    rows_add_page(rows, &PAGE_AUDITS, WORD_AUDITS_HELP);
    rows_add_page(rows, &PAGE_PRICING, WORD_PRICING_HELP);
    rows_add_page(rows, &PAGE_GAMES, WORD_GAMES_HELP);
    rows_add_page(rows, &PAGE_CABINET, WORD_CABINET_HELP);
    rows_add_page(rows, &PAGE_DISPLAY, WORD_DISPLAY_HELP);
    rows_add_page(rows, &PAGE_SOUND, WORD_SOUND_HELP);
    rows_add_page(rows, &PAGE_CONTROLS, WORD_CONTROLS_HELP);
    struct row *time = rows_add_page(rows, &PAGE_TIME, WORD_CLOCK_AND_HOURS_HELP);
    if (*service->core->machine.problems[PROBLEM_CLOCK]) {
        row_set_value(time, "%s", word(rows->language, WORD_NOT_SET));
    }
    rows_add_page(rows, &PAGE_CONTEST, WORD_CONTEST_HELP);
    struct row *network = rows_add_page(rows, &PAGE_NETWORK, WORD_NETWORK_HELP);
    enum link_state link = service->core->machine.link.state;
    if (link != LINK_OFF && link != LINK_ONLINE) {
        row_set_value(network, "%s", word(rows->language, WORD_NOT_CONNECTED));
    }
    rows_add_page(rows, &PAGE_TESTS, WORD_TESTS_HELP);
    struct row *system = rows_add_page(rows, &PAGE_SYSTEM, WORD_SYSTEM_HELP);
    if (machine_problem(&service->core->machine, 0)) {
        row_set_value(system, "%s", word(rows->language, WORD_PROBLEMS));
    }
    rows_add_page(rows, &PAGE_SCORES, WORD_SCORES_AND_RESET_HELP);
    rows_add_page(rows, &PAGE_BACKUP, WORD_BACKUP_HELP);
    if (*service->core->machine.system.slot) {
        rows_add_page(rows, &PAGE_UPDATE, WORD_UPDATE_HELP);
    }
    rows_add_page(rows, &PAGE_POWER, WORD_POWER_HELP);
}

const struct page PAGE_MAIN = {.title = WORD_SERVICE_MENU, .rows = main_rows};
