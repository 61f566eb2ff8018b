/* Shows a collection as a QR code of plain text. The subject is its index. */
#include <inttypes.h>
#include <qrencode.h>
#include <string.h>

#include "service/pages.h"

#define TEXT_BYTES 512
#define QUIET_MODULES 4
#define PAPER 0xffffffffu
#define PRINT 0xff000000u

/* Version 15 holds 520 bytes at the lowest level of correction, which suits a clean screen. */
#define WIDEST 77

struct code {
    int width; /* 0 until it is made */
    bool dark[WIDEST][WIDEST];
};

_Static_assert(sizeof(struct code) <= PAGE_STATE_BYTES, "it is the page's state");

static void add_line(char text[TEXT_BYTES], const char *name, const char *value)
{
    size_t used = strlen(text);
    snprintf(text + used, TEXT_BYTES - used, *value ? "\n%s %s" : "", name, value);
}

static void add_count(char text[TEXT_BYTES], const char *name, int64_t count)
{
    char value[AMOUNT_TEXT_BYTES];
    snprintf(value, sizeof value, "%" PRId64, count);
    add_line(text, name, value);
}

/* It starts with a word of ours, so that no name can make a phone take it for an address. */
static void describe(const struct records *records, int index, char text[TEXT_BYTES])
{
    const struct collection *period = &records->ledger.collections[index];
    char value[AMOUNT_TEXT_BYTES];
    snprintf(text, TEXT_BYTES, "collection %" PRId64, period->number);
    add_line(text, "name", settings_text(&records->settings, SETTING_NAME));
    add_line(text, "id", records->id);
    add_line(text, "from", stamp_text(period->began, value));
    add_line(text, "until", stamp_text(period->ended, value));
    for (int i = 0; i < max_int(period->takings_count, 1); i++) {
        add_line(text, "takings", amount_coded(period->takings[i], value));
    }
    add_count(text, "coins", period->coins);
    add_count(text, "plays", period->plays);
    add_count(text, "service_credits", period->service_credits);
    add_count(text, "lifetime_coins", period->lifetime_coins);
}

static void encode(const struct service *service, struct code *code)
{
    char text[TEXT_BYTES];
    describe(&service->core->records, page_top(service)->subject, text);
    QRcode *symbol = QRcode_encodeData((int)strlen(text), (unsigned char *)text, 0, QR_ECLEVEL_L);
    code->width = symbol ? symbol->width : 0;
    for (int i = 0; i < code->width * code->width; i++) {
        code->dark[i / code->width][i % code->width] = symbol->data[i] & 1;
    }
    QRcode_free(symbol);
}

static void code_tick(struct service *service)
{
    struct code *code = (struct code *)service->state;
    if (code->width == 0) {
        encode(service, code);
    }
    page_leave_on_request(service);
}

static void draw_row(struct draw_list *list, const bool *dark, int width, struct vec at,
                     float module)
{
    for (int x = 0, run = 0; x <= width; x++) {
        if (x < width && dark[x]) {
            run++;
        } else if (run > 0) {
            draw_rect(list,
                      rect(at.x + (float)(x - run) * module, at.y, (float)run * module, module),
                      PRINT);
            run = 0;
        }
    }
}

static void code_draw(const struct service *service, struct draw_list *list)
{
    const struct code *code = (const struct code *)service->state;
    struct rect body = page_body(list->canvas);
    float across = (float)(code->width + 2 * QUIET_MODULES);
    float module = floorf(fminf(body.w, body.h) / across), side = across * module;
    struct vec corner =
        vec(floorf(body.x + (body.w - side) / 2), floorf(body.y + (body.h - side) / 2));
    if (code->width > 0) {
        draw_rect(list, rect(corner.x, corner.y, side, side), PAPER);
    }
    for (int y = 0; y < code->width; y++) {
        struct vec at =
            vec(corner.x + QUIET_MODULES * module, corner.y + (float)(QUIET_MODULES + y) * module);
        draw_row(list, code->dark[y], code->width, at, module);
    }
}

const struct page PAGE_QR_CODE = {.title = WORD_QR_CODE, .tick = code_tick, .draw = code_draw};
