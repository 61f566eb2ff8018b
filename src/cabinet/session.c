#include "cabinet/session.h"

#include "core/coins.h"
#include "sound/jingles.h"

/* With time for a slow card, a power cut loses under 30 s of a score. */
#define SAVE_TICKS TICKS_OF_SECONDS(25)

/* No credit is taken for the last of a limited turn. */
#define LAST_SALE_TICKS TICKS_OF_SECONDS(30)

static void begin(struct session *session, struct core *core, int game, struct game_setup setup)
{
    int minutes = core_setting(core, SETTING_MAX_MINUTES);
    match_start(&session->match, game, &setup);
    replay_begin(&session->recording, session->match.game, &setup);
    coins_keep_at_risk(core, 0, 0);
    session->under_way = true;
    session->continued = session->tilted = session->abandoned = false;
    session->touch_seat = __builtin_ctz(setup.seats);
    session->score_id = session->solo_id = 0;
    session->stalled_ticks = 0;
    session->slow = session->unranked = false;
    session->continues_left = core_continues(core);
    session->ticks_left = minutes ? TICKS_OF_SECONDS(60 * minutes) : -1;
    core_count_plays(core, game, seats_count(setup.seats));
    session_save(session, core);
    cue_effect(&core->cues, &JINGLE_START, 0);
}

void session_begin(struct session *session, struct core *core, int game, struct game_setup setup)
{
    setup.seed = random_next(&session->seeds);
    session->contest = false;
    begin(session, core, game, setup);
}

void session_begin_contest(struct session *session, struct core *core, struct game_setup setup)
{
    const struct contest *contest = &core->records.contest;
    setup.seed = contest->seed;
    setup.lives = contest->lives;
    setup.difficulty = contest->difficulty;
    session->contest = true;
    begin(session, core, contest->table.game, setup);
}

static bool would_continue(const struct match *match, int seat)
{
    return seat_in(match_people(match), seat) || match->summary.result == RESULT_LOST;
}

bool session_has_room(const struct session *session, unsigned joining, int seat)
{
    const struct match *match = &session->match;
    bool ending = match->summary.result == RESULT_WON || match->summary.decided ||
                  (session->ticks_left >= 0 && session->ticks_left < LAST_SALE_TICKS);
    return match->mode->joinable && !session->contest && !ending &&
           !seat_in(match_people_alive(match), seat) &&
           (session->continues_left != 0 || !would_continue(match, seat)) &&
           seats_count(match_people(match) | joining | 1u << seat) <= match->mode->players;
}

unsigned session_open_seats(const struct session *session)
{
    unsigned seats = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        seats |= session_has_room(session, 0, seat) ? 1u << seat : 0;
    }
    return seats;
}

/* A record must not be lost because a stranger joins, or slows the game. */
static void keep_score_so_far(struct session *session, struct core *core)
{
    session_save(session, core);
    struct unfinished_game *saved = &core->records.unfinished;
    if (saved->score.id) {
        session->solo_id = saved->score.id;
        session->solo_table = saved->table;
    }
    scores_enter(&core->records.scores, scores_table(&core->records.scores, saved->table),
                 saved->score);
    saved->score = (struct score){.ticks = saved->score.ticks};
    session->saved_tick = core->tick + 1 - SAVE_TICKS;
}

void session_toggle_slow(struct session *session, struct core *core)
{
    if (!session->contest) {
        keep_score_so_far(session, core);
        session->slow = !session->slow;
        session->unranked = true;
    }
}

unsigned session_admit(struct session *session, struct core *core, unsigned seats)
{
    unsigned admitted = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        if (!seat_in(seats, seat) || !session_has_room(session, admitted, seat)) {
            continue;
        }
        if (!coins_cover(core, 1)) {
            cue_effect(&core->cues, &BLIP_REFUSE, 0);
            break;
        }
        unsigned people = match_people(&session->match) | admitted;
        if (seats_count(people) == 1 && !seat_in(people, seat)) {
            keep_score_so_far(session, core);
        }
        admitted |= 1u << seat;
        session->continues_left -=
            session->continues_left > 0 && would_continue(&session->match, seat);
        session->stalled_ticks = 0;
        coins_charge(core, 1u << seat, session->match.ticks);
        cue_effect(&core->cues, &JINGLE_START, 0);
        if (seat_in(match_people(&session->match), seat)) {
            session->continued = true;
            struct audits *audits = &core_change_records(core)->audits;
            audits_add(audits, AUDIT_CONTINUES, 1);
            audits_add(audits, AUDIT_CONTINUES_BY_GAME + session->match.game_index, 1);
        } else {
            core_count_plays(core, session->match.game_index, 1);
        }
    }
    return admitted;
}

void session_tick(struct session *session, struct core *core, struct game_command commands[SEATS],
                  unsigned admitted)
{
    for (int seat = 0; seat < SEATS; seat++) {
        commands[seat].buttons |= seat_in(admitted, seat) ? BUTTON_JOIN : 0;
    }
    match_add_bots(&session->match, commands);
    replay_add(&session->recording, commands);
    int points = match_points(&session->match);
    int level = session->match.summary.level;
    match_tick(&session->match, commands, &core->cues);
    if (points != match_points(&session->match) || level != session->match.summary.level) {
        session->stalled_ticks = 0;
    }
    coins_keep_at_risk(core,
                       session->match.summary.result ? 0 : match_people_alive(&session->match),
                       session->match.ticks);
}

bool session_is_watched(const struct session *session)
{
    bool watched = true;
    for (int seat = 0; seat < SEATS; seat++) {
        watched &= !seat_in(match_people_alive(&session->match), seat) ||
                   session->match.summary.players[seat].waiting;
    }
    return watched;
}

struct table_key session_table(const struct session *session)
{
    bool team = seats_count(match_people(&session->match)) > 1;
    enum score_class class = (team ? CLASS_TEAM : 0) | (session->continued ? CLASS_CONTINUED : 0);
    return (struct table_key){session->match.game_index, session->match.setup.mode,
                              session->contest ? CLASS_CONTEST : class};
}

void session_save(struct session *session, struct core *core)
{
    struct records *records = core_change_records(core);
    struct table_key key = session_table(session);
    struct score score = {.initials = NO_INITIALS,
                          .points = session->match.mode->scored && !session->unranked
                                        ? match_points(&session->match)
                                        : 0,
                          .level = session->match.summary.level,
                          .lives = match_lives(&session->match),
                          .ticks = session->match.ticks,
                          .date = core_date(core)};
    if (scores_rank(scores_table(&records->scores, key), &score) >= 0) {
        score.id = session->recording_id = ++records->scores.last_id;
    }
    records->unfinished = (struct unfinished_game){true, key, score};
    session->saved_tick = core->tick;
}

void session_save_when_due(struct session *session, struct core *core)
{
    if (core->records.unfinished.exists && core->tick - session->saved_tick >= SAVE_TICKS &&
        session->match.ticks != core->records.unfinished.score.ticks) {
        session_save(session, core);
    }
}

void session_count_unfinished(struct core *core)
{
    struct unfinished_game game = core->records.unfinished;
    if (!game.exists) {
        return;
    }
    struct records *records = core_change_records(core);
    int seconds = (game.score.ticks + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    audits_add(&records->audits, AUDIT_PLAY_SECONDS, seconds);
    audits_add(&records->audits, AUDIT_PLAYS_BY_TIME + min_int(seconds / 60, PLAY_TIME_BANDS - 1),
               1);
    scores_enter(&records->scores, scores_table(&records->scores, game.table), game.score);
    records->unfinished = (struct unfinished_game){0};
}

void session_finish(struct session *session, struct core *core)
{
    if (!session->under_way) {
        return;
    }
    if (!session->match.summary.result) {
        session_tick(session, core, (struct game_command[SEATS]){{.buttons = BUTTON_QUIT}}, 0);
    }
    session->under_way = false;
    session_save(session, core);
    session->score_id = core->records.unfinished.score.id;
    session_count_unfinished(core);
}
