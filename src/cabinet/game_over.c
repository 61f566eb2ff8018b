/* The end of a game, won or lost. */
#include "base/trig.h"
#include "cabinet/scene.h"
#include "cabinet/screen.h"
#include "cabinet/standing.h"
#include "sound/jingles.h"
#include "ui/icons.h"
#include "ui/panel.h"
#include "ui/text.h"

#define LOST_TICKS TICKS_OF_SECONDS(5)
#define WON_TICKS TICKS_OF_SECONDS(8)
#define WINDOW_HEIGHT 148
#define STAGE_HEIGHT 60
#define COUNT_SECONDS 0.7f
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
    if (!someone_is_there) {
        return SCREEN_ATTRACT;
    }
    shared->selection = (struct selection){.game = session->match.game_index,
                                           .mode = session->match.setup.mode,
                                           .contest = session->contest,
                                           .champions = match_winners(&session->match) &
                                                        match_people(&session->match)};
    if (shared->selection.champions && !core->closed && session->ticks_left < 0) {
        return SCREEN_LOBBY;
    }
    bool asks = standing_of(session, core).rank >= 0 && core_setting(core, SETTING_INITIALS);
    return asks ? SCREEN_INITIALS : SCREEN_ATTRACT;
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

/* The people, and among rivals the winners too, under a spotlight. Each has won or lost. */
static void draw_figures(const struct core *core, const struct session *session, struct rect stage,
                         struct draw_list *list)
{
    const struct match *match = &session->match;
    unsigned winners = match_winners(match);
    if (session->ticks_left == 0 || (!match->mode->rivals && is_won(session))) {
        winners = match_people(match);
    }
    unsigned seats = match_people(match) | winners;
    float scale = seats_count(seats) > 3 ? 2 : 3;
    float pitch = floorf(fminf(stage.w / (float)seats_count(seats), 60));
    struct vec at = vec(floorf(rect_centre(stage).x - (float)(seats_count(seats) - 1) * pitch / 2),
                        stage.y + stage.h - 8 * scale - 4);
    for (int seat = 0; seat < SEATS; seat++) {
        if (!seat_in(seats, seat)) {
            continue;
        }
        bool won = seat_in(winners, seat);
        float floor = stage.y + stage.h - 2;
        const struct vec beam[] = {{at.x - 4, stage.y},
                                   {at.x + 4, stage.y},
                                   {at.x + pitch / 2, floor},
                                   {at.x - pitch / 2, floor}};
        draw_polygon(list, beam, COUNT_OF(beam),
                     colour_fade(shade(won ? RAMP_YELLOW : RAMP_BLUE, 2), 0.25f));
        float hop = won ? 6 * fabsf(trig_sin((float)(core->screen_ticks + 9 * seat) / 9)) : 0;
        draw_push(list, rect_inset(stage, -8), vec(at.x, at.y - hop), scale);
        match->game->figure(won ? match->game->victory_figure : match->game->defeat_figure, seat,
                            vec(0, 0), core->screen_ticks, list);
        draw_pop(list);
        at.x += pitch;
    }
}

/* A bar of the score against the next rank's, and what is missing. */
static void draw_gap(struct standing standing, int ticks, struct rect area, struct draw_list *list)
{
    struct rect bar = rect(area.x + 12, area.y, area.w - 24, 5);
    float share = (float)standing.points / ((float)standing.points + (float)standing.missing);
    panel_plate(list, bar, shade(RAMP_GREY, 0));
    bar.w = floorf(bar.w * share * fminf((float)ticks * TICK_SECONDS / COUNT_SECONDS, 1));
    draw_rect(list, rect(bar.x, bar.y + 1, bar.w, bar.h - 2), shade(RAMP_GREEN, 2));
    text_linef(list, rect(area.x, area.y + 7, area.w, LINE_HEIGHT),
               text_small(shade(RAMP_GREEN, 3), ALIGN_CENTRE),
               word(list->language, WORD_SHORT_OF_RANK), standing.missing, standing.next_rank + 1);
}

static void draw_score(const struct core *core, const struct session *session, struct rect area,
                       struct draw_list *list)
{
    struct standing standing = standing_of(session, core);
    text_linef(list, rect(area.x, area.y, area.w, 18), text_bright(RAMP_GREY, ALIGN_CENTRE, 2),
               "%d", standing.points);
    struct rect line = rect(area.x, area.y + 19, area.w, LINE_HEIGHT);
    struct text_style gold = text_bright(RAMP_YELLOW, ALIGN_CENTRE, 1);
    if (standing.rank == 0) {
        line.y += 8;
        text_line(list, word(list->language, WORD_NEW_HIGH_SCORE),
                  rect(line.x + 24, line.y, line.w - 48, line.h), gold);
        for (int side = -1; side <= 1; side += 2) {
            icon_draw(list, ICON_CROWN, vec_add(rect_centre(line), vec((float)side * 74, -2)),
                      (struct sprite_style){.ramp = RAMP_YELLOW});
        }
    } else if (standing.rank > 0) {
        text_linef(list, line, gold, "%s %d", word(list->language, WORD_RANK), standing.rank + 1);
    } else if (session->unranked) {
        text_line(list, word(list->language, WORD_SLOW_IS_UNRANKED), line,
                  text_small(WHITE, ALIGN_CENTRE));
    } else {
        text_linef(list, line, text_bright(RAMP_CYAN, ALIGN_CENTRE, 1), "%s %d",
                   word(list->language, session->match.mode->level_name),
                   session->match.summary.level);
    }
    if (standing.next_rank >= 0) {
        draw_gap(standing, core->screen_ticks, rect(area.x, line.y + 13, area.w, 0), list);
    }
}

static void draw_winner(const struct match *match, struct rect area, struct draw_list *list)
{
    int seat = match->summary.winner;
    if (seat == NO_WINNER) {
        return;
    }
    int team = match->summary.players[seat].team;
    enum word verdict = !(match_winners(match) & match_people(match)) ? WORD_BOT_WINS
                        : team ? WORD_RED_TEAM_WINS + team - 1
                               : WORD_PLAYER_WINS;
    text_linef(list, area, text_bright(team ? team_ramp(team) : seat_ramp(seat), ALIGN_CENTRE, 1),
               word(list->language, verdict), seat + 1);
}

static void game_over_draw(const void *state UNUSED, const struct core *core,
                           const struct shared *shared, struct draw_list *list)
{
    const struct session *session = &shared->session;
    enum word heading = session->tilted            ? WORD_TILT
                        : session->ticks_left == 0 ? WORD_TURN_OVER
                        : is_won(session)          ? WORD_VICTORY
                                                   : WORD_GAME_OVER;
    struct rect rest = scene_draw_window(core, session, WINDOW_HEIGHT, heading,
                                         is_won(session) ? RAMP_YELLOW : RAMP_RED, list);
    draw_figures(core, session, rect(rest.x, rest.y - 2, rest.w, STAGE_HEIGHT), list);
    rest = rect(rest.x, rest.y + STAGE_HEIGHT + 1, rest.w, rest.h - STAGE_HEIGHT - 1);
    if (session->match.mode->scored) {
        draw_score(core, session, rest, list);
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
