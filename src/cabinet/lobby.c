/* Before a match: who is in, on which side, and how strong the bots are. Credits are taken when it
 * begins. */
#include <stdio.h>

#include "cabinet/prompt.h"
#include "cabinet/reach.h"
#include "cabinet/scene.h"
#include "cabinet/screen.h"
#include "core/coins.h"
#include "sound/jingles.h"
#include "ui/backdrop.h"
#include "ui/buttons.h"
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
    BACK,
    TEAMS
};

/* The winners wait this long for a challenger. */
#define CHALLENGE_TICKS TICKS_OF_SECONDS(12)

struct lobby {
    unsigned seats, champions;
    int partner; /* of the first seat; 0 if there are no teams */
    enum difficulty strength;
    int cursor;
};

/* After a match it keeps that match's teams and bots. */
static void lobby_open(void *state, struct core *core, struct shared *shared)
{
    struct lobby *lobby = state;
    unsigned champions = shared->selection.champions;
    if (!champions) {
        *lobby =
            (struct lobby){.strength = (enum difficulty)core_setting(core, SETTING_DIFFICULTY)};
    }
    lobby->seats = champions ? champions : 1u << shared->selection.seat;
    lobby->champions = champions;
    lobby->cursor = GO;
    cue_effect(&core->cues, &BLIP_CHOOSE, 0);
}

static const struct game_mode *mode_of(const struct selection *selection)
{
    return &games_at(selection->game)->modes[selection->mode];
}

/* Winners pay nothing to meet a challenger, and the usual price to meet only bots. */
static unsigned payers(const struct lobby *lobby, unsigned seats)
{
    return seats == lobby->champions ? seats : seats & ~lobby->champions;
}

static int team_of(const struct lobby *lobby, int seat)
{
    return !lobby->partner ? 0 : seat == 0 || seat == lobby->partner ? 1 : 2;
}

static struct rect body_of(const struct core *core)
{
    struct vec canvas = core->viewport.canvas;
    float width = fminf(canvas.x - 4, WIDEST_BODY);
    return rect(floorf((canvas.x - width) / 2),
                fmaxf(floorf((canvas.y - BODY_HEIGHT) / 2) - 6,
                      reach_area(core).y - SEATS_TOP - SEAT_HEIGHT - 18),
                width, BODY_HEIGHT);
}

static void lay_out(const struct lobby *lobby, const struct core *core,
                    const struct game_mode *mode, struct buttons *buttons)
{
    static const enum word NAMES[STRENGTHS] = {WORD_BOTS_EASY, WORD_BOTS_NORMAL, WORD_BOTS_HARD};
    struct rect body = body_of(core);
    struct rect area = rect(body.x, body.y + SEATS_TOP + SEAT_HEIGHT + 18,
                            floorf(body.w / STRENGTHS), touch_target(core->viewport.canvas));
    buttons->count = 0;
    for (int strength = 0; strength < STRENGTHS; strength++) {
        buttons_add(buttons, rect(area.x + area.w * (float)strength, area.y, area.w, area.h),
                    RAMP_BLUE, word(core->language, NAMES[strength]));
    }
    struct rect teams = rect(area.x, area.y + area.h + 2, 3 * area.w, area.h);
    area.y += mode->teams ? 2 * area.h + 4 : area.h + 6;
    buttons_add(buttons, rect(area.x, area.y, 2 * area.w, area.h), RAMP_GREEN,
                word(core->language, WORD_FIGHT));
    buttons_add(buttons, rect(area.x + 2 * area.w, area.y, area.w, area.h), RAMP_GREY,
                word(core->language, WORD_BACK));
    if (mode->teams) {
        char label[BUTTON_LABEL_BYTES];
        int rival = lobby->partner == 1 ? 2 : 1;
        snprintf(label, sizeof label,
                 word(core->language, lobby->partner ? WORD_TEAMS : WORD_NO_TEAMS), 1,
                 lobby->partner + 1, rival + 1, 6 - lobby->partner - rival + 1);
        buttons_add(buttons, teams, RAMP_PURPLE, label);
    }
}

static void admit(struct lobby *lobby, struct core *core, unsigned seats, int most)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (seat_in(seats, seat)) {
            unsigned then = lobby->seats | 1u << seat;
            bool admitted =
                seats_count(then) <= most && coins_cover(core, seats_count(payers(lobby, then)));
            lobby->seats |= admitted ? 1u << seat : 0;
            cue_effect(&core->cues, admitted ? &BLIP_CHOOSE : &BLIP_REFUSE, 0);
        }
    }
}

static enum screen_id begin(const struct lobby *lobby, struct core *core, struct shared *shared)
{
    const struct selection *selection = &shared->selection;
    if (!coins_may_start(core, seats_count(payers(lobby, lobby->seats)))) {
        cue_effect(&core->cues, &BLIP_REFUSE, 0);
        return SCREEN_SAME;
    }
    struct game_setup setup = scene_setup(core, selection->game, selection->mode, lobby->seats);
    setup.difficulty = lobby->strength;
    for (int seat = 0; seat < SEATS; seat++) {
        setup.teams[seat] = (uint8_t)team_of(lobby, seat);
    }
    session_begin(&shared->session, core, selection->game, setup);
    coins_charge(core, payers(lobby, lobby->seats), 0);
    return SCREEN_PLAY;
}

/* Left and right set the strength; up and down go between the buttons below it. */
static enum screen_id lobby_tick(void *state, struct core *core, struct shared *shared)
{
    struct lobby *lobby = state;
    struct nav nav = core->nav;
    struct buttons buttons;
    lay_out(lobby, core, mode_of(&shared->selection), &buttons);
    core->cues.music = &MUSIC_MENU;
    unsigned newcomers = core_starts_pressed(core) & ~lobby->seats;
    nav.choose &= !newcomers && seat_in(lobby->seats, nav.seat);
    admit(lobby, core, newcomers, mode_of(&shared->selection)->players);
    if (nav.dx || nav.dy) {
        lobby->strength =
            (enum difficulty)clamp_int((int)lobby->strength + nav.dx, 0, STRENGTHS - 1);
        lobby->cursor = GO + wrap_int(lobby->cursor - GO + nav.dy, buttons.count - GO);
        cue_effect(&core->cues, &BLIP_MOVE, 0);
        return SCREEN_SAME;
    }
    int chosen = buttons_pick(&buttons, &lobby->cursor, &nav, &core->cues);
    if (chosen == BACK || nav.back) {
        return SCREEN_MENU;
    }
    if (lobby->seats == lobby->champions && core->idle_ticks >= CHALLENGE_TICKS) {
        return SCREEN_ATTRACT;
    }
    lobby->partner = (lobby->partner + (chosen == TEAMS)) % SEATS;
    if (chosen != NO_BUTTON && chosen < STRENGTHS) {
        lobby->strength = (enum difficulty)chosen;
        lobby->cursor = GO;
    }
    return chosen == GO ? begin(lobby, core, shared) : SCREEN_SAME;
}

static void draw_seat(const struct lobby *lobby, const struct core *core, const struct game *game,
                      int seat, struct rect area, struct draw_list *list)
{
    bool joined = seat_in(lobby->seats, seat);
    panel_draw(list, area,
               lobby->partner ? team_ramp(team_of(lobby, seat))
               : joined       ? seat_ramp(seat)
                              : RAMP_GREY);
    struct rect line = rect(area.x + 2, area.y + 5, area.w - 4, LINE_HEIGHT);
    struct text_style style = text_bright(seat_ramp(seat), ALIGN_CENTRE, 1);
    if (joined) {
        text_linef(list, line, style, "%d%s", seat + 1, word(list->language, WORD_PLAYER_INITIAL));
    } else {
        text_line(list, word(list->language, WORD_BOT), line, style);
    }
    draw_push(list, area, vec(floorf(rect_centre(area).x), area.y + 38), 2);
    game->figure(seat_in(lobby->champions, seat) ? game->victory_figure : 0, seat, vec(0, 0),
                 joined ? core->screen_ticks : 0, list);
    draw_pop(list);
    enum word note =
        seat_in(lobby->champions, seat) ? WORD_CHAMPION
        : joined                        ? WORD_READY
        : reach_is_touch_only(core)
            ? WORD_NONE
            : prompt_invitation(core, seats_count(payers(lobby, lobby->seats | 1u << seat)));
    colour pulse = colour_mix(shade(RAMP_GREY, 2), WHITE, panel_pulse(core->tick));
    text_paragraph(list, word(list->language, note),
                   rect(line.x + 4, area.y + 60, line.w - 8, 2 * LINE_HEIGHT),
                   text_small(joined ? shade(seat_ramp(seat), 3) : pulse, ALIGN_CENTRE));
}

static void lobby_draw(const void *state, const struct core *core, const struct shared *shared,
                       struct draw_list *list)
{
    const struct lobby *lobby = state;
    const struct game *game = games_at(shared->selection.game);
    const struct game_mode *mode = mode_of(&shared->selection);
    struct rect body = body_of(core);
    float width = floorf(body.w / SEATS);
    struct rect area = rect(body.x + floorf(width * (float)(SEATS - mode->players) / 2) + 1,
                            body.y + SEATS_TOP, width - 2, SEAT_HEIGHT);
    backdrop_draw(list, game->ramp, core->tick);
    logo_draw(list, word(list->language, lobby->champions ? WORD_WINNER_STAYS_ON : mode->name),
              rect(body.x, body.y, body.w, 28), game->ramp, 3, core->tick);
    for (int seat = 0; seat < SEATS; seat++) {
        if (seat_in(seats_fill(lobby->seats, mode->players), seat)) {
            draw_seat(lobby, core, game, seat, area, list);
            area.x += width;
        }
    }
    text_linef(list, rect(body.x, body.y + SEATS_TOP + SEAT_HEIGHT + 6, body.w, LINE_HEIGHT),
               text_bold(WHITE, ALIGN_CENTRE), SIGN_LEFT " %s " SIGN_RIGHT,
               word(list->language, WORD_BOT_STRENGTH));
    struct buttons buttons;
    lay_out(lobby, core, mode, &buttons);
    for (int i = 0; i < buttons.count; i++) {
        bool lit = i == lobby->cursor || i == (int)lobby->strength;
        button_draw(list, &buttons.items[i], lit, i == lobby->cursor ? core->tick : 0);
    }
    prompt_draw_credits(core, rect(0, list->canvas.y - 12, list->canvas.x, LINE_HEIGHT),
                        ALIGN_CENTRE, RAMP_GREY, list);
}

const struct screen LOBBY_SCREEN = {
    .name = "menu",
    .state_bytes = sizeof(struct lobby),
    .open = lobby_open,
    .tick = lobby_tick,
    .draw = lobby_draw,
    .idle_factor = 1,
    .when_idle = SCREEN_ATTRACT,
};
