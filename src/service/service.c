#include "service/service.h"

#include <string.h>

#include "service/controls/pages.h"
#include "service/list.h"
#include "service/pages.h"
#include "sound/jingles.h"
#include "ui/panel.h"
#include "ui/text.h"

void service_init(struct service *service)
{
    service->pin_wait_ticks[false] = pin_wait_ticks(service->records->pin_failures);
    service->pin_wait_ticks[true] = pin_wait_ticks(service->records->switch_pin_failures);
}

void service_open(struct service *service, bool by_switch)
{
    service->by_switch = by_switch;
    page_open(service, service_has_pin(service) ? &PAGE_PIN : &PAGE_MAIN, 0);
}

void service_open_setup(struct service *service, bool by_finger)
{
    service->by_switch = false;
    page_open(service, &PAGE_OWNER, 0);
    page_open(service, by_finger ? &PAGE_TOUCH_CALIBRATION : &PAGE_CONTROL_SETUP, 0);
}

void service_close(struct service *service)
{
    while (service->depth > 0) {
        page_back(service);
    }
    service->price_on_trial = false;
}

void service_count_down(struct service *service)
{
    for (int pad = 0; pad < COUNT_OF(service->pin_wait_ticks); pad++) {
        service->pin_wait_ticks[pad] = max_int(service->pin_wait_ticks[pad] - 1, 0);
    }
    service->trial_ticks = max_int(service->trial_ticks - 1, 0);
}

static struct button back_button(struct vec canvas)
{
    float size = touch_target(canvas);
    return (struct button){rect(page_body(canvas).x, 0, size + 16, size), RAMP_BLUE, "BACK"};
}

static void run_page(struct service *service)
{
    const struct page *page = page_place(service)->page;
    service->page_ticks++;
    service->busy = false;
    if (!page->bare && control_in(service->input->pressed, CONTROL_TEST)) {
        service->by_switch = true;
        settings_settle_price(service);
        service_close(service);
    } else if (!page->bare && nav_tapped(service->nav, back_button(page_canvas(service)).area)) {
        cue_effect(service->cues, &BLIP_BACK, 0);
        page_back(service);
    } else if (!page->rows || !controls_open_by_holding(service, &service->held_ticks)) {
        (page->tick ? page->tick : list_tick)(service);
    }
}

void service_tick(struct service *service)
{
    const struct page *root = service->stack[0].page;
    run_page(service);
    settings_settle_price(service);
    if (service->depth > 0 || root == &PAGE_PIN) {
        return;
    }
    if (!settings_number(service_settings(service), SETTING_FREE_PLAY) &&
        !service_has_way_back(service)) {
        page_open(service, root, 0);
        page_open(service, &PAGE_NEW_PIN, PIN_TO_LEAVE);
    } else if (service->records->lost) {
        page_change_records(service)->lost = false;
    }
}

static void draw_title_bar(const struct service *service, struct draw_list *list)
{
    struct button back = back_button(list->canvas);
    struct rect body = page_body(list->canvas);
    panel_gradient(list, rect(0, 0, list->canvas.x, back.area.h), shade(RAMP_BLUE, 1),
                   shade(RAMP_BLUE, 0), 4);
    if (service->input->touchscreen) {
        button_draw(list, &back, false, 0);
    }
    text_line(list, page_place(service)->page->title,
              rect(body.x + back.area.w, 0, body.w - 2 * back.area.w, back.area.h),
              text_bright(RAMP_YELLOW, ALIGN_CENTRE, 1));
}

void service_draw(const struct service *service, struct draw_list *list)
{
    const struct page *page = page_place(service)->page;
    if (!page->bare) {
        draw_title_bar(service, list);
    }
    (page->draw ? page->draw : list_draw)(service, list);
}

bool service_asks_for_pin(const struct service *service)
{
    return service->depth > 0 && page_place(service)->page == &PAGE_PIN;
}

const struct settings *service_settings(const struct service *service)
{
    bool on_trial = service->trial_ticks > 0 || service->price_on_trial;
    return on_trial ? &service->trial : &service->records->settings;
}

bool service_has_way_back(const struct service *service)
{
    return service->by_switch || service_has_pin(service);
}

bool service_has_pin(const struct service *service)
{
    return strcmp(settings_text(&service->records->settings, SETTING_PIN), "none") != 0;
}
