#include "games/table.h"

#include <string.h>

#define WIDE_FIELD_WIDTH 480
#define WIDE_FIELD_HEIGHT 254
#define DEFAULT_LIVES 3
#define HANDS_STREAM 99
#define CHANGE_PERCENT 12

struct game_setup table_setup(const struct game *game, int mode, int players, uint64_t seed)
{
    bool fixed = game->field.x > 0;
    return (struct game_setup){
        .seed = seed,
        .mode = mode,
        .seats = (1u << players) - 1,
        .lives = DEFAULT_LIVES,
        .difficulty = DIFFICULTY_NORMAL,
        .width = fixed ? (int)game->field.x : WIDE_FIELD_WIDTH,
        .height = fixed ? (int)game->field.y : WIDE_FIELD_HEIGHT,
        .edition = game->edition,
    };
}

/* The state's memory is left as the last game had it, as on the cabinet. */
void table_start(struct table *table, const struct game *game, struct game_setup setup,
                 enum table_hands hands)
{
    memset(table, 0, offsetof(struct table, state));
    table->game = game;
    table->setup = setup;
    table->hands = hands;
    table->random = random_stream(setup.seed, HANDS_STREAM);
    game->start(table->state, &setup);
    table->summary = game->summary(table->state);
}

static int8_t random_axis(struct random *random)
{
    if (random_chance(random, 20)) {
        return (int8_t)(random_below(random, 2 * GAME_STICK_RANGE + 1) - GAME_STICK_RANGE);
    }
    return (int8_t)((random_below(random, 3) - 1) * GAME_STICK_RANGE);
}

static struct game_command random_command(struct random *random)
{
    struct game_command command = {0};
    command.buttons = (uint8_t)random_below(random, (BUTTON_A | BUTTON_B) + 1);
    command.x = random_axis(random);
    command.y = random_axis(random);
    if (random_chance(random, 10)) {
        command.buttons |= BUTTON_AIM;
        command.aim_x = (uint8_t)random_next(random);
        command.aim_y = (uint8_t)random_next(random);
    }
    if (random_chance(random, 10)) {
        command.spin = (int16_t)(random_below(random, UINT16_MAX + 1) + INT16_MIN);
    }
    return command;
}

static struct game_command command_of(struct table *table, int seat)
{
    const struct game_player *player = &table->summary.players[seat];
    if (player->computer) {
        return table->game->bot(table->state, seat, table->memories[seat]);
    }
    if (table->hands == HANDS_RANDOM) {
        bool change = random_chance(&table->random, CHANGE_PERCENT);
        return change ? random_command(&table->random) : table->commands[seat];
    }
    if (!player->in_game) {
        return (struct game_command){0};
    }
    struct game_command now = table->game->bot(table->state, seat, table->memories[seat]);
    struct game_command *slot = &table->on_their_way[table->ticks % TABLE_REACTION_TICKS][seat];
    struct game_command late = *slot;
    *slot = now;
    return table->hands == HANDS_HUMAN ? late : now;
}

void table_tick_with(struct table *table, const struct game_command commands[SEATS])
{
    table->cues = (struct cues){0};
    table->game->tick(table->state, commands, &table->cues);
    table->summary = table->game->summary(table->state);
    table->ticks++;
}

void table_tick(struct table *table)
{
    for (int seat = 0; seat < SEATS; seat++) {
        table->commands[seat] = command_of(table, seat);
    }
    table_tick_with(table, table->commands);
}

void table_play(struct table *table, int most_ticks)
{
    for (int i = 0; i < most_ticks && table->summary.result == RESULT_NONE; i++) {
        table_tick(table);
    }
}

static uint64_t stir(uint64_t hash, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof(bits));
    return random_stream(hash ^ bits, 0).state;
}

static uint64_t stir_json(uint64_t hash, cJSON *object)
{
    char *text = cJSON_PrintUnformatted(object);
    for (const char *letter = text; *letter; letter++) {
        hash = stir(hash, (unsigned char)*letter);
    }
    cJSON_free(text);
    cJSON_Delete(object);
    return hash;
}

static uint64_t stir_player(uint64_t hash, const struct table *table, int seat)
{
    const struct game_player *player = &table->summary.players[seat];
    const double facts[] = {seat, player->score, player->lives, player->position.x,
                            player->position.y};
    for (int i = 0; i < COUNT_OF(facts); i++) {
        hash = stir(hash, facts[i]);
    }
    cJSON *report = cJSON_CreateObject();
    table->game->report_player(table->state, seat, report);
    return stir_json(hash, report);
}

uint64_t table_fingerprint(const struct table *table)
{
    uint64_t hash = stir(stir(0, table->summary.level), table->summary.result);
    for (int seat = 0; seat < SEATS; seat++) {
        hash = table->summary.players[seat].in_game ? stir_player(hash, table, seat) : hash;
    }
    cJSON *report = cJSON_CreateObject();
    table->game->report(table->state, report);
    return stir_json(hash, report);
}
