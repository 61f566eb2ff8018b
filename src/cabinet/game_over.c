/* The end of a game, won or lost. */
#include "base/trig.h"
#include "cabinet/scene.h"
#include "cabinet/screen.h"
#include "sound/jingles.h"
#include "ui/icons.h"
#include "ui/text.h"

#define LOST_TICKS TICKS_OF_SECONDS(4)
#define WON_TICKS TICKS_OF_SECONDS(8)
#define WINDOW_HEIGHT 116
#define FIGURE_PITCH 40
#define CONFETTI 70

static bool is_won(const struct session *session)
{
    return session->match.summary.result == RESULT_WON;
}

static void game_over_open(void *state UNUSED, struct core *core, struct shared *shared)
{
    session_finish(&shared->session, core);
    shared->session.announce = true;
    cue_effect(&core->cues, is_won(&shared->session) ? &JINGLE_VICTORY : &JINGLE_GAME_OVER, 0);
}

static enum screen_id game_over_tick(void *state UNUSED, struct core *core, struct shared *shared)
{
    const struct session *session = &shared->session;
    bool skipped = core->nav.choose || core->nav.tapped;
    if (!skipped && core->screen_ticks < (is_won(session) ? WON_TICKS : LOST_TICKS)) {
        return SCREEN_SAME;
    }
    bool someone_is_there = skipped || !session->abandoned;
    bool asks = session_rank(session, core) >= 0 && core_setting(core, SETTING_INITIALS);
    return asks && someone_is_there ? SCREEN_INITIALS : SCREEN_ATTRACT;
}

static void draw_confetti(int ticks, struct draw_list *list)
{
    for (int i = 0; i < CONFETTI; i++) {
        struct random dice = random_stream((uint64_t)i, 0);
        float x = random_between(&dice, 0, list->canvas.x);
        float speed = random_between(&dice, 0.6f, 1.4f);
        float fallen = speed * (float)ticks - random_between(&dice, 0, list->canvas.y);
        float sway = trig_sin((float)(ticks + 17 * i) / 14);
        draw_rect(list, rect(x + 6 * sway, fmodf(fallen, list->canvas.y), 1 + 2 * fabsf(sway), 3),
                  shade((enum ramp)(1 + i % (RAMP_COUNT - 1)), 2 + i % 2));
    }
}

/* The players, or among rivals the winner, at twice their size. Winners jump. */
static void draw_figures(const struct core *core, const struct shared *shared, struct rect row,
                         struct draw_list *list)
{
    const struct match *match = &shared->session.match;
    bool one_winner = match->mode->rivals && match->summary.winner != NO_WINNER;
    unsigned seats = one_winner ? 1u << match->summary.winner : match_people(match);
    bool glad = one_winner || is_won(&shared->session);
    float x = floorf(rect_centre(row).x - (float)(seats_count(seats) - 1) * FIGURE_PITCH / 2);
    for (int seat = 0; seat < SEATS; seat++) {
        if (!seat_in(seats, seat)) {
            continue;
        }
        float hop = glad ? 6 * fabsf(trig_sin((float)(core->screen_ticks + 9 * seat) / 9)) : 0;
        draw_push(list, rect_inset(row, -8), vec(x, rect_centre(row).y - hop), 2);
        match->game->figure(0, seat, vec(0, 0), glad ? core->screen_ticks : 0, list);
        draw_pop(list);
        x += FIGURE_PITCH;
    }
}

static void draw_score(const struct core *core, const struct shared *shared, struct rect area,
                       struct draw_list *list)
{
    int rank = session_rank(&shared->session, core);
    text_linef(list, rect(area.x, area.y, area.w, 18), text_bright(RAMP_GREY, ALIGN_CENTRE, 2),
               "%d", match_points(&shared->session.match));
    struct rect line = rect(area.x, area.y + 22, area.w, LINE_HEIGHT);
    struct text_style gold = text_bright(RAMP_YELLOW, ALIGN_CENTRE, 1);
    if (rank == 0) {
        text_line(list, word(WORD_NEW_HIGH_SCORE), line, gold);
        for (int side = -1; side <= 1; side += 2) {
            icon_draw(list, ICON_CROWN, vec_add(rect_centre(line), vec((float)side * 72, -2)),
                      (struct sprite_style){.ramp = RAMP_YELLOW});
        }
    } else if (rank > 0) {
        text_linef(list, line, gold, "%s %d", word(WORD_RANK), rank + 1);
    } else {
        text_linef(list, line, text_bright(RAMP_CYAN, ALIGN_CENTRE, 1), "%s %d",
                   word(shared->session.match.mode->level_name),
                   shared->session.match.summary.level);
    }
}

static void draw_winner(const struct match *match, struct rect area, struct draw_list *list)
{
    int seat = match->summary.winner;
    if (seat == NO_WINNER) {
        return;
    }
    struct text_style style = text_bright(seat_ramp(seat), ALIGN_CENTRE, 1);
    if (match->summary.players[seat].computer) {
        text_line(list, word(WORD_BOT_WINS), area, style);
    } else {
        text_linef(list, area, style, "%s %d %s", word(WORD_PLAYER), seat + 1, word(WORD_WINS));
    }
}

static void game_over_draw(const void *state UNUSED, const struct core *core,
                           const struct shared *shared, struct draw_list *list)
{
    const struct session *session = &shared->session;
    enum word heading = session->tilted   ? WORD_TILT
                        : is_won(session) ? WORD_VICTORY
                                          : WORD_GAME_OVER;
    struct rect rest = scene_draw_window(core, &shared->session, WINDOW_HEIGHT, heading,
                                         is_won(session) ? RAMP_YELLOW : RAMP_RED, list);
    draw_figures(core, shared, rect(rest.x, rest.y + 4, rest.w, 36), list);
    rest = rect(rest.x, rest.y + 44, rest.w, rest.h - 44);
    if (session->match.mode->scored) {
        draw_score(core, shared, rest, list);
    } else {
        draw_winner(&session->match, rest, list);
    }
    if (is_won(session)) {
        draw_confetti(core->screen_ticks, list);
    }
}

const struct screen GAME_OVER_SCREEN = {
    .name = "game_over",
    .open = game_over_open,
    .tick = game_over_tick,
    .draw = game_over_draw,
    .shows_session = true,
    .after_mashing = true,
    .resumes = true,
};
