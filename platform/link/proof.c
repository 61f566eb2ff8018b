#include "link/proof.h"

#include "records/replay_file.h"

/* Past the shapes of real screens, a field that fills its screen would make another game. */
#define FIELD_UNITS_LEAST 100
#define FIELD_UNITS_MOST 1000

/* A game that is won as its time runs out still shows its ending. */
#define ENDING_TICKS TICKS_OF_SECONDS(30)

static bool field_is_usual(const struct game *game, const struct game_setup *setup)
{
    if (game->field.x > 0) {
        return setup->width == (int)game->field.x && setup->height == (int)game->field.y;
    }
    return min_int(setup->width, setup->height) >= FIELD_UNITS_LEAST &&
           max_int(setup->width, setup->height) <= FIELD_UNITS_MOST;
}

static bool follows(const struct replay *replay, const struct group_rules *rules, int ticks)
{
    const struct game *game = games_at(rules->table.game);
    const struct game_setup *setup = &replay->setup;
    bool adjusted = setup->lives == rules->lives && setup->difficulty == rules->difficulty;
    return replay_game(replay) == rules->table.game && setup->mode == rules->table.mode &&
           setup->edition == game->edition && field_is_usual(game, setup) &&
           (adjusted || !game->modes[setup->mode].adjustable) &&
           (rules->table.class != CLASS_CONTEST || setup->seed == rules->seed) &&
           (!rules->max_minutes ||
            ticks <= TICKS_OF_SECONDS(60 * rules->max_minutes) + ENDING_TICKS);
}

bool proof_begin(struct proof *proof, const struct group_rules *rules, const struct score *claimed,
                 struct bytes file)
{
    if (replay_decode(&proof->replay, file.data, file.size) ||
        !follows(&proof->replay, rules, claimed->ticks)) {
        return false;
    }
    proof->rules = *rules;
    proof->claimed = *claimed;
    proof->reader = (struct replay_reader){0};
    match_start(&proof->match, rules->table.game, &proof->replay.setup);
    return true;
}

static bool someone_continues(const struct proof *proof)
{
    bool continues = false;
    for (int seat = 0; seat < SEATS; seat++) {
        continues |= (proof->reader.commands[seat].buttons & BUTTON_JOIN) &&
                     seat_in(match_people(&proof->match), seat);
    }
    return continues;
}

static bool stands_as_claimed(const struct proof *proof)
{
    const struct match *match = &proof->match;
    bool team = seats_count(match_people(match)) > 1;
    return match_points(match) == proof->claimed.points &&
           match_lives(match) == proof->claimed.lives &&
           match->summary.level == proof->claimed.level &&
           team == (proof->rules.table.class == CLASS_TEAM);
}

/* A replay may go on past its score: that of a player alone is kept when a second one joins. */
enum verdict proof_advance(struct proof *proof, int ticks)
{
    for (; ticks > 0 && proof->match.ticks < proof->claimed.ticks; ticks--) {
        if (proof->match.summary.result || !replay_next(&proof->replay, &proof->reader) ||
            someone_continues(proof)) {
            return VERDICT_FALSE;
        }
        match_tick(&proof->match, proof->reader.commands, &(struct cues){0});
    }
    return proof->match.ticks < proof->claimed.ticks ? VERDICT_OPEN
           : stands_as_claimed(proof)                ? VERDICT_TRUE
                                                     : VERDICT_FALSE;
}
