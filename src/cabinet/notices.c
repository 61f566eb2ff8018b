/* Text on the attract pages: notices for the owner at power-on, and the owner's message. */
#include "base/message.h"
#include "cabinet/attract_pages.h"
#include "ui/panel.h"
#include "ui/text.h"

#define HEADING_HEIGHT 16
#define WIDEST_MESSAGE 312
#define GAP 5

static const char *notice_at(const struct machine *machine, int index)
{
    if (*machine->storage.notice && index-- == 0) {
        return machine->storage.notice;
    }
    static const enum problem_source SHOWN[] = {PROBLEM_SYSTEM, PROBLEM_COINS, PROBLEM_PAD_FILE,
                                                PROBLEM_LOGO};
    for (int i = 0; i < COUNT_OF(SHOWN); i++) {
        if (*machine->problems[SHOWN[i]] && index-- == 0) {
            return machine->problems[SHOWN[i]];
        }
    }
    bool exists = index < MACHINE_SETTINGS_PROBLEMS && *machine->settings_problems[index];
    return exists ? machine->settings_problems[index] : NULL;
}

bool notices_exist(const struct machine *machine, int first)
{
    return notice_at(machine, first) != NULL;
}

/* With no list it only measures. */
int notices_draw(const struct core *core, int first, struct rect area, struct draw_list *list)
{
    struct rect rest = rect_inset(area, 6);
    if (list) {
        panel_draw(list, area, RAMP_ORANGE);
        text_line(list, word(list->language, WORD_NOTICE),
                  rect(rest.x, rest.y, rest.w, LINE_HEIGHT),
                  text_bright(RAMP_ORANGE, ALIGN_CENTRE, 1));
    }
    float top = HEADING_HEIGHT;
    int index = first;
    for (; notice_at(&core->machine, index); index++) {
        struct translation notice =
            message_translate(core->language, notice_at(&core->machine, index));
        float height = text_height(notice.text, rest.w);
        if (top + height > rest.h && index > first) {
            break;
        }
        if (list) {
            text_paragraph(list, notice.text, rect(rest.x, rest.y + top, rest.w, rest.h - top),
                           text_small(WHITE, ALIGN_LEFT));
        }
        top += height + GAP;
    }
    return index;
}

struct rect message_panel(const struct core *core, struct rect area)
{
    const char *message = settings_given(core_settings(core), SETTING_MESSAGE);
    float width = fminf(area.w - 8, WIDEST_MESSAGE);
    float height = *message ? text_height(message, width - 2 * GAP) + 2 * GAP - 2 : 0;
    return rect(floorf((area.w - width) / 2), area.y + area.h - height - 2, width, height);
}

void message_draw(const struct core *core, struct rect area, struct draw_list *list)
{
    struct rect panel = message_panel(core, area);
    if (panel.h > 0) {
        panel_draw(list, panel, RAMP_YELLOW);
        text_block(list, settings_given(core_settings(core), SETTING_MESSAGE),
                   rect(panel.x + GAP, panel.y, panel.w - 2 * GAP, panel.h),
                   text_small(WHITE, ALIGN_CENTRE));
    }
}
