#include "games/gridbomb/report.h"

#include "games/gridbomb/rules/editions.h"
#include "games/gridbomb/view/figures.h"

static const char *const ENEMY_NAMES[ENEMY_KINDS] = {"baron", "pontan", "oniel", "wisp", "skid",
                                                     "chomp", "pinch",  "gloop", "drip", "cinder"};
static const char *const BOSS_NAMES[BOSS_KINDS] = {"", "tusk", "kraken", "boiler"};
static const char *const ITEM_NAMES[ITEM_KINDS] = {"",      "bomb",   "fire",   "speed",
                                                   "kick",  "pierce", "remote", "glove",
                                                   "skull", "coin",   "gem",    "heart"};
static const char *const AREA_NAMES[AREA_COUNT] = {"garden",  "tomb", "glacier", "docks",
                                                   "volcano", "lair", "stadium", "works",
                                                   "orbit",   "rink", "vault"};
static const char *const PHASE_NAMES[] = {"play", "over", "map", "ready", "ending", "defeat"};
static const char *const CURSE_NAMES[CURSE_KINDS] = {"", "reverse", "slow", "rush", "leak", "weak"};

static struct game_player summarize_player(const struct world *world, int seat)
{
    const struct player *player = &world->players[seat];
    int speed = player->life == LIFE_OUT ? 1 : 1 + (player->speed - FIRST_SPEED) / SPEED_GAIN;
    return (struct game_player){
        .in_game = player->life != LIFE_ABSENT,
        .computer = player->computer,
        .waiting = world->phase != PHASE_PLAY || player->life == LIFE_OUT,
        .team = world->setup.teams[seat],
        .multiplier = 1 + player->streak,
        .score = player->score,
        .lives = player->lives,
        .position = vec((float)player->at.x / TILE, (float)player->at.y / TILE),
        .badges =
            {
                {FIGURE_OF_ITEM(ITEM_BOMB), player->max_bombs},
                {FIGURE_OF_ITEM(ITEM_FIRE), player->range},
                {FIGURE_OF_ITEM(ITEM_SPEED), speed},
                {FIGURE_OF_ITEM(ITEM_KICK), player->kick},
                {FIGURE_OF_ITEM(ITEM_PIERCE), player->pierce},
                {FIGURE_OF_ITEM(ITEM_REMOTE), player->remote},
                {FIGURE_OF_ITEM(ITEM_GLOVE), player->glove},
            },
    };
}

static bool is_won(const struct world *world)
{
    bool last_cleared = world->mode != MODE_BATTLE && world->phase == PHASE_OVER &&
                        world->level == gb_rules(world)->stage_count;
    return last_cleared ||
           (world->phase == PHASE_ENDING &&
            (world->mode != MODE_BATTLE || !world->players[world->winner].computer));
}

struct game_summary gb_summary(const void *state)
{
    const struct world *world = state;
    struct game_summary summary = {
        .level = world->level,
        .result = world->result,
        .decided = is_won(world),
        .winner = world->winner,
        .seconds_left = gb_seconds_left(world),
    };
    for (int seat = 0; seat < SEATS; seat++) {
        if (world->players[seat].life != LIFE_ABSENT) {
            summary.players[seat] = summarize_player(world, seat);
        }
    }
    return summary;
}

static void add_position(cJSON *object, struct spot at)
{
    cJSON_AddNumberToObject(object, "x", (double)at.x / TILE);
    cJSON_AddNumberToObject(object, "y", (double)at.y / TILE);
}

static void add_thing(cJSON *list, const char *kind, struct spot at)
{
    cJSON *thing = cJSON_CreateObject();
    if (kind) {
        cJSON_AddStringToObject(thing, "kind", kind);
    }
    add_position(thing, at);
    cJSON_AddItemToArray(list, thing);
}

static void report_squares(const struct world *world, cJSON *object)
{
    cJSON *map = cJSON_AddArrayToObject(object, "map");
    cJSON *items = cJSON_AddArrayToObject(object, "items");
    cJSON *flames = cJSON_AddArrayToObject(object, "flames");
    cJSON *warnings = cJSON_AddArrayToObject(object, "warnings");
    for (int y = 0; y < ROWS; y++) {
        char row[COLUMNS + 1] = "";
        for (int x = 0; x < COLUMNS; x++) {
            const struct square *square = &world->squares[y][x];
            row[x] = ".+##"[square->wall];
            if (square->item != ITEM_NONE) {
                add_thing(items, ITEM_NAMES[square->item], spot_of(cell(x, y)));
            }
            if (square->strike_in > 0) {
                add_thing(warnings, NULL, spot_of(cell(x, y)));
            }
            if (square->flame_left > 0) {
                add_thing(flames, NULL, spot_of(cell(x, y)));
            }
        }
        cJSON_AddItemToArray(map, cJSON_CreateString(row));
    }
}

static void report_movers(const struct world *world, cJSON *object)
{
    cJSON *enemies = cJSON_AddArrayToObject(object, "enemies");
    for (int i = 0; i < world->enemy_count; i++) {
        add_thing(enemies, ENEMY_NAMES[world->enemies[i].kind], world->enemies[i].at);
    }
    cJSON *bombs = cJSON_AddArrayToObject(object, "bombs");
    for (int i = 0; i < world->bomb_count; i++) {
        add_thing(bombs, NULL, world->bombs[i].at);
    }
    if (world->boss.act != BOSS_ABSENT) {
        cJSON *boss = cJSON_AddObjectToObject(object, "boss");
        cJSON_AddStringToObject(boss, "kind", BOSS_NAMES[world->boss.kind]);
        add_position(boss, world->boss.at);
        cJSON_AddNumberToObject(boss, "health", world->boss.health);
    }
}

void gb_report(const void *state, cJSON *object)
{
    const struct world *world = state;
    int exit[] = {world->exit.x, world->exit.y};
    cJSON_AddNumberToObject(object, "time_left", (double)world->clock_left / TICKS_PER_SECOND);
    cJSON_AddItemToObject(object, "exit",
                          gb_has_exit(world) ? cJSON_CreateIntArray(exit, 2) : cJSON_CreateNull());
    cJSON_AddStringToObject(object, "place", AREA_NAMES[gb_stage(world)->area]);
    cJSON_AddStringToObject(object, "phase", PHASE_NAMES[world->phase]);
    report_squares(world, object);
    report_movers(world, object);
}

void gb_report_player(const void *state, int seat, cJSON *object)
{
    const struct player *player = &((const struct world *)state)->players[seat];
    cJSON_AddNumberToObject(object, "max_bombs", player->max_bombs);
    cJSON_AddNumberToObject(object, "range", player->range);
    cJSON_AddNumberToObject(object, "speed", (double)player->speed * TICKS_PER_SECOND / TILE);
    cJSON_AddBoolToObject(object, "kick", player->kick);
    cJSON_AddBoolToObject(object, "pierce", player->pierce);
    cJSON_AddBoolToObject(object, "remote", player->remote);
    cJSON_AddBoolToObject(object, "glove", player->glove);
    cJSON_AddNumberToObject(object, "multiplier", 1 + player->streak);
    cJSON_AddItemToObject(object, "curse",
                          player->curse ? cJSON_CreateString(CURSE_NAMES[player->curse])
                                        : cJSON_CreateNull());
}
