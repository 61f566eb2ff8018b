#include "cabinet/standing.h"

#include <string.h>

#define HOUSE_ROUNDING 10

static struct score house_score(const struct game_mode *mode, int rank)
{
    int share = TOP_SCORES - rank;
    return (struct score){.points = mode->house_points / TOP_SCORES * share / HOUSE_ROUNDING *
                                    HOUSE_ROUNDING,
                          .level = max_int(mode->house_level * share / TOP_SCORES, 1),
                          .lives = -1};
}

struct score_table standing_table(const struct core *core, struct table_key key)
{
    struct score_table table = *scores_table(&core->records.scores, key);
    const struct game_mode *mode = &games_at(key.game)->modes[key.mode];
    int free_places = key.class == CLASS_SOLO ? TOP_SCORES - table.count : 0;
    for (int house = 0; house < free_places; house++) {
        struct score score = house_score(mode, house);
        int rank = scores_rank(&table, &score);
        if (rank >= 0) {
            memmove(&table.entries[rank + 1], &table.entries[rank],
                    (size_t)(table.count++ - rank) * sizeof score);
            table.entries[rank] = score;
        }
    }
    return table;
}

static struct standing standing_in(const struct core *core, struct table_key key, uint64_t id,
                                   int points)
{
    struct score_table table = standing_table(core, key);
    struct standing standing = {key, points, .rank = -1, .next_rank = table.count - 1};
    for (int rank = 0; id && rank < table.count; rank++) {
        if (table.entries[rank].id == id) {
            standing = (struct standing){key, table.entries[rank].points, rank, rank - 1, 0};
        }
    }
    if (standing.next_rank >= 0) {
        const struct score *next = &table.entries[standing.next_rank];
        standing.missing = max_int(next->points - standing.points + (next->id != 0), 1);
    }
    return standing;
}

struct standing standing_of(const struct session *session, const struct core *core)
{
    struct standing last =
        standing_in(core, session_table(session), session->score_id, match_points(&session->match));
    struct standing solo = standing_in(core, session->solo_table, session->solo_id, 0);
    last.next_rank = session->unranked ? -1 : last.next_rank;
    return last.rank < 0 && solo.rank >= 0 ? solo : last;
}
