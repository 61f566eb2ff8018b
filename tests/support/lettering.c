#include "support/lettering.h"

#include <string.h>

#include "app/state.h"
#include "support/test.h"

const struct mode SCREEN_SIZE[SCREEN_SIZES] = {
    {.width = 1920, .height = 1080}, {.width = 1080, .height = 1920}, {.width = 800, .height = 480},
    {.width = 320, .height = 240},   {.width = 240, .height = 320},
};

static const char *fault_of(const struct draw_list *list, int index)
{
    struct rect bounds;
    struct rect other;
    const char *text = draw_string(list, index, &bounds);
    size_t length = strlen(text);
    if (bounds.x < 0 || bounds.y < 0 || bounds.x + bounds.w > list->canvas.x ||
        bounds.y + bounds.h > list->canvas.y) {
        return "the edge";
    }
    if (!font_covers(text) ||
        (length > 3 && strcmp(text + length - 2, "..") == 0 && text[length - 3] != '.')) {
        return "the end of its space";
    }
    for (int i = 0; i < index; i++) {
        const char *earlier = draw_string(list, i, &other);
        if (rect_overlaps(bounds, other)) {
            return earlier;
        }
    }
    return NULL;
}

static void check_list(const struct app *app, const struct draw_list *list)
{
    struct rect bounds;
    assert_false(list->overflowed);
    for (int i = 0; draw_string(list, i, &bounds); i++) {
        const char *fault = i == list->cut_string - 1 ? "the end of its space" : fault_of(list, i);
        if (fault) {
            fail_msg("%s in %s at %.0fx%.0f: \"%s\" runs into \"%s\"", app_screen_name(app),
                     language_code(list->language), (double)list->canvas.x, (double)list->canvas.y,
                     draw_string(list, i, &bounds), fault);
        }
    }
}

void lettering_check_in(struct app *app, int language)
{
    struct draw_list *list = &app->list;
    int spoken = app->core.language;
    draw_begin(list, app_viewport(app).canvas);
    list->language = app->core.language = language;
    if (!service_is_open(&app->service)) {
        cabinet_draw(&app->cabinet, &app->core, list);
    } else if (language_has_service_menu(language)) {
        service_draw(&app->service, list);
    }
    app->core.language = spoken;
    check_list(app, list);
}

void lettering_check(struct app *app)
{
    for (int language = 0; language < language_count(); language++) {
        lettering_check_in(app, language);
    }
}
