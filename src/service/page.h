/*
 * One page of the service menu. Most are lists, and only say what their rows are. The others
 * tick and draw for themselves.
 */
#pragma once

#include <stdio.h>

#include "base/message.h"
#include "core/core.h"
#include "ui/keypad.h"

#define SERVICE_DEPTH 8
#define PAGE_STATE_BYTES (32 * 1024)
#define ROWS_MAX 80
#define ROW_TEXT_BYTES SETTING_TEXT_BYTES

struct page_frame {
    const struct page *page;
    int subject; /* which setting, table or job the page is about */
    int cursor;
};

/* What a page is handed: the core, its own state, and the stack that it stands on. */
struct service {
    struct core *core;
    _Alignas(
        max_align_t) unsigned char state[PAGE_STATE_BYTES]; /* zeroed when it comes to the top */

    struct page_frame stack[SERVICE_DEPTH];
    int depth;      /* 0 when it is closed */
    int page_ticks; /* since the present page came to the top */
    bool busy;      /* a page sets this each tick in which it must not count as abandoned */

    bool by_switch;        /* the test switch has been used in this visit */
    int pin_wait_ticks[2]; /* by `by_switch` */
    int held_ticks;        /* of a long press that opens the teaching of controls */
};

typedef void row_action(struct service *service, int subject);

struct row {
    char label[ROW_TEXT_BYTES], value[ROW_TEXT_BYTES], help[TRANSLATION_BYTES];
    const struct page *opens;
    row_action *act;
    void (*adjust)(struct service *service, int subject, int step); /* left is -1, right is 1 */
    int subject;    /* passed to whichever of those three it has */
    bool confirmed; /* it acts only after a yes to its help */
};

struct rows {
    struct row items[ROWS_MAX];
    int count;
    int language;
};

struct page {
    enum word title;

    /* A list's rows, asked for afresh each tick. A last row that goes back is added to them. */
    void (*rows)(const struct service *service, struct rows *rows);
    const char *section; /* of the settings that it lists */
    bool dense;          /* a list that is only to be read, in small lines */

    void (*tick)(struct service *service);
    void (*draw)(const struct service *service, struct draw_list *list);

    /* It has no title bar, and the test switch does not close it: it must end by itself. */
    bool bare;
};

/* Each returns the row for more to be filled in. Past ROWS_MAX, the last row is used again. */
struct row *rows_add(struct rows *rows, enum word label, enum word help);
struct row *rows_add_page(struct rows *rows, const struct page *page, enum word help);
struct row *rows_add_action(struct rows *rows, enum word label, row_action *act, int subject,
                            enum word help);

/* An action that cannot be undone, and so asks first. */
#define rows_add_question(...) row_confirm(rows_add_action(__VA_ARGS__))
struct row *row_confirm(struct row *row);

#define row_set_label(row, ...) snprintf((row)->label, ROW_TEXT_BYTES, __VA_ARGS__)
#define row_set_value(row, ...) snprintf((row)->value, ROW_TEXT_BYTES, __VA_ARGS__)
#define row_set_help(row, ...) snprintf((row)->help, TRANSLATION_BYTES, __VA_ARGS__)

void page_open(struct service *service, const struct page *page, int subject);

/* Returns to the page below, or closes the menu. */
void page_back(struct service *service);

const struct page_frame *page_top(const struct service *service);

/* All below the title bar, no wider than is pleasant to read. */
struct rect page_body(struct vec canvas);

/* A title or a part of a row: text_line, at twice the size where kanji would have only 8 pixels. */
void page_text(const struct service *service, struct draw_list *list, const char *text,
               struct rect area, struct text_style style);

/* Whether the owner could open the menu again, by a PIN or by the test switch. */
static inline bool service_has_way_back(const struct service *service)
{
    return service->by_switch || core_has_pin(service->core);
}

/* The tick of a page that only shows something: any button, a tap or left goes back. */
void page_leave_on_request(struct service *service);
