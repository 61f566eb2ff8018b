#include "games/asteroid-run/bot/aim.h"

#include "games/asteroid-run/bot/dodge.h"

#define SHOT_RANGE (AR_SHOT_SPEED * AR_SHOT_MS / 1000)
#define THREAT_SECONDS 2.5f
#define SPARE_SECONDS 0.1f

/* Targets rank by the seconds that it takes to hit them, less or more these. */
#define THREAT_PRIORITY 4.0f
#define SAUCER_PRIORITY 0.6f
#define TEAMMATE_PENALTY 1.2f /* toward a friend who is nearer */

bool ar_bot_is_nearest(const struct ar_state *game, int seat, struct vec point)
{
    float own = ar_distance(game->ships[seat].body.at, point);
    for (const struct ar_ship *it = game->ships; it < game->ships + SEATS; it++) {
        if (it->phase == AR_SHIP_FLYING && ar_distance(it->body.at, point) < own) {
            return false;
        }
    }
    return true;
}

/* From the ship to where a shot fired now would meet the target. */
static struct vec lead(const struct ar_ship *ship, const struct ar_body *target)
{
    struct vec apart = vec_sub(target->at, ship->body.at);
    struct vec meeting = apart;
    for (int refinement = 0; refinement < 2; refinement++) {
        meeting = ar_along(apart, target->velocity, vec_length(meeting) / AR_SHOT_SPEED);
    }
    return meeting;
}

static bool is_lined_up(struct vec heading, struct vec meeting, float radius)
{
    float ahead = vec_dot(meeting, heading);
    float aside = fabsf(meeting.x * heading.y - meeting.y * heading.x);
    return ahead > 0 && ahead < SHOT_RANGE && aside < radius + AR_CLEARANCE;
}

/* Fills in the aim at one target, and gives its rank: the lowest is shot first. */
static float weigh(const struct ar_ship *ship, const struct ar_hazard *target, struct vec meeting,
                   struct ar_aim *aim)
{
    aim->turn = trig_wrap(trig_angle(meeting) - ship->angle);
    aim->distance = vec_length(meeting);
    float needed = fabsf(aim->turn) / AR_TURN_RATE + aim->distance / AR_SHOT_SPEED;
    float impact = ar_bot_seconds_to_impact(&ship->body, &target->body);
    aim->threat = impact < THREAT_SECONDS;
    aim->in_time = aim->threat && target->kind != AR_HAZARD_BOSS && impact > needed + SPARE_SECONDS;
    if (aim->threat) {
        return impact - THREAT_PRIORITY;
    }
    return needed - (target->kind == AR_HAZARD_SAUCER ? SAUCER_PRIORITY : 0);
}

struct ar_aim ar_bot_aim(const struct ar_state *game, int seat, const struct ar_ship *ship,
                         const struct ar_hazards *hazards)
{
    struct vec heading = trig_heading(ship->angle);
    struct ar_aim best = {0};
    float best_rank = INFINITY;
    bool lined_up = false, hold_fire = false;
    for (const struct ar_hazard *it = hazards->all; it < hazards->all + hazards->count; it++) {
        if (it->kind == AR_HAZARD_PROOF) {
            continue;
        }
        struct ar_aim aim = {0};
        struct vec meeting = lead(ship, &it->body);
        if (it->blast_reach > 0 && vec_length(meeting) < it->blast_reach + AR_CLEARANCE) {
            hold_fire |= is_lined_up(heading, meeting, it->body.radius);
            continue;
        }
        lined_up |= is_lined_up(heading, meeting, it->body.radius);
        float rank = weigh(ship, it, meeting, &aim);
        if (rank < best_rank && !aim.threat && !ar_is_versus(game) &&
            !ar_bot_is_nearest(game, seat, it->body.at)) {
            rank += TEAMMATE_PENALTY;
        }
        if (rank < best_rank) {
            best = aim;
            best_rank = rank;
        }
    }
    best.lined_up = lined_up && !hold_fire;
    return best;
}
