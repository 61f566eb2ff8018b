#include "games/asteroid-run/bot/latency.h"

#include <string.h>

#include "games/asteroid-run/rules/rules.h"

#define DECAY_A_TICK 0.995f

static int estimate_lag(struct ar_latency *latency, struct game_command obeyed)
{
    int best = 0;
    for (int lag = 0; lag <= AR_MOST_LAG_TICKS; lag++) {
        struct game_command sent = latency->sent[lag];
        bool fits = sent.x == obeyed.x && sent.y == obeyed.y;
        latency->mismatches[lag] = latency->mismatches[lag] * DECAY_A_TICK + (fits ? 0.0f : 1.0f);
        best = latency->mismatches[lag] < latency->mismatches[best] ? lag : best;
    }
    return best;
}

struct ar_ship ar_latency_predict(struct ar_latency *latency, const struct ar_ship *ship)
{
    struct ar_ship later = *ship;
    for (int i = estimate_lag(latency, ship->command) - 1; i >= 0; i--) {
        later.angle += ar_turn_angle(latency->sent[i]);
        later.thrusting = latency->sent[i].y < 0;
        ar_ship_accelerate(&later);
        ar_body_move(&later.body);
    }
    return later;
}

void ar_latency_record(struct ar_latency *latency, struct game_command command)
{
    memmove(&latency->sent[1], &latency->sent[0], AR_MOST_LAG_TICKS * sizeof(command));
    latency->sent[0] = command;
}
