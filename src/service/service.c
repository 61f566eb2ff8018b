#include "service/service.h"

#include "service/controls/pages.h"
#include "service/list.h"
#include "service/pages.h"
#include "sound/jingles.h"
#include "ui/panel.h"
#include "ui/text.h"

/* The owner reads and thinks. */
#define IDLE_FACTOR 4

void service_init(struct service *service, struct core *core)
{
    service->core = core;
    service->pin_wait_ticks[false] = pin_wait_ticks(service->core->records.pin_failures);
    service->pin_wait_ticks[true] = pin_wait_ticks(service->core->records.switch_pin_failures);
}

void service_open(struct service *service, bool by_switch)
{
    service_close(service);
    service->by_switch = by_switch;
    page_open(service, core_has_pin(service->core) ? &PAGE_PIN : &PAGE_MAIN, 0);
}

void service_open_setup(struct service *service, bool by_finger)
{
    service->by_switch = false;
    page_open(service, &PAGE_SETUP, 0);
    page_open(service, by_finger ? &PAGE_TOUCH_CALIBRATION : &PAGE_CONTROL_SETUP, 0);
}

void service_close(struct service *service)
{
    while (service->depth > 0) {
        page_back(service);
    }
    service->core->trial.price = false;
}

void service_count_down(struct service *service)
{
    for (int pad = 0; pad < COUNT_OF(service->pin_wait_ticks); pad++) {
        service->pin_wait_ticks[pad] = max_int(service->pin_wait_ticks[pad] - 1, 0);
    }
}

static struct button back_button(const struct core *core)
{
    struct vec canvas = core->viewport.canvas;
    float size = touch_target(canvas);
    struct button back = {.area = rect(page_body(canvas).x, 0, size + 16, size), .ramp = RAMP_BLUE};
    snprintf(back.label, sizeof back.label, "%s", word(core->language, WORD_BACK));
    return back;
}

static void run_page(struct service *service)
{
    const struct page *page = page_top(service)->page;
    service->page_ticks++;
    service->busy = false;
    if (!page->bare && core_pressed(service->core, CONTROL_TEST)) {
        service->by_switch = true;
        settings_settle_price(service);
        service_close(service);
    } else if (!page->bare && nav_tapped(&service->core->nav, back_button(service->core).area)) {
        cue_effect(&service->core->cues, &BLIP_BACK, 0);
        page_back(service);
    } else if (!page->rows || !controls_open_by_holding(service, &service->held_ticks)) {
        (page->tick ? page->tick : list_tick)(service);
    }
}

/* The menu does not close on a price that would lock its owner out. */
static void leave(struct service *service, const struct page *root)
{
    struct core *core = service->core;
    if (!core_setting(core, SETTING_FREE_PLAY) && !service_has_way_back(service)) {
        page_open(service, root, 0);
        page_open(service, &PAGE_NEW_PIN, PIN_TO_LEAVE);
    } else if (core->records.lost) {
        core_change_records(core)->lost = false;
    }
}

bool service_tick(struct service *service)
{
    struct core *core = service->core;
    const struct page *root = service->stack[0].page;
    int factor = service_is_private(service) ? IDLE_FACTOR : 1;
    if (core->idle_ticks >= factor * TICKS_OF_SECONDS(core_setting(core, SETTING_IDLE_SECONDS))) {
        service_close(service);
        return false;
    }
    run_page(service);
    core->idle_ticks = service->busy ? 0 : core->idle_ticks;
    settings_settle_price(service);
    if (service->depth == 0 && root != &PAGE_PIN) {
        leave(service, root);
    }
    return true;
}

static void draw_title_bar(const struct service *service, struct draw_list *list)
{
    struct button back = back_button(service->core);
    struct rect body = page_body(list->canvas);
    panel_gradient(list, rect(0, 0, list->canvas.x, back.area.h), shade(RAMP_BLUE, 1),
                   shade(RAMP_BLUE, 0), 4);
    if (service->core->input.touchscreen) {
        button_draw(list, &back, false, 0);
    }
    page_text(service, list, word(list->language, page_top(service)->page->title),
              rect(body.x + back.area.w, 0, body.w - 2 * back.area.w, back.area.h),
              text_bright(RAMP_YELLOW, ALIGN_CENTRE, 1));
}

void service_draw(const struct service *service, struct draw_list *list)
{
    const struct page *page = page_top(service)->page;
    if (!page->bare) {
        draw_title_bar(service, list);
    }
    (page->draw ? page->draw : list_draw)(service, list);
}

bool service_is_open(const struct service *service)
{
    return service->depth > 0;
}

bool service_is_private(const struct service *service)
{
    return service->depth > 0 && (service->by_switch || page_top(service)->page != &PAGE_PIN);
}
