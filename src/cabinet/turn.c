#include "cabinet/turn.h"

#include "cabinet/coins.h"
#include "cabinet/scene.h"
#include "sound/jingles.h"

/* With time for a slow card, a power cut loses under 30 s of a score. */
#define SAVE_TICKS TICKS_OF_SECONDS(25)

static void count(struct cabinet *cabinet, enum audit total, enum audit by_game, int players)
{
    struct audits *audits = &cabinet_change_records(cabinet)->audits;
    audits_add(audits, total, players);
    audits_add(audits, (int)by_game + cabinet->turn.match.game_index, players);
}

void turn_begin(struct cabinet *cabinet, int game, int mode, unsigned seats,
                enum difficulty strength)
{
    struct turn *turn = &cabinet->turn;
    struct game_setup setup = scene_setup(cabinet, game, mode, cabinet->input.touchscreen);
    setup.seed = random_next(&cabinet->game_seeds);
    setup.seats = seats;
    if (games_at(game)->modes[mode].rivals) {
        setup.difficulty = strength;
    }
    match_start(&turn->match, game, &setup);
    replay_begin(&turn->recording, turn->match.game, &setup);
    coins_keep_at_risk(cabinet, 0);
    turn->under_way = true;
    turn->continued = turn->tilted = turn->abandoned = false;
    turn->touch_seat = __builtin_ctz(seats);
    turn->score_id = 0;
    cabinet->attract.asleep = false;
    count(cabinet, AUDIT_PLAYS, AUDIT_PLAYS_BY_GAME, seats_count(seats));
    turn_save(cabinet);
    cue_effect(&cabinet->cues, &JINGLE_START, 0);
}

bool turn_has_room(const struct turn *turn, unsigned joining, int seat)
{
    const struct match *match = &turn->match;
    return match->mode->joinable && match->summary.result != RESULT_WON &&
           !seat_in(match_people_alive(match), seat) &&
           seats_count(match_people(match) | joining | 1u << seat) <= match->mode->players;
}

unsigned turn_admit(struct cabinet *cabinet, unsigned seats)
{
    unsigned admitted = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        if (!seat_in(seats, seat) || !turn_has_room(&cabinet->turn, admitted, seat)) {
            continue;
        }
        if (!coins_cover(cabinet, 1)) {
            cue_effect(&cabinet->cues, &BLIP_REFUSE, 0);
            break;
        }
        admitted |= 1u << seat;
        coins_charge(cabinet, 1u << seat);
        cue_effect(&cabinet->cues, &JINGLE_START, 0);
        if (seat_in(match_people(&cabinet->turn.match), seat)) {
            cabinet->turn.continued = true;
            count(cabinet, AUDIT_CONTINUES, AUDIT_CONTINUES_BY_GAME, 1);
        } else {
            count(cabinet, AUDIT_PLAYS, AUDIT_PLAYS_BY_GAME, 1);
        }
    }
    return admitted;
}

void turn_tick(struct cabinet *cabinet, struct game_command commands[SEATS], unsigned admitted)
{
    struct turn *turn = &cabinet->turn;
    for (int seat = 0; seat < SEATS; seat++) {
        commands[seat].buttons |= seat_in(admitted, seat) ? BUTTON_JOIN : 0;
    }
    replay_add(&turn->recording, commands);
    match_tick(&turn->match, commands, &cabinet->cues);
    coins_keep_at_risk(cabinet, turn->match.summary.result ? 0 : match_people_alive(&turn->match));
}

struct table_key turn_table(const struct turn *turn)
{
    bool team = seats_count(match_people(&turn->match)) > 1;
    enum score_class one_credit = team ? CLASS_TEAM : CLASS_SOLO;
    enum score_class continued = team ? CLASS_TEAM_CONTINUED : CLASS_CONTINUED;
    return (struct table_key){turn->match.game_index, turn->match.setup.mode,
                              turn->continued ? continued : one_credit};
}

static struct table_key table_of(const struct unfinished_game *game)
{
    return (struct table_key){game->game, game->mode, game->class};
}

void turn_save(struct cabinet *cabinet)
{
    struct turn *turn = &cabinet->turn;
    struct records *records = cabinet_change_records(cabinet);
    struct table_key key = turn_table(turn);
    struct score score = {.initials = NO_INITIALS,
                          .points = turn->match.mode->scored ? match_points(&turn->match) : 0,
                          .level = turn->match.summary.level,
                          .ticks = turn->match.ticks};
    for (int seat = 0; seat < SEATS; seat++) {
        score.lives += turn->match.summary.players[seat].lives;
    }
    if (scores_rank(scores_table(&records->scores, key), &score) >= 0) {
        score.id = turn->recording_id = ++records->scores.last_id;
    }
    records->unfinished = (struct unfinished_game){true, key.game, key.mode, key.class, score};
    turn->saved_tick = cabinet->tick;
}

void turn_save_when_due(struct cabinet *cabinet)
{
    const struct turn *turn = &cabinet->turn;
    if (turn->under_way && cabinet->tick - turn->saved_tick >= SAVE_TICKS &&
        turn->match.ticks != cabinet->records.unfinished.score.ticks) {
        turn_save(cabinet);
    }
}

void turn_count_unfinished(struct cabinet *cabinet)
{
    struct unfinished_game game = cabinet->records.unfinished;
    if (!game.exists) {
        return;
    }
    struct records *records = cabinet_change_records(cabinet);
    int seconds = (game.score.ticks + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    audits_add(&records->audits, AUDIT_PLAY_SECONDS, seconds);
    audits_add(&records->audits, AUDIT_PLAYS_BY_TIME + min_int(seconds / 60, PLAY_TIME_BANDS - 1),
               1);
    scores_enter(&records->scores, scores_table(&records->scores, table_of(&game)), game.score);
    records->unfinished = (struct unfinished_game){0};
}

void turn_finish(struct cabinet *cabinet)
{
    struct turn *turn = &cabinet->turn;
    if (!turn->match.summary.result) {
        turn_tick(cabinet, (struct game_command[SEATS]){{.buttons = BUTTON_QUIT}}, 0);
    }
    turn->under_way = false;
    turn_save(cabinet);
    turn->score_id = cabinet->records.unfinished.score.id;
    turn_count_unfinished(cabinet);
}

int turn_place(const struct cabinet *cabinet)
{
    struct table_key key = turn_table(&cabinet->turn);
    const struct score_table *table = scores_table(&cabinet->records.scores, key);
    for (int place = 0; place < table->count; place++) {
        if (table->entries[place].id == cabinet->turn.score_id) {
            return place;
        }
    }
    return -1;
}

unsigned turn_starts_pressed(const struct cabinet *cabinet)
{
    unsigned seats = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        seats |= pressed(cabinet, control_of_seat(seat, KEY_OF_START)) ? 1u << seat : 0;
    }
    return seats;
}

const struct replay *cabinet_recording(const struct cabinet *cabinet)
{
    return *cabinet->turn.recording.game ? &cabinet->turn.recording : NULL;
}

uint64_t cabinet_recording_to_keep(const struct cabinet *cabinet)
{
    return cabinet->turn.recording_id;
}
