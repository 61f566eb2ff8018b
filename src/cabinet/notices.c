/* Tells the owner at power-on about new or repaired storage and about bad settings. */
#include "cabinet/attract_pages.h"
#include "ui/panel.h"
#include "ui/text.h"

#define HEADING_HEIGHT 16
#define GAP 5

static const char *notice_at(const struct machine *machine, int index)
{
    if (*machine->storage.notice && index-- == 0) {
        return machine->storage.notice;
    }
    if (*machine->problems[PROBLEM_COINS] && index-- == 0) {
        return machine->problems[PROBLEM_COINS];
    }
    if (*machine->problems[PROBLEM_PAD_FILE] && index-- == 0) {
        return machine->problems[PROBLEM_PAD_FILE];
    }
    bool exists = index < MACHINE_SETTINGS_PROBLEMS && *machine->settings_problems[index];
    return exists ? machine->settings_problems[index] : NULL;
}

bool notices_exist(const struct machine *machine, int first)
{
    return notice_at(machine, first) != NULL;
}

/* With no list it only measures. */
int notices_draw(const struct machine *machine, int first, struct rect area, struct draw_list *list)
{
    struct rect rest = rect_inset(area, 6);
    if (list) {
        panel_draw(list, area, RAMP_ORANGE);
        text_line(list, word(WORD_NOTICE), rect(rest.x, rest.y, rest.w, LINE_HEIGHT),
                  text_bright(RAMP_ORANGE, ALIGN_CENTRE, 1));
    }
    float top = HEADING_HEIGHT;
    int index = first;
    for (; notice_at(machine, index); index++) {
        float height = text_height(notice_at(machine, index), rest.w);
        if (top + height > rest.h && index > first) {
            break;
        }
        if (list) {
            text_paragraph(list, notice_at(machine, index),
                           rect(rest.x, rest.y + top, rest.w, rest.h - top),
                           text_small(WHITE, ALIGN_LEFT));
        }
        top += height + GAP;
    }
    return index;
}
