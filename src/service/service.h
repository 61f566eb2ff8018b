/* The operator's side of the cabinet: a stack of pages, entered by one of three doors. */
#pragma once

#include "cabinet/machine.h"
#include "controls/controls.h"
#include "records/records.h"
#include "ui/keypad.h"

#define SETUP_OFFER_TICKS TICKS_OF_SECONDS(120)
#define SERVICE_DEPTH 8
#define SERVICE_SCRATCH_BYTES (32 * 1024)

struct page;

struct place {
    const struct page *page;
    int subject; /* which setting, table or job the page is about */
    int cursor;
};

struct service {
    /* The cabinet's, lent for as long as it lives. */
    struct records *records;
    struct machine *machine;
    struct controls *controls;
    const struct controls_context *context;
    const struct input *input;
    const struct nav *nav;
    struct cues *cues;
    struct outputs *outputs;

    struct place stack[SERVICE_DEPTH];
    int depth;      /* 0 when it is closed */
    int page_ticks; /* since the present page came to the top */
    bool busy;      /* a page sets this each tick in which it must not count as abandoned */

    /* A display change that is in force, but is undone unless the operator keeps it. */
    struct settings trial;
    enum setting trial_setting;
    int trial_ticks;

    /* Paid play is in force, but is stored only once the owner has a way back in. */
    bool price_on_trial;

    bool by_switch;        /* the test switch has been used in this visit */
    int offer_ticks;       /* how much longer the owner's set-up is offered */
    int pin_wait_ticks[2]; /* by `by_switch` */
    int held_ticks;        /* of a long press that opens the teaching of controls */

    /* The top page's own; zeroed whenever a page comes to the top. */
    _Alignas(max_align_t) unsigned char scratch[SERVICE_SCRATCH_BYTES];
};

/* Once the lent pointers are set. */
void service_init(struct service *service);

/* The first two doors: the PIN pad if a PIN is set, else the menu. */
void service_open(struct service *service, bool by_switch);

/*
 * The third: the owner's set-up, which leads to a few pages only. It begins by teaching whatever
 * opened it, since that may not be fit to work a menu yet.
 */
void service_open_setup(struct service *service, bool by_finger);

void service_close(struct service *service);

/* Every tick, open or closed. */
void service_count_down(struct service *service);

/* Every tick while it is open. */
void service_tick(struct service *service);
void service_draw(const struct service *service, struct draw_list *list);

bool service_has_pin(const struct service *service);

/* Whether the owner could open the menu again, by a PIN or by the test switch. */
bool service_has_way_back(const struct service *service);

bool service_asks_for_pin(const struct service *service);

/* The settings in force. */
const struct settings *service_settings(const struct service *service);
