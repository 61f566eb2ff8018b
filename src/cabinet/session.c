#include "cabinet/session.h"

#include "core/coins.h"
#include "sound/jingles.h"

/* With time for a slow card, a power cut loses under 30 s of a score. */
#define SAVE_TICKS TICKS_OF_SECONDS(25)

void session_begin(struct session *session, struct core *core, int game, struct game_setup setup)
{
    setup.seed = random_next(&session->seeds);
    match_start(&session->match, game, &setup);
    replay_begin(&session->recording, session->match.game, &setup);
    coins_keep_at_risk(core, 0, 0);
    session->under_way = true;
    session->continued = session->tilted = session->abandoned = false;
    session->touch_seat = __builtin_ctz(setup.seats);
    session->score_id = session->solo_id = 0;
    session->stalled_ticks = 0;
    core_count_plays(core, game, seats_count(setup.seats));
    session_save(session, core);
    cue_effect(&core->cues, &JINGLE_START, 0);
}

bool session_has_room(const struct session *session, unsigned joining, int seat)
{
    const struct match *match = &session->match;
    return match->mode->joinable && match->summary.result != RESULT_WON &&
           !match->summary.decided && !seat_in(match_people_alive(match), seat) &&
           seats_count(match_people(match) | joining | 1u << seat) <= match->mode->players;
}

/* Its own record must not become a team's because a stranger joins. */
static void keep_solo_score(struct session *session, struct core *core)
{
    session_save(session, core);
    struct unfinished_game *saved = &core->records.unfinished;
    session->solo_id = saved->score.id;
    session->solo_table = saved->table;
    scores_enter(&core->records.scores, scores_table(&core->records.scores, saved->table),
                 saved->score);
    saved->score = (struct score){.ticks = saved->score.ticks};
    session->saved_tick = core->tick + 1 - SAVE_TICKS;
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
            keep_solo_score(session, core);
        }
        admitted |= 1u << seat;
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
    return (struct table_key){session->match.game_index, session->match.setup.mode,
                              (team ? CLASS_TEAM : 0) | (session->continued ? CLASS_CONTINUED : 0)};
}

void session_save(struct session *session, struct core *core)
{
    struct records *records = core_change_records(core);
    struct table_key key = session_table(session);
    struct score score = {.initials = NO_INITIALS,
                          .points = session->match.mode->scored ? match_points(&session->match) : 0,
                          .level = session->match.summary.level,
                          .ticks = session->match.ticks,
                          .date = core_date(core)};
    for (int seat = 0; seat < SEATS; seat++) {
        score.lives += session->match.summary.players[seat].lives;
    }
    if (scores_rank(scores_table(&records->scores, key), &score) >= 0) {
        score.id = session->recording_id = ++records->scores.last_id;
    }
    records->unfinished = (struct unfinished_game){true, key, score};
    session->saved_tick = core->tick;
}

void session_save_when_due(struct session *session, struct core *core)
{
    if (session->under_way && core->tick - session->saved_tick >= SAVE_TICKS &&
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
