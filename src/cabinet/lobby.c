/* Before a battle: who is in, and how strong the bots are. Credits are taken when it begins. */
#include "cabinet/coins.h"
#include "cabinet/prompt.h"
#include "cabinet/screens.h"
#include "cabinet/turn.h"
#include "sound/jingles.h"
#include "ui/backdrop.h"
#include "ui/logo.h"
#include "ui/panel.h"
#include "ui/text.h"

#define WIDEST_BODY 340
#define BODY_HEIGHT 216
#define SEATS_TOP 34
#define SEAT_HEIGHT 82
#define STRENGTHS 3

enum {
    GO = STRENGTHS,
    BACK
};

void lobby_open(struct cabinet *cabinet, int seat)
{
    cabinet->menu.seats = 1u << seat;
    cabinet->menu.strength = (enum difficulty)setting(cabinet, SETTING_DIFFICULTY);
    cue_effect(&cabinet->cues, &BLIP_CHOOSE, 0);
    cabinet_show_screen(cabinet, &SCREEN_LOBBY);
    cabinet->cursor = GO;
}

static struct rect body_of(struct vec canvas)
{
    float width = fminf(canvas.x - 4, WIDEST_BODY);
    return rect(floorf((canvas.x - width) / 2), floorf((canvas.y - BODY_HEIGHT) / 2) - 6, width,
                BODY_HEIGHT);
}

static void lay_out(const struct cabinet *cabinet, struct buttons *buttons)
{
    static const enum word NAMES[STRENGTHS] = {WORD_BOTS_EASY, WORD_BOTS_NORMAL, WORD_BOTS_HARD};
    struct rect body = body_of(cabinet->viewport.canvas);
    struct rect area = rect(body.x, body.y + SEATS_TOP + SEAT_HEIGHT + 18,
                            floorf(body.w / STRENGTHS), touch_target(cabinet->viewport.canvas));
    buttons->count = 0;
    for (int strength = 0; strength < STRENGTHS; strength++) {
        buttons_add(buttons, rect(area.x + area.w * (float)strength, area.y, area.w, area.h),
                    RAMP_BLUE, word(NAMES[strength]));
    }
    area.y += area.h + 6;
    buttons_add(buttons, rect(area.x, area.y, 2 * area.w, area.h), RAMP_GREEN, word(WORD_FIGHT));
    buttons_add(buttons, rect(area.x + 2 * area.w, area.y, area.w, area.h), RAMP_GREY,
                word(WORD_BACK));
}

static void admit(struct cabinet *cabinet, unsigned seats)
{
    struct menu *menu = &cabinet->menu;
    for (int seat = 0; seat < SEATS; seat++) {
        if (seat_in(seats, seat)) {
            bool covered = coins_cover(cabinet, seats_count(menu->seats) + 1);
            menu->seats |= covered ? 1u << seat : 0;
            cue_effect(&cabinet->cues, covered ? &BLIP_CHOOSE : &BLIP_REFUSE, 0);
        }
    }
}

static void begin(struct cabinet *cabinet)
{
    const struct menu *menu = &cabinet->menu;
    if (!coins_may_start(cabinet, seats_count(menu->seats))) {
        cue_effect(&cabinet->cues, &BLIP_REFUSE, 0);
        return;
    }
    turn_begin(cabinet, menu->game, menu->mode, menu->seats, menu->strength);
    coins_charge(cabinet, menu->seats);
    play_open(cabinet);
}

/* Left and right set the strength; up and down go between the two buttons below it. */
static void lobby_tick(struct cabinet *cabinet)
{
    struct menu *menu = &cabinet->menu;
    struct nav nav = cabinet->nav;
    struct buttons buttons;
    lay_out(cabinet, &buttons);
    cabinet->cues.music = &MUSIC_MENU;
    unsigned newcomers = turn_starts_pressed(cabinet) & ~menu->seats;
    nav.choose &= !newcomers && seat_in(menu->seats, nav.seat);
    admit(cabinet, newcomers);
    if (nav.dx || nav.dy) {
        menu->strength = (enum difficulty)clamp_int((int)menu->strength + nav.dx, 0, STRENGTHS - 1);
        cabinet->cursor = nav.dy ? GO + BACK - cabinet->cursor : cabinet->cursor;
        cue_effect(&cabinet->cues, &BLIP_MOVE, 0);
        return;
    }
    int chosen = buttons_pick(&buttons, &cabinet->cursor, &nav, &cabinet->cues);
    if (chosen == BACK || nav.back) {
        menu_open(cabinet);
    } else if (chosen == GO) {
        begin(cabinet);
    } else if (chosen != NO_BUTTON) {
        menu->strength = (enum difficulty)chosen;
        cabinet->cursor = GO;
    }
}

static void draw_seat(const struct cabinet *cabinet, int seat, struct rect area,
                      struct draw_list *list)
{
    const struct menu *menu = &cabinet->menu;
    bool joined = seat_in(menu->seats, seat);
    panel_draw(list, area, joined ? seat_ramp(seat) : RAMP_GREY);
    struct rect line = rect(area.x + 2, area.y + 5, area.w - 4, LINE_HEIGHT);
    struct text_style style = text_bright(seat_ramp(seat), ALIGN_CENTRE, 1);
    if (joined) {
        text_linef(list, line, style, "%d%s", seat + 1, word(WORD_PLAYER_INITIAL));
    } else {
        text_line(list, word(WORD_BOT), line, style);
    }
    draw_push(list, area, vec(floorf(rect_centre(area).x), area.y + 38), 2);
    games_at(menu->game)->figure(0, seat, vec(0, 0), joined ? cabinet->screen_ticks : 0, list);
    draw_pop(list);
    enum word note = joined ? WORD_READY : prompt_invitation(cabinet, seats_count(menu->seats) + 1);
    colour pulse = colour_mix(shade(RAMP_GREY, 2), WHITE, panel_pulse(cabinet->tick));
    text_paragraph(list, word(note), rect(line.x + 4, area.y + 60, line.w - 8, 2 * LINE_HEIGHT),
                   text_small(joined ? shade(seat_ramp(seat), 3) : pulse, ALIGN_CENTRE));
}

static void lobby_draw(const struct cabinet *cabinet, struct draw_list *list)
{
    const struct game *game = games_at(cabinet->menu.game);
    struct rect body = body_of(list->canvas);
    float width = floorf(body.w / SEATS);
    backdrop_draw(list, game->ramp, cabinet->tick);
    logo_draw(list, word(game->modes[cabinet->menu.mode].name), rect(body.x, body.y, body.w, 28),
              game->ramp, 3, cabinet->tick);
    for (int seat = 0; seat < SEATS; seat++) {
        draw_seat(
            cabinet, seat,
            rect(body.x + width * (float)seat + 1, body.y + SEATS_TOP, width - 2, SEAT_HEIGHT),
            list);
    }
    text_linef(list, rect(body.x, body.y + SEATS_TOP + SEAT_HEIGHT + 6, body.w, LINE_HEIGHT),
               text_bold(WHITE, ALIGN_CENTRE), SIGN_LEFT " %s " SIGN_RIGHT,
               word(WORD_BOT_STRENGTH));
    struct buttons buttons;
    lay_out(cabinet, &buttons);
    for (int i = 0; i < buttons.count; i++) {
        bool lit = i == cabinet->cursor || i == (int)cabinet->menu.strength;
        button_draw(list, &buttons.items[i], lit, i == cabinet->cursor ? cabinet->tick : 0);
    }
    prompt_draw_credits(cabinet, rect(0, list->canvas.y - 12, list->canvas.x, LINE_HEIGHT),
                        ALIGN_CENTRE, RAMP_GREY, list);
}

const struct screen SCREEN_LOBBY = {
    .name = "menu", .tick = lobby_tick, .draw = lobby_draw, .abandon = attract_open};
