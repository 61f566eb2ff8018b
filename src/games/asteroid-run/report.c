#include "games/asteroid-run/report.h"

#include "games/asteroid-run/rules/rules.h"
#include "games/asteroid-run/view/view.h"

static const char *const POWER_IDS[AR_POWERS] = {"plain", "shield", "spread",
                                                 "rapid", "lance",  "nugget"};
static const char *const ROCK_IDS[AR_ROCK_KINDS] = {"stone", "ice", "iron", "magma", "gold"};
static const char *const SAUCER_IDS[AR_SAUCER_KINDS] = {"drifter", "hunter", "wasp",    "rammer",
                                                        "sower",   "mine",   "bulwark", "carrier"};

static struct game_player player_of(const struct ar_state *game, int seat)
{
    const struct ar_ship *ship = &game->ships[seat];
    if (ship->phase == AR_SHIP_ABSENT) {
        return (struct game_player){0};
    }
    return (struct game_player){
        .in_game = true,
        .computer = ar_is_computer(game, seat),
        .waiting = game->phase != AR_FIGHTING || (ar_is_versus(game) && ship->lives == 0),
        .team = game->setup.teams[seat],
        .score = ship->score,
        .lives = max_int(ship->lives, ship->phase == AR_SHIP_WRECKED),
        .position = ship->body.at,
        .badges = {{AR_FIGURE_POWER + AR_SHIELD, ship->shielded},
                   {AR_FIGURE_POWER + (int)ship->weapon, ship->weapon != AR_NO_POWER}},
        .multiplier = ar_multiplier(ship),
    };
}

/* The clock shows in a bonus round, and in versus until overtime. */
static int seconds_left(const struct ar_state *game)
{
    bool timed = ar_is_versus(game) || ar_wave_is(game, AR_WAVE_BONUS);
    if (!timed || game->phase > AR_FIGHTING) {
        return -1;
    }
    return (max_int(-ar_wave_overtime(game), 0) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

struct game_summary ar_summary(const void *state)
{
    const struct ar_state *game = state;
    struct game_summary summary = {.level = game->wave,
                                   .result = game->result,
                                   .decided = game->phase == AR_VICTORY &&
                                              !ar_is_computer(game, game->winner),
                                   .winner = game->winner,
                                   .seconds_left = seconds_left(game)};
    for (int seat = 0; seat < SEATS; seat++) {
        summary.players[seat] = player_of(game, seat);
    }
    return summary;
}

static void add_velocity(cJSON *object, const struct ar_body *body)
{
    cJSON_AddNumberToObject(object, "vx", body->velocity.x);
    cJSON_AddNumberToObject(object, "vy", body->velocity.y);
}

static cJSON *add_body(cJSON *array, const struct ar_body *body)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    cJSON_AddNumberToObject(object, "x", body->at.x);
    cJSON_AddNumberToObject(object, "y", body->at.y);
    add_velocity(object, body);
    return object;
}

static void report_boss(const struct ar_boss *boss, cJSON *object)
{
    static const char *const IDS[] = {"pincer", "serpent", "overseer"};
    if (boss->part_count == 0) {
        cJSON_AddNullToObject(object, "boss");
        return;
    }
    cJSON *entry = cJSON_AddObjectToObject(object, "boss");
    cJSON_AddStringToObject(entry, "kind", IDS[boss->kind]);
    cJSON *parts = cJSON_AddArrayToObject(entry, "parts");
    for (const struct ar_boss_part *it = boss->parts; it < boss->parts + boss->part_count; it++) {
        cJSON_AddNumberToObject(add_body(parts, &it->body), "health", it->health);
    }
}

static void report_blasts(const struct ar_state *game, cJSON *object)
{
    cJSON *blasts = cJSON_AddArrayToObject(object, "blasts");
    for (const struct ar_blast *it = game->blasts; it < game->blasts + game->blast_count; it++) {
        cJSON *blast = add_body(blasts, &it->body);
        cJSON_AddNumberToObject(blast, "reach", it->reach);
        cJSON_AddNumberToObject(blast, "delay", max_int(-it->age, 0) / (double)TICKS_PER_SECOND);
    }
}

static void report_beyond_classic(const struct ar_state *game, cJSON *object)
{
    static const char *const PHASES[] = {"ready", "fight", "clear", "victory"};
    static const char *const WAVES[] = {"plain", "belt", "well", "bonus", "boss"};
    cJSON_AddStringToObject(object, "phase", game->defeat_ticks ? "defeat" : PHASES[game->phase]);
    cJSON_AddStringToObject(object, "wave_kind", WAVES[ar_wave(game)->kind]);
    report_blasts(game, object);
    cJSON *saucers = cJSON_AddArrayToObject(object, "saucers");
    for (int i = 0; i < game->saucer_count; i++) {
        const char *kind = SAUCER_IDS[game->saucers[i].kind];
        cJSON_AddStringToObject(add_body(saucers, &game->saucers[i].body), "kind", kind);
    }
    cJSON *bolts = cJSON_AddArrayToObject(object, "bolts");
    for (int i = 0; i < game->bolt_count; i++) {
        add_body(bolts, &game->bolts[i].body);
    }
    cJSON *pickups = cJSON_AddArrayToObject(object, "pickups");
    for (int i = 0; i < game->pickup_count; i++) {
        const char *kind = POWER_IDS[game->pickups[i].power];
        cJSON_AddStringToObject(add_body(pickups, &game->pickups[i].body), "kind", kind);
    }
    report_boss(&game->boss, object);
}

void ar_report(const void *state, cJSON *object)
{
    const struct ar_state *game = state;
    cJSON_AddNumberToObject(object, "width", game->field.x);
    cJSON_AddNumberToObject(object, "height", game->field.y);
    cJSON *rocks = cJSON_AddArrayToObject(object, "rocks");
    for (int i = 0; i < game->rock_count; i++) {
        cJSON *rock = add_body(rocks, &game->rocks[i].body);
        cJSON_AddNumberToObject(rock, "size", game->rocks[i].size);
        if (!ar_is_classic(game)) {
            cJSON_AddStringToObject(rock, "kind", ROCK_IDS[game->rocks[i].kind]);
        }
    }
    cJSON *shots = cJSON_AddArrayToObject(object, "shots");
    for (int i = 0; i < game->shot_count; i++) {
        add_body(shots, &game->shots[i].body);
    }
    if (!ar_is_classic(game)) {
        report_beyond_classic(game, object);
    }
}

void ar_report_player(const void *state, int seat, cJSON *object)
{
    const struct ar_state *game = state;
    const struct ar_ship *ship = &game->ships[seat];
    cJSON_AddNumberToObject(object, "angle", ship->angle);
    add_velocity(object, &ship->body);
    cJSON_AddBoolToObject(object, "flying", ship->phase == AR_SHIP_FLYING);
    cJSON_AddBoolToObject(object, "safe", ship->safe_ticks > 0);
    if (!ar_is_classic(game)) {
        cJSON_AddBoolToObject(object, "shield", ship->shielded);
        cJSON_AddStringToObject(object, "weapon", POWER_IDS[ship->weapon]);
        cJSON_AddNumberToObject(object, "multiplier", ar_multiplier(ship));
    }
}
